"""The MCIT-IG paper's ablations: its Table 3 (components), Table 6 (message passing) and Table 2 (boxed operations)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.preprocessing import prepare
from trocar_models.vocabulary import Vocabulary
from trocar_training.data.frames import LabelledFrame
from trocar_training.frames.corpus import Corpus
from trocar_training.frames.examples import read_picture
from trocar_training.frames.holding_out import for_triplets, with_fewer_boxes
from trocar_training.frames.presets import Stage, Tuning, changed
from trocar_training.frames.processes import own_device
from trocar_training.frames.runs import read_run
from trocar_training.frames.stages import Sitting, new_network, train_detector, train_triplets
from trocar_training.frames.starts import read_detector
from trocar_training.frames.triplet_samples import TripletSamples
from trocar_training.triplet_scores.detectors import MIN_SCORE
from trocar_training.triplet_scores.evaluation import MEASURES, Scores, evaluate
from trocar_training.triplet_scores.predictions import PredictedBox
from trocar_training.triplet_scores.truth import choose_truth

ROWS = {
    "full": (),
    "no-box": ("interaction.box_features=false",),
    "no-roi": ("interaction.roi_features=false",),
    "no-tool-awareness": ("interaction.tool_awareness=false",),
    "no-graph": ("interaction.graph=none",),
    "gcn": ("interaction.graph=gcn",),
    "sage": ("interaction.graph=sage",),
}


class Study(NamedTuple):
    data: Path
    split: str  # to score on
    tunings: dict[Stage, Tuning]
    views: int
    seeds: int
    out: Path


@torch.no_grad()
def _predict(
    network: FrameNetwork, frames: Sequence[LabelledFrame], vocabulary: Vocabulary
) -> Iterator[list[PredictedBox]]:
    """Straight from the torch network, since packaging every row would take longer than training it."""
    network.eval().to(own_device())
    for image in filter(None, (frame.image for frame in frames)):
        prepared = prepare(read_picture(image), (network.config.height, network.config.width))
        rows = network(torch.from_numpy(prepared.pixels)[None].to(own_device()))[0][0].cpu().numpy()
        rows[:, :4], boxes = prepared.to_original(rows[:, :4]), []
        for x1, y1, x2, y2, score, instrument, triplet, certainty in rows[rows[:, 4] >= MIN_SCORE].tolist():
            is_own = vocabulary.triplets[int(triplet)][0] == vocabulary.instruments[int(instrument)]
            named = int(triplet) if is_own else None
            boxes.append(PredictedBox(int(instrument), score, (x1, y1, x2, y2), named, score * certainty))
        yield boxes


def _summary(runs: list[Scores]) -> Scores:
    values = {key: [scores[key] for scores in runs] for key in MEASURES}
    return {key: {"mean": float(np.mean(own)), "seeds": own} for key, own in values.items()}


def score_rows(study: Study, detector: Path, rows: dict[str, tuple[str, ...]]) -> dict[str, Scores]:
    """Every row and seed trains on the same boxes and views of one detector."""
    base, trained = read_detector(detector)
    corpus = Corpus(study.data, base.vocabulary)
    base = replace(for_triplets(base, corpus.frames), views=study.views)
    frames = choose_truth(corpus.frames, study.data, study.split).frames
    if seen := sorted(
        {f.operation for f in frames if base.may_train_on(f.operation) or f.operation in base.operations}
    ):
        raise ValueError(
            f"Operations {', '.join(seen)} are in both training and --split. Score the detector's --validation."
        )
    examples = corpus.examples(base.may_train_on, base.boxed_operations)
    samples = TripletSamples(examples, new_network(base, trained, 0, None), base.vocabulary, study.views, seed=0)
    scores = {}
    for name, changes in rows.items():
        run, runs = replace(base, config=changed(base.config, changes)), []
        for seed in range(study.seeds):
            network = new_network(run, trained, seed, None)
            tunings = {stage: replace(tuning, seed=seed) for stage, tuning in study.tunings.items()}
            train_triplets(samples, network, run, tunings, study.out / name / f"seed{seed}", Sitting())
            runs.append(evaluate(frames, list(_predict(network, frames, run.vocabulary)), run.vocabulary))
        scores[name] = _summary(runs)
    return scores


def score_fewer_boxes(study: Study, detector: Path, count: int) -> dict[str, Scores]:
    """Trains the detector again, for as many steps, with the boxes of only `count` operations."""
    run, name = read_run(detector), f"boxes-of-{count}"
    if run.started_from:
        raise ValueError(f"{detector} started from a bundle, which has seen other boxes. Name a run that did not.")
    corpus, old = Corpus(study.data, run.vocabulary), run.schedules["detector"]
    run = with_fewer_boxes(replace(run, operations=()), corpus.frames, count)
    train_detector(corpus, run, old, study.out / name / "detector", Sitting())
    return score_rows(study, study.out / name / "detector", {name: ()})
