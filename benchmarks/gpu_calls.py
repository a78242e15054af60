"""Times calls of a GPU's networks, from arrays in host memory to results in host memory."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from trocar.backends.base import GpuBackend
from trocar.backends.gpu import BATCH_SIZES
from trocar_models.bundle import TICK_COUNTS
from trocar_models.manifest import Manifest
from trocar_models.patterns import made_up_picture
from trocar_models.ticks import tick_size

Call = Callable[[], object]


def summary_ms(times_s: Sequence[float]) -> dict[str, float]:
    figures = {"mean": np.mean(times_s), "p50": np.median(times_s), "p99": np.percentile(times_s, 99)}
    return {"count": len(times_s)} | {f"{name}_ms": round(1000 * float(value), 3) for name, value in figures.items()}


def latencies(call: Call, seconds: float) -> dict[str, float]:
    marks = [time.perf_counter()]
    while len(marks) < 2 or marks[-1] - marks[0] < seconds:
        call()
        marks.append(time.perf_counter())
    return summary_ms(np.diff(marks).tolist())


def frames_per_s(calls: Sequence[Call], batch: int, seconds: float) -> float:
    """With each call repeated on a thread of its own."""
    started = time.perf_counter()
    with ThreadPoolExecutor(len(calls)) as pool:
        count = sum(each["count"] for each in pool.map(partial(latencies, seconds=seconds), calls))
    return round(count * batch / (time.perf_counter() - started), 1)


def measure_networks(backend: GpuBackend, manifest: Manifest, seconds: float) -> dict[str, Any]:
    rng = np.random.default_rng(0)
    pictures = [made_up_picture(manifest.input_size, rng) for _ in range(backend.max_batch)]
    ticks = rng.random((1, max(TICK_COUNTS), tick_size(len(manifest.vocabulary.instruments))), np.float32)
    state = np.zeros((1, manifest.anticipator_state_size), np.float32)
    calls = {f"batch_{size}": partial(backend.detections, pictures[:size]) for size in BATCH_SIZES}
    calls |= {f"ticks_{count}": partial(backend.anticipate, ticks[:, :count], state) for count in TICK_COUNTS}
    steps = backend.max_steps
    calls[f"steps_of_{steps}_streams"] = partial(backend.step, [ticks[0, :1]] * steps, [state[0]] * steps)
    figures: dict[str, Any] = {name: latencies(call, seconds) for name, call in calls.items()}
    full = calls[f"batch_{backend.max_batch}"]
    figures["fps_by_lanes"] = {n: frames_per_s([full] * n, backend.max_batch, seconds) for n in (1, backend.lanes)}
    with ThreadPoolExecutor() as pool:
        load = pool.submit(frames_per_s, [full] * backend.lanes, backend.max_batch, seconds)
        figures["ticks_1_under_frame_load"] = latencies(calls["ticks_1"], seconds)
        load.result()
    return figures
