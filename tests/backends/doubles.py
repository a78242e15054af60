"""Backends for tests of the code around them, and ways to damage a bundle."""

from contextlib import contextmanager

import numpy as np
import torch
from safetensors.numpy import load_file, save_file

from trocar.backends.eager import run_eagerly
from trocar.backends.gpu import variants
from trocar_models.bundle import REFERENCE


class Recital:
    """Recites the reference outputs, which makes it right, and quick, until a test spoils an answer."""

    name, precision, max_batch = "recital", "fp16", 8

    def __init__(self, bundle, workers=1):
        self.reference = load_file(bundle.folder / REFERENCE)

    def _outputs(self, prefix, rows):
        named = self.reference.items()
        return {name.removeprefix(prefix): tensor[rows] for name, tensor in named if name.startswith(prefix)}

    def detect(self, pictures):
        known = [picture.tobytes() for picture in self.reference["pictures"]]
        return self._outputs("frame/", [known.index(picture.tobytes()) for picture in pictures])

    def anticipate(self, ticks, state):
        rows = int(state[0, 0]) + np.arange(ticks.shape[1])[None]
        return self._outputs("anticipator/", rows) | {"next_state": state + ticks.shape[1]}


class HalfOnCpu:
    """The networks that the GPU backends compile, run eagerly."""

    name, precision, max_batch = "half", "fp16", 1

    def __init__(self, bundle):
        frames, anticipators = variants(bundle, "cpu")
        self._frame, self._anticipator = frames[1].network, anticipators[1].network

    def detect(self, pictures):
        return run_eagerly(self._frame, pictures)

    def anticipate(self, ticks, state):
        return run_eagerly(self._anticipator, ticks, state)


@contextmanager
def tf32_on():
    """As in NVIDIA's containers."""
    matmul = torch.backends.cuda.matmul
    before, matmul.allow_tf32 = matmul.allow_tf32, True
    try:
        yield
    finally:
        matmul.allow_tf32 = before


def noise_on(prefix, share):
    """Changes each number in the matrices and kernels under `prefix` by about `share` of itself."""

    def change(path):
        rng, weights = np.random.default_rng(0), load_file(path)
        chosen = [name for name, tensor in sorted(weights.items()) if name.startswith(prefix) and tensor.ndim > 1]
        assert chosen
        for name in chosen:
            weights[name] = weights[name] * rng.normal(1, share, weights[name].shape).astype(np.float32)
        save_file(weights, path)

    return change
