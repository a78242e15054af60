"""`trocar-train anticipation`, `ticks` and `ablate-anticipation`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import typer
from rich.console import Console

from trocar.backends.selection import BackendName
from trocar.cli.reporting import reported_errors
from trocar_models.anticipator_config import PRESETS
from trocar_models.bundle import DEFAULT_BUNDLE, load_bundle
from trocar_models.vocabulary import CHOLECYSTECTOMY, load_vocabulary
from trocar_training.anticipation.settings import SETTINGS, Settings
from trocar_training.data.cholec80 import read_cholec80, split_names

# Torch and Lightning take seconds to import, so each command imports what needs them.

SPLITS_HELP = "all, train (all but the test set), test, fold1, fold2, fold3, or operation numbers such as 1,2,15"
TABLE_WIDTH = 130

Data = Annotated[Path, typer.Option(exists=True, file_okay=False, help="A Cholec80 folder, or its parent.")]
Out = Annotated[Path, typer.Option(file_okay=False, help="The folder to write to. A run that is there is resumed.")]
Preset = Annotated[Literal["live", "paper"], typer.Option(help="The architecture, loss and augmentation.")]
VocabularyFile = Annotated[Path, typer.Option(exists=True, dir_okay=False, show_default="cholecystectomy")]
Steps = Annotated[
    int | None, typer.Option(min=1, help="Training steps, of one operation each.", show_default="preset's")
]
Seed = Annotated[int, typer.Option(min=0)]
Detections = Annotated[
    Path | None,
    typer.Option(
        exists=True,
        file_okay=False,
        help="A real detector's output, as videoNN-ticks.npy or videoNN-boxes.csv.",
        show_default="DATA/cholec80-yolov5-boxes",
    ),
]


def _settings(preset: str, steps: int | None, seed: int) -> Settings:
    return replace(SETTINGS[preset], steps=steps or SETTINGS[preset].steps, seed=seed)


def _training_names(data: Path, split: str, hold_out: str | None) -> list[str]:
    held_out = split_names(data, hold_out) if hold_out else []
    if names := [name for name in split_names(data, split) if name not in held_out]:
        return names
    raise ValueError("no operation is left to train on; choose another --split or --hold-out")


def anticipation(
    data: Data,
    out: Out,
    preset: Preset = "live",
    vocabulary: VocabularyFile = CHOLECYSTECTOMY,
    split: Annotated[str, typer.Option(help=f"What to train on: {SPLITS_HELP}.")] = "train",
    hold_out: Annotated[str | None, typer.Option(help="A split to leave out of that, such as fold1.")] = None,
    detections: Detections = None,
    recorded_share: Annotated[
        float, typer.Option(min=0, max=1, help="How often an operation is shown with its own real detections.")
    ] = 0.0,
    from_bundle: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="Fine-tune this bundle's anticipator.")
    ] = None,
    steps: Steps = None,
    seed: Seed = 0,
    max_minutes: Annotated[float | None, typer.Option(min=0, help="Stop after this long; run again to go on.")] = None,
) -> None:
    """Train the anticipator on tool and phase labels."""
    from trocar_training.anticipation.training import train

    settings = _settings(preset, steps, seed)
    settings = replace(settings, augmentation=replace(settings.augmentation, recorded_share=recorded_share))
    with reported_errors():
        classes = load_vocabulary(vocabulary)
        operations = read_cholec80(data, _training_names(data, split, hold_out), classes, detections)
        done = train(operations, classes, PRESETS[preset], settings, out, max_minutes, from_bundle)
    typer.echo(f"The anticipator is in {out}." if done else "Stopped at the time limit. The same command goes on.")


def ticks(
    videos: Annotated[Path, typer.Option(exists=True, file_okay=False, help="Recordings named like video07.mp4.")],
    out: Out,
    bundle: Annotated[Path, typer.Option(exists=True, file_okay=False, show_default="the default")] = DEFAULT_BUNDLE,
    fps: Annotated[float | None, typer.Option(min=1, help="Frames to look at a second.", show_default="all")] = None,
    backend: BackendName = "auto",
) -> None:
    """Run a bundle's detector over recordings and cache the ticks, for `anticipation --detections`."""
    from trocar_training.anticipation.recordings import cache_ticks

    with reported_errors():
        for cache in cache_ticks(videos, load_bundle(bundle), out, fps, backend):
            typer.echo(cache)


def ablate_anticipation(
    data: Data,
    out: Out,
    preset: Preset = "paper",
    vocabulary: VocabularyFile = CHOLECYSTECTOMY,
    hold_out: Annotated[
        str, typer.Option(help="The split to score on. The other training operations train.")
    ] = "fold1",
    steps: Steps = None,
    seed: Seed = 0,
) -> None:
    """Train and score each row of the anticipation paper's ablation table. Scores go to OUT/scores.json."""
    from trocar_training.anticipation import forecasters, report
    from trocar_training.anticipation.ablations import ablations
    from trocar_training.anticipation.evaluation import TASKS, evaluate
    from trocar_training.anticipation.training import train

    with reported_errors():
        classes, scores = load_vocabulary(vocabulary), {}
        training = read_cholec80(data, _training_names(data, "train", hold_out), classes)
        held_out = read_cholec80(data, split_names(data, hold_out), classes)
        rows = ablations(PRESETS[preset], _settings(preset, steps, seed), classes.horizons_min)
        for row, (config, settings) in rows.items():
            train(training, classes, config, settings, out / row)
            scores[row] = evaluate(forecasters.from_run(out / row).forecast, held_out, training, classes)
        (out / "scores.json").write_bytes(msgspec.json.encode(scores))
    for task in TASKS:
        errors = {row: scored["simulated_noise"][task] for row, scored in scores.items()}
        title = f"{task.capitalize()} of {hold_out}, under simulated detector noise"
        Console(width=TABLE_WIDTH).print(report.error_table(title, errors, classes.horizons_min))
