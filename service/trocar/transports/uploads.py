"""Reads request bodies within their limits, and in memory only: a patient's picture never reaches a temporary file."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager

from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect, Request

from trocar.errors import BadInputError, TooLargeError, TooSlowError, UnavailableError
from trocar.limits import MAX_UPLOAD_BYTES_IN_FLIGHT


class Uploads:
    def __init__(self, timeout_s: float) -> None:
        self._timeout_s, self._bytes_in_flight = timeout_s, 0

    @asynccontextmanager
    async def body(self, request: Request, limit: int) -> AsyncIterator[bytes]:
        """The body, which counts against the server's memory for uploads until the block ends."""
        too_large = f"The body is over the limit of {limit >> 20} MiB. Send a smaller one."
        if int(request.headers.get("content-length", 0)) > limit:
            raise TooLargeError(too_large)
        chunks, size = [], 0
        try:
            try:
                async with asyncio.timeout(self._timeout_s):
                    async for chunk in request.stream():
                        size += len(chunk)
                        self._bytes_in_flight += len(chunk)
                        if size > limit:
                            raise TooLargeError(too_large)
                        if self._bytes_in_flight > MAX_UPLOAD_BYTES_IN_FLIGHT:
                            raise UnavailableError("The server is taking in too many large uploads. Try again soon.")
                        chunks.append(chunk)
            except (TimeoutError, ClientDisconnect) as error:
                raise TooSlowError(f"The body did not arrive within {self._timeout_s:g} s. Send it again.") from error
            body = b"".join(chunks)
            chunks.clear()
            yield body
        finally:
            self._bytes_in_flight -= size


async def image_in(request: Request, body: bytes) -> bytes:
    """The body itself, or its multipart field `file`."""
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        return body

    async def whole() -> AsyncGenerator[bytes, None]:
        yield body

    parser = MultiPartParser(request.headers, whole(), max_files=4, max_fields=16)
    parser.spool_max_size = len(body) + 1
    try:
        form = await parser.parse()
    except (MultiPartException, ValueError) as error:
        raise BadInputError("The multipart body is malformed. Send one image as the field `file`.") from error
    try:
        files = form.getlist("file")
        if len(files) != 1 or not isinstance(files[0], UploadFile):
            raise BadInputError("The form needs exactly one file in the field `file`, as in curl -F file=@frame.jpg.")
        return await files[0].read()
    finally:
        await form.close()
