"""The start-up check: a backend's raw tensors against the bundle's reference outputs. It also warms the backend."""

from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np
from safetensors.numpy import load_file

from trocar.backends.base import Backend, BackendError, GpuBackend, Tensors
from trocar_models.bundle import REFERENCE, TICK_COUNTS, Bundle
from trocar_models.ticks import Floats

# Root-mean-square difference, as a share of the reference's own spread. INT8 is compared with an INT8 reference,
# and its limit allows for CPUs rounding differently.
_LIMITS = {"fp32": 0.002, "fp16": 0.05, "int8": 0.15}


def _frame_outputs(detect: Callable[..., Tensors], pictures: Floats, batch: int) -> Tensors:
    parts = [detect(pictures[start : start + batch]) for start in range(0, len(pictures), batch)]
    return {f"frame/{name}": np.concatenate([part[name] for part in parts]) for name in parts[0]}


def _anticipator_outputs(anticipate: Callable[..., Tensors], all_ticks: Floats, state_size: int) -> Tensors:
    """The ticks go through a chunk, then through steps."""
    state, outputs = np.zeros((1, state_size), np.float32), defaultdict(list)
    for ticks in np.split(all_ticks, range(max(TICK_COUNTS), len(all_ticks))):
        forecast = anticipate(ticks[None], state)
        state = forecast.pop("next_state")
        for name, tensor in forecast.items():
            outputs[f"anticipator/{name}"].append(tensor[0])
    return {name: np.concatenate(parts) for name, parts in outputs.items()}


def _joint_step_outputs(backend: GpuBackend, all_ticks: Floats, state_size: int) -> Tensors:
    """The first ticks in one step, as if each were the next of a stream of its own."""
    ticks, states = list(all_ticks[: backend.max_steps, None]), [np.zeros(state_size, np.float32)]
    for tick in ticks[:-1]:
        states.append(backend.step([tick], states[-1:])["next_state"][0])
    outputs = backend.step(ticks, states)
    if not np.allclose(outputs.pop("next_state")[:-1], states[1:], rtol=1e-3, atol=1e-3):
        raise BackendError("a stream's state depends on the others in its step")
    return {f"anticipator/{name}": tensor[:, 0] for name, tensor in outputs.items()}


def probe_outputs(
    detect: Callable[..., Tensors], anticipate: Callable[..., Tensors], inputs: Tensors, state_size: int
) -> Tensors:
    """The outputs for a reference's `pictures` and `ticks`."""
    return _frame_outputs(detect, inputs["pictures"], 1) | _anticipator_outputs(anticipate, inputs["ticks"], state_size)


def _pairs(backend: Backend, reference: Tensors, state_size: int) -> Iterator[tuple[str, str, Floats, Floats]]:
    """Each output's name, precision, value and reference."""
    pictures, prefix = reference["pictures"], "int8/" if backend.precision == "int8" else ""
    # A GPU has other kernels for each batch size. The pictures repeat until the last batch is full.
    for batch in range(1, backend.max_batch + 1):
        rows = np.arange(len(pictures) + -len(pictures) % batch) % len(pictures)
        for name, actual in _frame_outputs(backend.detect, pictures[rows], batch).items():
            yield name, backend.precision, actual, reference[prefix + name][rows]
    for name, actual in _anticipator_outputs(backend.anticipate, reference["ticks"], state_size).items():
        yield name, "fp32", actual, reference[name]
    if isinstance(backend, GpuBackend):
        for name, actual in _joint_step_outputs(backend, reference["ticks"], state_size).items():
            yield name, "fp32", actual, reference[name][: backend.max_steps]


def _difference(actual: Floats, expected: Floats) -> float:
    if actual.shape != expected.shape:
        return np.inf
    return float(np.sqrt(np.mean((actual - expected) ** 2)) / max(expected.std(), 1e-6))


def check_backend(backend: Backend, bundle: Bundle) -> dict[str, float]:
    """Each compared tensor's difference from the reference. Raises BackendError if one is too large or not finite."""
    reference = load_file(bundle.folder / REFERENCE)
    try:
        pairs = list(_pairs(backend, reference, bundle.manifest.anticipator_state_size))
    except Exception as error:
        raise BackendError(f"{backend.name} failed to run: {error}. Try another --backend.") from error
    differences: dict[str, float] = {}
    for name, precision, actual, expected in pairs:
        if not np.isfinite(actual).all():
            raise BackendError(f"{backend.name} gave NaN or infinity in {name}. Try another --backend.")
        if name == "frame/detections":
            continue  # which of many near-zero scores reach the slots is chance
        difference = _difference(actual, expected)
        if not difference <= _LIMITS[precision]:  # which NaN fails too
            raise BackendError(
                f"{backend.name} differs from the bundle's reference in {name} by {difference:.3f} "
                f"(limit {_LIMITS[precision]}). Try another --backend, or package the bundle again."
            )
        differences[name] = max(difference, differences.get(name, 0))
    return differences
