"""`trocar-train anticipation`, `evaluate anticipation` and `ablate-anticipation`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import typer
from rich.console import Console

from trocar_models.anticipator_config import PRESETS
from trocar_models.vocabulary import CHOLECYSTECTOMY, load_vocabulary
from trocar_training.anticipation.settings import SETTINGS, Settings
from trocar_training.data.cholec80 import read_cholec80, split_names

# Torch and Lightning take seconds to import, so each command imports what needs them.

_SPLITS = "all, train (all but the test set), test, fold1, fold2, fold3, or operation numbers such as 1,2,15"
_TABLE_WIDTH = 130

Data = Annotated[Path, typer.Option(exists=True, file_okay=False, help="A Cholec80 folder, or its parent.")]
Out = Annotated[Path, typer.Option(file_okay=False, help="The folder to write to. A run that is there is resumed.")]
Preset = Annotated[Literal["live", "paper"], typer.Option(help="The architecture, loss and augmentation.")]
VocabularyFile = Annotated[Path, typer.Option(exists=True, dir_okay=False, show_default="cholecystectomy")]
Steps = Annotated[
    int | None, typer.Option(min=1, help="Training steps, of one operation each.", show_default="preset's")
]
Seed = Annotated[int, typer.Option(min=0)]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Detections = Annotated[
    Path | None,
    typer.Option(
        exists=True,
        file_okay=False,
        help="A real detector's output, as videoNN-ticks.npy or videoNN-boxes.csv.",
        show_default="DATA/cholec80-yolov5-boxes",
    ),
]


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from error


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
    split: Annotated[str, typer.Option(help=f"What to train on: {_SPLITS}.")] = "train",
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
    with _refusals():
        classes = load_vocabulary(vocabulary)
        operations = read_cholec80(data, _training_names(data, split, hold_out), classes, detections)
        done = train(operations, classes, PRESETS[preset], settings, out, max_minutes, from_bundle)
    typer.echo(f"The anticipator is in {out}." if done else "Stopped at the time limit. The same command goes on.")


def evaluate_anticipation(
    data: Data,
    run: Annotated[Path | None, typer.Option(exists=True, file_okay=False, help="Score a training run.")] = None,
    bundle: Annotated[Path | None, typer.Option(exists=True, file_okay=False, help="Or a compiled bundle.")] = None,
    server: Annotated[str | None, typer.Option(metavar="URL", help="Or a running server, over REST.")] = None,
    api_key: Annotated[str | None, typer.Option(envvar="TROCAR_API_KEY", help="That server's key.")] = None,
    split: Annotated[str, typer.Option(help=f"What to score: {_SPLITS}.")] = "all",
    detections: Detections = None,
    plots: Annotated[Path | None, typer.Option(file_okay=False, help="Plot each operation into this folder.")] = None,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Score forecasts under simulated detector noise, and on real detections where there are any."""
    from trocar_training.anticipation import forecasters, report
    from trocar_training.anticipation.evaluation import evaluate, simulated_ticks

    if [run, bundle, server].count(None) != 2:
        raise typer.BadParameter("give exactly one of --run, --bundle and --server")
    with _refusals():
        if server:
            forecast, classes, trained_on = forecasters.from_server(server, api_key)
        else:
            forecast, classes, trained_on = (
                forecasters.from_run(run) if run else forecasters.from_bundle(bundle or Path())
            )
        names, held = split_names(data, split), split_names(data, "all")
        if (seen := [name for name in names if name in trained_on]) and split not in ("all", "train"):
            raise ValueError(f"the model was trained on operations {', '.join(seen)} of the split {split!r}")
        # Baselines come from the model's training operations, or without them from the scored ones.
        known = [name for name in trained_on if name in held] or names
        read = {item.name: item for item in read_cholec80(data, sorted({*names, *known}), classes, detections)}
        operations, training = [read[name] for name in names], [read[name] for name in known]
        scores = evaluate(forecast, operations, training, classes, seed) | {"trained_on": seen}
        if plots:
            plots.mkdir(parents=True, exist_ok=True)
            for operation, ticks in zip(operations, simulated_ticks(operations, training, classes, seed), strict=True):
                inputs = {"simulated noise": ticks, "real detections": operation.detected}
                for kind, shown in inputs.items():
                    if shown is not None:
                        title, path = (
                            f"operation {operation.name}, {kind}",
                            plots / f"{operation.name}-{kind.split()[0]}.png",
                        )
                        report.plot_forecasts(forecast(shown)["minutes"], operation, classes, title, path)
    if as_json:
        return typer.echo(msgspec.json.encode(scores))
    Console(width=_TABLE_WIDTH).print(*report.tables(scores))
    if seen:
        typer.echo(f"The model was trained on {len(seen)} of these operations. Name a --split that it has not seen.")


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

    with _refusals():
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
        Console(width=_TABLE_WIDTH).print(report.error_table(title, errors, classes.horizons_min))
