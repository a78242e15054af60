"""`trocar-train ablate-triplets`."""

from typing import Annotated

import msgspec
import typer
from rich.console import Console
from typer import Option

from trocar.cli.reporting import reported_errors
from trocar_training.cli.frames import BatchSize, Data, DetectorRun, Out, Steps, Views, two_stages


def ablate_triplets(
    data: Data,
    detector: DetectorRun,
    out: Out,
    split: Annotated[str, Option(help="What to score on; the detector's run must have held it out.")] = "validation",
    seeds: Annotated[int, Option(min=1, help="How many times to train each row.")] = 3,
    boxed_operations: Annotated[
        list[int] | None, Option(min=1, help="Add a row whose detector has only this many operations' boxes.")
    ] = None,
    target_steps: Steps = None,
    steps: Steps = None,
    batch_size: BatchSize = None,
    views: Views = 4,
) -> None:
    """Train and score each row of the MCIT-IG paper's ablation tables. Scores go to OUT/scores.json."""
    from trocar_training.frames.ablations import ROWS, Study, score_fewer_boxes, score_rows
    from trocar_training.frames.presets import Tuning
    from trocar_training.triplet_scores.report import ablation_table

    study = Study(
        data, split, two_stages(Tuning(steps, batch_size, augment=views > 1), target_steps), views, seeds, out
    )
    with reported_errors():
        # These come first, because they are the ones that can be refused.
        fewer = [score_fewer_boxes(study, detector, count) for count in boxed_operations or ()]
        scores = score_rows(study, detector, ROWS) | {name: row for rows in fewer for name, row in rows.items()}
        (out / "scores.json").write_bytes(msgspec.json.encode(scores))
    Console().print(ablation_table(scores))
    typer.echo(f"The runs and scores.json are in {out}.")
