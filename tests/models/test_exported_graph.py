import json

import pytest
import torch

from trocar_models.networks.exported import ExportedGraph


def graph(operator, *args, **kwargs):
    steps = [{"operator": operator, "args": args, "kwargs": kwargs}]
    return ExportedGraph(json.dumps({"tensors": [], "steps": steps, "outputs": [{"value": 1}]}))


def test_floats_follow_the_modules_precision():
    cast = graph("aten._to_copy.default", {"value": 0}, dtype={"torch": "float32"}, device={"device": None})
    picture = torch.tensor([3], dtype=torch.uint8)
    torch.testing.assert_close(cast(picture), [torch.tensor([3.0])])
    torch.testing.assert_close(cast.half()(picture), [torch.tensor([3.0]).half()])


@pytest.mark.parametrize(
    "operator", ["aten.from_file.default", "os.system", "call", "aten.add.__class__", "aten.no.such"]
)
def test_only_core_operators_can_be_named(operator):
    with pytest.raises(ValueError, match="not a Core ATen operator"):
        graph(operator, "argument")


def test_only_types_and_layouts_can_be_passed():
    with pytest.raises(ValueError, match="not one of torch's types"):
        graph("getitem", [{"torch": "load"}], 0)(torch.zeros(1))
