"""The server's CPU time a frame over gRPC, inside and outside decoding and the networks.

The stage metrics count time in which a worker waits for a core, so this wraps those calls in CPU clocks instead.
The server is this process, and the client another.
"""

import asyncio
import multiprocessing
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

import uvloop

from benchmarks.inputs import clip_jpegs
from benchmarks.records import save
from trocar import engine
from trocar.allocator import tune_allocator
from trocar.bench import run_stream
from trocar.client import AsyncClient
from trocar.pipeline import open_pipeline
from trocar.settings import Settings
from trocar.transports.access import Access
from trocar.transports.grpc_server import GrpcServer

_STREAMS, _ROUNDS, _ROUND_S = 4, 3, 2.0


def _send(port: int, jpegs: Sequence[bytes], live: bool) -> int:
    async def run() -> int:
        async with AsyncClient(f"127.0.0.1:{port}") as client:
            delays_s = [index / _STREAMS / 25 if live else None for index in range(_STREAMS)]
            runs = (run_stream(client, jpegs[n::_STREAMS], _ROUND_S, delay_s) for n, delay_s in enumerate(delays_s))
            return sum(len(latencies_s) for latencies_s, _ in await asyncio.gather(*runs))

    return asyncio.run(run())


def _clocked(function: Callable[..., Any], times_s: list[float]) -> Callable[..., Any]:
    def run(*arguments: object) -> Any:
        started = time.thread_time()
        result = function(*arguments)
        times_s.append(time.thread_time() - started)
        return result

    return run


async def measure(settings: Settings, stack: ExitStack) -> dict[str, dict[str, float]]:
    jpegs, inside_s = clip_jpegs(100, every=3), list[float]()
    client = stack.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
    async with open_pipeline(settings) as pipeline:
        backend, server = pipeline.backend, GrpcServer(pipeline, Access(settings), settings)
        for owner, name in ((engine, "decode"), (engine, "prepare"), (backend, "detect"), (backend, "anticipate")):
            stack.enter_context(patch.object(owner, name, _clocked(getattr(owner, name), inside_s)))
        await server.start()

        async def round_ms(live: bool) -> tuple[float, float]:
            inside_s.clear()
            started = time.process_time()
            frames = await asyncio.wrap_future(client.submit(_send, server.port, jpegs, live))
            return 1000 * sum(inside_s) / frames, 1000 * (time.process_time() - started - sum(inside_s)) / frames

        figures = {}
        for load, live in (("flat_out", False), ("live", True)):
            inside, outside = map(statistics.median, zip(*[await round_ms(live) for _ in range(_ROUNDS)], strict=True))
            figures[load] = {"inside_ms": round(inside, 2), "outside_ms": round(outside, 2)}
        await server.stop(0)
    return figures


if __name__ == "__main__":
    tune_allocator()
    with ExitStack() as exits:
        journal = Path(exits.enter_context(tempfile.TemporaryDirectory())) / "journal.sqlite3"
        save("overhead", uvloop.run(measure(Settings(journal=str(journal), backend="openvino", grpc_port=0), exits)))
