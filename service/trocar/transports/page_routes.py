"""Serves the web page and the API's own page, neither of which may load anything from elsewhere."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from trocar.transports.guard import PAGE_FILES

_FOLDER = Path(__file__).parents[1] / "web"
_OWN_ORIGIN_ONLY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Trusted Types make the browser refuse any text that a script would turn into markup.
_PAGE_POLICY = f"{_OWN_ORIGIN_ONLY}; img-src 'self'; media-src blob:; require-trusted-types-for 'script'"
_SWAGGER_POLICY = f"{_OWN_ORIGIN_ONLY}; img-src 'self' data:"


def _headers(policy: str) -> dict[str, str]:
    return {
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-cache",  # so that an upgrade never mixes old modules with new
    }


class _PageFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_headers(_PAGE_POLICY))
        return response


def add_pages(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain, which modules may not be
    app.mount(f"{PAGE_FILES}swagger", _PageFiles(packages=[("fastapi_offline", "static")]))
    app.mount(PAGE_FILES.rstrip("/"), _PageFiles(directory=_FOLDER))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_FOLDER / "index.html", headers=_headers(_PAGE_POLICY))

    @app.api_route("/docs", methods=["GET", "HEAD"], include_in_schema=False)
    async def api_page() -> FileResponse:
        return FileResponse(_FOLDER / "swagger.html", headers=_headers(_SWAGGER_POLICY))
