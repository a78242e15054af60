"""Scores as tables for the terminal, and forecasts against the truth as a picture."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from rich import box
from rich.table import Table

from trocar_models.ticks import Floats
from trocar_models.vocabulary import Vocabulary
from trocar_training.anticipation.evaluation import TASKS, Forecaster, Scores
from trocar_training.anticipation.metrics import ERRORS
from trocar_training.anticipation.truth import minutes_until
from trocar_training.data.cholec80 import Operation

_INPUTS = {"simulated_noise": "Labels under simulated detector noise", "real_detections": "Real detections"}


def _joined(values: Sequence[float], decimals: int = 2) -> str:
    return "/".join("-" if math.isnan(value) else f"{value:.{decimals}f}" for value in values)


def error_table(title: str, rows: dict[str, Scores], horizons_min: Sequence[float]) -> Table:
    table = Table("", *ERRORS, title=title, caption=f"Minutes, at h = {_joined(horizons_min, 0)}", box=box.SIMPLE)
    for label, errors in rows.items():
        table.add_row(label, *(_joined(errors[name], 3 if name == "wMAE" else 2) for name in ERRORS))
    return table


def _further_measures(scores: Scores) -> Iterator[tuple[str, str]]:
    yield "Current phase right", f"{scores['phase_accuracy']:.1%}"
    for task in TASKS:
        yield f"Forecast while present, {task}", f"{_joined(scores['forecast_while_present'][task])} of h"
    yield "Contradictions between horizons", f"{scores['contradiction_rate']:.3%}"
    if chances := scores.get("probabilities"):
        yield "Calibration error", f"{chances['calibration_error']:.3f}"
        yield "Brier score", f"{chances['brier']:.4f}, {chances['brier_reduction']:.1%} below the base rates'"
    for source, left in scores.get("remaining", {}).items():
        interval = f"width {left['width_min']:.1f} min, coverage {left['coverage']:.1%}"
        yield f"Remaining time, {source.replace('_', ' ')}", f"error {left['error_min']:.2f} min, {interval}"
    for kind in ("after_gap", "after_late_start"):
        for task in TASKS if scores.get(kind) else ():
            interrupted, unbroken = (_joined(scores[kind][stream][task]) for stream in ("interrupted", "unbroken"))
            yield f"wMAE {kind.replace('_', ' ')}, {task}", f"{interrupted}, unbroken {unbroken}"


def tables(scores: Scores) -> Iterator[Table]:
    for kind, title in _INPUTS.items():
        if measured := scores.get(kind):
            rows = {task: measured[task] for task in TASKS} | measured["classes"]
            for name, baseline in measured["baselines"].items():
                rows |= {f"{name.replace('_', ' ')}: {task}": baseline[task] for task in TASKS}
            yield error_table(f"{title}: operations {' '.join(measured['operations'])}", rows, scores["horizons_min"])
            further = Table(show_header=False, box=box.SIMPLE)
            for row in _further_measures(measured):
                further.add_row(*row)
            yield further


def _plot(minutes: Floats, operation: Operation, vocabulary: Vocabulary, title: str, path: Path) -> None:
    """One panel for each class, at the longest horizon. minutes is [seconds, classes, horizons]."""
    horizon, classes = vocabulary.horizons_min[-1], vocabulary.anticipated
    truth, elapsed_min = minutes_until(operation, vocabulary).clip(max=horizon), np.arange(len(operation)) / 60
    figure = Figure((11, 1 + len(classes)), layout="constrained")
    panels = figure.subplots(len(classes), sharex=True, squeeze=False)[:, 0]
    for index, (panel, name) in enumerate(zip(panels, classes, strict=True)):
        panel.plot(elapsed_min, truth[:, index], color="0.6", linewidth=2.5, label="truth")
        panel.plot(elapsed_min, minutes[:, index, -1], linewidth=1, label="forecast")
        panel.set_ylabel(name.replace("_", "\n"), rotation=0, ha="right", va="center")
    panels[-1].set_xlabel("Minutes into the operation")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper right", ncols=2)
    figure.suptitle(f"Minutes until each class, up to {horizon:g}: {title}")
    figure.savefig(path)


def plot_operations(
    forecast: Forecaster,
    operations: Sequence[Operation],
    simulated: Sequence[Floats],
    vocabulary: Vocabulary,
    folder: Path,
) -> None:
    """Write `NN-simulated.png` for each operation, and `NN-real.png` for those with real detections."""
    folder.mkdir(parents=True, exist_ok=True)
    for operation, noisy in zip(operations, simulated, strict=True):
        for kind, ticks in (("simulated", noisy), ("real", operation.detected)):
            if ticks is not None:
                title, path = f"operation {operation.name}, {kind} detections", folder / f"{operation.name}-{kind}.png"
                _plot(forecast(ticks)["minutes"], operation, vocabulary, title, path)
