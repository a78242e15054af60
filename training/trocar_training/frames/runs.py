"""The folder of a detector or triplet run: its settings, and its weights."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from trocar_models.frame_config import FrameConfig
from trocar_models.vocabulary import Vocabulary
from trocar_training.frames.fitting import Schedule

WEIGHTS = "weights.safetensors"
_SETTINGS = "run.json"


@dataclass(frozen=True)
class FrameRun:
    preset: str
    config: FrameConfig
    vocabulary: Vocabulary
    operations: tuple[str, ...]  # that it trains on
    validation: tuple[str, ...]
    threshold_operations: tuple[str, ...]  # left out for choosing the default threshold
    schedules: dict[str, Schedule]

    @property
    def held_out(self) -> set[str]:
        return {*self.validation, *self.threshold_operations}


def read_run(folder: Path) -> FrameRun:
    try:
        return msgspec.json.decode((folder / _SETTINGS).read_bytes(), type=FrameRun)
    except (OSError, msgspec.DecodeError) as error:
        raise ValueError(f"{folder} is not a run of `trocar-train detector` or `triplets`: {error}") from error


def begin_run(folder: Path, run: FrameRun) -> None:
    """Store the settings, or check that they are those of the run that is being resumed."""
    if (folder / _SETTINGS).exists() and read_run(folder) != run:
        raise ValueError(f"{folder} holds a run with other settings. Repeat its command, or name another --out.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _SETTINGS).write_bytes(msgspec.json.format(msgspec.json.encode(run)))
