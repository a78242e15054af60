"""Times the whole pipeline on a GPU, in process and with the journal on: from a JPEG to its `Result`."""

import asyncio
import itertools
import os
import random
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from secrets import token_hex
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np
import simplejpeg

from benchmarks.gpu_calls import summary_ms
from benchmarks.inputs import CHECK_CLIPS, clip_jpegs
from benchmarks.records import DATA
from trocar.backends.base import GpuDecoding
from trocar.calls import CallOptions, open_call
from trocar.frames import Frame
from trocar.pipeline import Pipeline, open_pipeline
from trocar_models.bundle import DEFAULT_BUNDLE

_CAMERA_FPS = 25


def load_jpegs(count: int) -> tuple[str, list[bytes]]:
    """Where they are from, and 854 x 480 JPEGs. Made-up ones show no instruments, which spares the tracker."""
    if all((DATA / "clips" / name).exists() for name in CHECK_CLIPS):
        return "real clips", clip_jpegs(per_clip=-(-count // len(CHECK_CLIPS)), every=5)
    grids = np.random.default_rng(0).integers(40, 220, (count, 30, 54, 3), np.uint8)
    pictures = (cv2.resize(grid, (854, 480), interpolation=cv2.INTER_CUBIC) for grid in grids)
    return "made up", [simplejpeg.encode_jpeg(picture, colorsubsampling="420") for picture in pictures]


def settings_for(backend: str, decoding: GpuDecoding, journal: Path) -> Any:
    """What a pipeline reads of `Settings`, which needs pydantic. The rest are its defaults."""
    return SimpleNamespace(
        backend=backend,
        gpu_decoding=decoding,
        journal=str(journal),
        bundle=DEFAULT_BUNDLE,
        workers=min(16, len(os.sched_getaffinity(0))),
        max_streams=256,
        idle_limit_s=900,
        retention_days=7,
    )


async def _run_stream(
    pipeline: Pipeline, jpegs: Sequence[bytes], seconds: float, camera_delay_s: float | None
) -> tuple[list[float], int]:
    """Each answered frame's latency, and the number dropped. With a delay it is a camera; without, a recording."""
    sent_at: list[float] = []

    async def frames() -> AsyncIterator[Frame]:
        started = time.perf_counter() + (camera_delay_s or 0)
        for index, jpeg in enumerate(itertools.cycle(random.sample(jpegs, len(jpegs)))):
            if camera_delay_s is not None:
                await asyncio.sleep(started + index / _CAMERA_FPS - time.perf_counter())
            sent_at.append(time.perf_counter())
            yield Frame(jpeg, index / _CAMERA_FPS)
            if time.perf_counter() - started >= seconds:
                return

    latencies_s, dropped = [], 0
    options = CallOptions(f"room-{token_hex(4)}", mode="lossless" if camera_delay_s is None else "live")
    async with open_call(pipeline, options) as call:
        async for result in call.results(frames()):
            if result.error:
                raise RuntimeError(f"The pipeline refused a frame: {result.error}")
            latencies_s.append(time.perf_counter() - sent_at[round(result.timestamp * _CAMERA_FPS)])
            dropped += result.dropped
    return latencies_s, dropped


async def _run_streams(
    pipeline: Pipeline, jpegs: Sequence[bytes], streams: int, seconds: float, live: bool
) -> dict[str, Any]:
    def totals() -> np.ndarray:
        sample = pipeline.metrics.registry.get_sample_value
        on_gpu = sample("trocar_stage_seconds_count", {"stage": "gpu_decode"})
        return np.array([time.perf_counter(), time.process_time(), on_gpu, sample("trocar_batch_size_count")])

    # Real cameras are not in step with each other.
    delays_s = [index / streams / _CAMERA_FPS if live else None for index in range(streams)]
    before = totals()
    runs = await asyncio.gather(*(_run_stream(pipeline, jpegs, seconds, delay_s) for delay_s in delays_s))
    elapsed_s, cpu_s, on_gpu, batches = (totals() - before).tolist()
    latencies_s = [latency_s for each, _ in runs for latency_s in each]
    figures = {
        "streams": streams,
        "fps": round(len(latencies_s) / elapsed_s, 1),
        "cores_busy": round(cpu_s / elapsed_s, 2),
        "mean_batch": round(len(latencies_s) / batches, 2),
        "share_decoded_on_gpu": round(on_gpu / len(latencies_s), 3),
    }
    return figures | (summary_ms(latencies_s) | {"dropped": sum(dropped for _, dropped in runs)} if live else {})


async def measure_pipeline(
    backend: str, decoding: GpuDecoding, jpegs: Sequence[bytes], rooms: int, seconds: float
) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        async with open_pipeline(settings_for(backend, decoding, Path(folder) / "journal.sqlite3")) as pipeline:
            await _run_streams(pipeline, jpegs, 1, seconds / 4, live=False)  # warms it
            return {
                # A camera gives few frames, and a 99th percentile needs hundreds.
                "one_live_stream": await _run_streams(pipeline, jpegs, 1, 5 * seconds, live=True),
                "live_rooms": await _run_streams(pipeline, jpegs, rooms, seconds, live=True),
                "flat_out": await _run_streams(pipeline, jpegs, rooms, seconds, live=False),
            }
