"""Assembles the HTTP application."""

from importlib.metadata import version
from typing import Any

import msgspec
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.types import ASGIApp

from trocar.errors import TrocarError, UnavailableError
from trocar.pipeline import SHUTTING_DOWN, Pipeline
from trocar.settings import Settings
from trocar.transports.access import Access
from trocar.transports.frame_routes import BATCH_COMPONENTS, frame_routes
from trocar.transports.guard import Guard
from trocar.transports.page_routes import add_pages
from trocar.transports.replies import Refusal, json_reply, refusal_reply
from trocar.transports.stream_routes import stream_routes
from trocar.transports.uploads import Uploads
from trocar.transports.websocket import websocket_routes

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": "Refused, with the cause and the remedy. Nothing has changed."}
    for status in ("4XX", 503)
}


def _status_routes(pipeline: Pipeline) -> APIRouter:
    router = APIRouter(tags=["server"])

    @router.get("/healthz")
    async def alive() -> dict[str, str]:
        """The process is alive."""
        return {"status": "ok"}

    @router.get("/readyz")
    async def ready() -> dict[str, str]:
        """The backend is warm and checked, and the server is not shutting down."""
        if pipeline.stopping.is_set():
            raise UnavailableError(SHUTTING_DOWN)
        return {"status": "ready"}

    @router.get("/metrics", response_class=Response)
    async def metrics() -> Response:
        """Prometheus metrics."""
        return Response(generate_latest(pipeline.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @router.get("/model")
    async def model() -> dict[str, Any]:
        """The bundle's manifest, and the backend of each network."""
        name = pipeline.backend.name
        running = {"backends": {"frame": name, "anticipator": name}, "precision": pipeline.backend.precision}
        return msgspec.to_builtins(pipeline.manifest) | running

    return router


def http_app(pipeline: Pipeline, access: Access, settings: Settings) -> ASGIApp:
    app = FastAPI(
        title="Trocar",
        version=version("trocar"),
        summary="Action triplets and workflow forecasts for laparoscopic video. Not a medical device.",
        responses=_REFUSALS,
        docs_url=None,  # FastAPI's own pages load their scripts from the internet
        redoc_url=None,
    )
    app.include_router(frame_routes(pipeline, Uploads(settings.upload_timeout_s)))
    app.include_router(stream_routes(pipeline))
    app.include_router(websocket_routes(pipeline, access))
    app.include_router(_status_routes(pipeline))
    add_pages(app)

    @app.exception_handler(TrocarError)
    async def refuse(_: Request, error: TrocarError) -> Response:
        return refusal_reply(error)

    @app.exception_handler(RequestValidationError)
    async def refuse_parameters(_: Request, error: RequestValidationError) -> Response:
        causes = (f"{problem['loc'][-1]}: {problem['msg']}." for problem in error.errors())
        return json_reply(Refusal(" ".join(causes)), 422)

    def describe() -> dict[str, Any]:
        schema = FastAPI.openapi(app)
        schema["components"]["schemas"] |= BATCH_COMPONENTS
        schema["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
        return schema | {"security": [{"key": []}, {}]}

    app.openapi = describe  # type: ignore[method-assign]
    return Guard(app, access, settings.max_calls)
