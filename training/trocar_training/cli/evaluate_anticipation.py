"""`trocar-train evaluate anticipation`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console

from trocar.cli.reporting import reported_errors
from trocar_training.cli.anticipation import SPLITS_HELP, TABLE_WIDTH, Data, Detections, Seed
from trocar_training.data.cholec80 import read_cholec80, split_names


def evaluate_anticipation(
    data: Data,
    run: Annotated[Path | None, typer.Option(exists=True, file_okay=False, help="Score a training run.")] = None,
    bundle: Annotated[Path | None, typer.Option(exists=True, file_okay=False, help="Or a compiled bundle.")] = None,
    server: Annotated[str | None, typer.Option(metavar="URL", help="Or a running server, over REST.")] = None,
    api_key: Annotated[str | None, typer.Option(envvar="TROCAR_API_KEY", help="That server's key.")] = None,
    split: Annotated[str, typer.Option(help=f"What to score: {SPLITS_HELP}.")] = "all",
    detections: Detections = None,
    plots: Annotated[Path | None, typer.Option(file_okay=False, help="Plot each operation into this folder.")] = None,
    seed: Seed = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
) -> None:
    """Score forecasts under simulated detector noise, and on real detections where there are any."""
    from trocar_training.anticipation import forecasters, report
    from trocar_training.anticipation.evaluation import evaluate, simulated_ticks

    with reported_errors():
        match run, bundle, server:
            case Path() as folder, None, None:
                model = forecasters.from_run(folder)
            case None, Path() as folder, None:
                model = forecasters.from_bundle(folder)
            case None, None, str(url):
                model = forecasters.from_server(url, api_key)
            case _:
                raise typer.BadParameter("give exactly one of --run, --bundle and --server")
        forecast, classes, trained_on = model
        names, held = split_names(data, split), split_names(data, "all")
        if (seen := [name for name in names if name in trained_on]) and split not in ("all", "train"):
            raise ValueError(f"the model was trained on operations {', '.join(seen)} of the split {split!r}")
        # Baselines come from the model's training operations, or without them from the scored ones.
        known = [name for name in trained_on if name in held] or names
        read = {item.name: item for item in read_cholec80(data, sorted({*names, *known}), classes, detections)}
        operations, training = [read[name] for name in names], [read[name] for name in known]
        scores = evaluate(forecast, operations, training, classes, seed) | {"trained_on": seen}
        if plots:
            simulated = simulated_ticks(operations, training, classes, seed)
            report.plot_operations(forecast, operations, simulated, classes, plots)
    if as_json:
        return typer.echo(msgspec.json.encode(scores))
    Console(width=TABLE_WIDTH).print(*report.tables(scores))
    if seen:
        typer.echo(f"The model was trained on {len(seen)} of these operations. Name a --split that it has not seen.")
