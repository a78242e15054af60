"""Frames a second with the journal in Redis against SQLite, for lossless streams sent as fast as they are taken.

python -m benchmarks.journals [ROUNDS]
"""

import asyncio
import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.cluster import RedisServer, metric
from benchmarks.inputs import clip_jpegs
from benchmarks.records import save
from benchmarks.rooms import looped
from trocar.client import AsyncClient
from trocar.local_server import LocalServer

_STREAMS = 4


async def _frames_per_second(server: LocalServer, jpegs: Sequence[bytes]) -> float:
    async with AsyncClient(server.grpc_address) as client:

        async def answered(stream_id: str) -> int:
            frames = itertools.islice(looped(jpegs), len(jpegs))
            return sum([result.error is None async for result in client.stream(frames, stream_id=stream_id)])

        started = time.perf_counter()
        counts = await asyncio.gather(*(answered(f"room-{number}") for number in range(_STREAMS)))
        return sum(counts) / (time.perf_counter() - started)


def _write_ms(server: LocalServer) -> float:
    total_s, count = (metric(server, f'trocar_stage_seconds_{part}{{stage="journal"}}') for part in ("sum", "count"))
    return round(1000 * total_s / count, 2)


def measure(jpegs: Sequence[bytes], rounds: int) -> dict[str, Any]:
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(Path(folder)) as redis,
        LocalServer("--journal", Path(folder, "journal.sqlite3")) as on_sqlite,
        LocalServer("--journal", redis.url) as on_redis,
    ):
        servers = {"sqlite": on_sqlite, "redis": on_redis}
        rates: dict[str, list[float]] = {name: [] for name in servers}
        for turn in range(rounds + 1):
            # Taking turns to go first, so that a machine that drifts favours neither.
            for name in sorted(servers, reverse=turn % 2 == 1):
                rates[name].append(round(asyncio.run(_frames_per_second(servers[name], jpegs)), 1))
        rates = {name: each[1:] for name, each in rates.items()}  # the first round warms up
        medians = {name: statistics.median(each) for name, each in rates.items()}
        return {
            "streams": _STREAMS,
            "median_fps": medians,
            "redis_over_sqlite": round(medians["redis"] / medians["sqlite"], 3),
            "mean_write_ms": {name: _write_ms(server) for name, server in servers.items()},
            "fps_by_round": rates,
        }


if __name__ == "__main__":
    save("journals", measure(clip_jpegs(per_clip=125), rounds=int(sys.argv[1]) if sys.argv[1:] else 5))
