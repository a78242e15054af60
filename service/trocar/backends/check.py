"""The start-up check: a backend's raw tensors against the bundle's reference outputs. It also warms the backend."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np
from safetensors.numpy import load_file

from trocar.backends.base import Backend, BackendError, Tensors
from trocar_models.bundle import REFERENCE, TICK_COUNTS, Bundle
from trocar_models.ticks import Floats

# Root-mean-square difference, as a share of the reference's own spread. INT8 is compared with an INT8 reference,
# and its limit allows for CPUs rounding differently.
_LIMITS = {"fp32": 0.002, "fp16": 0.05, "int8": 0.15}


def probe_outputs(
    detect: Callable[..., Tensors], anticipate: Callable[..., Tensors], inputs: Tensors, state_size: int, batch: int = 1
) -> Tensors:
    """The outputs for a reference's `pictures` and `ticks`: the ticks go through a chunk, then through steps."""
    pictures, outputs = inputs["pictures"], defaultdict(list)
    for start in range(0, len(pictures), batch):
        for name, tensor in detect(pictures[start : start + batch]).items():
            outputs[f"frame/{name}"].append(tensor)
    state = np.zeros((1, state_size), np.float32)
    for ticks in np.split(inputs["ticks"], range(max(TICK_COUNTS), len(inputs["ticks"]))):
        forecast = anticipate(ticks[None], state)
        state = forecast.pop("next_state")
        for name, tensor in forecast.items():
            outputs[f"anticipator/{name}"].append(tensor[0])
    return {name: np.concatenate(parts) for name, parts in outputs.items()}


def _difference(actual: Floats, expected: Floats) -> float:
    return float(np.sqrt(np.mean((actual - expected) ** 2)) / max(expected.std(), 1e-6))


def check_backend(backend: Backend, bundle: Bundle) -> dict[str, float]:
    """Each compared tensor's difference from the reference. Raises BackendError if one is too large or not finite."""
    reference = load_file(bundle.folder / REFERENCE)
    state_size = bundle.manifest.anticipator_state_size
    try:
        outputs = probe_outputs(backend.detect, backend.anticipate, reference, state_size, backend.max_batch)
    except Exception as error:
        raise BackendError(f"{backend.name} failed to run: {error}. Try another --backend.") from error
    differences = {}
    for name, actual in outputs.items():
        if not np.isfinite(actual).all():
            raise BackendError(f"{backend.name} gave NaN or infinity in {name}. Try another --backend.")
        if name == "frame/detections":
            continue  # which of many near-zero scores reach the slots is chance
        precision = backend.precision if name.startswith("frame/") else "fp32"
        differences[name] = _difference(actual, reference[f"int8/{name}" if precision == "int8" else name])
        if differences[name] > _LIMITS[precision]:
            raise BackendError(
                f"{backend.name} differs from the bundle's reference in {name} by {differences[name]:.3f} "
                f"(limit {_LIMITS[precision]}). Try another --backend, or package the bundle again."
            )
    return differences
