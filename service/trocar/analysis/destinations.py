"""Which file each output of each source goes to."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from trocar.analysis.receipts import is_output
from trocar.errors import BadInputError
from trocar.outputs.base import Output
from trocar.outputs.labels import Challenge, Coco, Pictures
from trocar.outputs.report import Report
from trocar.outputs.tables import STDOUT, Csv, JsonLines
from trocar.outputs.video import AnnotatedVideo
from trocar.sources.base import Source

# For each option, its outputs by ending. The first is the one that a folder gets.
_FORMATS: dict[str, dict[str, type[Output]]] = {
    "out": {".jsonl": JsonLines, ".ndjson": JsonLines, ".csv": Csv},
    "video": {".mp4": AnnotatedVideo},
    "report": {".html": Report, ".htm": Report},
    "challenge": {".json": Challenge},
    "coco": {".json": Coco},
    "frames": {"": Pictures},
}


class Destination(NamedTuple):
    path: Path
    kind: type[Output]


def destinations(wanted: Mapping[str, Sequence[Path]], source: Source, batch: bool) -> list[Destination]:
    return [_place(option, path, source.name, batch) for option, paths in wanted.items() for path in paths]


def _place(option: str, path: Path, name: str, batch: bool) -> Destination:
    formats, ending = _FORMATS[option], path.suffix.lower()
    if path == STDOUT:
        if batch or option != "out":
            raise BadInputError("Standard output takes only one recording's JSON Lines. Name a file or a folder.")
        return Destination(path, JsonLines)
    path = path.expanduser()
    if option == "frames":
        return Destination(path / name if batch else path, Pictures)
    if path.is_dir() or not ending:
        folder, ending = path, next(iter(formats))
    elif ending not in formats:
        raise BadInputError(f"--{option} cannot write {path.name}. End its name in {' or '.join(formats)}.")
    elif batch:
        folder = path.with_suffix("")
    else:
        return Destination(path, formats[ending])
    return Destination(folder / f"{name.replace('://', '-').replace(':', '-')}{ending}", formats[ending])


def check_apart(planned: Iterable[Destination], sources: Iterable[Source]) -> None:
    """Before any work. Files are compared as the system knows them, so a link or another spelling is caught too."""
    files = [file for source in sources for file in source.files]
    inputs, taken = {_identity(file) for file in files}, set()
    for path, kind in planned:
        if path == STDOUT:
            continue
        if _identity(path) in inputs:
            raise BadInputError(f"{path} is an input, and would be overwritten. Name another output.")
        # As in `--video *.mp4`, where the shell makes the first recording the output.
        if kind is AnnotatedVideo and path.is_file() and path.stat().st_size and not is_output(path):
            raise BadInputError(f"{path} may be a recording, and would be overwritten. Name another, or delete it.")
        if _identity(path) in taken:
            raise BadInputError(f"Two outputs would be written to {path}. Give each its own name.")
        if kind is Pictures and any(file.match("frame_*.jpg") and file.parent == path.absolute() for file in files):
            raise BadInputError(f"{path} holds inputs, which could be overwritten. Name another folder.")
        taken.add(_identity(path))


def _identity(path: Path) -> object:
    if not path.exists():
        return path.resolve()
    status = path.stat()
    return status.st_dev, status.st_ino
