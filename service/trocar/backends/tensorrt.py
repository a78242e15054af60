"""Each network as one TensorRT engine, compiled by torch-tensorrt and replayed as a CUDA graph."""

import tempfile
from functools import partial
from pathlib import Path

import tensorrt
import timm
import torch
import torch_tensorrt
from torch import Tensor
from torch_tensorrt.logging import TRT_LOGGER

from trocar.backends.engine_cache import UnloadableEngineError, engine_key, load_or_build
from trocar.backends.gpu import GraphBackend, Variant
from trocar_models.bundle import Bundle


def _engine_inputs(variant: Variant) -> dict[str, Tensor]:
    """By binding name. TensorRT's layers refuse uint8, so pictures become FP16, exactly, on their way in."""
    return {
        f"input_{index}": torch.zeros_like(tensor, dtype=torch.half if tensor.dtype == torch.uint8 else tensor.dtype)
        for index, tensor in enumerate(variant.inputs)
    }


def build_engine(variant: Variant, timing_cache: Path) -> bytes:
    inputs = _engine_inputs(variant)
    examples = tuple(inputs.values())
    # Unlike `compile`, this never partitions the graph: an operator with no converter is an error. The engine is
    # strongly typed, so each layer keeps the precision that it has in the module.
    return torch_tensorrt.dynamo.convert_exported_program_to_serialized_trt_engine(
        torch.export.export(variant.network, examples),
        arg_inputs=examples,
        arg_input_binding_names=tuple(inputs),
        output_binding_names=tuple(variant.network.output_names),
        require_full_compilation=True,
        disable_tf32=True,
        timing_cache_path=str(timing_cache),  # the default is in a folder that all users share
    )


class Engine:
    """An engine, bound to buffers of its own."""

    def __init__(self, variant: Variant, serialized: bytes) -> None:
        self._runtime = tensorrt.Runtime(TRT_LOGGER)  # must outlive the engine
        self._engine = self._runtime.deserialize_cuda_engine(serialized)
        if self._engine is None:
            raise UnloadableEngineError(f"TensorRT could not load {variant.name}")
        self._context = self._engine.create_execution_context()
        if self._context is None:
            raise RuntimeError(f"TensorRT could not set up {variant.name}; the GPU may be out of memory")
        self._inputs = _engine_inputs(variant)
        device = variant.inputs[0].device
        self._outputs = {
            name: torch.zeros(tuple(self._engine.get_tensor_shape(name)), dtype=torch.float32, device=device)
            for name in variant.network.output_names
        }
        for name, tensor in (self._inputs | self._outputs).items():
            self._context.set_tensor_address(name, tensor.data_ptr())

    def __call__(self, *inputs: Tensor) -> list[Tensor]:
        for bound, tensor in zip(self._inputs.values(), inputs, strict=True):
            bound.copy_(tensor)
        if not self._context.execute_async_v3(torch.cuda.current_stream().cuda_stream):
            raise RuntimeError("TensorRT could not run its engine; the log has the cause")
        return list(self._outputs.values())


def load_engine(variant: Variant, bundle: Bundle, timing_cache: Path) -> Engine:
    key = engine_key(variant, bundle, [tensorrt, torch_tensorrt, torch, timm])
    return load_or_build(variant.name, key, partial(build_engine, variant, timing_cache), partial(Engine, variant))


class TensorRtBackend(GraphBackend):
    name = "tensorrt"

    def __init__(self, bundle: Bundle, workers: int) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            super().__init__(bundle, partial(load_engine, bundle=bundle, timing_cache=Path(scratch) / "timings"))
