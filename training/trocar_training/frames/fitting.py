"""The Lightning loop that the detector and MCIT-IG share: schedule, averaged weights, checkpoints and resume."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any

import lightning
import torch
from lightning.pytorch.callbacks import ModelCheckpoint, Timer
from lightning.pytorch.loggers import TensorBoardLogger
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, Dataset, Sampler

_STEPS_PER_CHECKPOINT = 100
_STEPS_PER_AVERAGE = 5


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch_size: int
    learning_rate: float
    weight_decay: float = 0.05
    seed: int = 0
    augment: bool = True

    def rate_factor(self, step: int) -> float:
        warm_up = min(1.0, (step + 1) / (0.02 * self.steps))
        return warm_up * (0.02 + 0.98 * (1 + math.cos(math.pi * step / self.steps)) / 2)


class Task(lightning.LightningModule):
    """Subclasses give `losses`. The run's result is the moving average of `network`."""

    def __init__(self, network: nn.Module, schedule: Schedule) -> None:
        super().__init__()
        self.network, self.schedule = network, schedule
        decay = max(0.0, 1 - _STEPS_PER_AVERAGE / (0.04 * schedule.steps))
        self.averaged = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(decay), use_buffers=True)
        self.averaged.requires_grad_(False)

    def losses(self, batch: list[Tensor]) -> dict[str, Tensor]:
        raise NotImplementedError

    def training_step(self, batch: list[Tensor]) -> Tensor:
        losses = self.losses(batch)
        self.log_dict(losses, prog_bar=True, on_step=False, on_epoch=True)
        return torch.stack(list(losses.values())).sum()

    def on_train_batch_end(self, *_: Any) -> None:
        if self.global_step % _STEPS_PER_AVERAGE == 0:
            self.averaged.update_parameters(self.network)

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        del checkpoint["callbacks"]  # the time limit is for each sitting, not for the whole run

    def configure_optimizers(self) -> Any:
        trained = [parameter for parameter in self.parameters() if parameter.requires_grad]
        groups: list[dict[str, Any]] = [
            {"params": [parameter for parameter in trained if parameter.ndim > 1]},
            {"params": [parameter for parameter in trained if parameter.ndim <= 1], "weight_decay": 0.0},
        ]
        optimizer = torch.optim.AdamW(groups, self.schedule.learning_rate, weight_decay=self.schedule.weight_decay)
        scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, self.schedule.rate_factor)
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": scheduler, "interval": "step"}}


class _NextSamples(Sampler[int]):
    """Numbers the samples by the trainer's step, so that a resumed run sees what an unbroken one would."""

    def __init__(self, trainer: lightning.Trainer, schedule: Schedule) -> None:
        self.trainer, self.batch_size = trainer, schedule.batch_size
        self.epoch_size = min(_STEPS_PER_CHECKPOINT, schedule.steps) * schedule.batch_size

    def __len__(self) -> int:
        return self.epoch_size

    def __iter__(self) -> Iterator[int]:
        start = self.trainer.global_step * self.batch_size
        return iter(range(start, start + self.epoch_size))


def has_fast_bfloat16() -> bool:
    return torch.cuda.is_available() or torch.cpu._is_avx512_bf16_supported()


def fit(task: Task, samples: Dataset[tuple[Tensor, ...]], out: Path, max_minutes: float | None, workers: int) -> bool:
    """Train, or go on from the checkpoint in `out`, and write the weights there. Returns whether the run is done."""
    trainer = lightning.Trainer(
        devices=1,
        max_steps=task.schedule.steps,
        precision="bf16-mixed" if has_fast_bfloat16() else "32-true",
        gradient_clip_val=10.0,
        logger=TensorBoardLogger(out, name="", version="logs"),
        callbacks=[
            ModelCheckpoint(out, "checkpoint", enable_version_counter=False),
            Timer(timedelta(minutes=max_minutes) if max_minutes else None, interval="epoch"),
        ],
        enable_model_summary=False,
    )
    lightning.seed_everything(task.schedule.seed, verbose=False)
    sampler = _NextSamples(trainer, task.schedule)
    loader = DataLoader(samples, task.schedule.batch_size, sampler=sampler, num_workers=workers)
    checkpoint = out / "checkpoint.ckpt"
    trainer.fit(task, loader, ckpt_path=checkpoint if checkpoint.exists() else None, weights_only=True)
    weights = task.averaged.module.state_dict()
    save_file({name: tensor.contiguous() for name, tensor in weights.items()}, out / "weights.safetensors")
    return trainer.global_step >= task.schedule.steps
