"""Converts the networks to OpenVINO, and the detector's convolutions to INT8."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.preprocessing import Pixels
from trocar_models.quiet_openvino import openvino


def to_openvino(network: FrameNetwork | Anticipator, *inputs: Tensor) -> Any:
    with torch.no_grad():
        model = openvino.convert_model(torch.export.export(network, inputs))
    model.reshape({index: list(tensor.shape) for index, tensor in enumerate(inputs)})
    for output, name in zip(model.outputs, network.output_names, strict=True):
        output.get_tensor().set_names({name})
    return model


def quantise(model: Any, pictures: Sequence[Pixels]) -> Any:
    """The heads and MCIT-IG stay in floating point: they are a small share of the time and most of the error."""
    import nncf  # after OpenVINO, whose import here has turned usage reports off

    nncf.set_log_level(logging.WARNING)
    feeding, pending = set(), [model.output("cell_logits").get_node()]
    while pending:
        node = pending.pop()
        if node.get_friendly_name() not in feeding:
            feeding.add(node.get_friendly_name())
            pending += [value.get_node() for value in node.input_values()]
    others = [
        node.get_friendly_name()
        for node in model.get_ops()
        if node.get_friendly_name() not in feeding or node.get_type_name() == "MatMul"
    ]
    return nncf.quantize(
        model,
        nncf.Dataset([picture[None] for picture in pictures]),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(pictures),
        ignored_scope=nncf.IgnoredScope(names=others, validate=False),
    )


def save(model: Any, path: Path) -> None:
    openvino.save_model(model, path, compress_to_fp16=False)
