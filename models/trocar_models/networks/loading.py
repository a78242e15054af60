"""A bundle's networks as torch modules, ready for inference."""

from pathlib import Path

from safetensors import safe_open
from safetensors.torch import load_file

from trocar_models.bundle import ANTICIPATOR_WEIGHTS, FRAME_WEIGHTS, Bundle
from trocar_models.frame_config import FrameConfig
from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.vocabulary import Vocabulary

DETECTOR_GRAPH = "detector_graph"  # its key in the metadata of the weights


def load_frame_network(weights: Path, config: FrameConfig, vocabulary: Vocabulary) -> FrameNetwork:
    with safe_open(weights, "pt") as file:
        network = FrameNetwork(config, vocabulary, (file.metadata() or {}).get(DETECTOR_GRAPH, ""))
    network.load_state_dict(load_file(weights))
    return network


def load_networks(bundle: Bundle) -> tuple[FrameNetwork, Anticipator]:
    manifest = bundle.manifest
    frame = load_frame_network(bundle.folder / FRAME_WEIGHTS, manifest.frame, manifest.vocabulary)
    anticipator = Anticipator(manifest.anticipator, manifest.vocabulary)
    anticipator.load_state_dict(load_file(bundle.folder / ANTICIPATOR_WEIGHTS))
    return frame.eval().requires_grad_(False), anticipator.eval().requires_grad_(False)
