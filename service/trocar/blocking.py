"""Between blocking code and asyncio, in both directions. Every thread here is a daemon, so Ctrl-C always works."""

import asyncio
import functools
import sys
import threading
from collections.abc import AsyncGenerator, AsyncIterable, Coroutine, Generator, Iterable
from contextlib import aclosing, suppress
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

Item = TypeVar("Item")

_AHEAD = 2  # items made before they are asked for, so that both sides work at once
_starting = threading.Lock()


class _End(NamedTuple):
    error: BaseException | None = None


@functools.cache
def _started() -> tuple[asyncio.AbstractEventLoop, threading.Thread]:
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, name="trocar", daemon=True)
    thread.start()
    return loop, thread


def _background() -> tuple[asyncio.AbstractEventLoop, threading.Thread]:
    """One loop for the whole process, because grpc.aio's poller copes badly with several."""
    with _starting:
        return _started()


def run(coroutine: Coroutine[Any, Any, Item]) -> Item:
    """Also works where a loop already runs, as in a notebook."""
    future = asyncio.run_coroutine_threadsafe(coroutine, _background()[0])
    try:
        return future.result()
    finally:
        future.cancel()


class Iterations:
    """Runs asynchronous generators as blocking ones, and stops them when what they work on is closed."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, items: AsyncGenerator[Item, None]) -> Generator[Item, None, None]:
        """Closing the generator waits for the other's clean-up."""
        loop, thread = _background()
        made: SimpleQueue[Item | _End] = SimpleQueue()
        room, finished = asyncio.Semaphore(_AHEAD), threading.Event()

        async def drive() -> None:
            end = _End(ValueError("The stream was closed before its end. Read its results inside the `with` block."))
            try:
                async with aclosing(items):
                    async for item in items:
                        made.put(item)
                        await room.acquire()
                end = _End()
            except Exception as error:
                end = _End(error)
            finally:
                made.put(end)

        async def begin() -> asyncio.Task[None]:
            task = asyncio.create_task(drive())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
            task.add_done_callback(lambda _: finished.set())
            return task

        task = run(begin())
        try:
            while not isinstance(item := made.get(), _End):
                loop.call_soon_threadsafe(room.release)
                yield item
            if item.error:
                raise item.error
        finally:
            loop.call_soon_threadsafe(task.cancel)
            # The garbage collector may close a generator on the loop's own thread, or once that thread is gone.
            if not sys.is_finalizing() and threading.current_thread() is not thread:
                finished.wait()

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def unblocked(items: Iterable[Item] | AsyncIterable[Item]) -> AsyncGenerator[Item, None]:
    """Any iterable as an asynchronous one. A blocking one is read on a thread of its own."""
    if isinstance(items, AsyncIterable):
        async for each in items:
            yield each
        return
    loop = asyncio.get_running_loop()
    made: asyncio.Queue[Item | _End] = asyncio.Queue()
    room, unwanted = threading.Semaphore(_AHEAD), threading.Event()

    def hand_over(item: Item | _End) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(made.put_nowait, item)

    def read(source: Iterable[Item]) -> None:
        try:
            for item in source:
                hand_over(item)
                room.acquire()
                if unwanted.is_set():
                    break
            hand_over(_End())
        except Exception as error:
            hand_over(_End(error))

    threading.Thread(target=read, args=[items], name="source", daemon=True).start()
    try:
        while not isinstance(item := await made.get(), _End):
            room.release()
            yield item
        if item.error:
            raise item.error
    finally:
        unwanted.set()
        room.release()
