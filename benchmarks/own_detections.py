"""Forecasts from the bundle's own detections on real clips, against those from the labels of the same seconds.

A stream gets an operation's labels up to the clip's start, as detections, and then the clip's pictures. Two controls
give the differences a scale: those seconds under the simulated noise, and with every instrument missed.
"""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import httpx
import msgspec
import numpy as np

from benchmarks.records import DATA, save
from trocar.client import Client
from trocar.frames import DetectionBatch
from trocar.local_server import LocalServer
from trocar.sources.videos import read_video
from trocar_models.ticks import Floats
from trocar_models.vocabulary import load_vocabulary
from trocar_training.anticipation.forecasters import frame_of_tick, from_server, outputs_of
from trocar_training.anticipation.simulation import RealDetections, standard_errors
from trocar_training.data.cholec80 import read_cholec80, split_names

CLIP_S = 32
VOCABULARY = load_vocabulary()

Outputs = dict[str, Floats]


def clip_forecasts(server: LocalServer, history: Floats, clip: Path, fps: int) -> Outputs:
    """The outputs at each whole second of the clip, on a stream that has had `history`."""
    stream_id, start_s = f"{clip.stem}-{fps}", len(history)
    batch = DetectionBatch([frame_of_tick(second, tick, VOCABULARY) for second, tick in enumerate(history)])
    reply = httpx.post(f"{server.url}/streams/{stream_id}/detections", content=msgspec.json.encode(batch), timeout=120)
    operation_id = reply.raise_for_status().json()["operation_id"]
    frames = (replace(frame, timestamp=start_s + (frame.timestamp or 0)) for frame in read_video(clip, fps=fps))
    with Client(server.grpc_address) as client:
        results = client.stream(frames, stream_id=stream_id, operation_id=operation_id)
        by_second = {answer.history_s: answer for result in results if (answer := result.anticipation)}
    return outputs_of([by_second[start_s + second] for second in range(CLIP_S)], VOCABULARY)


def differences(outputs: Outputs, from_labels: Outputs) -> dict[str, float]:
    """Means over the seconds and classes. Minutes and probabilities are those of the longest horizon."""
    apart = {name: np.abs(outputs[name] - from_labels[name]) for name in outputs}
    return {
        "minutes": float(apart["minutes"][..., -1].mean()),
        "probability": float(apart["probabilities"][..., -1].mean()),
        "median_remaining_min": float(apart["remaining_min"][:, 1].mean()),
        "share_with_another_phase": float(apart["phase"].max(-1).mean()),
    }


def trial(server: LocalServer) -> dict[str, dict[str, dict[str, float]]]:
    operations = {item.name: item for item in read_cholec80(DATA, split_names(DATA, "train"), VOCABULARY)}
    errors, real = (make([*operations.values()], VOCABULARY) for make in (standard_errors, RealDetections))
    forecast, random = from_server(server.url).forecast, np.random.default_rng(0)
    figures = defaultdict[str, dict[str, dict[str, float]]](dict)
    for clip in sorted((DATA / "clips").glob("*.mp4")):
        name, start = clip.stem.removeprefix("video").removesuffix("s").split("_")
        if name not in operations:  # a test operation
            continue
        before, during = np.split(operations[name].presence[: int(start) + CLIP_S], [-CLIP_S])
        history, outputs = real.with_boxes(before, random), {}
        labelled = {"labels": during, "simulated_noise": errors.detect(during, random), "all_missed": during & False}
        for source, presence in labelled.items():
            whole = forecast(np.vstack([history, real.with_boxes(presence, random)]))
            outputs[source] = {output: values[-CLIP_S:] for output, values in whole.items()}
        from_labels = outputs.pop("labels")
        outputs |= {f"own_{fps}_fps": clip_forecasts(server, history, clip, fps) for fps in (25, 1)}
        for source, forecasts in outputs.items():
            figures[source][name] = differences(forecasts, from_labels)
    for clips in figures.values():
        rows = [*clips.values()]
        clips["mean"] = {measure: float(np.mean([row[measure] for row in rows])) for measure in rows[0]}
        for row in clips.values():
            row |= {measure: round(value, 3) for measure, value in row.items()}
    return figures


if __name__ == "__main__":
    with LocalServer() as local_server:
        save("own_detections", trial(local_server))
