"""Image files as the frames of one operation."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from trocar.frames import Picture, Unreadable
from trocar.sources.base import Sample, Source

DEFAULT_FPS = 1.0  # of the public data sets


class ImageFiles(Source):
    def __init__(self, name: str, files: Sequence[Path], fps: float | None) -> None:
        super().__init__(name, files)
        self._fps = fps or DEFAULT_FPS
        if fps is None and len(files) > 1:
            self.notes.append("The images were taken to be one second apart. If they are not, set --image-fps.")

    def duration_s(self) -> float:
        return len(self.files) / self._fps

    def samples(self) -> Iterator[Sample]:
        for number, path in enumerate(self.files):
            yield Sample(_read(path), round(number / self._fps, 6), number, path)


def _read(path: Path) -> Picture:
    try:
        return path.read_bytes()
    except OSError as error:
        return Unreadable(f"The file cannot be read: {error.strerror}.")
