"""A faster gradient for strided depthwise convolutions, which on a CPU take a quarter of MobileNet's training step."""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.grad import conv2d_weight


class _Strided(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, layer: nn.Conv2d) -> Tensor:
        context.save_for_backward(inputs, weight)
        context.layer = layer
        return nn.Conv2d.forward(layer, inputs)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, None]:
        (gradient,), layer = gradients, context.layer
        inputs, weight = (tensor.to(gradient.dtype) for tensor in context.saved_tensors)
        to_weight = conv2d_weight(inputs, weight.shape, gradient, layer.stride, layer.padding, 1, layer.groups)
        # The gradient, spread out with zeros, goes back through a plain convolution, for which there is a tuned kernel.
        spread = torch.zeros_like(inputs)
        spread[:, :, :: layer.stride[0], :: layer.stride[1]] = gradient
        return functional.conv2d(spread, weight.flip(2, 3), None, 1, layer.padding, 1, layer.groups), to_weight, None


def _forward(layer: nn.Conv2d, inputs: Tensor) -> Tensor:
    return nn.Conv2d.forward(layer, inputs) if inputs.is_cuda else _Strided.apply(inputs, layer.weight, layer)


def speed_up_depthwise(network: nn.Module) -> None:
    for layer in network.modules():
        if type(layer) is nn.Conv2d and layer.groups == layer.in_channels == layer.out_channels and layer.bias is None:
            centred = layer.dilation == (1, 1) and layer.kernel_size == tuple(2 * int(p) + 1 for p in layer.padding)
            if centred and layer.stride != (1, 1):
                layer.forward = partial(_forward, layer)  # type: ignore[method-assign]
