"""Rescales the channels between an OpenVINO model's convolutions so that INT8 serves them alike.

A tensor has one INT8 step for all its channels, and one loud channel can leave the others a few levels each. Dividing
a channel where it is written and multiplying it where it is read changes no output (Nagel et al., ICCV 2019).
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trocar_models.preprocessing import Pixels
from trocar_models.quiet_openvino import openvino
from trocar_models.ticks import Floats

_KEEP_SCALE = {"Add", "Relu", "MaxPool", "Interpolate"}  # f(s * x) = s * f(x)
_STRENGTH = 0.5  # 1 would even out the channels fully, and 0 the weights that read them
_QUIETEST = 0.03  # of the median channel: one that the pictures hardly wake may be louder in use


class _Weights(NamedTuple):
    port: Any  # an input that holds a constant
    channel_axis: int

    def by_channel(self) -> Floats:
        return np.moveaxis(self.port.get_source_output().get_node().data, self.channel_axis, -1)

    def multiply(self, factors: NDArray[np.floating[Any]]) -> None:
        scaled = np.moveaxis(self.by_channel() * factors, -1, self.channel_axis)
        self.port.replace_source_output(openvino.op.Constant(np.ascontiguousarray(scaled, np.float32)).output(0))


@dataclass(eq=False)
class _Trunk:
    """Tensors that must be scaled together, such as those along a chain of residual blocks."""

    tensors: list[Any] = field(default_factory=list)
    writers: list[_Weights] = field(default_factory=list)
    readers: list[_Weights] = field(default_factory=list)
    fixed: bool = False  # something else writes or reads it


def _is_constant(port: Any) -> bool:
    return bool(port.get_source_output().get_node().get_type_name() == "Constant")


def _trunks(model: Any) -> list[_Trunk]:
    trunk_of: dict[Any, _Trunk] = {}
    for node in model.get_ordered_ops():
        kind, ports, trunk = node.get_type_name(), node.inputs(), _Trunk(node.outputs())
        sources = list(dict.fromkeys(trunk_of[port.get_source_output()] for port in ports if not _is_constant(port)))
        depthwise = kind == "GroupConvolution" and list(ports[1].get_shape())[1:3] == [1, 1]
        if (kind == "Convolution" or depthwise) and _is_constant(ports[1]):
            trunk.writers.append(_Weights(ports[1], 0))
            sources[0].readers.append(_Weights(ports[1], 0 if depthwise else 1))
        elif kind in _KEEP_SCALE:
            trunk.writers += [_Weights(port, 1) for port in ports if kind == "Add" and _is_constant(port)]
            for source in sources:
                trunk.tensors += source.tensors
                trunk.writers += source.writers
                trunk.readers += source.readers
                trunk.fixed |= source.fixed
        else:
            for each in (trunk, *sources):
                each.fixed = True
        trunk_of |= dict.fromkeys(trunk.tensors, trunk)
    return [trunk for trunk in dict.fromkeys(trunk_of.values()) if trunk.readers and not trunk.fixed]


def _peaks(model: Any, pictures: Sequence[Pixels]) -> list[Floats]:
    """For each trunk, every channel's largest magnitude where a convolution reads it."""
    model, operations, peaks = model.clone(), openvino.opset13, []
    for trunk in _trunks(model):
        read = operations.concat([_channel_peaks(reader.port.get_node().input_value(0)) for reader in trunk.readers], 0)
        peaks.append(operations.reduce_max(read, [0]))
    watched = openvino.Model(peaks, model.get_parameters())
    run = openvino.compile_model(watched, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    by_picture = [run(picture[None]).to_tuple() for picture in pictures]
    return [np.max(each, 0) for each in zip(*by_picture, strict=True)]


def _channel_peaks(tensor: Any) -> Any:
    return openvino.opset13.reduce_max(openvino.opset13.abs(tensor), [2, 3])


def _relative(sizes: Floats) -> Floats:
    return np.maximum(sizes / np.median(sizes[sizes > 0]), _QUIETEST)


def _reliance(weights: Floats) -> Floats:
    """For weights [outputs, h, w, inputs], the largest share of an output's range that each input takes."""
    sizes = np.abs(weights)
    return (sizes / sizes.max((1, 2, 3), keepdims=True).clip(1e-12)).max((0, 1, 2))


def equalise(model: Any, pictures: Sequence[Pixels]) -> None:
    for trunk, peaks in zip(_trunks(model), _peaks(model, pictures), strict=True):
        # A depthwise convolution has a step for each channel already.
        mixing = [_reliance(reader.by_channel()) for reader in trunk.readers if reader.channel_axis == 1]
        if mixing and peaks.any():
            scales = _relative(peaks) ** _STRENGTH / _relative(np.max(mixing, 0)) ** (1 - _STRENGTH)
            for writer in trunk.writers:
                writer.multiply(1 / scales)
            for reader in trunk.readers:
                reader.multiply(scales)
