"""A live room at 25 fps, beside recordings that are sent flat out."""

import asyncio

import numpy as np

from benchmarks.inputs import clip_jpegs
from benchmarks.records import save
from trocar.bench import run_stream
from trocar.client import AsyncClient
from trocar.local_server import LocalServer

_SECONDS = 8


async def measure(address: str, jpegs: list[bytes], recordings: int) -> dict[str, float]:
    async with AsyncClient(address) as room, AsyncClient(address) as archive:
        flat_out = [run_stream(archive, jpegs, _SECONDS, None) for _ in range(recordings)]
        (latencies_s, dropped), *others = await asyncio.gather(run_stream(room, jpegs, _SECONDS, 0), *flat_out)
    return {
        "live_p99_ms": round(float(np.percentile(latencies_s, 99)) * 1000, 1),
        "live_dropped": dropped,
        "recorded_frames": sum(len(each) for each, _ in others),
    }


if __name__ == "__main__":
    pictures = clip_jpegs(100)
    with LocalServer() as server:
        save("fairness", {str(count): asyncio.run(measure(server.grpc_address, pictures, count)) for count in (1, 8)})
