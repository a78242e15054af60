"""What every source gives."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from trocar.frames import Picture


class Sample(NamedTuple):
    picture: Picture
    timestamp: float  # seconds since the source's first frame, always rising
    number: int  # its place in the source from 0, counting the frames that a lower rate leaves out
    file: Path | None = None  # the image file, if it is one


class Source(ABC):
    """One operation's frames. It gives all that can be read, and lists the rest under `problems`."""

    live = False

    def __init__(self, name: str, files: Iterable[Path] = ()) -> None:
        self.name = name  # safe to show: it holds no password
        self.files = tuple(files)
        self.problems: list[str] = []  # frames are missing
        self.notes: list[str] = []  # worth knowing, but nothing failed

    @abstractmethod
    def samples(self) -> Iterator[Sample]: ...

    def duration_s(self) -> float | None:
        """As declared, for the progress bar."""
        return None

    def stop(self) -> None:  # noqa: B027
        """From another thread: give up waiting for frames."""


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"
