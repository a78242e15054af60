"""Runs a detector that another library defines, from its exported graph, without that library.

The graph is JSON that can name only torch's Core ATen operators and a little arithmetic, so loading it runs no code.
"""

import json
import operator
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import Tensor, nn

ARITHMETIC: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (operator.getitem, operator.add, operator.sub, operator.mul, operator.floordiv)
}


def _function(name: str) -> Callable[..., Any]:
    if name in ARITHMETIC:
        return ARITHMETIC[name]
    match name.split("."):
        case ["aten", packet, overload]:
            function: Any = getattr(getattr(torch.ops.aten, packet, None), overload, None)
            if torch.Tag.core in getattr(function, "tags", ()):
                return function
    raise ValueError(f"The detector's graph uses {name!r}, which is not a Core ATen operator of this torch.")


def _constant(name: str) -> torch.dtype | torch.layout | torch.memory_format:
    if not isinstance(constant := vars(torch).get(name), torch.dtype | torch.layout | torch.memory_format):
        raise ValueError(f"The detector's graph uses {name!r}, which is not one of torch's types or layouts.")
    return constant


def _references(argument: Any) -> Iterator[int]:
    if isinstance(argument, list):
        for item in argument:
            yield from _references(item)
    elif isinstance(argument, dict) and "value" in argument:
        yield argument["value"]


class ExportedGraph(nn.Module):
    """Values are numbered: the input, then `tensors`, then the result of each of `steps`.

    An argument is a JSON literal, a list of arguments, {"value": number}, {"torch": "int64"} or {"device": null}.
    """

    float_like: Tensor

    def __init__(self, source: str) -> None:
        super().__init__()
        graph, self.source = json.loads(source), source
        self.original_names: list[str] = [tensor["name"] for tensor in graph["tensors"]]
        for index, tensor in enumerate(graph["tensors"]):
            dtype: Any = _constant(tensor["dtype"])
            self.register_buffer(f"tensor_{index}", torch.zeros(tensor["shape"], dtype=dtype))
        self.register_buffer("float_like", torch.zeros(()), persistent=False)  # follows .half() and .to(device)
        self._steps = [(_function(step["operator"]), step["args"], step["kwargs"]) for step in graph["steps"]]
        self._outputs = graph["outputs"]
        readers = [*([args, *kwargs.values()] for _, args, kwargs in self._steps), self._outputs]
        last_reader = {value: step for step, arguments in enumerate(readers) for value in _references(arguments)}
        self._freed: list[list[int]] = [[] for _ in readers]
        for value, step in last_reader.items():
            self._freed[step].append(value)

    def tensors(self) -> list[Tensor]:
        return [self.get_buffer(f"tensor_{index}") for index in range(len(self.original_names))]

    def _resolve(self, argument: Any, values: list[Any]) -> Any:
        match argument:
            case list():
                return [self._resolve(item, values) for item in argument]
            case {"value": number}:
                return values[number]
            case {"torch": name}:
                return self.float_like.dtype if name == "float32" else _constant(name)
            case {"device": _}:
                return self.float_like.device
        return argument

    def forward(self, pictures: Tensor) -> list[Tensor]:
        values: list[Any] = [pictures, *self.tensors()]
        for (function, args, kwargs), freed in zip(self._steps, self._freed, strict=False):
            named = {name: self._resolve(argument, values) for name, argument in kwargs.items()}
            values.append(function(*self._resolve(args, values), **named))
            for number in freed:
                values[number] = None
        return self._resolve(self._outputs, values)
