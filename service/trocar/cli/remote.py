"""Options of the commands that can use a running server."""

from pathlib import Path
from typing import Annotated

from typer import Option

_PANEL = "Server"

Server = Annotated[
    str | None,
    Option(
        metavar="HOST:PORT", help="A server's gRPC port. Its key is read from TROCAR_API_KEY.", rich_help_panel=_PANEL
    ),
]
Tls = Annotated[bool, Option("--tls", help="Connect with TLS.", rich_help_panel=_PANEL)]
TlsCa = Annotated[
    Path | None,
    Option(
        exists=True, dir_okay=False, help="Connect with TLS, and trust this PEM certificate.", rich_help_panel=_PANEL
    ),
]


def check_choice(server: str | None, bundle: Path | None, backend: str | None) -> None:
    if server and (bundle or backend):
        raise ValueError("--server uses that server's own model. Leave out --bundle and --backend, or --server.")
