"""Score any source of forecasts on labelled operations."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trocar_models.ticks import Floats
from trocar_models.vocabulary import Vocabulary
from trocar_training.anticipation import metrics
from trocar_training.anticipation.simulation import RealDetections, standard_errors
from trocar_training.anticipation.truth import minutes_left, minutes_until
from trocar_training.data.cholec80 import Operation

# One new stream's ticks [T, tick_size] -> the anticipator's outputs by name, each [T, ...].
Forecaster = Callable[[Floats], dict[str, Floats]]
Scores = dict[str, Any]

TASKS = ("instruments", "phases")
_CONSTANT_FORECASTS = {"always_h": 1.0, "always_0.3h": 0.3}
_GAP_S = _RECOVERY_S = 300


def simulated_ticks(
    operations: Sequence[Operation], training: Sequence[Operation], vocabulary: Vocabulary, seed: int
) -> list[Floats]:
    """The benchmark's input: the labels under the standard noise, with boxes from the training operations' tracks."""
    errors, real = standard_errors(operations, vocabulary), RealDetections(training, vocabulary)
    randoms = [np.random.default_rng([seed, int(operation.name)]) for operation in operations]
    return [
        real.with_boxes(errors.detect(operation.presence, random), random)
        for operation, random in zip(operations, randoms, strict=True)
    ]


def _by_task(values: NDArray[np.float64], vocabulary: Vocabulary) -> dict[str, list[float]]:
    """[classes, horizons] -> the mean over the instruments and over the phases."""
    parts = np.split(values, [len(vocabulary.anticipated_instruments)])
    return {task: metrics.class_mean(part).tolist() for task, part in zip(TASKS, parts, strict=True)}


def _error_scores(minutes: NDArray[Any], until_min: Floats, vocabulary: Vocabulary) -> Scores:
    """{"instruments" | "phases": {error: one a horizon}, "classes": {class: the same}}."""
    errors = metrics.errors(minutes, until_min, vocabulary.horizons_min)
    means = {name: _by_task(values, vocabulary) for name, values in errors.items()}
    return {
        **{task: {name: means[name][task] for name in errors} for task in TASKS},
        "classes": {
            label: {name: values[index].tolist() for name, values in errors.items()}
            for index, label in enumerate(vocabulary.anticipated)
        },
    }


def _pooled(outputs: Sequence[dict[str, Floats]]) -> dict[str, Floats]:
    return {name: np.concatenate([output[name] for output in outputs]) for name in outputs[0]}


def _until(operations: Sequence[Operation], vocabulary: Vocabulary) -> Floats:
    return np.concatenate([minutes_until(operation, vocabulary) for operation in operations])


def _forecast_scores(outputs: dict[str, Floats], operations: Sequence[Operation], vocabulary: Vocabulary) -> Scores:
    minutes, until_min, horizons = outputs["minutes"], _until(operations, vocabulary), vocabulary.horizons_min
    phases = np.concatenate([operation.phases for operation in operations])
    return {
        "operations": [operation.name for operation in operations],
        **_error_scores(minutes, until_min, vocabulary),
        "baselines": {
            name: _error_scores(share * np.array(horizons), until_min, vocabulary)
            for name, share in _CONSTANT_FORECASTS.items()
        },
        "phase_accuracy": float((outputs["phase"].argmax(-1) == phases).mean()),
        "forecast_while_present": _by_task(metrics.forecast_while_present(minutes, until_min, horizons), vocabulary),
        "contradiction_rate": metrics.contradiction_rate(minutes, horizons),
    }


def _remaining_scores(remaining_min: Floats, operations: Sequence[Operation], training: Sequence[Operation]) -> Scores:
    left_min, lengths_s = np.concatenate([minutes_left(item) for item in operations]), [len(item) for item in training]
    from_elapsed = np.concatenate([metrics.remaining_from_elapsed(len(item), lengths_s) for item in operations])
    model, baseline = (
        metrics.remaining_scores(remaining_min, left_min),
        metrics.remaining_scores(from_elapsed, left_min),
    )
    return {"model": model, "elapsed_time_baseline": baseline}


def _interruption_scores(
    forecast: Forecaster,
    streams: Sequence[Floats],
    unbroken: Sequence[dict[str, Floats]],
    operations: Sequence[Operation],
    vocabulary: Vocabulary,
    late_start: bool,
) -> Scores:
    """wMAE from five minutes after a late start or a gap at half the length, beside the unbroken stream's."""
    pieces = []
    for ticks, whole, operation in zip(streams, unbroken, operations, strict=True):
        half = len(ticks) // 2
        broken = ticks[half:] if late_start else np.vstack([ticks[:half], 0 * ticks[:_GAP_S], ticks[half + _GAP_S :]])
        scored_s = len(ticks) - half - _RECOVERY_S - (0 if late_start else _GAP_S)
        if scored_s > 0:
            until_min = minutes_until(operation, vocabulary)
            piece = {"interrupted": forecast(broken)["minutes"], "unbroken": whole["minutes"], "until_min": until_min}
            pieces.append({name: values[-scored_s:] for name, values in piece.items()})
    if not pieces:
        return {}
    pooled = _pooled(pieces)
    return {
        kind: _by_task(metrics.errors(pooled[kind], pooled["until_min"], vocabulary.horizons_min)["wMAE"], vocabulary)
        for kind in ("interrupted", "unbroken")
    }


def evaluate(
    forecast: Forecaster,
    operations: Sequence[Operation],
    training: Sequence[Operation],
    vocabulary: Vocabulary,
    seed: int = 0,
) -> Scores:
    """Every score, ready for JSON. `training` gives the base rates, the elapsed-time baseline and the boxes."""
    streams = simulated_ticks(operations, training, vocabulary, seed)
    unbroken = [forecast(ticks) for ticks in streams]
    outputs, until_min, horizons = _pooled(unbroken), _until(operations, vocabulary), vocabulary.horizons_min
    simulated = _forecast_scores(outputs, operations, vocabulary)
    if "probabilities" in outputs:
        known_min = _until(training, vocabulary)
        simulated["probabilities"] = metrics.probability_scores(
            outputs["probabilities"], until_min, known_min, horizons
        )
    if "remaining_min" in outputs:
        simulated["remaining"] = _remaining_scores(outputs["remaining_min"], operations, training)
    for kind, late_start in (("after_gap", False), ("after_late_start", True)):
        simulated[kind] = _interruption_scores(forecast, streams, unbroken, operations, vocabulary, late_start)
    scores = {"horizons_min": list(horizons), "simulated_noise": simulated}
    if real := {operation: forecast(operation.detected) for operation in operations if operation.detected is not None}:
        scores["real_detections"] = _forecast_scores(_pooled([*real.values()]), [*real], vocabulary)
    return scores
