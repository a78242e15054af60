"""Latency and throughput of each NVIDIA backend that is installed: `python -m benchmarks.gpu`."""

import argparse
import asyncio
import sys
import time
from typing import Any, get_args

import torch
import torchvision

from benchmarks.gpu_calls import measure_networks
from benchmarks.gpu_paper import measure_paper
from benchmarks.gpu_pipeline import load_jpegs, measure_pipeline
from benchmarks.records import save
from trocar.backends.base import BackendError, GpuDecoding
from trocar.backends.check import check_backend
from trocar.backends.selection import BackendUnavailableError, build_backend
from trocar_models.bundle import load_bundle
from trocar_training.frames.presets import preset_config

DEVICE = "cuda"


def measure(name: str, jpegs: list[bytes], rooms: int, seconds: float) -> dict[str, Any]:
    bundle, started = load_bundle(), time.perf_counter()
    backend = build_backend(name, bundle, workers=1)
    difference = max(check_backend(backend, bundle).values())
    start_s = round(time.perf_counter() - started, 1)
    networks, pipelines = measure_networks(backend, bundle.manifest, seconds / 2), {}
    for decoding in get_args(GpuDecoding):
        try:
            pipelines[decoding] = asyncio.run(measure_pipeline(name, decoding, jpegs, rooms, seconds))
        except BackendError as error:  # `always`, with a decoder that fails its check
            pipelines[decoding] = {"error": str(error)}
    paper = measure_paper(name, preset_config("paper"), bundle.manifest.vocabulary, DEVICE, seconds / 2)
    return {
        "headline": {
            "live_fps": pipelines["auto"]["flat_out"]["fps"],
            "one_stream_p99_ms": pipelines["auto"]["one_live_stream"]["p99_ms"],
            "paper_fps": paper["batched_fps"],
            "paper_times_eager": paper["times_the_faster_eager"],
        },
        "start_s": start_s,
        "largest_difference": difference,
        "pipeline_by_gpu_decoding": pipelines,
        "networks": networks,
        "paper": paper,
    }


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=4, help="for each rate; other figures scale with it")
    parser.add_argument("--rooms", type=int, default=100, help="streams at once, up to 125")
    parser.add_argument("--pictures", type=int, default=240, help="that each stream shuffles and repeats")
    options, figures = parser.parse_args(arguments), {}
    source, jpegs = load_jpegs(options.pictures)
    for name in ("cuda", "tensorrt"):
        try:
            figures[name] = measure(name, jpegs, options.rooms, options.seconds)
        except BackendUnavailableError as error:
            print(error, file=sys.stderr)
            continue
        machine = {"gpu": torch.cuda.get_device_name(), "cuda_version": torch.version.cuda}
        libraries = {library.__name__: library.__version__ for library in (torch, torchvision)}
        pictures = {"source": source, "mean_bytes": sum(map(len, jpegs)) // len(jpegs)}
        save("gpu", {**machine, **libraries, "jpegs": pictures, **figures})  # now, in case the next backend fails
    if not figures:
        sys.exit("No GPU backend runs here, so nothing was measured.")


if __name__ == "__main__":
    main()
