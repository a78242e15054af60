"""The rules of a stream's time."""

import math
import time

import msgspec

from trocar.errors import BadInputError, TimeError
from trocar.streams.pooling import SECOND_US, Pool

_MAX_TIMESTAMP = 1e11  # the year 5138 in seconds, but 1973 in milliseconds
_LONG_STEP_US = 10 * SECOND_US
_SUSPECT_STEPS = 3
_START_AFRESH = "If a new operation has begun, end the stream first (POST /streams/{id}/end) or use another id."


class Clock(msgspec.Struct, frozen=True):
    server_time: bool  # the stream is sent without timestamps
    long_first_steps: int | None = 0  # None once a step was short enough to be in seconds


def to_microseconds(timestamp: float) -> int:
    if not math.isfinite(timestamp):
        raise BadInputError(f"The timestamp is {timestamp}. Send a finite number of seconds.")
    if abs(timestamp) > _MAX_TIMESTAMP:
        raise BadInputError(f"The timestamp {timestamp:.0f} is probably in milliseconds. Send seconds.")
    return round(timestamp * SECOND_US)


def to_seconds(time_us: int | None) -> float | None:
    return None if time_us is None else time_us / SECOND_US


def place_frame(
    clock: Clock, pool: Pool | None, timestamp: float | None, retries_after_us: int, idle_limit_s: float
) -> tuple[Clock, int]:
    """The clock after a frame, and the frame's time. A time no later than the pool's last is a retry."""
    if pool and clock.server_time != (timestamp is None):
        sent = "without timestamps" if clock.server_time else "with timestamps"
        raise BadInputError(f"This stream is sent {sent}, and the two kinds cannot be mixed. Send every frame so.")
    if timestamp is None:
        now_us = time.time_ns() // 1000
        return Clock(server_time=True), max(now_us, pool.last_us + 1) if pool else now_us
    time_us = to_microseconds(timestamp)
    if pool is None:
        return Clock(server_time=False), time_us
    step_us = time_us - pool.last_us
    if step_us <= 0:
        # Unrounded, as a client compares it with `resume_after`.
        if step_us == 0 or timestamp > retries_after_us / SECOND_US:
            return clock, time_us
        raise TimeError(
            f"Time runs backwards: {timestamp} is before {to_seconds(pool.last_us)}, this stream's last timestamp. "
            f"Send the frames after resume_after. {_START_AFRESH}"
        )
    if step_us > idle_limit_s * SECOND_US:
        raise TimeError(
            f"Time leaps from {to_seconds(pool.last_us)} to {timestamp}, past the idle limit of {idle_limit_s:g} s. "
            f"Send seconds of media time. {_START_AFRESH}"
        )
    if clock.long_first_steps is None:
        return clock, time_us
    if step_us <= _LONG_STEP_US:
        return Clock(server_time=False, long_first_steps=None), time_us
    if clock.long_first_steps + 1 >= _SUSPECT_STEPS:
        raise BadInputError(
            f"This stream's first {_SUSPECT_STEPS} steps are all over 10 s, so its timestamps are probably in "
            "milliseconds. End the stream and send seconds."
        )
    return Clock(server_time=False, long_first_steps=clock.long_first_steps + 1), time_us
