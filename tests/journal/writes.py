"""Writes as an operation makes them."""

from msgspec.structs import replace

from trocar.journal.base import Write
from trocar.journal.records import Record, Row
from trocar.streams.clock import Clock
from trocar.streams.operation import new_token
from trocar.streams.pooling import OpenTick, Pool


def _rows(first, count):
    # Bytes that are not text, and differ from tick to tick.
    return [
        Row(b"\xff\x00" + second.to_bytes(4), "preparation", ["hook,dissect,gallbladder"])
        for second in range(first, first + count)
    ]


def opening(operation_id="A", stream_id="or-1", ticks=1):
    pool = Pool(0, 40_000, 0, OpenTick(40_000, {"hook": (1.0, 0.1, 0.2, 0.3, 0.4)}))
    record = Record(operation_id, stream_id, ("hook",), Clock(server_time=False), pool, 0, 1e9, 1e9, new_token())
    return Write(record, None, 0, _rows(0, ticks))


def following(write, ticks=1, **changes):
    first_tick = write.first_tick + len(write.rows)
    record = replace(write.record, token=new_token(), **changes)
    return Write(record, write.record.token, first_tick, _rows(first_tick, ticks))


def grown(write, ticks, **changes):
    """The retry of a write whose answer was lost, after more frames have come."""
    rows = _rows(write.first_tick, len(write.rows) + ticks)
    return Write(replace(write.record, **changes), write.previous_token, write.first_tick, rows)
