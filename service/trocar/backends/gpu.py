"""What the NVIDIA backends share: precisions, batch sizes, and a CUDA graph with pinned buffers for each shape."""

import gc
import threading
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import NamedTuple, cast

import torch
from torch import Tensor

from trocar.backends.base import JpegDecoder, Tensors
from trocar.backends.jpeg import checked_decoder
from trocar.backends.selection import BackendUnavailableError
from trocar.backends.stepping import JointSteps
from trocar_models.bundle import TICK_COUNTS, Bundle
from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.networks.loading import load_networks
from trocar_models.preprocessing import Pixels
from trocar_models.ticks import Floats, tick_size

BATCH_SIZES = (1, 2, 4, 8)  # a batch runs at the first size that holds it
# Streams in a step of the anticipator. It always runs at this size, so that a forecast never depends on its company.
MAX_STEPS = 32

_WARM_UP_RUNS = 3  # libraries pick kernels and allocate on their first runs, which a capture forbids

Kernels = Callable[..., Sequence[Tensor]]  # device tensors in and out, queued on the current stream
Rows = Pixels | Floats | Sequence[Pixels | Floats]  # a picture may also be a tensor on the device


class Variant(NamedTuple):
    """A network at one fixed shape."""

    name: str
    network: FrameNetwork | Anticipator
    inputs: tuple[Tensor, ...]  # zeros of the right shapes and types


def in_half_precision(network: FrameNetwork, device: str) -> FrameNetwork:
    # Pictures arrive with their channels last, which tensor cores want too. Weights must not move after a capture.
    return network.half().to(device).to(memory_format=torch.channels_last)


def variants(bundle: Bundle, device: str) -> tuple[dict[int, Variant], dict[int, Variant]]:
    """The FP16 frame network by batch size, and the FP32 anticipator by tick count."""
    manifest = bundle.manifest
    frame, anticipator = load_networks(bundle)
    frame, anticipator = in_half_precision(frame, device), anticipator.to(device)
    frames, anticipators = {}, {}
    for size in BATCH_SIZES:
        pictures = torch.zeros(size, *manifest.input_size, 3, dtype=torch.uint8, device=device)
        frames[size] = Variant(f"frame_{size}", frame, (pictures,))
    for count in TICK_COUNTS:
        streams = MAX_STEPS if count == 1 else 1
        ticks = torch.zeros(streams, count, tick_size(len(manifest.vocabulary.instruments)), device=device)
        state = torch.zeros(streams, manifest.anticipator_state_size, device=device)
        anticipators[count] = Variant(f"anticipator_{count}", anticipator, (ticks, state))
    return frames, anticipators


def _pinned_like(tensor: Tensor) -> Tensor:
    return torch.zeros(tensor.shape, dtype=tensor.dtype, device="cpu", pin_memory=True)


class Graph:
    """One variant's kernels, recorded once and replayed with one launch.

    Each graph has its own stream, and so its own cuBLAS workspace: none waits for another, or writes over its memory.
    """

    def __init__(self, variant: Variant, kernels: Kernels, urgent: bool) -> None:
        self._kernels = kernels  # the graph points into its weights and buffers
        self._inputs = [torch.zeros_like(tensor) for tensor in variant.inputs]
        self._lock, self._graph = threading.Lock(), torch.cuda.CUDAGraph()
        self._stream = torch.cuda.Stream(priority=-1 if urgent else 0)
        torch.cuda.synchronize()  # the weights were copied on another stream
        with torch.cuda.stream(self._stream):
            for _ in range(_WARM_UP_RUNS):
                kernels(*self._inputs)
        gc.collect()  # freeing a discarded backend's graphs in the middle of a capture would break it
        with torch.cuda.graph(self._graph, stream=self._stream, capture_error_mode="thread_local"):
            self._outputs = dict(zip(variant.network.output_names, kernels(*self._inputs), strict=True))
        self._host_inputs = [_pinned_like(tensor) for tensor in self._inputs]
        self._host_outputs = {name: _pinned_like(tensor) for name, tensor in self._outputs.items()}

    def __call__(self, *inputs: Rows, only: Sequence[str] = ()) -> Tensors:
        """There may be fewer rows than the graph has. Rows never mix, so the spare ones keep what they held."""
        count, names = len(inputs[0]), only or self._outputs
        with self._lock, torch.cuda.stream(self._stream):
            for rows, host, device in zip(inputs, self._host_inputs, self._inputs, strict=True):
                _upload(rows, host, device)
            self._graph.replay()
            for name in names:
                self._host_outputs[name][:count].copy_(self._outputs[name][:count], non_blocking=True)
            self._stream.synchronize()
            return {name: self._host_outputs[name].numpy()[:count].copy() for name in names}


def _upload(rows: Rows, host: Tensor, device: Tensor) -> None:
    """Arrays cross in one copy, through pinned memory. Tensors are on the device already."""
    staging, tensors = host.numpy(), dict[int, Tensor]()
    for index, row in enumerate(cast(Sequence[Pixels | Floats | Tensor], rows)):
        if isinstance(row, Tensor):
            tensors[index] = row
        else:
            staging[index] = row
    if len(tensors) < len(rows):
        device[: len(rows)].copy_(host[: len(rows)], non_blocking=True)
    for index, tensor in tensors.items():
        device[index].copy_(tensor)


class GraphBackend:
    """A subclass supplies the kernels of each variant."""

    name: str
    precision = "fp16"
    max_batch = max(BATCH_SIZES)
    max_steps = MAX_STEPS
    lanes = 2  # each a set of the frame network's graphs: one lane copies while the other computes

    def __init__(self, bundle: Bundle, kernels_for: Callable[[Variant], Kernels]) -> None:
        if not torch.cuda.is_available():
            raise BackendUnavailableError(
                f"{self.name} needs an NVIDIA GPU that torch {torch.__version__} can use. Install a CUDA build of "
                "torch that suits the driver and check CUDA_VISIBLE_DEVICES, or use --backend openvino."
            )
        frames, anticipators = variants(bundle, "cuda")
        self._device, self._input_size = str(frames[1].inputs[0].device), bundle.manifest.input_size
        self._free_lanes: SimpleQueue[dict[int, Graph]] = SimpleQueue()
        for _ in range(self.lanes):
            self._free_lanes.put({size: Graph(each, kernels_for(each), urgent=False) for size, each in frames.items()})
        self._anticipators = {
            count: Graph(variant, kernels_for(variant), urgent=True) for count, variant in anticipators.items()
        }
        self._joint_steps = JointSteps(self.step, MAX_STEPS)

    def detect(self, pictures: Pixels) -> Tensors:
        return self._run_frames(pictures)

    def detections(self, pictures: Sequence[Pixels]) -> Floats:
        return self._run_frames(pictures, only=["detections"])["detections"]

    def anticipate(self, ticks: Floats, state: Floats) -> Tensors:
        count = ticks.shape[1]
        return self._joint_steps(ticks, state) if count == 1 else self._anticipators[count](ticks, state)

    def step(self, ticks: Sequence[Floats], states: Sequence[Floats]) -> Tensors:
        return self._anticipators[1](ticks, states)

    def jpeg_decoder(self) -> JpegDecoder:
        return checked_decoder(self._device, self._input_size)

    def _run_frames(self, pictures: Rows, only: Sequence[str] = ()) -> Tensors:
        lane = self._free_lanes.get()
        try:
            return lane[min(size for size in BATCH_SIZES if size >= len(pictures))](pictures, only=only)
        finally:
            self._free_lanes.put(lane)
