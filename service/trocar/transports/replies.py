"""JSON replies, and how refusals become them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
from starlette.responses import Response

from trocar.errors import TrocarError


@dataclass
class Refusal:
    detail: str  # the cause and the remedy
    resume_after: float | None = None  # with a 409


def json_reply(content: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(content), status, headers, "application/json")


def refusal_reply(error: TrocarError) -> Response:
    headers = {
        401: {"WWW-Authenticate": "Bearer"},
        408: {"Connection": "close"},
        429: {"Retry-After": "1"},
        503: {"Retry-After": "1"},
    }
    return json_reply(Refusal(str(error), error.resume_after), error.status, headers.get(error.status))
