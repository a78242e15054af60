"""`trocar-train detector` and `triplets`. Torch takes seconds to import, so each command imports what it needs."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from trocar.cli.reporting import reported_errors
from trocar_models.frame_config import FrameConfig
from trocar_models.vocabulary import CHOLECYSTECTOMY, load_vocabulary

Data = Annotated[Path, Option(exists=True, file_okay=False, help="A data set, or a folder of data sets.")]
Out = Annotated[Path, Option(file_okay=False, help="The folder to write to. A run that is there is resumed.")]
Steps = Annotated[int, Option(min=1)]
BatchSize = Annotated[int, Option(min=2)]
Seed = Annotated[int, Option(min=0)]


def _names(listed: str) -> tuple[str, ...]:
    return tuple(name.strip().zfill(2) for name in listed.split(",") if name.strip())


def detector(
    data: Data,
    out: Out,
    vocabulary: Annotated[Path, Option(exists=True, dir_okay=False, show_default="cholecystectomy")] = CHOLECYSTECTOMY,
    validation: Annotated[str, Option(help="Operations that are never trained or calibrated on.")] = "15,25,26,73,75",
    threshold_on: Annotated[str, Option(help="Operations left out to choose the default threshold.")] = "09",
    steps: Steps = 15_000,
    batch_size: BatchSize = 16,
    seed: Seed = 0,
    pretrained: Annotated[bool, Option(help="Download the backbone's ImageNet weights and start from them.")] = True,
    augment: bool = True,
    workers: Annotated[int, Option(min=0, help="Processes that load pictures.")] = 0,
    max_minutes: Annotated[float | None, Option(min=0, help="Stop after this long; run again to go on.")] = None,
) -> None:
    """Train the instrument detector on boxes."""
    from trocar_training.frames.fitting import Schedule
    from trocar_training.frames.runs import FrameRun
    from trocar_training.frames.stages import train_detector

    with reported_errors():
        schedules = {"detector": Schedule(steps, batch_size, 1.5e-3, seed=seed, augment=augment)}
        held_out = _names(validation), _names(threshold_on)
        run = FrameRun("live", FrameConfig(), load_vocabulary(vocabulary), (), *held_out, schedules)
        done = train_detector(data, run, out, pretrained, max_minutes, workers)
    typer.echo(f"The detector is in {out}." if done else "Stopped at the time limit. The same command goes on.")


def triplets(
    data: Data,
    detector: Annotated[Path, Option(exists=True, file_okay=False, help="The detector's run.")],
    out: Out,
    target_steps: Steps = 200,
    steps: Steps = 1000,
    batch_size: BatchSize = 64,
    views: Annotated[int, Option(min=1, help="Of each picture; all but the first are augmented.")] = 4,
    seed: Seed = 0,
) -> None:
    """Train MCIT-IG on the detector's boxes: on target presence first, then on pseudo triplet labels."""
    from trocar_training.frames.fitting import Schedule
    from trocar_training.frames.runs import read_run
    from trocar_training.frames.stages import train_triplets

    with reported_errors():
        run = read_run(detector)
        stages = {"targets": target_steps, "graph": steps}
        schedules = {name: Schedule(count, batch_size, 1e-3, 0.1, seed, views > 1) for name, count in stages.items()}
        train_triplets(data, replace(run, schedules=run.schedules | schedules), detector, out, views)
    typer.echo(f"The frame network is in {out}.")
