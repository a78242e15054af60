"""The server's pipeline in the caller's own process."""

import os
from collections.abc import AsyncGenerator, Generator, Iterable
from contextlib import AsyncExitStack, aclosing
from typing import Any, Literal, Self

import numpy as np

from trocar import blocking
from trocar.backends.selection import BackendName
from trocar.calls import CallOptions, open_call
from trocar.frames import Frame, Picture
from trocar.journal.opening import NO_JOURNAL
from trocar.pipeline import open_pipeline
from trocar.results import Result
from trocar.settings import Settings


class Analyzer:
    """Has `Client`'s methods and gives the same results, with no server and no journal.

    An argument that is left out falls to its `TROCAR_*` variable, and then to its default.
    """

    def __init__(
        self,
        bundle: str | os.PathLike[str] | None = None,
        *,
        backend: BackendName | None = None,
        workers: int | None = None,
    ) -> None:
        given: dict[str, Any] = {"bundle": bundle, "backend": backend, "workers": workers, "journal": NO_JOURNAL}
        settings = Settings(**{name: value for name, value in given.items() if value is not None})
        self._exits, self._streams = AsyncExitStack(), blocking.Iterations()
        self._pipeline = blocking.run(self._exits.enter_async_context(open_pipeline(settings)))
        self.manifest = self._pipeline.manifest

    def detect(
        self,
        picture: Picture,
        *,
        stream_id: str | None = None,
        timestamp: float | None = None,
        operation_id: str | None = None,
        min_score: float | None = None,
    ) -> Result:
        """One picture: a uint8 RGB array, or an image file's bytes. With a `stream_id` it joins that stream."""
        self._check_open()
        return blocking.run(self._pipeline.detect(Frame(picture, timestamp), stream_id, operation_id, min_score))

    def stream(
        self,
        frames: Iterable[Frame | Picture],
        *,
        stream_id: str | None = None,
        mode: Literal["lossless", "live"] = "lossless",
        min_score: float | None = None,
    ) -> Generator[Result, None, None]:
        """The results of one operation's frames, in order. `frames` is read on another thread."""
        self._check_open()
        return self._streams.start(self._results(frames, CallOptions(stream_id, None, mode, min_score)))

    def end_stream(self, stream_id: str) -> str:
        """End the operation that `detect` has been adding to, and return its id."""
        self._check_open()
        return blocking.run(self._pipeline.directory.end_stream(stream_id)).operation_id

    def close(self) -> None:
        blocking.run(self._streams.stop())
        self._pipeline.stopping.set()
        blocking.run(self._exits.aclose())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _check_open(self) -> None:
        if self._pipeline.stopping.is_set():
            raise ValueError("This Analyzer is closed. Use it inside its `with` block.")

    async def _results(self, frames: Iterable[Frame | Picture], options: CallOptions) -> AsyncGenerator[Result, None]:
        pipeline = self._pipeline
        async with open_call(pipeline, options) as call:
            try:
                async with aclosing(call.results(blocking.unblocked(map(_kept, frames)))) as results:
                    async for result in results:
                        yield result
            finally:
                if options.stream_id and pipeline.streams.held(options.stream_id):
                    await pipeline.directory.end_stream(options.stream_id)


def _kept(item: Frame | Picture) -> Frame:
    """Frames are read ahead, and a capture loop may fill the same array again."""
    frame = item if isinstance(item, Frame) else Frame(item)
    return Frame(frame.picture.copy(), frame.timestamp) if isinstance(frame.picture, np.ndarray) else frame
