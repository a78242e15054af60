"""The detector's run and the triplet run, from a data folder to weights."""

from dataclasses import replace
from pathlib import Path

import lightning
from safetensors.torch import load_file, save_file

from trocar_models.networks.frame_network import FrameNetwork
from trocar_training.frames.corpus import read_examples
from trocar_training.frames.detector_samples import DetectorSamples
from trocar_training.frames.detector_training import DetectorTask
from trocar_training.frames.fitting import fit
from trocar_training.frames.runs import WEIGHTS, FrameRun, begin_run
from trocar_training.frames.triplet_samples import TripletSamples
from trocar_training.frames.triplet_training import TripletTask


def train_detector(
    data: Path, run: FrameRun, out: Path, pretrained: bool, max_minutes: float | None, workers: int
) -> bool:
    """Returns whether the run is done."""
    examples = [example for example in read_examples(data, run.vocabulary, run.held_out) if example.boxed]
    if not examples:
        raise ValueError(f"{data} has no boxed picture outside the held-out operations")
    begin_run(out, replace(run, operations=tuple(sorted({example.operation for example in examples}))))
    schedule = run.schedules["detector"]
    lightning.seed_everything(schedule.seed, verbose=False)
    samples = DetectorSamples(examples, (run.config.height, run.config.width), schedule.seed, schedule.augment)
    return fit(DetectorTask(run.config, run.vocabulary, schedule, pretrained), samples, out, max_minutes, workers)


def train_triplets(data: Path, run: FrameRun, detector: Path, out: Path, views: int) -> None:
    """Train MCIT-IG on the frozen detector, and write the whole frame network's weights."""
    examples = read_examples(data, run.vocabulary, run.held_out)
    operations = {*run.operations, *(example.operation for example in examples)}
    begin_run(out, replace(run, operations=tuple(sorted(operations))))
    seed = run.schedules["targets"].seed
    lightning.seed_everything(seed, verbose=False)
    network = FrameNetwork(run.config, run.vocabulary)
    network.detector.load_state_dict(load_file(detector / WEIGHTS))
    samples = TripletSamples(examples, network, run.vocabulary, views, seed)
    for stage in ("targets", "graph"):
        interactions, counts = network.interactions.train(), samples.triplet_counts()
        task = TripletTask(interactions, run.vocabulary, counts, run.schedules[stage], with_graph=stage == "graph")
        fit(task, samples, out / stage, max_minutes=None, workers=0)
        interactions.load_state_dict(load_file(out / stage / WEIGHTS))
    save_file({name: tensor.contiguous() for name, tensor in network.state_dict().items()}, out / WEIGHTS)
