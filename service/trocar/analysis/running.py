"""Takes one source through the pipeline to its outputs."""

import itertools
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from secrets import token_hex
from typing import TYPE_CHECKING

from trocar.analysis.destinations import Destination
from trocar.analysis.interrupts import Interrupts
from trocar.analysis.receipts import Receipts
from trocar.errors import TrocarError
from trocar.frames import Frame, Unreadable
from trocar.outputs.base import Output, Subject
from trocar.results import Result
from trocar.sources.base import Sample, clock_time
from trocar.sources.timing import thinned

if TYPE_CHECKING:
    from trocar.analyzer import Analyzer
    from trocar.client import Client

_MAX_HELD = 64  # a feed's pictures waiting for their results, as with its server away. A recording waits instead
_REFUSALS_LISTED = 5


@dataclass(frozen=True)
class Choices:
    fps: float | None = None
    duration_s: float | None = None
    stream_id: str | None = None


@dataclass
class Tally:
    frames: int = 0
    dropped: int = 0
    refused: int = 0
    reached_s: float = 0.0
    elapsed_s: float = 0.0


class Run:
    """Afterwards `tally` says how far it got, and the source's `problems` what went wrong."""

    def __init__(self, subject: Subject, destinations: Sequence[Destination], choices: Choices) -> None:
        self.subject, self.destinations, self.choices = subject, destinations, choices
        self.tally = Tally()
        self._held: deque[Sample] = deque(maxlen=_MAX_HELD if subject.source.live else None)

    def execute(
        self,
        engine: "Analyzer | Client",
        interrupts: Interrupts,
        receipts: Receipts,
        on_result: Callable[[Result], None],
    ) -> None:
        source, started = self.subject.source, time.perf_counter()
        results = engine.stream(
            self._frames(),
            stream_id=self.choices.stream_id or f"analyze-{token_hex(6)}",  # a file's name may be a patient's
            mode="live" if source.live else "lossless",
            min_score=self.subject.min_score,
        )
        outputs: list[Output] = []
        files = ExitStack()
        try:
            for result in results:
                with interrupts.held():
                    if not self.tally.frames:
                        outputs = self._open(files, receipts)
                    sample = self._sample_of(result)
                    self._count(sample, result)
                    for output in outputs:
                        output.add(sample, result)
                    on_result(result)
        except KeyboardInterrupt:
            if not source.live:  # where it is the usual way to finish
                source.problems.append(f"The analysis was interrupted at {clock_time(self.tally.reached_s)}.")
            raise
        except (TrocarError, OSError, ValueError) as error:  # the server is gone, or an output cannot be written
            source.problems.append(f"The analysis stopped at {clock_time(self.tally.reached_s)}. {error}")
            raise
        finally:
            source.stop()
            self.tally.elapsed_s = time.perf_counter() - started
            if (unlisted := self.tally.refused - _REFUSALS_LISTED) > 0:
                source.problems.append(f"{unlisted:,} more frames were refused.")
            with closing(results), interrupts.held():
                files.close()
        if self.tally.frames and not source.problems:
            receipts.write(finished=True)

    def _frames(self) -> Iterator[Frame]:
        samples, limit_s = self.subject.source.samples(), self.choices.duration_s
        samples = itertools.takewhile(lambda sample: limit_s is None or sample.timestamp < limit_s, samples)
        for sample in thinned(samples, self.choices.fps):
            self._held.append(sample)
            yield Frame(sample.picture, sample.timestamp)

    def _sample_of(self, result: Result) -> Sample:
        timestamp = result.timestamp or 0.0
        while self._held and self._held[0].timestamp <= timestamp:
            if (sample := self._held.popleft()).timestamp == timestamp:
                return sample
        return Sample(Unreadable("The picture is no longer held."), timestamp, self.tally.frames + self.tally.dropped)

    def _open(self, files: ExitStack, receipts: Receipts) -> list[Output]:
        for destination in self.destinations:
            destination.path.parent.mkdir(parents=True, exist_ok=True)
        receipts.write(finished=False)
        return [files.enter_context(closing(kind(path, self.subject))) for path, kind in self.destinations]

    def _count(self, sample: Sample, result: Result) -> None:
        tally = self.tally
        tally.frames, tally.dropped, tally.reached_s = (
            tally.frames + 1,
            tally.dropped + result.dropped,
            sample.timestamp,
        )
        if result.error:
            tally.refused += 1
            if tally.refused <= _REFUSALS_LISTED:
                what = sample.file.name if sample.file else f"The frame at {clock_time(sample.timestamp)}"
                self.subject.source.problems.append(f"{what} was refused. {result.error}")
