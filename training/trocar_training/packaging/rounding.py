"""Puts convolutions' weights on INT8's grid so that each rounding error is made up for by the weights after it.

This is GPTQ (Frantar et al., ICLR 2023), which NNCF offers for matrix products only. NNCF then finds nothing to round.
"""

from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from trocar_models.preprocessing import Pixels
from trocar_models.quiet_openvino import openvino

_LEVELS = 127
_FIRST_LEVELS = 63.5  # NNCF halves the first layer's range, since CPUs without VNNI would overflow on bright pixels
_DAMPING = 0.01  # of the inputs' mean square


def _patches(node: Any, features: Tensor) -> Tensor:
    """What each output position reads: [groups, inputs, positions]."""
    shape = tuple(node.input_value(1).get_shape())
    patches = functional.unfold(features, shape[-2:], node.get_dilations(), node.get_pads_begin(), node.get_strides())
    patches = patches.reshape(shape[0] if node.get_type_name() == "GroupConvolution" else 1, -1, patches.shape[-1])
    return patches


def round_together(weights: Tensor, moments: Tensor, levels: float) -> Tensor:
    """Weights [groups, outputs, inputs] on their grid, for inputs with the second moments [groups, inputs, inputs]."""
    weights, moments = weights.double().clone(), moments.double()
    power = moments.diagonal(dim1=1, dim2=2).mean(1)[:, None, None]
    moments = moments + (_DAMPING * power + 1e-12) * torch.eye(moments.shape[1])
    spread = torch.linalg.cholesky(torch.linalg.inv(moments), upper=True)
    peak = weights.abs().amax(-1, keepdim=True)
    # An output's largest weight sets its grid, so that one stays.
    original, pinned, step = weights.clone(), weights.abs() == peak, peak[..., 0].clamp(1e-30) / levels
    for index in range(weights.shape[-1]):
        column = weights[..., index].clone()
        nearest = (column / step).round().clamp(-int(levels), int(levels)) * step
        weights[..., index] = torch.where(pinned[..., index], original[..., index], nearest)
        error = (column - weights[..., index]) / spread[:, index, index, None]
        weights[..., index + 1 :] -= error[..., None] * spread[:, None, index, index + 1 :]
    return weights.float()


def round_convolutions(model: Any, floating: Collection[str], pictures: Sequence[Pixels]) -> None:
    """All but those named in `floating`."""
    nodes = [
        node
        for node in model.get_ordered_ops()
        if node.get_type_name() in ("Convolution", "GroupConvolution")
        and node.get_friendly_name() not in floating
        and node.input_value(1).get_node().get_type_name() == "Constant"
    ]
    watched = openvino.Model([node.input_value(0) for node in nodes], model.get_parameters())
    run = openvino.compile_model(watched, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    moments_by_node: list[Any] = [0] * len(nodes)
    for picture in pictures:
        features = run(picture[None])
        for index, node in enumerate(nodes):
            patches = _patches(node, torch.from_numpy(features[index]))
            moments_by_node[index] += patches @ patches.mT
    for node, moments in zip(nodes, moments_by_node, strict=True):
        weights = torch.tensor(node.input_value(1).get_node().data)
        grouped = weights.reshape(len(moments), -1, moments.shape[1])
        rounded = round_together(grouped, moments, _FIRST_LEVELS if node is nodes[0] else _LEVELS)
        node.input(1).replace_source_output(openvino.op.Constant(rounded.reshape(weights.shape).numpy()).output(0))
