"""Ctrl-C that never lands in the middle of a write."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self


class Interrupts:
    """Turns SIGINT and SIGTERM into `KeyboardInterrupt`, but only once the current `held` block has finished."""

    def __init__(self) -> None:
        self._holding = self._pending = False

    def __enter__(self) -> Self:
        self._before = {number: signal.signal(number, self._handle) for number in (signal.SIGINT, signal.SIGTERM)}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)

    @contextmanager
    def held(self) -> Iterator[None]:
        self._holding = True
        try:
            yield
        finally:
            self._holding = False
        if self._pending:
            self._pending = False
            raise KeyboardInterrupt

    def _handle(self, *_: object) -> None:
        if not self._holding:
            raise KeyboardInterrupt
        self._pending = True
