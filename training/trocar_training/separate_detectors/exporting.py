"""From a library's detector to the graph that a bundle holds."""

import json
import warnings
from typing import Any

import torch
from torch import nn

from trocar_models.networks.exported import ARITHMETIC, ExportedGraph


def _encoded(argument: Any, numbers: dict[torch.fx.Node, int]) -> Any:
    match argument:
        case torch.fx.Node():
            return {"value": numbers[argument]}
        case list() | tuple():
            return [_encoded(item, numbers) for item in argument]
        case torch.dtype() | torch.layout() | torch.memory_format():
            return {"torch": str(argument).removeprefix("torch.")}
        case torch.device():
            return {"device": None}
    return argument


@torch.no_grad()
def export_graph(detector: nn.Module, size: tuple[int, int]) -> ExportedGraph:
    """For pictures of (height, width), in batches of any size."""
    pictures = torch.zeros(2, *size, 3, dtype=torch.uint8)
    with warnings.catch_warnings(action="ignore"):  # of the libraries' caches, which a graph has no need of
        program = torch.export.export(detector.eval(), (pictures,), dynamic_shapes=[{0: torch.export.Dim.DYNAMIC}])
        program = program.run_decompositions()
    stored = {**program.state_dict, **program.constants}
    names = {spec.arg.name: spec.target for spec in program.graph_signature.input_specs}
    (result,) = program.graph.find_nodes(op="output")

    # Only what the outputs depend on, which leaves out the assertions that export adds.
    needed = set(result.all_input_nodes)
    for node in reversed(program.graph.nodes):
        needed.update(node.all_input_nodes if node in needed else ())
    nodes = [node for node in program.graph.nodes if node in needed]
    inputs = sorted((node for node in nodes if node.op == "placeholder"), key=lambda node: bool(names[node.name]))
    calls = [node for node in nodes if node.op == "call_function"]
    numbers = {node: number for number, node in enumerate(inputs + calls)}
    tensors: list[tuple[str | None, Any]] = [(name, stored[name]) for node in inputs if (name := names[node.name])]
    description = {
        "tensors": [
            {"name": name, "shape": tensor.shape, "dtype": _encoded(tensor.dtype, numbers)["torch"]}
            for name, tensor in tensors
        ],
        "steps": [
            {
                "operator": node.target.__name__ if node.target in ARITHMETIC.values() else str(node.target),
                "args": _encoded(node.args, numbers),
                "kwargs": {name: _encoded(value, numbers) for name, value in node.kwargs.items()},
            }
            for node in calls
        ],
        "outputs": _encoded(result.args[0], numbers),
    }
    graph = ExportedGraph(json.dumps(description))
    for buffer, (_, tensor) in zip(graph.tensors(), tensors, strict=True):
        buffer.copy_(tensor)
    return graph
