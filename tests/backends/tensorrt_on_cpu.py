"""Drives the TensorRT backend's compiling, caching and binding over the stand-in, and prints what happened as JSON."""

import json
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import torch

from tests.backends import tensorrt_stand_in
from tests.backends.tensorrt_stand_in import built
from tests.support import texture
from trocar.backends.check import check_backend
from trocar.backends.gpu import Variant, variants
from trocar_models.bundle import load_bundle
from trocar_models.networks.boxes import select_boxes

_BATCH = 2


class Engines:
    name, precision, max_batch = "tensorrt", "fp16", 1

    def __init__(self, bundle, load):
        frames, anticipators = variants(bundle, "cpu")
        self._frame = frames[_BATCH], load(frames[_BATCH])
        self._anticipators = {count: (variant, load(variant)) for count, variant in anticipators.items()}

    def _run(self, variant, engine, *arrays):
        outputs = engine(*map(torch.tensor, arrays))
        return {name: out.numpy().copy() for name, out in zip(variant.network.output_names, outputs, strict=True)}

    def detect(self, pictures):
        """Answers from the batch's last row, beside another picture."""
        outputs = self._run(*self._frame, np.concatenate([255 - pictures, pictures]))
        return {name: output[1:] for name, output in outputs.items()}

    def anticipate(self, ticks, state):
        """Answers from the last row too, beside other streams."""
        variant, engine = self._anticipators[ticks.shape[1]]
        others = len(variant.inputs[0]) - 1
        outputs = self._run(
            variant, engine, *(np.concatenate([*[array / 2] * others, array]) for array in (ticks, state))
        )
        return {name: output[-1:] for name, output in outputs.items()}


class Unconvertible(torch.nn.Module):
    output_names = ("values",)

    def forward(self, values):
        return (values.lgamma() + 1,)


def _selection(engines, manifest):
    """The engine's boxes, scores and instruments, and those that torch selects from the engine's own cells."""
    outputs, settings = engines.detect(texture(size=manifest.input_size)[None]), manifest.frame.detector
    cells = (torch.tensor(outputs[name]).half() for name in ("cell_logits", "cell_boxes"))
    selected = select_boxes(*cells, settings.candidates, settings.slots)
    return {
        "engine": outputs["detections"][0, :, :6].tolist(),
        "torch": torch.column_stack([part[0].float() for part in selected]).tolist(),
    }


def _layer_types(network):
    return sorted({str(value.dtype) for layer in network.layers for value in layer.values if value.numel() > 10_000})


def main(scratch):
    tensorrt_stand_in.install()
    from torch_tensorrt.dynamo.conversion import DYNAMO_CONVERTERS, TRT_INTERPRETER_CALL_PRE_OBSERVER

    from trocar.backends import tensorrt as backend

    operators, refused = Counter(), []

    def survey(module):
        calls = [node for node in module.graph.nodes if node.op.startswith("call")]
        operators.update(str(node.target) for node in calls)
        # The registry is the list of converters, and `get` also asks each one's capability validator.
        refused.append(sorted({str(node.target) for node in calls if DYNAMO_CONVERTERS.get(node) is None}))

    def load(variant):
        return backend.load_engine(variant, bundle, scratch / "timings")

    bundle, report = load_bundle(), {}
    with TRT_INTERPRETER_CALL_PRE_OBSERVER.add(survey):
        Engines(bundle, load)
        try:
            backend.build_engine(Variant("bad", Unconvertible(), (torch.ones(3),)), scratch / "timings")
        except RuntimeError as error:
            report["unconvertible"] = type(error).__name__
    report |= {"operators": operators, "refused": refused, "builds": [len(built)]}
    report["cleared_flags"] = [[call.args[0] for call in each.config.clear_flag.mock_calls] for each in built]
    report["layer_types"] = [_layer_types(each.network) for each in built]

    engines = Engines(bundle, load)
    report["builds"].append(len(built))
    report |= {"differences": check_backend(engines, bundle), "selection": _selection(engines, bundle.manifest)}

    backend.tensorrt.__version__ = "11.1.1"
    load(variants(bundle, "cpu")[1][1])
    report["builds"].append(len(built))
    print(json.dumps(report))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
