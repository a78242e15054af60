"""An operation that this process writes."""

import secrets
import time
from dataclasses import dataclass, field

import msgspec
from msgspec.structs import replace

from trocar.journal.base import Write
from trocar.journal.records import Record, Row
from trocar.results import Anticipation, Result
from trocar.streams.tracking import Tracks
from trocar_models.ticks import Floats


def new_operation_id() -> str:
    """Sorts by time, and cannot be guessed."""
    return f"{int(time.time()):08X}{secrets.token_hex(8).upper()}"


def new_token() -> str:
    return secrets.token_hex(8)


@dataclass(eq=False)
class Operation:
    record: Record  # as of the last frame, which may be ahead of the journal's
    stored_token: str | None = None  # None until the first write lands
    resume_us: int | None = None
    unsaved: list[Row] = field(default_factory=list)  # the latest ticks
    fenced: bool = False  # another process has taken it
    state: Floats | None = None  # None until it is rebuilt from the journal
    forecast: Anticipation | None = None
    tracks: Tracks = field(default_factory=Tracks)
    latest: Result | None = None

    @staticmethod
    def adopt(record: Record) -> "Operation":
        """Goes on from a record in the journal. It is this process's once a write lands."""
        return Operation(replace(record, token=new_token()), record.token, record.pool.closed_us)

    def snapshot(self) -> Record:
        return replace(self.record, latest=msgspec.json.encode(self.latest)) if self.latest else self.record

    def pending_write(self) -> Write:
        first_tick = self.record.pool.history_s + 1 - len(self.unsaved)
        return Write(self.snapshot(), self.stored_token, first_tick, tuple(self.unsaved))

    def mark_saved(self, write: Write) -> None:
        del self.unsaved[: len(write.rows)]
        self.stored_token, self.resume_us = write.record.token, write.record.pool.closed_us
        self.record = replace(self.record, token=new_token())

    def is_stored_as(self, stored: Record | None) -> bool:
        """Whether nobody else has written or erased it."""
        return stored.token in (self.stored_token, self.record.token) if stored else self.stored_token is None
