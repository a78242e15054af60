"""Lets the pinned torch-tensorrt's own Python run with neither TensorRT nor a GPU. It changes its process for good.

Decompositions, lowering passes, validators and converters are the real ones; only what they call is stood in for.
"""

import enum
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import torch

from tests.backends.tensorrt_layers import DataType, ITensor, Network, Weights, memory_at

SOURCE = Path(__file__).parents[2] / ".tools" / "torch-tensorrt"

built = []  # every network that was built, with its builder's configuration


class _Names:
    """An enumeration whose members are their names."""

    def __getattr__(self, name):
        if not name.isupper():
            raise AttributeError(name)
        return name


class _Engine:
    """An ICudaEngine and its IExecutionContext."""

    def __init__(self, number):
        self._number, self._network, self._addresses = number, built[number].network, {}

    def serialize(self):
        return str(self._number).encode()

    def get_aliased_input_tensor(self, name):
        return None

    def get_tensor_shape(self, name):
        return self._network.outputs[name].shape

    def create_execution_context(self):
        return self

    def set_tensor_address(self, name, address):
        self._addresses[name] = address

    def _bound(self, name, tensor):
        return memory_at(self._addresses[name], tensor.dtype.value, tensor.shape)

    def execute_async_v3(self, stream):
        inputs = {name: self._bound(name, tensor).clone() for name, tensor in self._network.inputs.items()}
        for name, value in self._network.run(inputs).items():
            assert value.dtype == torch.float32  # or it would not fit the backend's buffer
            self._bound(name, self._network.outputs[name]).copy_(value)
        return True


class _Builder:
    def __init__(self, logger):
        pass

    def create_network(self, flags):
        assert flags == 1, "the layers stand in for a strongly typed network"
        return Network()

    def create_builder_config(self):
        return MagicMock(**{"get_timing_cache.return_value.serialize.return_value": b""})

    def build_engine_with_config(self, network, config):
        built.append(SimpleNamespace(network=network, config=config))
        return _Engine(len(built) - 1)


def _tensorrt():
    module = MagicMock(__name__="tensorrt", __version__="11.1.0", __path__=[], _package_name="tensorrt")
    module.__spec__, module.tensorrt = ModuleSpec("tensorrt", None), module
    for name in ("ILogger", "IProgressMonitor", "IOutputAllocator"):
        setattr(module, name, type(name, (), {"Severity": _Names()}))
    enumerations = (
        "ActivationType BuilderFlag ElementWiseOperation GatherMode InterpolationMode MatrixOperation PoolingType "
        "ReduceOperation SampleMode ScaleMode TopKOperation UnaryOperation"
    )
    for name in enumerations.split():
        setattr(module, name, _Names())
    module.EngineCapability = enum.Enum("EngineCapability", "STANDARD SAFETY DLA_STANDALONE")
    module.DeviceType, module.TensorFormat = enum.Enum("DeviceType", "GPU DLA"), enum.Enum("TensorFormat", "LINEAR")
    for member in DataType:
        setattr(module, str(member.value).removeprefix("torch."), member)
    module.DataType, module.ITensor, module.Weights, module.Dims = DataType, ITensor, Weights, list
    module.Builder, module.NetworkDefinitionCreationFlag = _Builder, SimpleNamespace(STRONGLY_TYPED=0)
    module.Runtime = lambda logger: SimpleNamespace(deserialize_cuda_engine=lambda engine: _Engine(int(engine)))
    return module


def install():
    assert SOURCE.is_dir(), "torch-tensorrt's source is missing; `make test` fetches it"
    sys.path.insert(0, str(SOURCE))
    sys.modules["tensorrt"] = _tensorrt()
    sys.modules["dllist"] = SimpleNamespace(dllist=list)
    sys.modules["torch_tensorrt._TensorRTProxyModule"] = SimpleNamespace(package_name="tensorrt")
    gpu = SimpleNamespace(name="Stand-in", major=9, minor=0, multi_processor_count=1)
    torch.cuda.get_device_properties = lambda device=None: gpu
    torch.cuda.get_device_capability = lambda device=None: (gpu.major, gpu.minor)
    torch.cuda.current_device = lambda: 0
    torch.cuda.current_stream = lambda device=None: SimpleNamespace(cuda_stream=0)
    torch.cuda.mem_get_info = lambda device=None: (1, 1)
