"""TensorRT's layers, computed by torch on the CPU: as many as the default networks need.

Each holds its inputs to the rules of a strongly typed network. A layer that is missing here is an AttributeError.
"""

import ctypes
import enum
import math
from functools import cached_property
from types import SimpleNamespace

import torch
from torch.nn import functional

_TYPES = {
    "FLOAT": torch.float32,
    "HALF": torch.float16,
    "BF16": torch.bfloat16,
    "INT8": torch.int8,
    "UINT8": torch.uint8,
    "INT32": torch.int32,
    "INT64": torch.int64,
    "BOOL": torch.bool,
    "FP8": torch.float8_e4m3fn,
    "FP4": torch.float4_e2m1fn_x2,
}
DataType = enum.Enum("DataType", _TYPES)

_ELEMENTWISE = {
    "SUM": torch.add,
    "SUB": torch.sub,
    "PROD": torch.mul,
    "DIV": torch.div,
    "MAX": torch.maximum,
    "MIN": torch.minimum,
    "EQUAL": torch.eq,
    "GREATER": torch.gt,
    "LESS": torch.lt,
}


def memory_at(address, dtype, shape):
    count = math.prod(shape)
    return torch.frombuffer((ctypes.c_byte * (count * dtype.itemsize)).from_address(address), dtype=dtype).view(shape)


def Weights(dtype=None, address=0, count=0):
    return memory_at(address, dtype.value, (count,)).clone() if count else None


class ITensor:
    def __init__(self, layer, index):
        self.layer, self.index, self.name = layer, index, f"tensor{id(self)}"

    value = property(lambda self: self.layer.values[self.index])
    shape = property(lambda self: tuple(self.value.shape))
    dtype = property(lambda self: DataType(self.value.dtype))


class Layer:
    """Computed when first read, because converters set a layer's attributes after adding it."""

    type = SimpleNamespace(name="LAYER")

    def __init__(self, compute, inputs, settings):
        self.compute, self.inputs = compute, dict(enumerate(inputs))
        vars(self).update(settings)

    def set_input(self, index, tensor):
        self.inputs[index] = tensor

    def get_output(self, index):
        return ITensor(self, index)

    @cached_property
    def values(self):
        inputs = [self.inputs[index].value for index in sorted(self.inputs)]
        assert all(value.dtype != torch.uint8 for value in inputs), "uint8 reached a layer"
        values = self.compute(self, *inputs)
        return values if isinstance(values, tuple) else (values,)


def _one_type(*values):
    assert len({value.dtype for value in values}) == 1, f"mixed types: {[value.dtype for value in values]}"


def _alike(*values):
    _one_type(*values)
    assert len({value.dim() for value in values}) == 1, f"mixed ranks: {[value.shape for value in values]}"


def _accumulated(function, *values):
    """Sums in FP32 and rounds once."""
    _one_type(*values)
    assert values[0].is_floating_point()
    return function(*(value.float() for value in values)).to(values[0].dtype)


def _axes(mask):
    return [axis for axis in range(mask.bit_length()) if mask >> axis & 1]


def _slice(layer, value, *given):
    start, shape, stride = [part.tolist() for part in given[:3]] or (layer.start, layer.shape, layer.stride)
    for axis, (first, count, step) in enumerate(zip(start, shape, stride, strict=True)):
        indices, size = first + torch.arange(count) * step, value.shape[axis]
        outside = (indices < 0) | (indices >= size)
        if (first, count, step) != (0, size, 1):
            value = value.index_select(axis, indices.clamp(0, size - 1))
        if outside.any():
            assert layer.mode == "FILL", f"a slice leaves its tensor on axis {axis}"
            _one_type(value, given[3])
            value = value.index_fill(axis, outside.nonzero()[:, 0], given[3].item())
    return value


def _gather(layer, value, indices):
    assert indices.dtype in (torch.int32, torch.int64)
    if layer.mode == "ELEMENT":
        return value.gather(layer.axis, indices.long())
    return value[(slice(None),) * layer.axis + (indices.long(),)]


def _shuffle(layer, value):
    if layer.reshape_dims is not None:
        value = value.reshape(tuple(layer.reshape_dims))
    return value.permute(layer.second_transpose) if layer.second_transpose else value


class Network:
    """An INetworkDefinition."""

    def __init__(self):
        self.layers, self.inputs, self.outputs = [], {}, {}

    def run(self, inputs):
        for name, value in inputs.items():
            self.inputs[name].layer.fed = value
        for layer in self.layers:
            vars(layer).pop("values", None)
        for layer in self.layers:
            assert layer.values
        return {name: tensor.value for name, tensor in self.outputs.items()}

    def _add(self, compute, *inputs, **settings):
        assert all(isinstance(tensor, ITensor) for tensor in inputs)
        for tensor in inputs:  # now, so that reading a late layer does not recurse through the whole network
            assert tensor.layer.values
        self.layers.append(Layer(compute, inputs, settings))
        return self.layers[-1]

    def get_flag(self, flag):
        return flag == 0  # STRONGLY_TYPED

    def add_input(self, name, dtype, shape):
        self.inputs[name] = self._add(lambda layer: layer.fed, fed=torch.zeros(shape, dtype=dtype.value)).get_output(0)
        return self.inputs[name]

    def mark_output(self, tensor):
        self.outputs[tensor.name] = tensor

    def add_constant(self, shape, weights):
        return self._add(lambda _: torch.as_tensor(weights).reshape(tuple(shape)))

    def add_cast(self, input, dtype):
        return self._add(lambda _, value: value.to(dtype.value), input)

    def add_shape(self, input):
        return self._add(lambda _, value: torch.tensor(value.shape), input)

    def add_shuffle(self, input):
        return self._add(_shuffle, input, reshape_dims=None, second_transpose=None)

    def add_unsqueeze(self, input, axes):
        return self._add(lambda _, value, axis: value.unsqueeze(axis.item()), input, axes)

    def add_slice(self, input, start, shape, stride):
        return self._add(_slice, input, start=list(start), shape=list(shape), stride=list(stride), mode=None)

    def add_gather(self, input, indices, axis):
        return self._add(_gather, input, indices, axis=axis, mode=None)

    def add_concatenation(self, inputs):
        return self._add(lambda layer, *values: _alike(*values) or torch.cat(values, layer.axis), *inputs)

    def add_elementwise(self, first, second, operation):
        return self._add(lambda _, *values: _alike(*values) or _ELEMENTWISE[operation](*values), first, second)

    def add_select(self, condition, first, second):
        return self._add(lambda _, mask, *both: _alike(*both) or torch.where(mask, *both), condition, first, second)

    def add_unary(self, input, operation):
        return self._add(lambda _, value: _accumulated(getattr(torch, operation.lower()), value), input)

    def add_activation(self, input, kind):
        functions = {
            "RELU": lambda _, value: value.relu(),
            "SIGMOID": lambda _, value: value.sigmoid(),
            "LEAKY_RELU": lambda layer, value: functional.leaky_relu(value, layer.alpha),
            "ELU": lambda layer, value: functional.elu(value, layer.alpha),
            "SOFTPLUS": lambda layer, value: layer.alpha * (layer.beta * value).exp().log1p(),
            "HARD_SIGMOID": lambda layer, value: (layer.alpha * value + layer.beta).clamp(0, 1),
        }
        return self._add(functions[kind], input)

    def add_reduce(self, input, operation, axes, keep_dims):
        function = {"SUM": torch.sum, "MAX": torch.amax, "AVG": torch.mean}[operation]
        return self._add(lambda _, value: function(value, _axes(axes), keep_dims), input)

    def add_topk(self, input, operation, count, axes):
        def compute(_, value):
            best, indices = value.topk(count, *_axes(axes), largest=operation == "MAX")
            return best, indices.int()  # where torch has int64

        return self._add(compute, input)

    def add_softmax(self, input):
        return self._add(lambda layer, value: value.softmax(*_axes(layer.axes)), input)

    def add_matrix_multiply(self, first, first_operation, second, second_operation):
        def compute(_, *values):
            _alike(*values)
            pairs = zip(values, (first_operation, second_operation), strict=True)
            return _accumulated(torch.matmul, *(value.mT if how == "TRANSPOSE" else value for value, how in pairs))

        return self._add(compute, first, second)

    def add_convolution_nd(self, input, num_output_maps, kernel_shape, kernel, bias):
        def compute(layer, value):
            def convolve(value, kernel, bias=None):
                return functional.conv2d(
                    value, kernel, bias, layer.stride_nd, layer.padding_nd, layer.dilation_nd, layer.num_groups
                )

            weights = kernel.view(num_output_maps, -1, *kernel_shape)
            return _accumulated(convolve, value, weights, *([] if bias is None else [bias]))

        return self._add(compute, input)

    def add_scale_nd(self, input, mode, shift, scale, power, channel_axis):
        assert (mode, power, channel_axis) == ("CHANNEL", None, 1)
        weights = shift.view(-1, 1, 1), scale.view(-1, 1, 1)
        return self._add(lambda _, value: _accumulated(lambda x, b, a: x * a + b, value, *weights), input)

    def add_normalization(self, input, scale, bias, axes):
        def compute(layer, value, scale, bias):
            _alike(value, scale, bias)
            variance, mean = torch.var_mean(value.float(), _axes(axes), correction=0, keepdim=True)
            return ((value - mean) / (variance + layer.epsilon).sqrt() * scale + bias).to(value.dtype)

        return self._add(compute, input, scale, bias)

    def add_pooling_nd(self, input, type, window_size):
        pool = {"AVERAGE": functional.avg_pool2d, "MAX": functional.max_pool2d}[type]
        return self._add(lambda layer, value: pool(value, window_size, layer.stride_nd, layer.padding_nd), input)

    def add_resize(self, input):
        def compute(layer, value):
            assert layer.resize_mode == "NEAREST"
            return functional.interpolate(value, scale_factor=layer.scales[2:])

        return self._add(compute, input)

    def add_grid_sample(self, input, grid):
        def compute(layer, *values):
            assert (layer.interpolation_mode, layer.sample_mode) == ("LINEAR", "CLAMP")
            options = {"padding_mode": "border", "align_corners": layer.align_corners}
            return _accumulated(lambda *floats: functional.grid_sample(*floats, **options), *values)

        return self._add(compute, input, grid)
