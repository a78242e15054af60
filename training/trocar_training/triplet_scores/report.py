"""Triplet scores as tables for the terminal, and precision-recall curves as pictures."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from rich import box
from rich.table import Column, Table
from rich.text import Text

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.frames import LabelledFrame
from trocar_training.triplet_scores.evaluation import COMPONENTS, MEASURES, Scores, class_names
from trocar_training.triplet_scores.ivtmetrics_column import ASSOCIATION
from trocar_training.triplet_scores.predictions import Predictions
from trocar_training.triplet_scores.ranking import RECALLS, rank

_PLOTTED_CLASSES = 10


def _cell(value: float | str | list[float] | None) -> Text:
    match value:
        case [low, high]:
            return Text(f"{low:.1f} to {high:.1f}")
        case float():
            return Text("-" if math.isnan(value) else f"{value:.1f}")
    return Text("-" if value is None else str(value))


def table(title: str, columns: Sequence[str], rows: dict[str, list[float | str | list[float] | None]]) -> Table:
    made = Table("", *(Column(name, justify="right") for name in columns), title=Text(title), box=box.SIMPLE)
    for label, values in rows.items():
        made.add_row(Text(label), *map(_cell, values))
    return made


def tables(scores: Scores) -> Iterator[Table]:
    for kind in ("triplets", "instruments"):
        if rows := {
            name: [row["boxes"], row["ap"], row.get("ap_interval"), row["ar"]] for name, row in scores[kind].items()
        }:
            yield table(kind.capitalize(), ("Boxes", "AP", "95% interval", "AR"), rows)
    rows = {name: [row["frames"], *(row[key] for key in MEASURES)] for name, row in scores["operations"].items()}
    yield table("Operations", ("Frames", *map(str.upper, MEASURES)), rows)
    columns = {"Pooled": scores}
    if intervals := scores.get("intervals"):
        columns[f"95% interval,\nover {intervals['blocks']} {intervals['resampled']}"] = intervals
    if baseline := scores.get("baseline"):
        columns["Commonest triplet\non the same boxes"] = baseline
    if library := scores.get("ivtmetrics"):
        shares = {meaning: [library["association"][key]] for key, meaning in ASSOCIATION.items()}
        yield table("Association, by ivtmetrics", ("Share",), shares)
        columns[f"ivtmetrics {library['version']},\nscores from {library['min_score']:g}"] = library
    rows = {key.upper(): [column.get(key) for column in columns.values()] for key in MEASURES}
    yield table(f"Percent at IoU 0.5, on {scores['frames']:,} frames", list(columns), rows)


def ablation_table(scores: dict[str, Scores]) -> Table:
    rows = {
        name: [*(row[key]["mean"] for key in MEASURES), [min(row["ap_ivt"]["seeds"]), max(row["ap_ivt"]["seeds"])]]
        for name, row in scores.items()
    }
    return table("Percent at IoU 0.5, the mean over seeds", (*map(str.upper, MEASURES), "AP_IVT's range"), rows)


def plot_curves(
    frames: Sequence[LabelledFrame], predictions: Predictions, vocabulary: Vocabulary, folder: Path
) -> None:
    """instruments.png and triplets.png: the mean curve, and those of the classes with the most true boxes."""
    folder.mkdir(parents=True, exist_ok=True)
    for component in COMPONENTS.values():
        names, curves = class_names(vocabulary, component), {}
        rankings = rank(frames, predictions, component)
        for label in sorted(rankings, key=lambda label: -len(rankings[label].truth_frames)):
            if curve := rankings[label].curve(np.ones(len(frames))):
                curves[names[label]] = curve[0]
        if not curves:
            continue
        figure = Figure((10, 5), layout="constrained")
        axes = figure.subplots()
        for name, precision in list(curves.items())[:_PLOTTED_CLASSES]:
            axes.plot(RECALLS, precision, linewidth=1, label=f"{name} ({100 * precision.mean():.1f})")
        mean = np.mean(list(curves.values()), axis=0)
        axes.plot(RECALLS, mean, "k", linewidth=2.5, label=f"mean of all {len(curves)} ({100 * mean.mean():.1f})")
        axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))
        axes.set_title(f"{component.capitalize()}s at IoU 0.5")
        figure.legend(loc="outside right upper", title="Class (AP)")
        figure.savefig(folder / f"{component}s.png")
