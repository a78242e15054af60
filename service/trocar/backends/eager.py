"""Eager torch on the CPU: the reference that the other backends are checked against."""

import torch

from trocar.backends.base import Tensors
from trocar_models.bundle import Bundle
from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.networks.loading import load_networks
from trocar_models.preprocessing import Pixels
from trocar_models.ticks import Floats


@torch.inference_mode()
def run_eagerly(network: FrameNetwork | Anticipator, *arrays: Pixels | Floats) -> Tensors:
    outputs = network(*map(torch.tensor, arrays))
    return {name: output.numpy() for name, output in zip(network.output_names, outputs, strict=True)}


class EagerBackend:
    name = "torch"
    precision = "fp32"
    max_batch = 1

    def __init__(self, bundle: Bundle, workers: int) -> None:
        self._frame, self._anticipator = load_networks(bundle)

    def detect(self, pictures: Pixels) -> Tensors:
        return run_eagerly(self._frame, pictures)

    def anticipate(self, ticks: Floats, state: Floats) -> Tensors:
        return run_eagerly(self._anticipator, ticks, state)
