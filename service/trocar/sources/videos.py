"""Video files as recorders save them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import av
from av.container import InputContainer

from trocar.errors import BadInputError
from trocar.frames import Frame, VideoPicture
from trocar.sources.base import Sample, Source, clock_time
from trocar.sources.demuxing import MAX_PAUSE_S, Demuxer
from trocar.sources.timing import MediaClock, thinned

ANNOTATED_COMMENT = "Annotated by Trocar"
_SHORTFALL_S = 0.5  # whole files miss their declared length by less


def _open(path: Path) -> InputContainer:
    # A playlist, or a name such as `http:x`, must not make FFmpeg go to the network.
    return av.open(str(path.absolute()), "r", container_options={"protocol_whitelist": "file"})


def is_annotated(path: Path) -> bool:
    """Whether `--video` wrote it."""
    if path.suffix.lower() == ".mp4":
        with suppress(av.FFmpegError, OSError), _open(path) as container:
            return container.metadata.get("comment") == ANNOTATED_COMMENT
    return False


class VideoFiles(Source):
    """One file, or the parts that a recorder split one operation into."""

    def __init__(self, name: str, files: Sequence[Path]) -> None:
        super().__init__(name, files)
        if len(files) > 1:
            self.notes.append(f"Joined in this order: {', '.join(file.name for file in files)}.")

    def duration_s(self) -> float | None:
        total_s = 0.0
        for path in self.files:
            with suppress(av.FFmpegError, OSError), _open(path) as container:  # `samples` reports it
                total_s += (container.duration or 0) / av.time_base
        return total_s or None

    def samples(self) -> Iterator[Sample]:
        clock = MediaClock()
        pictures = (each for path in self.files for each in self._read(path, clock))
        return (Sample(picture, timestamp, number) for number, (picture, timestamp) in enumerate(pictures))

    def _read(self, path: Path, clock: MediaClock) -> Iterator[tuple[VideoPicture, float]]:
        before_s, damaged_s, missing_s, failure = clock.last_s, list[float](), 0.0, None

        def note_damage() -> None:
            # Before its first keyframe, a recording that was cut from a feed has nothing to decode.
            if clock.last_s != before_s and not damaged_s:
                damaged_s.append(clock.last_s or 0)

        try:
            with _open(path) as container:
                demuxer = Demuxer(container, threaded=True)
                yield from demuxer.pictures(clock, note_damage)
                missing_s = demuxer.missing_s if demuxer.missing_s > _SHORTFALL_S + demuxer.period_s else 0.0
        except (av.FFmpegError, OSError, ValueError) as error:
            failure = getattr(error, "strerror", None) or str(error)
        stopped = f"Reading stopped at {_position(clock.last_s or 0)}"
        if clock.last_s == before_s:
            self.problems.append(
                f"{path.name} cannot be read as video: {failure or 'it has no frames'}. "
                "Check that it plays, and that the recorder finished writing it."
            )
        elif missing_s:
            self.problems.append(f"{path.name} is cut off. {stopped}, {missing_s:.1f} s early. Copy it again.")
        elif failure:
            self.problems.append(f"{path.name} is damaged ({failure}). {stopped}. Copy it again.")
        elif damaged_s:
            self.problems.append(f"{path.name} is damaged, first near {_position(damaged_s[0])}. {stopped}.")
        clock.restart(min(missing_s, MAX_PAUSE_S))  # a leap past the idle limit would lose every later part


def _position(seconds: float) -> str:
    return f"{clock_time(seconds)} ({seconds:.2f} s)"


def read_video(*paths: str | os.PathLike[str], fps: float | None = None) -> Iterator[Frame]:
    """The frames of a video file, or of the parts of one recording, timed from 0. `fps` takes fewer of them.

    A damaged file gives what can be read, and then raises `BadInputError`.
    """
    if fps is not None and not fps > 0:
        raise BadInputError(f"fps is {fps}. Give a rate above 0, or None for every frame.")
    source = VideoFiles("", [Path(path) for path in paths])
    for sample in thinned(source.samples(), fps):
        yield Frame(sample.picture, sample.timestamp)
    if source.problems:
        raise BadInputError(" ".join(source.problems))
