"""Train the anticipator on labelled operations."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor

from trocar_models.anticipator_config import AnticipatorConfig
from trocar_models.bundle import ANTICIPATOR_WEIGHTS, load_bundle
from trocar_models.networks.anticipator import Anticipator
from trocar_models.vocabulary import Vocabulary
from trocar_training.anticipation.losses import anticipation_losses, outcome_costs
from trocar_training.anticipation.optimiser import MuonWithAdamW
from trocar_training.anticipation.runs import Run, start_run
from trocar_training.anticipation.settings import Settings
from trocar_training.anticipation.streams import Stream, TrainingStreams
from trocar_training.anticipation.truth import minutes_until
from trocar_training.data.cholec80 import Operation
from trocar_training.frames.fitting import Schedule, Task, fit


class AnticipationTask(Task):
    network: Anticipator

    def __init__(self, network: Anticipator, settings: Settings, typical_length_s: float) -> None:
        schedule = Schedule(settings.steps, 1, settings.learning_rate, settings.weight_decay, settings.seed)
        super().__init__(network, schedule)
        self.settings, self.typical_length_s = settings, typical_length_s

    def losses(self, batch: list[Tensor]) -> dict[str, Tensor]:
        # Seeding by step gives a resumed run the dropout of an unbroken one.
        torch.manual_seed(self.settings.seed * self.settings.steps + self.global_step)
        weights, every_s = self.settings.loss, self.settings.loss_every_s
        return anticipation_losses(self.network, Stream(*batch), weights, every_s, self.typical_length_s)

    def configure_optimizers(self) -> Any:
        if self.settings.optimiser == "adamw":
            return super().configure_optimizers()
        optimizer = MuonWithAdamW(self.network, self.settings.learning_rate, self.settings.weight_decay)
        scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, self.schedule.rate_factor)
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": scheduler, "interval": "step"}}


def train(
    operations: Sequence[Operation],
    vocabulary: Vocabulary,
    config: AnticipatorConfig,
    settings: Settings,
    out: Path,
    max_minutes: float | None = None,
    from_bundle: Path | None = None,
) -> bool:
    """Train into `out`, or go on from its checkpoint. Returns whether the run is done."""
    torch.manual_seed(settings.seed)
    network, inherited = Anticipator(config, vocabulary), tuple[str, ...]()
    if from_bundle:
        manifest = load_bundle(from_bundle).manifest
        if (manifest.anticipator, manifest.vocabulary) != (config, vocabulary):
            raise ValueError(f"{from_bundle} has another preset or vocabulary; fine-tuning needs the same ones")
        network.load_state_dict(load_file(from_bundle / ANTICIPATOR_WEIGHTS))
        inherited = manifest.training_operations["anticipator"]
    names = sorted({*inherited, *(operation.name for operation in operations)})
    start_run(out, Run(config, vocabulary, tuple(names), settings))
    until_min = torch.from_numpy(np.concatenate([minutes_until(operation, vocabulary) for operation in operations]))
    if network.onset:
        network.onset.costs.copy_(outcome_costs(network.onset, until_min, settings.loss.present))
    task = AnticipationTask(network, settings, len(until_min) / len(operations))
    streams = TrainingStreams(operations, vocabulary, settings.augmentation, settings.seed)
    return fit(task, streams, out, max_minutes, workers=0)
