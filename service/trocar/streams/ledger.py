"""The journal as the event loop sees it: grouped writes, and a backlog that outlasts its failures."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from trocar.errors import UnavailableError
from trocar.journal.base import Journal, JournalError
from trocar.journal.records import Record, Row
from trocar.metrics import Metrics
from trocar.streams.operation import Operation

T = TypeVar("T")

log = logging.getLogger(__name__)

_STALL_S = 10  # a disk that hangs must not stop the results for good


class Ledger:
    def __init__(self, journal: Journal, metrics: Metrics) -> None:
        self._journal, self._metrics = journal, metrics
        self._thread = ThreadPoolExecutor(1, "journal")
        self._writing = asyncio.Lock()
        # In order of arrival, so that an operation's end is written before its stream's next one opens.
        self._dirty: dict[Operation, int] = {}
        self.healthy = True
        self.recovered_at = -float("inf")  # on the monotonic clock
        metrics.journal_healthy.set_function(lambda: self.healthy)
        metrics.journal_backlog.set_function(lambda: sum(len(each.unsaved) for each in list(self._dirty)))

    async def use(self, action: Callable[[Journal], T]) -> T:
        try:
            async with asyncio.timeout(_STALL_S):
                return await asyncio.get_running_loop().run_in_executor(self._thread, action, self._journal)
        except (JournalError, TimeoutError) as error:
            if self.healthy:
                log.error("%s. Results go on, but resume_after stands still.", str(error) or "The journal stalled")
            self.healthy = False
            raise UnavailableError("The journal is out of order; the server's log says why. Try again soon.") from error

    def mark(self, operation: Operation) -> None:
        """Have the operation written with the next group."""
        self._dirty[operation] = self._dirty.get(operation, 0) + 1

    async def save(self, operation: Operation) -> None:
        """Returns once the operation is durable or fenced out, or at once while the journal is failing."""
        self.mark(operation)
        if self.healthy:
            async with self._writing:
                # Whoever held the lock before may have written this one too.
                if self.healthy and operation in self._dirty:
                    await self._write_group()

    async def flush(self) -> None:
        """Write all that waits. This is also how a journal that failed is tried again."""
        async with self._writing:
            if self._dirty or not self.healthy:
                await self._write_group()

    async def _write_group(self) -> None:
        started, group = time.perf_counter(), dict(self._dirty)
        writes = [operation.pending_write() for operation in group]
        try:
            landed = await self.use(lambda journal: journal.write(writes))
        except UnavailableError:
            return
        self._metrics.stage["journal"].observe(time.perf_counter() - started)
        for (operation, marks), write, accepted in zip(group.items(), writes, landed, strict=True):
            if accepted:
                operation.mark_saved(write)
            else:
                operation.fenced = True
            if not accepted or self._dirty.get(operation) == marks:
                self._dirty.pop(operation, None)
        if not self.healthy:
            log.warning("The journal works again, and has caught up.")
            self.healthy, self.recovered_at = True, time.monotonic()

    def unwritten(self) -> list[Operation]:
        return list(self._dirty)

    async def running(self, stream_id: str) -> Record | None:
        """The stream's running operation in the journal, unless its end is only waiting to be written."""
        ended = {operation.record.id for operation in self._dirty if operation.record.ended_at}
        record = await self.use(lambda journal: journal.running(stream_id))
        return None if record and record.id in ended else record

    async def rows(self, record: Record, operation: Operation | None) -> list[Row]:
        """The record's ticks, with those that its operation in this process has not saved yet."""
        unsaved = list(operation.unsaved) if operation else []
        saved_count = (operation.record if operation else record).pool.history_s + 1 - len(unsaved)
        saved = await self.use(lambda journal: journal.rows(record.id))
        return saved[:saved_count] + unsaved

    async def erase(self, operation_id: str) -> None:
        async with self._writing:
            await self.use(lambda journal: journal.erase(operation_id))
            self._dirty = {each: marks for each, marks in self._dirty.items() if each.record.id != operation_id}

    async def close(self) -> None:
        await self.flush()
        self._thread.submit(self._journal.close)
        self._thread.shutdown()
        if lost := [each.record.stream_id for each in self._dirty if each.unsaved or each.record.ended_at]:
            raise JournalError(f"The journal is failing, so it lacks the last ticks or the end of: {', '.join(lost)}.")
