"""The same real detections at 1 and 25 fps, with false detections, and from several origins of time."""

import itertools
import random
from collections.abc import Sequence
from typing import Any

import httpx
import msgspec
import numpy as np
from numpy.typing import NDArray

from benchmarks.inputs import detected_frame, recorded_detections
from benchmarks.records import save
from trocar.limits import MAX_BATCH_FRAMES
from trocar.local_server import LocalServer
from trocar_models.vocabulary import load_vocabulary

Seconds = Sequence[list[dict[str, Any]]]

_names = itertools.count()


def forecasts(
    http: httpx.Client, seconds: Seconds, fps: int, origin: float = 0, false_every_s: int = 0
) -> NDArray[np.float64]:
    """The minutes [seconds, classes, horizons] at each whole second."""
    rng, instruments, frames = random.Random(0), load_vocabulary().instruments, []
    for index in range((len(seconds) - 1) * fps + 1):
        detections = seconds[index // fps]
        if false_every_s and index % (false_every_s * fps) == fps // 2:
            detections = [*detections, {"instrument": rng.choice(instruments), "score": 0.9, "box": [9, 9, 200, 150]}]
        frames.append(detected_frame(origin + index / fps, detections))
    path, replies = f"/streams/rates-{next(_names)}/detections", []
    for start in range(0, len(frames), MAX_BATCH_FRAMES):
        reply = http.post(path, content=msgspec.json.encode({"frames": frames[start : start + MAX_BATCH_FRAMES]}))
        replies += msgspec.json.decode(reply.raise_for_status().content)["anticipations"]
    return np.array([[*reply["instruments"].values(), *reply["phases"].values()] for reply in replies[::fps]])


def trial(http: httpx.Client, seconds: Seconds) -> dict[str, float]:
    slow, fast = forecasts(http, seconds, 1), forecasts(http, seconds, 25)
    shifted = [forecasts(http, seconds, 25, origin) for origin in (0.1, 1_800_000_000.123)]
    figures = {
        "mean_difference_25_fps_min": np.abs(fast - slow).mean(),
        "mean_difference_with_false_detections_min": np.abs(forecasts(http, seconds, 25, 0, 3) - slow).mean(),
        "largest_difference_across_origins_min": np.abs(np.array(shifted) - fast).max(),
    }
    return {name: round(float(value), 4) for name, value in figures.items()}


if __name__ == "__main__":
    with LocalServer() as server, httpx.Client(base_url=server.url, timeout=120) as client:
        save("frame_rates", {"operation": "01", **trial(client, recorded_detections("01"))})
