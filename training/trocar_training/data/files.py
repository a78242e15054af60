"""Finding a data set's files in whatever letter case, reading them, and saying where a fault is."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

PICTURES = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp")

_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
_SEPARATORS = re.compile(r",*[;|\s]+,*")


@contextmanager
def located(place: object) -> Iterator[None]:
    """Puts a file, and perhaps a line, in front of a ValueError."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from error


def subfolder(folder: Path, name: str) -> Path:
    matches = (path for path in sorted(folder.iterdir()) if path.name.lower() == name.lower())
    return next(matches, folder / name)


def files_in(folder: Path, suffixes: tuple[str, ...], deep: bool = False) -> list[Path]:
    """Hidden files, such as the `._` copies that macOS leaves, are passed over."""
    found = []
    for path in sorted(folder.iterdir(), key=lambda path: path.name) if folder.is_dir() else ():
        if path.name.startswith((".", "__MACOSX")):
            continue
        if path.name.lower().endswith(suffixes):
            found.append(path)
        elif deep:
            found += files_in(path, suffixes, deep)
    return found


def numbered_pictures(folder: Path) -> dict[int, Path]:
    return {int(path.stem): path for path in files_in(folder, PICTURES) if path.stem.isdecimal()}


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"{path} is not UTF-8 text ({error.reason}); save it as UTF-8") from error


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise ValueError(f"{path}, line {error.lineno}, column {error.colno}: {error.msg}; it must be JSON") from error


def _is_title(text: str) -> bool:
    """As against a first row of numbers with a fault in it. A header may number its columns after `frame`."""
    numeric = [bool(_NUMBER.fullmatch(word)) for word in re.split(r"[,;|\s]+", text)]
    return text.lower().startswith("frame") or 2 * sum(numeric) <= len(numeric) or (not numeric[0] and sum(numeric) < 4)


def number_rows(path: Path) -> Iterator[tuple[int, list[float]]]:
    """The line number and values of each row of a file of numbers, below any title or header."""
    started = False
    for line, text in enumerate(read_text(path).split("\n"), 1):
        if not (text := text.replace('"', "").strip(" \t,;|")):
            continue
        # A comma is a decimal mark only where something else separates the cells.
        cells = _SEPARATORS.split(text)
        cells = text.split(",") if len(cells) == 1 else cells
        try:
            values = [float(cell.replace(",", ".")) for cell in cells]
        except ValueError:
            if not started and _is_title(text):
                continue
            word = next(cell for cell in cells if not _NUMBER.fullmatch(cell))
            raise ValueError(f"{path}, line {line}: {word!r} is not a number") from None
        started = True
        yield line, values
