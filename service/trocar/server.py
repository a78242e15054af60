"""Runs HTTP and gRPC in one process over one pipeline, until a signal stops them."""

import asyncio
import gc
import logging
import signal
import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from trocar.allocator import tune_allocator
from trocar.limits import MAX_IMAGE_BYTES
from trocar.pipeline import open_pipeline
from trocar.settings import Settings
from trocar.transports.access import Access
from trocar.transports.grpc_server import GrpcServer
from trocar.transports.http_app import http_app
from trocar.transports.http_protocol import with_header_deadline

log = logging.getLogger(__name__)

_GRACE_S = 10  # for answering what was taken


class _HttpServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # `serve` handles them, for both ports


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise OSError(
            f"Cannot listen on {settings.host}:{settings.port} ({error.strerror}). Pass another --host or --port."
        ) from error


def _check_tls(settings: Settings) -> None:
    if bool(settings.tls_cert) != bool(settings.tls_key):
        raise ValueError("TLS needs both --tls-cert and --tls-key.")
    if settings.tls_cert:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(settings.tls_cert, settings.tls_key, password="")
        except OSError as error:
            raise ValueError(f"--tls-cert and --tls-key are not a matching, unencrypted PEM pair: {error}") from error


async def serve(settings: Settings) -> None:
    tune_allocator()
    access = Access(settings)
    _check_tls(settings)
    async with open_pipeline(settings) as pipeline:
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(pipeline.stopping.set))
        listener, grpc_server = _listen(settings), GrpcServer(pipeline, access, settings)
        config = uvicorn.Config(
            http_app(pipeline, access, settings),
            ssl_certfile=settings.tls_cert,
            ssl_keyfile=settings.tls_key,
            http=with_header_deadline(settings.upload_timeout_s),
            lifespan="off",
            log_config=None,
            log_level="warning",
            access_log=False,  # a line a frame, and URLs that name rooms
            proxy_headers=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=_GRACE_S,
            ws_max_size=MAX_IMAGE_BYTES,
            ws_per_message_deflate=False,  # JPEGs do not shrink
        )
        http_server = _HttpServer(config)
        await grpc_server.start()
        address = f"{'https' if settings.tls_cert else 'http'}://{settings.host}:{listener.getsockname()[1]}"
        serving = asyncio.create_task(http_server.serve([listener]))
        serving.add_done_callback(lambda _: pipeline.stopping.set())
        gc.freeze()  # so that collections do not walk all that start-up made
        log.info("Ready at %s, gRPC on port %d, with %s", address, grpc_server.port, pipeline.model.id)
        await pipeline.stopping.wait()
        log.info("Stopping")
        # uvicorn closes WebSockets at once, so their calls get to answer first.
        await asyncio.gather(grpc_server.stop(_GRACE_S), pipeline.streams.drain(_GRACE_S))
        http_server.should_exit = True
        await serving
