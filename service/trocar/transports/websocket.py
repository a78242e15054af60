"""`/ws`: a streaming call for browsers. docs/rest.md describes its messages."""

import asyncio
import struct
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from typing import Any

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from trocar.calls import CallOptions, open_call
from trocar.errors import BadInputError, TooSlowError, TrocarError
from trocar.frames import Frame, Unreadable
from trocar.pipeline import Pipeline
from trocar.transports.access import Access, bearer_key

_TIMESTAMP = struct.Struct("<d")
_GREETING_S = 10
_MAX_GREETING = 16 << 10
_PRIVATE_CLOSE_CODES = 4000  # plus the HTTP status


async def _read_greeting(socket: WebSocket) -> dict[str, Any]:
    try:
        text = (await asyncio.wait_for(socket.receive(), _GREETING_S)).get("text") or ""
        return {name.lower(): value for name, value in msgspec.json.decode(text[:_MAX_GREETING], type=dict).items()}
    except TimeoutError as error:
        raise TooSlowError(f"No first message came within {_GREETING_S} s. Send it on connecting.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInputError(
            'The first message must be a JSON object, such as {"key": "...", "x-mode": "live"}.'
        ) from error


async def _read_frames(socket: WebSocket) -> AsyncIterator[Frame]:
    while (message := await socket.receive())["type"] == "websocket.receive":
        data = message.get("bytes")
        if message.get("text") == "end":
            return
        if data is None or len(data) < _TIMESTAMP.size:
            yield Frame(Unreadable("A frame is a binary message: a little-endian float64 timestamp, then an image."))
        else:
            (timestamp,) = _TIMESTAMP.unpack_from(data)
            yield Frame(data[_TIMESTAMP.size :], timestamp)
    raise WebSocketDisconnect


def websocket_routes(pipeline: Pipeline, access: Access) -> APIRouter:
    router = APIRouter()

    async def converse(socket: WebSocket, stream_id: str | None) -> None:
        greeting = await _read_greeting(socket)
        header = socket.headers.get("authorization") or str(greeting.get("authorization", ""))
        access.check_key(str(greeting["key"]) if greeting.get("key") else bearer_key(header), writes=True)
        options = CallOptions.from_metadata({"x-stream-id": stream_id} | greeting)
        async with open_call(pipeline, options, "websocket") as call:
            await _send(socket, {"ready": True, "operation_id": call.operation_id, "resume_after": call.resume_after})
            async with aclosing(call.results(_read_frames(socket))) as results:
                async for result in results:
                    await _send(socket, result)
        await socket.close()

    @router.websocket("/ws")
    async def stream_video(socket: WebSocket, stream_id: str | None = None) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                await converse(socket, stream_id)
            except TrocarError as error:
                await _send(socket, {"detail": str(error), "status": error.status, "resume_after": error.resume_after})
                await socket.close(_PRIVATE_CLOSE_CODES + error.status)

    return router


async def _send(socket: WebSocket, message: object) -> None:
    try:
        await socket.send_text(msgspec.json.encode(message).decode())
    except RuntimeError as error:  # Starlette's word for sending after the peer has left
        raise WebSocketDisconnect from error
