"""The REST routes that take frames."""

import asyncio
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Query, Request, Response
from pydantic import BeforeValidator

from trocar.errors import BadInputError, TooLargeError
from trocar.frames import DetectionBatch, Frame
from trocar.limits import MAX_BATCH_OBJECTS, MAX_IMAGE_BYTES, MAX_JSON_BYTES
from trocar.pipeline import Pipeline
from trocar.results import BatchResult, Result
from trocar.transports.replies import json_reply
from trocar.transports.uploads import Uploads, image_in

_BINARY = {"type": "string", "format": "binary"}
_IMAGE_BODY = {
    "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _BINARY}, "required": ["file"]}},
    "application/octet-stream": {"schema": _BINARY},
}
(_BATCH_SCHEMA,), BATCH_COMPONENTS = msgspec.json.schema_components(
    [DetectionBatch], ref_template="#/components/schemas/{name}"
)

Number = Annotated[float | None, BeforeValidator(lambda text: None if text == "" else text)]
OperationId = Annotated[str | None, Query(description="Refuse the call unless the stream carries this operation.")]


def _request_body(content: dict[str, Any]) -> dict[str, Any]:
    # These routes read their own bodies, to hold them to limits; this tells the OpenAPI page what they take.
    return {"requestBody": {"required": True, "content": content}}


def frame_routes(pipeline: Pipeline, uploads: Uploads) -> APIRouter:
    router = APIRouter(tags=["frames"])

    @router.post("/detect_triplets", response_model=Result, openapi_extra=_request_body(_IMAGE_BODY))
    async def detect_triplets(
        request: Request,
        stream_id: Annotated[
            str | None, Query(description="Without it, no state is kept and no forecast made.")
        ] = None,
        timestamp: Annotated[Number, Query(description="Seconds of media time, from any origin.")] = None,
        min_score: Annotated[Number, Query(description="0 to 1. By default, the bundle's threshold.")] = None,
        operation_id: OperationId = None,
    ) -> Response:
        """Boxes and triplets for one image, and with a `stream_id` that stream's forecast."""
        async with uploads.body(request, MAX_IMAGE_BYTES) as body:
            frame = Frame(await image_in(request, body), timestamp)
            return json_reply(await pipeline.detect(frame, stream_id or None, operation_id or None, min_score, "rest"))

    @router.post(
        "/streams/{stream_id}/detections",
        response_model=BatchResult,
        openapi_extra=_request_body({"application/json": {"schema": _BATCH_SCHEMA}}),
    )
    async def add_detections(request: Request, stream_id: str, operation_id: OperationId = None) -> Response:
        """Forecasts from your own detector's boxes: one a frame, all or nothing."""
        async with uploads.body(request, MAX_JSON_BYTES) as body:
            batch = await asyncio.to_thread(_parse_batch, body)
            return json_reply(await pipeline.add_detections(stream_id, batch.frames, operation_id or None))

    return router


def _parse_batch(body: bytes) -> DetectionBatch:
    # Counted before parsing, which would hold up every other stream.
    if body.count(b"{") - 1 > MAX_BATCH_OBJECTS:
        raise TooLargeError(f"The batch has over {MAX_BATCH_OBJECTS:,} frames and detections together. Split it.")
    try:
        return msgspec.json.decode(body.decode("utf-8-sig"), type=DetectionBatch, strict=False)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInputError(f"The body is not a batch of detections in UTF-8 JSON: {error}. See /docs.") from error
