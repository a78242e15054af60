"""`trocar analyze` of small and large H.264, with and without `--video`, in milliseconds a frame.

Start-up is taken off, as the time of the same command on one frame.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.inputs import CHECK_CLIPS
from benchmarks.records import DATA, save
from benchmarks.video_forms import ffmpeg
from trocar.sources.videos import read_video

_SIZES = {"480p": ("854x480", 600), "1080p": ("1920x1080", 200), "4k": ("3840x2160", 75)}  # and frames


def _analyze_s(video: Path, *options: object) -> float:
    arguments, started = ["analyze", video, "--out", video.with_suffix(".jsonl"), *options], time.perf_counter()
    subprocess.run([sys.executable, "-m", "trocar", *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - started


def measure(video: Path) -> dict[str, float]:
    started = time.perf_counter()
    frames = sum(1 for _ in read_video(video))
    times_s = {"reading_alone": time.perf_counter() - started}
    start_up_s = _analyze_s(video, "--duration-s", 0.01)
    times_s["to_json_lines"] = _analyze_s(video) - start_up_s
    times_s["with_video"] = _analyze_s(video, "--video", video.with_name("annotated.mp4")) - start_up_s
    return {name: round(1000 * seconds / frames, 1) for name, seconds in times_s.items()}


def main() -> None:
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        for label, (size, frames) in _SIZES.items():
            clip, video = DATA / "clips" / CHECK_CLIPS[-1], Path(folder, f"{label}.mp4")
            ffmpeg("-i", clip, "-frames:v", frames, "-an", "-s", size, "-c:v", "libx264", "-preset", "superfast", video)
            figures[label] = measure(video)
    save("recordings", figures)


if __name__ == "__main__":
    main()
