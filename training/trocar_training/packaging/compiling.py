"""Converts the networks to OpenVINO, and the frame network's heavy layers to INT8."""

import copy
import logging
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.detector import Backbone
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.preprocessing import Pixels
from trocar_models.quiet_openvino import openvino
from trocar_training.packaging.equalising import equalise
from trocar_training.packaging.rounding import round_convolutions

_ROUNDING_PICTURES = 100
_HEAVY_PRODUCTS = 500_000  # of a layer; below it, converting its input to INT8 costs what INT8 saves


def to_openvino(network: FrameNetwork | Anticipator, *inputs: Tensor) -> Any:
    with torch.no_grad():
        model = openvino.convert_model(torch.export.export(network, inputs))
    model.reshape({index: list(tensor.shape) for index, tensor in enumerate(inputs)})
    for output, name in zip(model.outputs, network.output_names, strict=True):
        output.get_tensor().set_names({name})
    return model


class _ByteBackbone(nn.Module):
    """A backbone whose first convolution reads the picture's bytes as they lie, which saves three passes over them."""

    border: Tensor

    def __init__(self, backbone: Backbone, stem: nn.Conv2d) -> None:
        super().__init__()
        self.stages, self.margin = backbone.stages, int(stem.padding[0])
        # The normalised picture was padded with zeros, and zero was the mean colour.
        self.register_buffer("border", backbone.mean.flatten().round().to(torch.uint8))
        weight, bias = stem.weight * backbone.scale, 0 if stem.bias is None else stem.bias
        stem.weight, stem.bias = nn.Parameter(weight), nn.Parameter(bias - (weight * backbone.mean).sum((1, 2, 3)))
        stem.padding = (0, 0)

    def forward(self, pictures: Tensor) -> list[Tensor]:
        batch, height, width, _ = pictures.shape
        side = self.border.repeat(batch, height, self.margin)
        edge = self.border.repeat(batch, self.margin, width + 2 * self.margin)
        rows = torch.cat([edge, torch.cat([side, pictures.flatten(2), side], 2), edge], 1)
        return self.stages(rows.unflatten(2, (-1, 3)).permute(0, 3, 1, 2).float())


def reading_bytes(network: FrameNetwork) -> FrameNetwork:
    """A copy with the normalisation folded into the first convolution, if that is a plain one."""
    network = copy.deepcopy(network)
    owner: Any = network if network.config.separate_detector else network.detector
    stem = next(module for module in owner.backbone.modules() if isinstance(module, nn.Conv2d))
    if type(stem) is nn.Conv2d and stem.padding[0]:  # timm's TensorFlow ports pad by themselves
        owner.backbone = _ByteBackbone(owner.backbone, stem)
    return network


def _ancestors(output: Any) -> set[str]:
    names, pending = set(), [output.get_node()]
    while pending:
        node = pending.pop()
        if node.get_friendly_name() not in names:
            names.add(node.get_friendly_name())
            pending += [value.get_node() for value in node.input_values()]
    return names


def _is_heavy(node: Any) -> bool:
    channel_axis = {"MatMul": -1, "Convolution": 1}.get(node.get_type_name())
    if channel_axis is None or node.input_value(1).get_node().get_type_name() != "Constant":
        return False
    shape = list(node.get_output_shape(0))
    return math.prod(node.input_value(1).get_shape()) * math.prod(shape) // shape[channel_axis] > _HEAVY_PRODUCTS


def quantise(network: FrameNetwork, pictures: Sequence[Pixels]) -> Any:
    """The detector's convolutions and MCIT's large layers. The rest would gain little time and add much error."""
    import nncf  # after OpenVINO, whose import here has turned usage reports off
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    nncf.set_log_level(logging.WARNING)
    model = to_openvino(reading_bytes(network), torch.from_numpy(pictures[0][None]))
    equalise(model, pictures)
    detector = _ancestors(model.output("cell_logits"))
    floating = [
        node.get_friendly_name()
        for node in model.get_ops()
        if (node.get_type_name() == "MatMul" if node.get_friendly_name() in detector else not _is_heavy(node))
    ]
    round_convolutions(model, floating, pictures[:_ROUNDING_PICTURES])
    return nncf.quantize(
        model,
        nncf.Dataset([picture[None] for picture in pictures]),
        subset_size=len(pictures),
        ignored_scope=nncf.Scope(names=floating, validate=False),
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            disable_bias_correction=True,  # the rounding above leaves no bias, and correcting one adds error
            activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
        ),
    )


def save(model: Any, path: Path) -> None:
    openvino.save_model(model, path, compress_to_fp16=False)
