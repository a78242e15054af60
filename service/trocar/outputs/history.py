"""A run of results, reduced to one entry a second by the same pooling as a stream's own timeline."""

import math
from collections import Counter
from typing import NamedTuple

import numpy as np

from trocar.engine import Observation
from trocar.results import Result
from trocar.streams.clock import to_microseconds
from trocar.streams.pooling import OpenTick, Pool, evidence_of, lasting_triplets, pool_frame
from trocar.streams.timeline import Timeline, spans
from trocar_models.ticks import Floats


class Second(NamedTuple):
    phase: str | None  # None with no frame
    instruments: list[str]
    triplets: list[str]
    minutes: Floats | None  # the forecast at the longest horizon, for each of `History.anticipated`


class History:
    """Second k covers the media time from k to k + 1."""

    def __init__(self) -> None:
        self.anticipated: list[str] = []
        self.horizon_min = 0.0
        self.operations: Counter[str | None] = Counter()  # frames of each
        self._closed: list[Second] = []
        self._pool: Pool | None = None
        self._last: Result | None = None
        self._first = OpenTick()

    def add(self, result: Result) -> None:
        if result.error or result.timestamp is None:
            return
        if (forecast := result.anticipation) and not self.anticipated:
            self.anticipated, self.horizon_min = [*forecast.instruments, *forecast.phases], forecast.horizons_min[-1]
        self.operations[result.operation_id] += 1
        evidence = evidence_of(Observation(result.width, result.height, result.detections), threshold=0)
        time_us, self._last = to_microseconds(result.timestamp), result
        self._pool = self._pool or Pool(0, 0, 0)  # seconds count from the source's start, even if that was unreadable
        if time_us > self._pool.last_us:
            self._pool, ticks = pool_frame(self._pool, time_us, evidence)
            self._closed += map(self._second, ticks)
        else:
            self._first = pool_frame(None, time_us, evidence)[1][0]

    def seconds(self) -> list[Second]:
        """With the last one, if frames cover most of it. A lone picture is one second."""
        if self._pool is None:
            return []
        if not self._pool.last_us:
            return [self._second(self._first)]
        if self._closed and self._pool.open_tick.observed_us < to_microseconds(0.5):
            return self._closed
        return [*self._closed, self._second(self._pool.open_tick)]

    def _second(self, tick: OpenTick) -> Second:
        forecast = self._last.anticipation if self._last else None
        if not tick.observed_us or not forecast:
            return Second(None, [], [], None)
        instruments = [name for name, sums in tick.instruments.items() if 2 * sums[0] >= tick.observed_us]
        minutes = forecast.instruments | forecast.phases
        longest = np.array([minutes[name][-1] for name in self.anticipated], np.float32)
        return Second(forecast.phase.name, instruments, lasting_triplets(tick), longest)


def timeline_of(seconds: list[Second]) -> Timeline:
    return Timeline(
        spans([second.phase] if second.phase else [] for second in seconds),
        spans(second.instruments for second in seconds),
        spans(second.triplets for second in seconds),
        spans([] if second.phase else ["unobserved"] for second in seconds),
    )


def minutes_until_seen(seconds: list[Second], name: str, horizon_min: float) -> Floats:
    """What each second's forecast should have said. NaN where the recording ends or has a gap too soon to tell.

    A lone second is left out, since one false detection would spoil the whole horizon before it.
    """
    shows = [False, *(name == second.phase or name in second.instruments for second in seconds), False]
    minutes = np.full(len(seconds), np.nan, np.float32)
    next_seen, known_until = math.inf, len(seconds)
    for index, second in reversed(list(enumerate(seconds))):
        if second.phase is None:
            next_seen, known_until = math.inf, index
        elif shows[index + 1] and (shows[index] or shows[index + 2]):
            next_seen = index
        if next_seen < math.inf or known_until - index > horizon_min * 60:
            minutes[index] = min((next_seen - index) / 60, horizon_min)
    return minutes
