"""A run's folder: `run.json` says what was trained, and `weights.safetensors` holds the result."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import msgspec
from safetensors.torch import save
from torch import Tensor

SETTINGS = "run.json"
WEIGHTS = "weights.safetensors"

AnyRun = TypeVar("AnyRun")


def _write_whole(path: Path, content: bytes) -> None:
    """Neither a kill nor another process of the same run can leave half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.environ.get('RANK', 0)}")
    partial.write_bytes(content)
    partial.replace(path)


def read_settings(folder: Path, kind: type[AnyRun], command: str) -> AnyRun:
    try:
        return msgspec.json.decode((folder / SETTINGS).read_bytes(), type=kind)
    except (OSError, msgspec.DecodeError) as error:
        raise ValueError(f"{folder} is not a run of `trocar-train {command}`: {error}") from error


def begin_run(folder: Path, run: object, command: str) -> None:
    """Record the run, unless the folder holds a different one, whose checkpoint would be resumed by mistake."""
    if (folder / SETTINGS).exists():
        stored = vars(read_settings(folder, type(run), command))
        if changed := [name for name, value in vars(run).items() if value != stored[name]]:
            raise ValueError(
                f"{folder} holds a run with other settings ({', '.join(changed)}, in its {SETTINGS}). "
                "Repeat its command to resume it, or name another --out."
            )
    _write_whole(folder / SETTINGS, msgspec.json.format(msgspec.json.encode(run)))


def save_weights(folder: Path, weights: Mapping[str, Tensor], metadata: dict[str, str] | None = None) -> None:
    # Copies, because safetensors refuses tied weights.
    _write_whole(folder / WEIGHTS, save({name: item.contiguous().clone() for name, item in weights.items()}, metadata))
