"""The CPU default: the bundle's compiled models, one single-threaded inference a core."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from trocar.backends.base import Tensors
from trocar_models.bundle import COMPILED_FRAME, TICK_COUNTS, Bundle, compiled_anticipator
from trocar_models.preprocessing import Pixels
from trocar_models.quiet_openvino import openvino
from trocar_models.ticks import Floats

# A model compiled for one stream runs on its caller's thread, which saves two hand-overs a frame. Each such copy has
# its own weights, so a large model, for which the hand-overs hardly count, is compiled once for all workers.
_MAX_COPIED_BYTES = 32 << 20


class _Request:
    def __init__(self, model: Any) -> None:
        self._request, self._lock = model.create_infer_request(), threading.Lock()
        self._inputs = [tensor.data for tensor in self._request.input_tensors]
        self._outputs = {output.any_name: self._request.get_tensor(output).data for output in model.outputs}

    def run(self, arrays: tuple[Pixels | Floats, ...]) -> Tensors:
        with self._lock:
            for target, array in zip(self._inputs, arrays, strict=True):
                target[...] = array
            self._request.infer(share_outputs=True)
            return {name: output.copy() for name, output in self._outputs.items()}


class _Network:
    def __init__(self, core: Any, path: Path, workers: int) -> None:
        streams = 1 if path.with_suffix(".bin").stat().st_size <= _MAX_COPIED_BYTES else workers
        settings = {
            "NUM_STREAMS": streams,
            "INFERENCE_NUM_THREADS": streams,
            "ENABLE_CPU_PINNING": False,
            "INFERENCE_PRECISION_HINT": "f32",  # or CPUs that have bfloat16 would use it
        }
        with ThreadPoolExecutor(workers) as pool:
            models = list(pool.map(lambda _: core.compile_model(path, "CPU", settings), range(workers // streams)))
        self._requests = [_Request(model) for model in models * streams]
        self._turns, self._own = itertools.cycle(self._requests), threading.local()

    def __call__(self, *arrays: Pixels | Floats) -> Tensors:
        # A thread keeps to one request, whose weights and buffers are then in its core's cache.
        if not hasattr(self._own, "request"):
            self._own.request = next(self._turns)
        request: _Request = self._own.request
        return request.run(arrays)


class OpenVinoBackend:
    name = "openvino"
    max_batch = 1

    def __init__(self, bundle: Bundle, workers: int) -> None:
        core = openvino.Core()
        self.precision = bundle.manifest.cpu_precision
        self._frame = _Network(core, bundle.folder / COMPILED_FRAME, workers)
        self._anticipators = {
            count: _Network(core, bundle.folder / compiled_anticipator(count), 1) for count in TICK_COUNTS
        }

    def detect(self, pictures: Pixels) -> Tensors:
        return self._frame(pictures)

    def anticipate(self, ticks: Floats, state: Floats) -> Tensors:
        return self._anticipators[ticks.shape[1]](ticks, state)
