"""`trocar bench`."""

import asyncio
import dataclasses
import json
import tempfile
from contextlib import ExitStack
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from trocar.cli.options import Backend, Bundle
from trocar.cli.remote import Server, Tls, TlsCa, check_choice
from trocar.cli.reporting import reported_errors

if TYPE_CHECKING:
    from trocar.bench import Figures


def bench(
    video: Annotated[Path | None, Argument(help="Its frames are sent.", show_default="made-up frames")] = None,
    streams: Annotated[int, Option(min=1, help="Streams at once.")] = 1,
    seconds: Annotated[float, Option(min=0.1, help="For the rate, and again for the latency.")] = 8,
    as_json: Annotated[bool, Option("--json", help="Print only JSON.")] = False,
    bundle: Bundle = None,
    backend: Backend = None,
    server: Server = None,
    tls: Tls = False,
    tls_ca: TlsCa = None,
) -> None:
    """Time JPEGs over gRPC, client included. Without --server, it starts a server of its own."""
    with reported_errors(), ExitStack() as stack:
        from trocar.bench import load_pictures, measure, resident_mb
        from trocar.client import AsyncClient
        from trocar.local_server import LocalServer

        check_choice(server, bundle, backend)
        pictures, own = load_pictures(video), None
        if server:
            client = AsyncClient(server, tls=tls_ca or tls)
        else:
            journal = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "journal.sqlite3"
            chosen = [f"--{name}={value}" for name, value in {"bundle": bundle, "backend": backend}.items() if value]
            key = token_hex(16)
            env = {"TROCAR_API_KEY": key, "TROCAR_TLS_CERT": "", "TROCAR_TLS_KEY": ""}
            own = stack.enter_context(LocalServer("--journal", journal, *chosen, env=env))
            client = AsyncClient(own.grpc_address, key=key, retry_s=5)

        async def run() -> "Figures":
            async with client:
                return await measure(client, pictures, streams, seconds)

        figures = asyncio.run(run())
        figures.server_memory_mb = resident_mb(own.process.pid) if own else None
    typer.echo(json.dumps(dataclasses.asdict(figures)) if as_json else _describe(figures, video))


def _describe(figures: "Figures", video: Path | None) -> str:
    latency, each = figures.latency_ms, f", {figures.fps / figures.streams:.1f} a stream" * (figures.streams > 1)
    lines = {
        "Frames": f"{figures.width}x{figures.height} JPEG, {f'from {video.name}' if video else 'made up'}",
        "Model": figures.model and f"{figures.model.id} on {figures.model.backend}",
        "Streams": figures.streams,
        "Flat out": f"{figures.fps:.1f} FPS{each}",
        "Latency at 25 fps": f"p50 {latency.p50} ms, p95 {latency.p95} ms, p99 {latency.p99} ms",
        "Dropped at 25 fps": str(figures.dropped),
        "Server memory": figures.server_memory_mb and f"{figures.server_memory_mb:.0f} MB",
    }
    return "\n".join(f"{label:19}{value}" for label, value in lines.items() if value)
