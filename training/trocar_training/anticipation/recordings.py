"""Ticks from recordings, by the server's own detector and pooling code, so that training sees what serving will."""

import asyncio
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from trocar.backends.selection import BackendName, load_backend
from trocar.engine import FrameEngine
from trocar.frames import Frame
from trocar.metrics import Metrics
from trocar.sources.videos import read_video
from trocar.streams.clock import to_microseconds
from trocar.streams.pooling import Pool, evidence_of, pool_frame, tick_vectors
from trocar_models.bundle import Bundle
from trocar_models.manifest import Manifest
from trocar_models.ticks import Floats
from trocar_training.data.cholec80 import TICKS_ENDING
from trocar_training.data.files import files_in
from trocar_training.data.naming import operation_of

_VIDEOS = (".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".ts", ".mpg", ".mpeg")


async def _pooled_ticks(frames: Iterable[Frame], engine: FrameEngine, manifest: Manifest) -> Floats:
    pool: Pool | None = None
    ticks = []
    for frame in frames:
        evidence = evidence_of(await engine.submit(frame.picture, manifest.threshold), manifest.threshold)
        pool, closed = pool_frame(pool, to_microseconds(frame.timestamp or 0.0), evidence)
        ticks += closed
    return tick_vectors(ticks, manifest.vocabulary.instruments)


def cache_ticks(videos: Path, bundle: Bundle, out: Path, fps: float | None, backend: BackendName) -> Iterator[Path]:
    """Write `videoNN-ticks.npy` for each recording that has none yet, and yield each file once it is there."""
    recordings = files_in(videos, _VIDEOS)
    names = [operation_of(path.stem) for path in recordings]
    if not names or len({*names}) < len(names) or not all(name.isdecimal() for name in names):
        raise ValueError(f"{videos} must hold one recording for each operation, named like video07.mp4")
    out.mkdir(parents=True, exist_ok=True)
    engine = FrameEngine(load_backend(backend, bundle, workers=1), bundle.manifest, 1, Metrics())
    try:
        for name, recording in zip(names, recordings, strict=True):
            if not (cache := out / f"video{name}{TICKS_ENDING}").exists():
                ticks = asyncio.run(_pooled_ticks(read_video(recording, fps=fps), engine, bundle.manifest))
                np.save(partial := out / "partial.npy", ticks)
                partial.replace(cache)  # so that a killed run leaves no cut-off cache
            yield cache
    finally:
        engine.close()
