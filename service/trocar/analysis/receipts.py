"""Lets a second run over a folder skip what is done.

An output that was interrupted is a valid file too, so each has a hidden receipt beside it that says what it came from.
"""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from trocar.outputs.tables import STDOUT
from trocar.sources.base import Source
from trocar.sources.videos import is_annotated

_UNFINISHED = b"unfinished"


def _receipt(output: Path) -> Path:
    return output.parent / f".{output.name}.trocar"


def is_output(path: Path) -> bool:
    return _receipt(path).exists() or is_annotated(path)


class Receipts:
    """`settings` is anything else that the results depend on."""

    def __init__(self, source: Source, outputs: Iterable[Path], settings: object) -> None:
        self._outputs = list(outputs)
        inputs = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in source.files if file.exists()]
        self._origin = hashlib.sha256(ascii((inputs, settings)).encode()).hexdigest()

    def are_done(self) -> bool:
        return bool(self._outputs) and all(
            path.exists() and _receipt(path).exists() and _receipt(path).read_bytes() == self._text(path)
            for path in self._outputs
        )

    def write(self, finished: bool) -> None:
        for path in self._outputs:
            if path != STDOUT:
                _receipt(path).write_bytes(self._text(path) if finished else _UNFINISHED)

    def _text(self, output: Path) -> bytes:
        return f"{self._origin} {output.stat().st_size}\n".encode()
