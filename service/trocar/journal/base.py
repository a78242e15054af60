"""What a journal must do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from trocar.journal.records import Record, Row


class JournalError(Exception):
    """The journal cannot be read or written. The message names it, and holds no password."""


@dataclass(frozen=True)
class Write:
    record: Record
    previous_token: str | None  # the stored record's, as this writer last knew it; None for a new operation
    first_tick: int
    rows: Sequence[Row]


class Journal(Protocol):
    """Blocking, and called from one thread. Every method raises JournalError on failure, within about a second."""

    def write(self, writes: Sequence[Write]) -> list[bool]:
        """Apply each write whole and in order, so that it survives this process. False marks one that was fenced out.

        A write lands if the stored record's token is `previous_token` or the write's own, which makes a repeat
        harmless. With no stored record, it lands if `previous_token` is None and the stream has no running operation.
        """

    def running(self, stream_id: str) -> Record | None:
        """The stream's operation that has not ended."""

    def record(self, operation_id: str) -> Record | None: ...

    def records(self, running_only: bool) -> list[Record]: ...

    def rows(self, operation_id: str) -> list[Row]:
        """Every tick of the operation, in order."""

    def erase(self, operation_id: str) -> None:
        """Remove all trace of the operation, if there is any."""

    def close(self) -> None: ...
