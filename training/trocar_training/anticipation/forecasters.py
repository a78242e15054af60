"""A run, a bundle or a server, as a function from ticks to forecasts."""

import urllib.error
import urllib.request
import uuid
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
import torch

from trocar.backends.selection import load_backend
from trocar.frames import DetectedFrame, DetectionBatch, OwnDetection
from trocar.results import Anticipation, BatchResult
from trocar.streams.forecasting import run_anticipator
from trocar_models.bundle import load_bundle
from trocar_models.networks.anticipator import Anticipator
from trocar_models.ticks import Floats, instrument_fields
from trocar_models.vocabulary import Vocabulary
from trocar_training.anticipation.evaluation import Forecaster
from trocar_training.anticipation.runs import load_network, read_run

_FRAMES_PER_REQUEST = 2000
_PICTURE_SIDE = 1000
_BOX_SCORE = 0.9
_TIMEOUT_S = 120


class Scored(NamedTuple):
    """A model to be scored."""

    forecast: Forecaster
    vocabulary: Vocabulary
    training_operations: tuple[str, ...]


def network_forecaster(network: Anticipator) -> Forecaster:
    @torch.inference_mode()
    def forecast(ticks: Floats) -> dict[str, Floats]:
        *outputs, _ = network(torch.from_numpy(ticks)[None], torch.zeros(1, network.state_size))
        return {name: output[0].numpy() for name, output in zip(network.output_names, outputs, strict=False)}

    return forecast


def from_run(folder: Path) -> Scored:
    run = read_run(folder)
    return Scored(network_forecaster(load_network(folder)), run.vocabulary, run.operations)


def from_bundle(folder: Path) -> Scored:
    """The compiled model, as a CPU server runs it."""
    bundle = load_bundle(folder)
    backend, manifest = load_backend("openvino", bundle, workers=1), bundle.manifest
    state = np.zeros((1, manifest.anticipator_state_size), np.float32)
    operations = manifest.training_operations["anticipator"]
    return Scored(lambda ticks: run_anticipator(backend, ticks, state)[0], manifest.vocabulary, operations)


class _Model(msgspec.Struct):
    vocabulary: Vocabulary
    training_operations: dict[str, tuple[str, ...]]


def from_server(url: str, api_key: str | None = None) -> Scored:
    """Each stream is sent as one frame for every observed second, under an id of its own, and then erased."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {api_key}"} if api_key else {})

    def call(method: str, path: str, body: DetectionBatch | None = None) -> bytes:
        content = msgspec.json.encode(body) if body else None
        request = urllib.request.Request(url.rstrip("/") + path, content, headers, method=method)
        try:
            with urllib.request.urlopen(request, timeout=_TIMEOUT_S) as reply:
                return reply.read()
        except urllib.error.HTTPError as error:
            raise ValueError(f"{method} {request.full_url} gave {error.code}: {error.read().decode()}") from error

    model = msgspec.json.decode(call("GET", "/model"), type=_Model)

    def forecast(ticks: Floats) -> dict[str, Floats]:
        stream, seconds = f"/streams/evaluation-{uuid.uuid4().hex}", np.flatnonzero(ticks[:, 0])
        frames, answers = [frame_of_tick(int(second), ticks[second], model.vocabulary) for second in seconds], []
        for start in range(0, len(frames), _FRAMES_PER_REQUEST):
            reply = call("POST", f"{stream}/detections", DetectionBatch(frames[start : start + _FRAMES_PER_REQUEST]))
            answers += msgspec.json.decode(reply, type=BatchResult).anticipations
        call("DELETE", stream)
        latest = (np.searchsorted(seconds, np.arange(len(ticks)), "right") - 1).clip(min=0)
        return {name: values[latest] for name, values in outputs_of(answers, model.vocabulary).items()}

    return Scored(forecast, model.vocabulary, model.training_operations["anticipator"])


def frame_of_tick(second: int, tick: Floats, vocabulary: Vocabulary) -> DetectedFrame:
    detections = []
    for name, (share, *box) in zip(vocabulary.instruments, instrument_fields(tick).tolist(), strict=True):
        if share >= 0.5:
            x, y, width, height = (value * _PICTURE_SIDE for value in box)
            corners = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
            detections.append(OwnDetection(name, _BOX_SCORE, corners))
    return DetectedFrame(second, _PICTURE_SIDE, _PICTURE_SIDE, detections)


def outputs_of(answers: list[Anticipation], vocabulary: Vocabulary) -> dict[str, Floats]:
    classes = vocabulary.anticipated
    columns = {
        "minutes": [[(answer.instruments | answer.phases)[name] for name in classes] for answer in answers],
        "phase": [[name == answer.phase.name for name in vocabulary.phases] for answer in answers],
        "probabilities": [
            [chances[name] for name in classes] for answer in answers if (chances := answer.probabilities)
        ],
        "remaining_min": [[left.low, left.median, left.high] for answer in answers if (left := answer.remaining_min)],
    }
    return {name: np.array(column, np.float32) for name, column in columns.items() if column}
