"""One progress bar for a whole stage, or a line for each checkpoint where there is no terminal."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import lightning
from lightning.fabric.utilities.warnings import PossibleUserWarning
from rich.progress import Progress

from trocar_training.progress_bar import is_first_process, progress_bar

log = logging.getLogger(__name__)


class _Report(lightning.Callback):
    def __init__(self, progress: Progress, steps: int) -> None:
        self._progress, self._bar = progress, progress.add_task("Training", total=steps)

    def on_train_batch_end(self, trainer: lightning.Trainer, *_: Any) -> None:
        self._progress.update(self._bar, completed=trainer.global_step)

    def on_train_epoch_end(self, trainer: lightning.Trainer, *_: Any) -> None:
        losses = ", ".join(f"{name} {float(value):.3f}" for name, value in trainer.callback_metrics.items())
        self._progress.update(self._bar, description=losses)
        if self._progress.disable and is_first_process():
            log.info("Step %d of %d: %s", trainer.global_step, trainer.max_steps, losses)


@contextmanager
def reporting(steps: int) -> Iterator[lightning.Callback]:
    """Also silences Lightning's banners, and its advice on settings that are chosen here on purpose."""
    for name in ("lightning.pytorch", "lightning.fabric"):
        logging.getLogger(name).setLevel(logging.WARNING)
    with warnings.catch_warnings(), progress_bar() as progress:
        warnings.filterwarnings("ignore", category=PossibleUserWarning)
        warnings.filterwarnings("ignore", "Checkpoint directory .* exists")
        warnings.filterwarnings("ignore", category=FutureWarning, module="lightning")
        yield _Report(progress, steps)
