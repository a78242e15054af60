"""The seeded, made-up inputs of a bundle's start-up check, and the outputs that they must give."""

from functools import partial
from typing import Any

import numpy as np

from trocar.backends.base import Backend, Tensors
from trocar.backends.check import probe_outputs
from trocar.backends.eager import run_eagerly
from trocar_models.bundle import TICK_COUNTS, Bundle
from trocar_models.manifest import Manifest
from trocar_models.networks.loading import load_networks
from trocar_models.patterns import made_up_picture
from trocar_models.ticks import instrument_fields, tick_size

_PATTERNS = 4
_STEPS = 4


def _inputs(manifest: Manifest) -> dict[str, Any]:
    rng, instruments = np.random.default_rng(0), len(manifest.vocabulary.instruments)
    pictures = [np.full((*manifest.input_size, 3), level, np.uint8) for level in (0, 255)]
    pictures += [made_up_picture(manifest.input_size, rng) for _ in range(_PATTERNS)]
    ticks = rng.uniform(0.1, 0.9, (max(TICK_COUNTS) + _STEPS, tick_size(instruments))).astype(np.float32)
    instrument_fields(ticks)[rng.random((len(ticks), instruments)) < 0.7] = 0
    ticks[:, 0] = 1
    ticks[40:50] = 0  # a gap
    return {"pictures": np.stack(pictures), "ticks": ticks}


def reference_tensors(bundle: Bundle, compiled: Backend) -> Tensors:
    inputs, state_size = _inputs(bundle.manifest), bundle.manifest.anticipator_state_size
    frame, anticipator = load_networks(bundle)
    tensors = inputs | probe_outputs(partial(run_eagerly, frame), partial(run_eagerly, anticipator), inputs, state_size)
    if compiled.precision == "int8":
        outputs = probe_outputs(compiled.detect, compiled.anticipate, inputs, state_size)
        tensors |= {f"int8/{name}": tensor for name, tensor in outputs.items() if name.startswith("frame/")}
    # safetensors writes an array's memory as it lies, whatever its strides.
    return {name: np.ascontiguousarray(tensor) for name, tensor in tensors.items()}
