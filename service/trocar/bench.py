"""Times a server as its clients see it."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex

import cv2
import numpy as np
import psutil

from trocar.client import AsyncClient
from trocar.errors import BadInputError
from trocar.frames import Frame, VideoPicture
from trocar.pictures import displayed_pixels, to_jpeg
from trocar.results import Model
from trocar.sources.videos import read_video

_PICTURES = 250  # sent round and round
_MADE_UP_SIZE = (854, 480)
_CAMERA_FPS = 25
_WARM_UP_S = 0.5
_JPEG_QUALITY = 90


@dataclass
class Latency:
    p50: float
    p95: float
    p99: float


@dataclass
class Figures:
    streams: int
    width: int
    height: int
    model: Model | None
    frames: int
    fps: float  # of all streams together, each sent as fast as the server takes it
    latency_ms: Latency  # from a frame leaving to its result, with each stream sent at a camera's 25 fps
    dropped: int  # at that rate
    server_memory_mb: float | None = None  # resident, at the end. Known only for a server that `bench` started


def load_pictures(video: Path | None) -> list[bytes]:
    if video:
        frames = itertools.islice(read_video(video), _PICTURES)
        pixels = (displayed_pixels(each.picture) for each in frames if isinstance(each.picture, VideoPicture))
    else:
        grids = np.random.default_rng(0).integers(40, 220, (_CAMERA_FPS, 60, 107, 3), np.uint8)
        pixels = (np.asarray(cv2.resize(grid, _MADE_UP_SIZE, interpolation=cv2.INTER_CUBIC)) for grid in grids)
    return [to_jpeg(each, _JPEG_QUALITY) for each in pixels]


def resident_mb(pid: int) -> float:
    return round(psutil.Process(pid).memory_info().rss / 1e6, 1)


async def measure(client: AsyncClient, pictures: Sequence[bytes], streams: int, seconds: float) -> Figures:
    """`seconds` flat out for the rate, then as long at a camera's pace for the latency."""
    first = await client.detect(pictures[0])
    await run_stream(client, pictures, _WARM_UP_S, None)
    started = time.perf_counter()
    flat_out = await asyncio.gather(*(run_stream(client, pictures, seconds, None) for _ in range(streams)))
    elapsed_s = time.perf_counter() - started
    # Real cameras are not in step with each other.
    delays_s = (index / streams / _CAMERA_FPS for index in range(streams))
    paced = await asyncio.gather(*(run_stream(client, pictures, seconds, delay_s) for delay_s in delays_s))
    frames = sum(len(latencies_s) for latencies_s, _ in flat_out)
    percentiles = np.percentile(np.concatenate([latencies_s for latencies_s, _ in paced]) * 1000, [50, 95, 99])
    latency, dropped = Latency(*percentiles.round(1).tolist()), sum(dropped for _, dropped in paced)
    fps = round(frames / elapsed_s, 1)
    return Figures(streams, first.width, first.height, first.model, frames, fps, latency, dropped)


async def run_stream(
    client: AsyncClient, pictures: Sequence[bytes], seconds: float, camera_delay_s: float | None
) -> tuple[list[float], int]:
    """Each answered frame's latency, and the number dropped. With a delay it is a camera; without, a recording."""
    sent_at: list[float] = []

    async def frames() -> AsyncIterator[Frame]:
        started = time.perf_counter() + (camera_delay_s or 0)
        for index, picture in enumerate(itertools.cycle(pictures)):
            if camera_delay_s is not None:
                await asyncio.sleep(started + index / _CAMERA_FPS - time.perf_counter())
            sent_at.append(time.perf_counter())
            yield Frame(picture, index / _CAMERA_FPS)
            if time.perf_counter() - started >= seconds:
                return

    latencies_s, dropped, stream_id = [], 0, f"bench-{token_hex(4)}"
    results = client.stream(frames(), stream_id=stream_id, mode="lossless" if camera_delay_s is None else "live")
    async with aclosing(results):
        async for result in results:
            if result.error:
                raise BadInputError(f"The server refused a frame: {result.error}")
            latencies_s.append(time.perf_counter() - sent_at[round((result.timestamp or 0) * _CAMERA_FPS)])
            dropped += result.dropped
    return latencies_s, dropped
