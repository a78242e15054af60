"""The blocking client: the asynchronous one, run on a background thread."""

from collections.abc import Generator, Iterable
from pathlib import Path
from typing import Self

from trocar import blocking
from trocar.client.asynchronous import DEFAULT_ADDRESS, DEFAULT_RETRY_S, AsyncClient
from trocar.client.outgoing import Mode
from trocar.frames import Frame, Picture
from trocar.results import Result


class Client:
    """`AsyncClient` for blocking code, with the same arguments. Several threads may share one."""

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        *,
        key: str | None = None,
        tls: bool | str | Path = False,
        retry_s: float = DEFAULT_RETRY_S,
    ) -> None:
        self._client = AsyncClient(address, key=key, tls=tls, retry_s=retry_s)
        self._streams = blocking.Iterations()

    def detect(
        self,
        picture: Picture,
        *,
        stream_id: str | None = None,
        timestamp: float | None = None,
        operation_id: str | None = None,
        min_score: float | None = None,
    ) -> Result:
        """One picture: an image file's bytes, or a uint8 RGB array. With a `stream_id` it joins that stream."""
        return blocking.run(
            self._client.detect(
                picture, stream_id=stream_id, timestamp=timestamp, operation_id=operation_id, min_score=min_score
            )
        )

    def stream(
        self,
        frames: Iterable[Frame | Picture],
        *,
        stream_id: str | None = None,
        mode: Mode = "lossless",
        min_score: float | None = None,
        operation_id: str | None = None,
        end: bool = True,
    ) -> Generator[Result, None, None]:
        """The results of one operation's frames, in order. `frames` is read on another thread."""
        return self._streams.start(
            self._client.stream(
                frames, stream_id=stream_id, mode=mode, min_score=min_score, operation_id=operation_id, end=end
            )
        )

    def end_stream(self, stream_id: str, operation_id: str | None = None) -> str:
        """End the stream's operation, and return its id. With an `operation_id`, only if that is the one running."""
        return blocking.run(self._client.end_stream(stream_id, operation_id))

    def close(self) -> None:
        blocking.run(self._streams.stop())
        blocking.run(self._client.close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
