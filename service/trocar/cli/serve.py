"""`trocar serve`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from trocar.cli.options import Backend, Bundle, settings_from
from trocar.cli.reporting import reported_errors


def serve(
    host: Annotated[str | None, Option(help="Beyond loopback, it needs a key.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, Option(help="For HTTP.", show_default="8000")] = None,
    grpc_port: Annotated[int | None, Option(help="For gRPC.", show_default="50051")] = None,
    bundle: Bundle = None,
    backend: Backend = None,
    journal: Annotated[str | None, Option(help="A path, redis://... or none.", show_default="your data folder")] = None,
    workers: Annotated[int | None, Option(help="Threads for frames.", show_default="one a core, up to 16")] = None,
    max_streams: Annotated[int | None, Option(help="Streams held at once.", show_default="256")] = None,
    max_calls: Annotated[int | None, Option(help="Calls in flight on each port.", show_default="1024")] = None,
    idle_limit_s: Annotated[float | None, Option(help="Ends an idle operation.", show_default="900")] = None,
    retention_days: Annotated[float | None, Option(help="Keeps a finished operation.", show_default="7")] = None,
    upload_timeout_s: Annotated[float | None, Option(help="For a body to arrive.", show_default="30")] = None,
    tls_cert: Annotated[Path | None, Option(help="A PEM certificate chain, for both ports.")] = None,
    tls_key: Annotated[Path | None, Option(help="Its PEM private key.")] = None,
    allow_no_key: Annotated[bool | None, Option("--allow-no-key", help="Listen beyond loopback with no key.")] = None,
) -> None:
    """Serve REST, gRPC and the web page. Every option is also a TROCAR_* variable, as are the keys."""
    options = dict(locals())
    with reported_errors():
        from trocar import server

        if sys.platform == "win32":
            from asyncio import run
        else:
            from uvloop import run
        run(server.serve(settings_from(**options)))
