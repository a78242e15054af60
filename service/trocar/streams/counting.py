"""Works out what a request's frames do to a stream, without changing it."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from trocar.journal.records import Record
from trocar.streams.clock import Clock, place_frame
from trocar.streams.operation import new_operation_id, new_token
from trocar.streams.pooling import SECOND_US, Evidence, OpenTick, pool_frame


class Opening(NamedTuple):
    """What a new operation on the stream would be."""

    stream_id: str
    instruments: tuple[str, ...]
    operation_id: str | None = None  # promised to a streaming call before its first frame


@dataclass
class Leg:
    """The part of a request that falls in one operation. Each leg after the first opens a new one."""

    record: Record
    ticks: list[OpenTick] = field(default_factory=list)  # that it closes
    seconds: list[int] = field(default_factory=list)  # the `history_s` of each of its frames
    time_us: int = 0  # of its last frame
    counted: bool = False  # False if all its frames are retries


def plan(
    record: Record | None,
    retries_after_us: int,
    frames: Iterable[tuple[float | None, Evidence]],
    opening: Opening,
    idle_limit_s: float,
) -> list[Leg]:
    legs, now = [Leg(record)] if record else [], time.time()
    for timestamp, evidence in frames:
        clock, pool = (legs[-1].record.clock, legs[-1].record.pool) if legs else (Clock(server_time=False), None)
        clock, time_us = place_frame(clock, pool, timestamp, retries_after_us, idle_limit_s)
        if pool is None or time_us - legs[-1].record.instrument_seen_us > idle_limit_s * SECOND_US:
            pool, ticks = pool_frame(None, time_us, evidence)
            name = opening.operation_id if opening.operation_id and not legs else new_operation_id()
            opened = Record(name, opening.stream_id, opening.instruments, clock, pool, time_us, now, now, new_token())
            legs.append(Leg(replace(opened, frames=1), ticks, counted=True))
        elif time_us > pool.last_us:
            leg = legs[-1]
            seen_us, first_s = leg.record.instrument_seen_us, pool.history_s + 1
            pool, ticks = pool_frame(pool, time_us, evidence)
            # Judged by whole ticks, or stray false detections in an empty room would join two patients.
            for second, tick in enumerate(ticks, first_s):
                if any(2 * sums[0] >= tick.observed_us for sums in tick.instruments.values()):
                    seen_us = pool.origin_us + second * SECOND_US
            changes = {
                "instrument_seen_us": seen_us,
                "frames": leg.record.frames + 1,
                "last_batch": b"",
                "last_batch_ended": (),
            }
            leg.record, leg.counted = replace(leg.record, clock=clock, pool=pool, updated_at=now, **changes), True
            leg.ticks += ticks
        legs[-1].seconds.append(legs[-1].record.pool.history_s)
        legs[-1].time_us = time_us
    return legs
