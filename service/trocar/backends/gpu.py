"""What the NVIDIA backends share: precisions, batch sizes, and a CUDA graph with pinned buffers for each shape."""

import gc
import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from trocar.backends.base import Tensors
from trocar.backends.selection import BackendUnavailableError
from trocar_models.bundle import TICK_COUNTS, Bundle
from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.networks.loading import load_networks
from trocar_models.preprocessing import Pixels
from trocar_models.ticks import Floats, tick_size

BATCH_SIZES = (1, 2, 4, 8)  # a batch runs at the first size that holds it

_WARM_UP_RUNS = 3  # libraries pick kernels and allocate on their first runs, which a capture forbids

Kernels = Callable[..., Sequence[Tensor]]  # device tensors in and out, queued on the current stream


class Variant(NamedTuple):
    """A network at one fixed shape."""

    name: str
    network: FrameNetwork | Anticipator
    inputs: tuple[Tensor, ...]  # zeros of the right shapes and types


def variants(bundle: Bundle, device: str) -> tuple[dict[int, Variant], dict[int, Variant]]:
    """The FP16 frame network by batch size, and the FP32 anticipator by tick count."""
    manifest = bundle.manifest
    frame, anticipator = load_networks(bundle)
    frame, anticipator = frame.half().to(device), anticipator.to(device)
    # Pictures arrive with their channels last, which tensor cores want too. Weights must not move after a capture.
    frame.to(memory_format=torch.channels_last)
    frames, anticipators = {}, {}
    for size in BATCH_SIZES:
        pictures = torch.zeros(size, *manifest.input_size, 3, dtype=torch.uint8, device=device)
        frames[size] = Variant(f"frame_{size}", frame, (pictures,))
    for count in TICK_COUNTS:
        ticks = torch.zeros(1, count, tick_size(len(manifest.vocabulary.instruments)), device=device)
        state = torch.zeros(1, manifest.anticipator_state_size, device=device)
        anticipators[count] = Variant(f"anticipator_{count}", anticipator, (ticks, state))
    return frames, anticipators


def _pinned_like(tensor: Tensor) -> Tensor:
    return torch.zeros(tensor.shape, dtype=tensor.dtype, device="cpu", pin_memory=True)


class _Graph:
    """One variant's kernels, recorded once and replayed with one launch.

    Each graph has its own stream, and so its own cuBLAS workspace: none waits for another, or writes over its memory.
    """

    def __init__(self, variant: Variant, kernels: Kernels, urgent: bool) -> None:
        self._kernels = kernels  # the graph points into its weights and buffers
        self._names, self._inputs = variant.network.output_names, variant.inputs
        self._lock, self._graph = threading.Lock(), torch.cuda.CUDAGraph()
        self._stream = torch.cuda.Stream(priority=-1 if urgent else 0)
        torch.cuda.synchronize()  # the weights were copied on another stream
        with torch.cuda.stream(self._stream):
            for _ in range(_WARM_UP_RUNS):
                kernels(*self._inputs)
        gc.collect()  # freeing a discarded backend's graphs in the middle of a capture would break it
        with torch.cuda.graph(self._graph, stream=self._stream, capture_error_mode="thread_local"):
            self._outputs = kernels(*self._inputs)
        self._host_inputs = [_pinned_like(tensor) for tensor in self._inputs]
        self._host_outputs = [_pinned_like(tensor) for tensor in self._outputs]

    def __call__(self, *arrays: Pixels | Floats) -> Tensors:
        """The arrays may have fewer rows than the graph. Rows never mix, so the spare ones keep what they held."""
        rows = len(arrays[0])
        with self._lock, torch.cuda.stream(self._stream):
            for array, host, device in zip(arrays, self._host_inputs, self._inputs, strict=True):
                host.numpy()[:rows] = array
                device[:rows].copy_(host[:rows], non_blocking=True)
            self._graph.replay()
            for host, device in zip(self._host_outputs, self._outputs, strict=True):
                host.copy_(device, non_blocking=True)
            self._stream.synchronize()
            return {name: out.numpy()[:rows].copy() for name, out in zip(self._names, self._host_outputs, strict=True)}


class GraphBackend:
    """A subclass supplies the kernels of each variant."""

    name: str
    precision = "fp16"
    max_batch = max(BATCH_SIZES)

    def __init__(self, bundle: Bundle, kernels_for: Callable[[Variant], Kernels]) -> None:
        if not torch.cuda.is_available():
            raise BackendUnavailableError(
                f"{self.name} needs an NVIDIA GPU that torch {torch.__version__} can use. Install a CUDA build of "
                "torch that suits the driver and check CUDA_VISIBLE_DEVICES, or use --backend openvino."
            )
        frames, anticipators = variants(bundle, "cuda")
        self._frames = {size: _Graph(frame, kernels_for(frame), urgent=False) for size, frame in frames.items()}
        self._anticipators = {
            count: _Graph(variant, kernels_for(variant), urgent=True) for count, variant in anticipators.items()
        }

    def detect(self, pictures: Pixels) -> Tensors:
        return self._frames[min(size for size in BATCH_SIZES if size >= len(pictures))](pictures)

    def anticipate(self, ticks: Floats, state: Floats) -> Tensors:
        return self._anticipators[ticks.shape[1]](ticks, state)
