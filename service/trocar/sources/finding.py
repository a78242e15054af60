"""From what a user typed to the operations that it names."""

import glob
import itertools
import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from trocar.errors import BadInputError
from trocar.sources.base import Source
from trocar.sources.images import ImageFiles
from trocar.sources.live import camera, rtsp_feed, without_secrets
from trocar.sources.videos import VideoFiles

_IMAGES = {".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp"}
_VIDEOS = {".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".ts", ".mts", ".m2ts", ".mpg", ".mpeg", ".wmv", ".mxf"}
_FEEDS = ("rtsp://", "rtsps://")


class Found(NamedTuple):
    sources: list[Source]
    batch: bool  # each gets outputs under its own name


def find_sources(
    texts: Sequence[str], join: bool, image_fps: float | None, stall_s: float, is_output: Callable[[Path], bool]
) -> Found:
    """`is_output` keeps an earlier run's annotated videos from being taken for recordings."""
    if feeds := [feed for text in texts if (feed := _live(text, stall_s))]:
        if len(texts) > 1:
            raise BadInputError("A feed or a camera must be the only source. Run one command for each.")
        return Found(feeds, batch=False)
    files = list(dict.fromkeys(_absolute(path) for text in texts for path in _expand(text, is_output)))
    if _as_a_shell_sorts(files):  # which puts part 10 before part 2
        files.sort(key=_natural)
    images = [path for path in files if _is_image(path)]
    videos = [path for path in files if not _is_image(path)]
    if join:
        if images and videos:
            raise BadInputError("--join cannot mix videos and images. Give only one kind.")
        name = files[0].stem if videos else files[0].parent.name
        return Found([VideoFiles(name, videos) if videos else ImageFiles(name, images, image_fps)], batch=False)
    if len(texts) == 1 and Path(texts[0]).expanduser().is_file():
        name = files[0].stem
        return Found([VideoFiles(name, videos) if videos else ImageFiles(name, images, image_fps)], batch=False)
    by_folder = itertools.groupby(sorted(images, key=lambda path: _natural(path.parent)), lambda path: path.parent)
    folders = {folder: list(paths) for folder, paths in by_folder}
    if len(folders) == 1 and not videos:
        return Found([ImageFiles(images[0].parent.name, images, image_fps)], batch=False)
    names = _names([*videos, *folders], _root(texts))
    sources: list[Source] = [VideoFiles(names[path], [path]) for path in videos]
    sources += [ImageFiles(names[folder], paths, image_fps) for folder, paths in folders.items()]
    return Found(sources, batch=True)


def _live(text: str, stall_s: float) -> Source | None:
    if text.startswith(_FEEDS):
        return rtsp_feed(text, stall_s)
    if "://" in text:
        raise BadInputError(f"{without_secrets(text)} is not an rtsp:// feed. Download the recording first.")
    if text.startswith(("camera:", "/dev/video", "/dev/v4l/")) or (text.isdecimal() and not Path(text).exists()):
        return camera(text.removeprefix("camera:"), stall_s)
    return None


def _absolute(path: Path) -> Path:
    """With its folder resolved, so that no `..` gets into the name of an output."""
    return path.resolve() if path.is_dir() else path.parent.resolve() / path.name


def _is_image(path: Path) -> bool:
    return path.suffix.lower() in _IMAGES


def _natural(path: Path) -> list[tuple[int, str]]:
    """So that part 2 comes before part 10."""
    return [(int(part), "") if part.isdecimal() else (-1, part.casefold()) for part in re.split(r"(\d+)", str(path))]


def _as_a_shell_sorts(files: Sequence[Path]) -> bool:
    """By character, or as most languages' locales do, which pass over case and punctuation."""
    names = [str(file) for file in files]
    return names in (sorted(names), sorted(names, key=lambda name: re.sub(r"[\W_]", "", name).casefold()))


def _expand(text: str, is_output: Callable[[Path], bool]) -> list[Path]:
    path = Path(text).expanduser()
    if path.is_file():
        return [path]
    matches = [path] if path.is_dir() else [Path(each) for each in glob.glob(str(path), recursive=True)]  # noqa: PTH207
    if not matches:
        raise BadInputError(f"There is no file or folder {text}. Check the path.")
    found = {each for match in matches for each in (_walk(match) if match.is_dir() else [match])}
    videos = [each for each in found if each.suffix.lower() in _VIDEOS and not is_output(each)]
    # Beside videos, images are the recorder's snapshots.
    images = (each for each in found if _is_image(each))
    # Frames that `--frames` wrote are taken only if their own folder, or they themselves, are named.
    named = set(matches)
    if files := videos or [each for each in images if named & {each, each.parent} or not is_output(each.parent)]:
        return sorted(files, key=_natural)
    raise BadInputError(
        f"{text} holds no videos or images. The endings looked for: {' '.join(sorted(_VIDEOS | _IMAGES))}"
    )


def _walk(folder: Path) -> list[Path]:
    """Without hidden files, such as the `._x.mp4` that macOS leaves on a USB drive."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return [path for path in paths if not any(part.startswith(".") for part in path.relative_to(folder).parts)]


def _root(texts: Sequence[str]) -> Path:
    """Taken from what was typed, not from what matched, so that names stay the same as recordings are added."""
    folders = []
    for text in texts:
        path = _absolute(Path(text).expanduser())
        folders.append(next(each for each in (path, *path.parents) if each.is_dir()))
    return Path(os.path.commonpath(folders))


def _names(paths: Sequence[Path], root: Path) -> dict[Path, str]:
    # A link may lead out of the root.
    whole = {path: path.relative_to(root) if root in path.parents else Path(path.name) for path in paths}
    short = {path: name if path.is_dir() else name.with_suffix("") for path, name in whole.items()}
    counts = Counter(str(name).casefold() for name in short.values())
    return {
        path: (name if counts[str(name).casefold()] == 1 else whole[path]).as_posix() for path, name in short.items()
    }
