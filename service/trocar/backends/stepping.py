"""Joins the anticipator steps of streams that ask at the same time."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import NamedTuple

from trocar.backends.base import Tensors
from trocar_models.ticks import Floats


class _Request(NamedTuple):
    ticks: Floats
    state: Floats
    outputs: Future[Tensors]


class JointSteps:
    """Whichever caller gets the GPU steps all who are waiting. A lone caller runs at once, on its own thread."""

    def __init__(self, step: Callable[[Sequence[Floats], Sequence[Floats]], Tensors], max_steps: int) -> None:
        self._step, self._max_steps = step, max_steps
        self._waiting: deque[_Request] = deque()
        self._turn = threading.Lock()

    def __call__(self, ticks: Floats, state: Floats) -> Tensors:
        own = _Request(ticks[0], state[0], Future())
        self._waiting.append(own)
        with self._turn:
            while not own.outputs.done():
                self._run([self._waiting.popleft() for _ in range(min(len(self._waiting), self._max_steps))])
        return own.outputs.result()

    def _run(self, requests: list[_Request]) -> None:
        try:
            outputs = self._step([request.ticks for request in requests], [request.state for request in requests])
        except Exception as error:
            for request in requests:
                request.outputs.set_exception(error)
            return
        for row, request in enumerate(requests):
            # Copied, or each stream's state would keep the whole batch alive.
            request.outputs.set_result({name: tensor[row, None].copy() for name, tensor in outputs.items()})
