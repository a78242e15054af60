"""A bundle's networks as torch modules, ready for inference."""

from safetensors.torch import load_file

from trocar_models.bundle import ANTICIPATOR_WEIGHTS, FRAME_WEIGHTS, Bundle
from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.frame_network import FrameNetwork


def load_networks(bundle: Bundle) -> tuple[FrameNetwork, Anticipator]:
    manifest = bundle.manifest
    frame = FrameNetwork(manifest.frame, manifest.vocabulary)
    frame.load_state_dict(load_file(bundle.folder / FRAME_WEIGHTS))
    anticipator = Anticipator(manifest.anticipator, manifest.vocabulary)
    anticipator.load_state_dict(load_file(bundle.folder / ANTICIPATOR_WEIGHTS))
    return frame.eval().requires_grad_(False), anticipator.eval().requires_grad_(False)
