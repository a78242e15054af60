"""The client for asyncio."""

from collections.abc import AsyncGenerator
from pathlib import Path
from typing import Self

from trocar.client.connection import Connection
from trocar.client.outgoing import Frames, Mode, outgoing
from trocar.client.resuming import ResumingStream
from trocar.errors import BadInputError
from trocar.frames import Frame, Picture
from trocar.results import Result
from trocar.transports.protobuf import ResultReader
from trocar.v1 import trocar_pb2 as pb

DEFAULT_ADDRESS = "localhost:50051"
DEFAULT_RETRY_S = 120.0


class AsyncClient:
    """A server's gRPC port. Refusals are raised as the classes of `trocar.errors`.

    `key` defaults to `TROCAR_API_KEY`. `tls` is True for the usual root certificates, or the path of the PEM
    certificate to trust. A server that has answered before is tried for `retry_s` seconds after each break.
    """

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        *,
        key: str | None = None,
        tls: bool | str | Path = False,
        retry_s: float = DEFAULT_RETRY_S,
    ) -> None:
        self._connection = Connection(address, key, tls, retry_s)

    async def detect(
        self,
        picture: Picture,
        *,
        stream_id: str | None = None,
        timestamp: float | None = None,
        operation_id: str | None = None,
        min_score: float | None = None,
    ) -> Result:
        """One picture: an image file's bytes, or a uint8 RGB array. With a `stream_id` it joins that stream."""
        connection, frame = self._connection, outgoing(Frame(picture, timestamp))
        if frame.refusal:
            raise BadInputError(frame.refusal)
        metadata = connection.metadata(stream_id, operation_id, min_score)
        retry_s = 0 if stream_id and timestamp is None else None  # on the server's clock, a repeat would count twice
        return ResultReader()(await connection.ask(connection.stub.DetectTriplets, frame.message, metadata, retry_s))

    def stream(
        self,
        frames: Frames,
        *,
        stream_id: str | None = None,
        mode: Mode = "lossless",
        min_score: float | None = None,
        operation_id: str | None = None,
        end: bool = True,
    ) -> AsyncGenerator[Result, None]:
        """The results of one operation's frames, in order. A bad frame gives a result with `error`.

        A stream with a `stream_id` resumes after a break. Its operation is ended when the frames run out or the
        generator is closed; with `end=False` it goes on, for a later call that gives its `operation_id`.
        """
        return ResumingStream(self._connection, stream_id, operation_id, mode, min_score).results(frames, end)

    async def end_stream(self, stream_id: str, operation_id: str | None = None) -> str:
        """End the stream's operation, and return its id. With an `operation_id`, only if that is the one running."""
        connection = self._connection
        metadata = connection.metadata(stream_id, operation_id)
        return (await connection.ask(connection.stub.EndStream, pb.StreamRequest(), metadata, None)).operation_id

    async def close(self) -> None:
        await self._connection.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
