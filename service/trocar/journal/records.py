"""The journal's format: one record for each operation, and one row for each of its ticks, both in MessagePack.

Changing a field here, or in a type that a record holds, changes the format: raise FORMAT_VERSION and add a migration.
"""

from collections.abc import Sequence

import msgspec
import numpy as np

from trocar.streams.clock import Clock
from trocar.streams.pooling import Pool
from trocar_models.ticks import Floats, tick_size

FORMAT_VERSION = 1


class Record(msgspec.Struct, frozen=True):
    """Times named `_at` or `_until` are Unix seconds of the wall clock."""

    id: str
    stream_id: str
    instruments: tuple[str, ...]  # the columns of its ticks
    clock: Clock
    pool: Pool
    instrument_seen_us: int  # media time at which one was last in view
    started_at: float
    updated_at: float  # when the last frame came
    token: str  # new with each write, so a writer that has missed one is fenced out
    held_until: float = 0  # the lease of a streaming call
    ended_at: float | None = None
    frames: int = 0
    dropped: int = 0
    errors: int = 0
    last_batch: bytes = b""  # a digest, to know a repeat
    last_batch_ended: tuple[str, ...] = ()  # the operations that the same batch ran through before this one
    latest: bytes = b"null"  # the last result, as JSON


class Row(msgspec.Struct, frozen=True, array_like=True):
    tick: bytes  # little-endian float32, laid out as `trocar_models.ticks` says
    phase: str
    triplets: list[str]  # "instrument,verb,target"


def rows_to_ticks(rows: Sequence[Row], instruments: Sequence[str]) -> Floats:
    return np.frombuffer(b"".join(row.tick for row in rows), "<f4").reshape(len(rows), tick_size(len(instruments)))


encode = msgspec.msgpack.encode
decode_record = msgspec.msgpack.Decoder(Record).decode
decode_row = msgspec.msgpack.Decoder(Row).decode
