"""The detector's run and the triplet run, from labelled frames to weights."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import lightning
from torch import nn

from trocar_models.networks.detector import Backbone, Detector
from trocar_models.networks.exported import ExportedGraph
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.networks.loading import DETECTOR_GRAPH
from trocar_training.frames.cell_labels import CellLabels
from trocar_training.frames.corpus import Corpus
from trocar_training.frames.detector_samples import DetectorSamples
from trocar_training.frames.detector_training import DetectorTask
from trocar_training.frames.fitting import Schedule, Task, fit
from trocar_training.frames.presets import Stage, Tuning, schedule_for
from trocar_training.frames.runs import FrameRun, begin_run
from trocar_training.frames.starts import FromBundle, copy_fitting
from trocar_training.frames.teacher import teacher_maps
from trocar_training.frames.triplet_samples import TripletSamples
from trocar_training.frames.triplet_training import OnPictures, TripletTask
from trocar_training.progress_bar import is_first_process
from trocar_training.run_folder import save_weights
from trocar_training.separate_detectors.base import SeparateDetectorTask, build_detector

log = logging.getLogger(__name__)


class Sitting(NamedTuple):
    """What may change when a run is resumed."""

    max_minutes: float | None = None
    workers: int | None = None


def train_detector(
    corpus: Corpus,
    run: FrameRun,
    tuning: Tuning | Schedule,
    out: Path,
    sitting: Sitting,
    start: FromBundle | None = None,
) -> bool:
    """Returns whether the run is done."""
    taught = run.teacher is not None  # a teacher has something to say about any picture
    examples = [e for e in corpus.examples(run.may_train_on, run.boxed_operations, taught) if e.boxed or taught]
    if not any(len(example.boxes) and example.boxed for example in examples):
        raise ValueError(f"{corpus.data} has no boxed picture outside the held-out operations")
    styles = sorted({example.data_set.name for example in examples if example.data_set and len(example.boxes)})
    if run.box_style and run.box_style not in styles:
        raise ValueError(f"--box-style {run.box_style}: the training boxes come from {', '.join(styles)}")
    if run.config.separate_detector and (run.teacher or run.box_style):
        raise ValueError("--teacher and --box-style are for the live preset's detector")
    config, names = run.config, sorted({example.operation for example in examples})
    schedule = tuning if isinstance(tuning, Schedule) else schedule_for("detector", config, len(examples), tuning)
    begin_run(out, replace(run, operations=tuple(sorted({*run.operations, *names})), schedules={"detector": schedule}))
    held_out = sorted({frame.operation for frame in corpus.frames if not run.may_train_on(frame.operation)})
    log.info(
        "Training on %d pictures of %s; holding out %s", len(examples), " ".join(names), " ".join(held_out) or "none"
    )
    lightning.seed_everything(schedule.seed, verbose=False)
    pretrained = run.pretrained and not start
    task: Task
    if config.separate_detector:
        detector = build_detector(config.separate_detector, len(run.vocabulary.instruments), pretrained)
        task = SeparateDetectorTask(detector, schedule)
    else:
        task = DetectorTask(config, run.vocabulary, schedule, pretrained)
    if start:
        copy_fitting(task.network, start.detector_weights())
    size = config.height, config.width
    maps = teacher_maps(run.teacher, examples, size, out) if run.teacher else None
    cell_labels = CellLabels(len(run.vocabulary.phases), run.box_style, maps)
    return fit(task, DetectorSamples(examples, size, schedule, cell_labels), out, *sitting)


def new_network(run: FrameRun, detector: Detector | ExportedGraph, seed: int, start: FromBundle | None) -> FrameNetwork:
    """The trained detector, with an MCIT-IG that is new or a bundle's."""
    lightning.seed_everything(seed, verbose=False)
    network = FrameNetwork(run.config, run.vocabulary, detector.source if isinstance(detector, ExportedGraph) else "")
    if start:
        copy_fitting(network, start.network.state_dict())
    elif run.config.separate_detector:
        network.backbone = Backbone(run.config.detector.backbone, run.pretrained)
        nn.init.zeros_(network.interactions.mcit.target_tokens)  # as in the paper
    network.detector.load_state_dict(detector.state_dict())
    return network


def train_triplets(
    samples: TripletSamples,
    network: FrameNetwork,
    run: FrameRun,
    tunings: dict[Stage, Tuning],
    out: Path,
    sitting: Sitting,
) -> bool:
    """Train MCIT-IG's two stages, and write the whole frame network's weights. Returns whether the run is done."""
    schedules: dict[str, Schedule] = {
        stage: schedule_for(stage, run.config, len(samples.examples), own) for stage, own in tunings.items()
    }
    operations = tuple(sorted({*run.operations, *(example.operation for example in samples.examples)}))
    begin_run(out, replace(run, operations=operations, schedules={**run.schedules, **schedules}))
    trained = (
        OnPictures(network.backbone, network.interactions) if run.config.separate_detector else network.interactions
    )
    for stage, schedule in schedules.items():
        log.info("Training the %s stage", stage)
        task = TripletTask(trained.train(), run.vocabulary, samples, schedule, with_graph=stage == "graph")
        if not fit(task, samples.drawn_by(schedule.seed), out / stage, *sitting):
            return False
        trained.load_state_dict(task.averaged.module.state_dict())
    if is_first_process():
        graph = {DETECTOR_GRAPH: network.detector.source} if isinstance(network.detector, ExportedGraph) else None
        save_weights(out, network.state_dict(), graph)
    return True
