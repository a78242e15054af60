"""Pools frames into ticks of one second of media time. The pool is a value, so a refused request leaves no trace.

Tick k covers (k - 1, k] seconds after the first frame, which is tick 0 by itself. A frame stands for the time since
the frame before it, up to 1.5 s, so what a tick holds does not depend on the frame rate.
"""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
import numpy as np

from trocar.engine import Observation
from trocar_models.ticks import Floats, instrument_fields, tick_size

SECOND_US = 1_000_000
_REACH_US = 1_500_000


class OpenTick(msgspec.Struct, frozen=True):
    """Sums weighted by microseconds."""

    observed_us: int = 0
    instruments: dict[str, tuple[float, ...]] = {}  # time in view, then centre x, centre y, width and height
    triplets: dict[str, int] = {}


class Pool(msgspec.Struct, frozen=True):
    origin_us: int
    last_us: int
    closed_us: int  # the frame that closed the latest tick
    open_tick: OpenTick = OpenTick()

    @property
    def history_s(self) -> int:
        """The index of the latest tick."""
        return self.second_of(self.last_us)

    def second_of(self, time_us: int) -> int:
        return (time_us - self.origin_us) // SECOND_US


class Evidence(NamedTuple):
    """What a stream remembers of a frame: each instrument's best box, and the triplets."""

    observed: bool
    boxes: dict[str, tuple[float, float, float, float]]  # centre and size, in fractions
    triplets: set[str]


def evidence_of(observation: Observation, threshold: float) -> Evidence:
    boxes, triplets = {}, set()
    width, height = observation.width, observation.height
    for detection in reversed(observation.detections):
        if detection.score >= threshold:
            x1, y1, x2, y2 = detection.box
            x1, y1, x2, y2 = (min(max(edge, 0.0), 1.0) for edge in (x1 / width, y1 / height, x2 / width, y2 / height))
            boxes[detection.instrument] = ((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1)
            if detection.triplet:
                triplets.add(f"{detection.instrument},{detection.triplet.verb},{detection.triplet.target}")
    return Evidence(not observation.blank, boxes, triplets)


def _weigh(tick: OpenTick, evidence: Evidence, span_us: int) -> OpenTick:
    if span_us <= 0 or not evidence.observed:
        return tick
    instruments, triplets = dict(tick.instruments), dict(tick.triplets)
    for name, box in evidence.boxes.items():
        sums = instruments.get(name, (0.0,) * 5)
        instruments[name] = tuple(total + span_us * value for total, value in zip(sums, (1, *box), strict=True))
    for name in evidence.triplets:
        triplets[name] = triplets.get(name, 0) + span_us
    return OpenTick(tick.observed_us + span_us, instruments, triplets)


def pool_frame(pool: Pool | None, time_us: int, evidence: Evidence) -> tuple[Pool, list[OpenTick]]:
    """The pool after a frame later than its last one, and the ticks that the frame closes."""
    if pool is None:
        return Pool(time_us, time_us, time_us), [_weigh(OpenTick(), evidence, SECOND_US)]
    start_us, tick, closed = max(pool.last_us, time_us - _REACH_US), pool.open_tick, []
    for end_us in range(pool.origin_us + (pool.history_s + 1) * SECOND_US, time_us + 1, SECOND_US):
        closed.append(_weigh(tick, evidence, end_us - start_us))
        start_us, tick = max(start_us, end_us), OpenTick()
    tick = _weigh(tick, evidence, time_us - start_us)
    return Pool(pool.origin_us, time_us, time_us if closed else pool.closed_us, tick), closed


def tick_vectors(ticks: Sequence[OpenTick], instruments: Sequence[str]) -> Floats:
    """[len(ticks), tick_size], in the layout of `trocar_models.ticks`."""
    vectors = np.zeros((len(ticks), tick_size(len(instruments))), np.float32)
    for vector, fields, tick in zip(vectors, instrument_fields(vectors), ticks, strict=True):
        vector[0] = tick.observed_us > 0
        for index, name in enumerate(instruments):
            if sums := tick.instruments.get(name):
                fields[index] = [sums[0] / tick.observed_us, *(total / sums[0] for total in sums[1:])]
    return vectors


def lasting_triplets(tick: OpenTick) -> list[str]:
    """The triplets seen for at least half of a tick's observed time."""
    return sorted(name for name, span_us in tick.triplets.items() if 2 * span_us >= tick.observed_us)
