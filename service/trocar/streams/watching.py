"""Hands each stream's results to its watchers. A slow watcher misses results; it never slows the writer."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

import msgspec

from trocar.errors import NotFoundError, UnavailableError
from trocar.results import Result
from trocar.streams.directory import Directory

_BACKLOG = 64
_POLL_S = 0.5


class Watchers:
    def __init__(self, directory: Directory, stopping: asyncio.Event) -> None:
        self._directory, self._stopping = directory, stopping
        self._queues: dict[str | None, set[asyncio.Queue[bytes]]] = {}

    def publish(self, result: Result) -> None:
        if queues := self._queues.get(result.stream_id):
            encoded = msgspec.json.encode(result)
            for queue in queues:
                if queue.full():
                    queue.get_nowait()
                queue.put_nowait(encoded)

    async def watch(self, stream_id: str) -> AsyncGenerator[bytes | None, None]:
        """The latest result as JSON, then each new one, or None while there is none. It goes on across operations.

        A stream that another process writes is seen through the journal, which has one result a second.
        """
        queue: asyncio.Queue[bytes] = asyncio.Queue(_BACKLOG)
        self._queues.setdefault(stream_id, set()).add(queue)
        try:
            last, wait_s = b"null", 0.0
            while not self._stopping.is_set():
                try:
                    async with asyncio.timeout(wait_s):
                        latest = await queue.get()
                except TimeoutError:
                    latest = last
                    with suppress(NotFoundError, UnavailableError):
                        stored = (await self._directory.running(stream_id)).latest
                        latest = stored if queue.empty() else last
                yield None if latest == last else latest
                last, wait_s = latest, _POLL_S
        finally:
            self._queues[stream_id].discard(queue)
            if not self._queues[stream_id]:
                del self._queues[stream_id]
