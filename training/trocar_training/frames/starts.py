"""The weights that a run builds on: a detector run's, or a bundle's."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from safetensors.torch import load_file
from torch import Tensor, nn

from trocar_models.bundle import FRAME_WEIGHTS, MANIFEST, load_bundle, sha256
from trocar_models.networks.detector import Detector
from trocar_models.networks.exported import ExportedGraph
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.networks.loading import load_frame_network
from trocar_models.vocabulary import Vocabulary
from trocar_training.frames.holding_out import DEFAULT_THRESHOLD_OPERATIONS, DEFAULT_VALIDATION
from trocar_training.frames.runs import FrameRun, read_run
from trocar_training.run_folder import WEIGHTS
from trocar_training.separate_detectors.base import build_detector
from trocar_training.separate_detectors.exporting import export_graph

log = logging.getLogger(__name__)

_HASH_LENGTH = 12


class FromBundle(NamedTuple):
    run: FrameRun  # with the bundle's settings and training operations
    network: FrameNetwork

    def for_vocabulary(self, vocabulary: Vocabulary) -> FrameRun:
        """Another procedure's operations only share names with the bundle's."""
        same = vocabulary == self.run.vocabulary
        return replace(self.run, vocabulary=vocabulary, operations=self.run.operations if same else ())

    def detector_weights(self) -> dict[str, Tensor]:
        """Under the names that the detector has in training."""
        if isinstance(detector := self.network.detector, ExportedGraph):
            return dict(zip(detector.original_names, detector.tensors(), strict=True))
        return detector.state_dict()


def read_bundle(folder: Path) -> FromBundle:
    manifest = load_bundle(folder).manifest
    settings = manifest.preset, manifest.frame, manifest.vocabulary, manifest.training_operations["frame"]
    run = FrameRun(*settings, started_from=(manifest.sha256[FRAME_WEIGHTS][:_HASH_LENGTH],))
    return FromBundle(run, load_frame_network(folder / FRAME_WEIGHTS, manifest.frame, manifest.vocabulary))


def read_detector(folder: Path) -> tuple[FrameRun, Detector | ExportedGraph]:
    """A trained detector as the frame network holds it, from a detector run or a bundle."""
    if (folder / MANIFEST).exists():
        run, network = read_bundle(folder)
        validation, threshold = (
            tuple(name for name in names if name not in run.operations)
            for names in (DEFAULT_VALIDATION, DEFAULT_THRESHOLD_OPERATIONS)
        )
        return replace(run, validation=validation, threshold_operations=threshold), network.detector
    run = read_run(folder)
    if "graph" in run.schedules or not (folder / WEIGHTS).exists():
        raise ValueError(f"{folder} holds no trained detector. Name the --out of a finished `trocar-train detector`.")
    run = replace(run, started_from=(*run.started_from, sha256(folder / WEIGHTS)[:_HASH_LENGTH]))
    config, instrument_count = run.config, len(run.vocabulary.instruments)
    if not config.separate_detector:
        detector = Detector(config.detector, instrument_count)
        detector.load_state_dict(load_file(folder / WEIGHTS))
        return run, detector
    separate = build_detector(config.separate_detector, instrument_count, pretrained=False)
    separate.load_state_dict(load_file(folder / WEIGHTS))
    log.info("Exporting the detector's graph")
    return run, export_graph(separate, (config.height, config.width))


def copy_fitting(network: nn.Module, weights: Mapping[str, Tensor]) -> None:
    """Start from the weights whose name and shape fit. With other classes, the layers that name them stay new."""
    own = network.state_dict()
    fitting = {name: tensor for name, tensor in weights.items() if name in own and own[name].shape == tensor.shape}
    network.load_state_dict(fitting, strict=False)
    log.info("Starting from %d of the bundle's %d tensors", len(fitting), len(weights))
