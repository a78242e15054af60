"""`trocar analyze` of 854x480 H.264 to JSON Lines: its speed, and its peak memory on a short and a long file.

    python -m benchmarks.analyze [SHORT_MINUTES [LONG_MINUTES [LONG_FPS]]]

The speed is that of the whole command, start-up included, on every frame of the short file. Two hours at 25 fps would
take ten minutes or more, so by default the long file plays the same pictures at 5 fps.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.records import DATA, save
from benchmarks.video_forms import ffmpeg

_CLIP_FPS = 25


def _analyze(video: Path) -> dict[str, float]:
    out, started = video.with_suffix(".jsonl"), time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "trocar", "analyze", video, "--out", out]) as process:
        _, status, usage = os.wait4(process.pid, 0)
    elapsed_s = time.perf_counter() - started
    if status:
        raise SystemExit("trocar analyze failed")
    with out.open("rb") as lines:
        frames = sum(1 for _ in lines)
    return {
        "frames": frames,
        "elapsed_s": round(elapsed_s, 1),
        "fps": round(frames / elapsed_s, 1),
        "peak_memory_mb": round(usage.ru_maxrss * 1024 / 1e6),
    }


def main(short_min: float = 2, long_min: float = 120, long_fps: float = 5) -> None:
    looped = "-stream_loop", -1, "-i", DATA / "clips" / "video26_0660s.mp4", "-an", "-c", "copy"
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short.mp4"), Path(folder, "long.mp4")
        ffmpeg(*looped, "-t", short_min * 60, short)
        ffmpeg("-itsscale", _CLIP_FPS / long_fps, *looped, "-t", long_min * 60, long)
        brief, lengthy = _analyze(short), _analyze(long)
    figures = {
        "times_real_time": round(short_min * 60 / brief["elapsed_s"], 1),
        "memory_growth_mb": lengthy["peak_memory_mb"] - brief["peak_memory_mb"],
        "short": {"minutes": short_min, **brief},
        "long": {"minutes": long_min, **lengthy},
    }
    save("analyze", figures)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
