"""`trocar-train detector` and `triplets`. Torch takes seconds to import, so each command imports what it needs."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Option

from trocar.cli.reporting import reported_errors
from trocar_models.vocabulary import load_vocabulary
from trocar_training.data.splits import SPLIT_HELP

if TYPE_CHECKING:
    from trocar_training.frames.presets import Stage, Tuning

_PRESETS = "the preset's"
_STOPPED = "Stopped at the time limit. The same command goes on."

Data = Annotated[Path, Option(exists=True, file_okay=False, help="A data set, or a folder of data sets.")]
Out = Annotated[Path, Option(file_okay=False, help="The folder to write to. A run that is there is resumed.")]
DetectorRun = Annotated[Path, Option(exists=True, file_okay=False, help="The detector's run, or a bundle.")]
FromBundle = Annotated[Path | None, Option(exists=True, file_okay=False, help="Fine-tune this bundle's weights.")]
Changes = Annotated[
    list[str] | None, Option("--set", metavar="NAME=VALUE", help="Change a size or setting: interaction.graph=gcn.")
]
Steps = Annotated[int | None, Option(min=1, show_default=_PRESETS)]
BatchSize = Annotated[int | None, Option(min=2, help="Over all processes.", show_default=_PRESETS)]
RateScale = Annotated[float, Option(min=0, help="Multiplies the preset's learning rates.")]
Views = Annotated[int, Option(min=1, help="Of each picture, all but the first augmented. 1 turns augmentation off.")]
Seed = Annotated[int, Option(min=0)]
FreezeBatchNorm = Annotated[bool, Option(help="Keep batch norm's statistics, as small batches need.")]
MixedPrecision = Annotated[bool, Option(help="Compute in 16 bits where the hardware is fast at it.")]
Workers = Annotated[
    int | None, Option(min=0, help="Processes that load pictures.", show_default="8 on a GPU, else 1 or 0")
]
MaxMinutes = Annotated[float | None, Option(min=0, help="Stop a stage after this long; run again to go on.")]


def two_stages(tuning: "Tuning", target_steps: int | None) -> dict["Stage", "Tuning"]:
    return {"targets": replace(tuning, steps=target_steps), "graph": tuning}


def detector(
    data: Data,
    out: Out,
    preset: Annotated[Literal["live", "paper"] | None, Option(show_default="live")] = None,
    architecture: Annotated[
        Literal["deformable-detr", "yolo"] | None,
        Option(help="The paper preset's detector.", show_default="deformable-detr"),
    ] = None,
    changes: Changes = None,
    from_bundle: FromBundle = None,
    vocabulary: Annotated[
        Path | None, Option(exists=True, dir_okay=False, show_default="cholecystectomy, or the bundle's")
    ] = None,
    train: Annotated[str | None, Option(help=f"What to train on: {SPLIT_HELP}.", show_default="the rest")] = None,
    validation: Annotated[
        str | None,
        Option(help="What is never trained or calibrated on.", show_default="15,25,26,73,75 and a data set's own"),
    ] = None,
    threshold_on: Annotated[
        str | None, Option(help="What is left out to choose the default threshold.", show_default="09")
    ] = None,
    boxed_operations: Annotated[int | None, Option(min=1, help="Read the boxes of only this many.")] = None,
    box_style: Annotated[
        str | None, Option(help="The data set, by folder name, whose way of drawing boxes to serve.")
    ] = None,
    teacher: Annotated[
        str | None, Option(help="A DINOv2 to imitate: facebook/dinov2-small, or a folder that holds one.")
    ] = None,
    steps: Steps = None,
    batch_size: BatchSize = None,
    rate_scale: RateScale = 1.0,
    seed: Seed = 0,
    pretrained: Annotated[bool, Option(help="Download the backbones' ImageNet weights and start from them.")] = True,
    augment: bool = True,
    freeze_batch_norm: FreezeBatchNorm = False,
    mixed_precision: MixedPrecision = True,
    workers: Workers = None,
    max_minutes: MaxMinutes = None,
) -> None:
    """Train the instrument detector on boxes."""
    from trocar_training.frames.corpus import Corpus
    from trocar_training.frames.holding_out import Split, hold_out
    from trocar_training.frames.presets import Tuning, changed, preset_config
    from trocar_training.frames.runs import FrameRun
    from trocar_training.frames.stages import Sitting, train_detector
    from trocar_training.frames.starts import read_bundle

    if from_bundle and (preset or architecture):
        raise typer.BadParameter("--from-bundle brings its own preset and architecture")
    with reported_errors():
        classes = load_vocabulary(vocabulary) if vocabulary else None
        if start := read_bundle(from_bundle) if from_bundle else None:
            run = start.for_vocabulary(classes or start.run.vocabulary)
        else:
            name = preset or "live"
            run = FrameRun(name, preset_config(name, architecture), classes or load_vocabulary(), pretrained=pretrained)
        run = replace(run, config=changed(run.config, changes or ()), teacher=teacher, box_style=box_style)
        corpus = Corpus(data, run.vocabulary)
        run = hold_out(run, Split(train, validation, threshold_on, boxed_operations), corpus.frames, corpus.timelines)
        tuning = Tuning(steps, batch_size, rate_scale, seed, augment, freeze_batch_norm, mixed_precision)
        done = train_detector(corpus, run, tuning, out, Sitting(max_minutes, workers), start)
    typer.echo(f"The detector is in {out}." if done else _STOPPED)


def triplets(
    data: Data,
    detector: DetectorRun,
    out: Out,
    changes: Changes = None,
    from_bundle: FromBundle = None,
    target_steps: Steps = None,
    steps: Steps = None,
    batch_size: BatchSize = None,
    rate_scale: RateScale = 1.0,
    views: Views = 4,
    seed: Seed = 0,
    freeze_batch_norm: FreezeBatchNorm = False,
    mixed_precision: MixedPrecision = True,
    workers: Workers = None,
    max_minutes: MaxMinutes = None,
) -> None:
    """Train MCIT-IG on the detector's boxes: on target presence first, then on pseudo triplet labels."""
    from trocar_training.frames.corpus import Corpus
    from trocar_training.frames.holding_out import for_triplets
    from trocar_training.frames.presets import Tuning, changed
    from trocar_training.frames.stages import Sitting, new_network, train_triplets
    from trocar_training.frames.starts import read_bundle, read_detector
    from trocar_training.frames.triplet_samples import TripletSamples

    if fixed := [change for change in changes or () if not change.startswith("interaction.")]:
        raise typer.BadParameter(f"{fixed[0]} belongs to `trocar-train detector`; only interaction.* can change here")
    with reported_errors():
        (run, trained), start = read_detector(detector), read_bundle(from_bundle) if from_bundle else None
        corpus = Corpus(data, run.vocabulary)
        run = for_triplets(run, corpus.frames, start.for_vocabulary(run.vocabulary) if start else None)
        run = replace(run, config=changed(run.config, changes or ()), views=views)
        network = new_network(run, trained, seed, start)
        examples = corpus.examples(run.may_train_on, run.boxed_operations)
        samples = TripletSamples(examples, network, run.vocabulary, views, seed)
        tuning = Tuning(steps, batch_size, rate_scale, seed, views > 1, freeze_batch_norm, mixed_precision)
        done = train_triplets(
            samples, network, run, two_stages(tuning, target_steps), out, Sitting(max_minutes, workers)
        )
    typer.echo(f"The frame network is in {out}." if done else _STOPPED)
