"""Latency and throughput of each NVIDIA backend that is installed: `python -m benchmarks.gpu`.

Times are of whole calls, from pixels in host memory to results in host memory. Decoding is not included.
"""

import argparse
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np
import torch

from benchmarks.records import save
from trocar.backends.base import Backend
from trocar.backends.check import check_backend
from trocar.backends.gpu import BATCH_SIZES
from trocar.backends.selection import BackendUnavailableError, build_backend
from trocar_models.bundle import TICK_COUNTS, Bundle, load_bundle
from trocar_models.patterns import made_up_picture
from trocar_models.ticks import tick_size


def _latencies_ms(call: Callable[[], object], seconds: float) -> dict[str, float]:
    marks = [time.perf_counter()]
    while marks[-1] - marks[0] < seconds:
        call()
        marks.append(time.perf_counter())
    times_ms = np.diff(marks) * 1000
    figures = {"mean": times_ms.mean(), "p50": np.median(times_ms), "p99": np.percentile(times_ms, 99)}
    return {f"{name}_ms": round(float(value), 3) for name, value in figures.items()}


def measure(backend: Backend, bundle: Bundle, seconds: float) -> dict[str, Any]:
    manifest, rng = bundle.manifest, np.random.default_rng(0)
    pictures = np.stack([made_up_picture(manifest.input_size, rng) for _ in range(backend.max_batch)])
    ticks = rng.random((1, max(TICK_COUNTS), tick_size(len(manifest.vocabulary.instruments))), np.float32)
    state = np.zeros((1, manifest.anticipator_state_size), np.float32)
    figures: dict[str, Any] = {"largest_difference": max(check_backend(backend, bundle).values())}
    for size in BATCH_SIZES:
        latencies = _latencies_ms(partial(backend.detect, pictures[:size]), seconds)
        figures[f"batch_{size}"] = latencies | {"frames_per_s": round(1000 * size / latencies["mean_ms"])}
    for count in TICK_COUNTS:
        figures[f"ticks_{count}"] = _latencies_ms(partial(backend.anticipate, ticks[:, :count], state), seconds)
    with ThreadPoolExecutor() as pool:
        load = pool.submit(_latencies_ms, partial(backend.detect, pictures), seconds)
        figures["ticks_1_under_frame_load"] = _latencies_ms(partial(backend.anticipate, ticks[:, :1], state), seconds)
        load.result()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="for each figure")
    seconds, bundle, figures = parser.parse_args().seconds, load_bundle(), {}
    for name in ("tensorrt", "cuda"):
        started = time.perf_counter()
        try:
            backend = build_backend(name, bundle, workers=1)
        except BackendUnavailableError as error:
            print(error, file=sys.stderr)
            continue
        figures[name] = {"start_s": round(time.perf_counter() - started, 1)} | measure(backend, bundle, seconds)
    if not figures:
        sys.exit("No GPU backend runs here, so nothing was measured.")
    save("gpu", {"gpu": torch.cuda.get_device_name(), "torch": torch.__version__, **figures})


if __name__ == "__main__":
    main()
