"""The REST routes for streams and operations."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from trocar.pipeline import Pipeline
from trocar.streams.directory import OperationDetail, OperationSummary, StreamSummary
from trocar.streams.timeline import timeline_csv
from trocar.transports.replies import json_reply


def stream_routes(pipeline: Pipeline) -> APIRouter:
    router, directory = APIRouter(tags=["streams and operations"]), pipeline.directory

    @router.get("/streams", response_model=list[StreamSummary])
    async def list_streams() -> Response:
        """The streams with a running operation."""
        return json_reply(await directory.streams())

    @router.get("/streams/{stream_id}", response_model=StreamSummary)
    async def read_stream(stream_id: str) -> Response:
        """A stream's latest result and counts."""
        return json_reply(await directory.stream(stream_id))

    @router.post(
        "/streams/{stream_id}/end", response_model=OperationSummary, responses={202: {"model": OperationSummary}}
    )
    async def end_stream(stream_id: str) -> Response:
        """End the stream's operation and keep it. 202: it has ended, but the journal does not have that yet."""
        ended = await directory.end_stream(stream_id)
        return json_reply(ended, 200 if directory.is_written(ended.operation_id) else 202)

    @router.delete("/streams/{stream_id}", status_code=204)
    async def erase_stream(stream_id: str) -> None:
        """End the stream's operation and erase it."""
        await directory.erase_stream(stream_id)

    @router.get("/streams/{stream_id}/events", responses={200: {"content": {"text/event-stream": {}}}})
    async def watch_stream(stream_id: str) -> StreamingResponse:
        """The stream's results as server-sent events."""
        await directory.running(stream_id)

        async def events() -> AsyncIterator[bytes]:
            async with aclosing(pipeline.watchers.watch(stream_id)) as results:
                async for result in results:
                    yield b"data: " + result + b"\n\n" if result else b": waiting\n\n"

        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        return StreamingResponse(events(), media_type="text/event-stream", headers=headers)

    @router.get("/operations", response_model=list[OperationSummary])
    async def list_operations() -> Response:
        """Running and finished operations, newest first."""
        return json_reply(await directory.operations())

    @router.get(
        "/operations/{operation_id}", response_model=OperationDetail, responses={200: {"content": {"text/csv": {}}}}
    )
    async def read_operation(
        request: Request, operation_id: str, format: Literal["json", "csv"] | None = None
    ) -> Response:
        """An operation's timeline. `format=csv` or `Accept: text/csv` gives CSV."""
        operation = await directory.operation(operation_id)
        if format == "csv" or (format is None and request.headers.get("accept", "").startswith("text/csv")):
            download = {"Content-Disposition": f'attachment; filename="{operation.operation_id}.csv"'}
            return Response(timeline_csv(operation.timeline), media_type="text/csv", headers=download)
        return json_reply(operation)

    @router.delete("/operations/{operation_id}", status_code=204)
    async def erase_operation(operation_id: str) -> None:
        """Erase an operation, ending it if it runs."""
        await directory.erase_operation(operation_id)

    return router
