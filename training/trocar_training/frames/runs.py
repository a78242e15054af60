"""The settings of a detector or triplet run."""

from dataclasses import dataclass, field
from pathlib import Path

from trocar_models.frame_config import FrameConfig
from trocar_models.vocabulary import Vocabulary
from trocar_training import run_folder
from trocar_training.frames.schedule import Schedule

_COMMANDS = "detector` or `triplets"


@dataclass(frozen=True)
class FrameRun:
    preset: str
    config: FrameConfig
    vocabulary: Vocabulary
    operations: tuple[str, ...] = ()  # that it trains on, or that the bundle it started from was trained on
    validation: tuple[str, ...] = ()
    threshold_operations: tuple[str, ...] = ()  # left out for choosing the default threshold
    schedules: dict[str, Schedule] = field(default_factory=dict)
    only: tuple[str, ...] | None = None  # the operations that it may train on
    boxed_operations: tuple[str, ...] | None = None  # those whose boxes it may read
    pretrained: bool = True
    teacher: str | None = None  # a DINOv2 whose features the detector imitates
    box_style: str | None = None  # the data set whose way of drawing boxes is served
    views: int = 4
    started_from: tuple[str, ...] = ()  # hashes of the weights that it builds on

    @property
    def held_out(self) -> set[str]:
        return {*self.validation, *self.threshold_operations}

    def may_train_on(self, operation: str) -> bool:
        held_out = operation in self.validation or operation in self.threshold_operations
        return not held_out and (self.only is None or operation in self.only)


def read_run(folder: Path) -> FrameRun:
    return run_folder.read_settings(folder, FrameRun, _COMMANDS)


def begin_run(folder: Path, run: FrameRun) -> None:
    run_folder.begin_run(folder, run, _COMMANDS)
