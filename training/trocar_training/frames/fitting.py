"""The Lightning loop that every network shares: averaged weights, checkpoints, resume and several processes."""

import os
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, Literal

import lightning
import torch
from lightning.pytorch.callbacks import ModelCheckpoint, Timer
from lightning.pytorch.loggers import TensorBoardLogger
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, Dataset, Sampler

from trocar_training.frames.processes import process_counts
from trocar_training.frames.progress import reporting
from trocar_training.frames.schedule import Schedule
from trocar_training.run_folder import save_weights

__all__ = ["Schedule", "Task", "fit", "has_fast_bfloat16"]

_STEPS_PER_CHECKPOINT = 100
_STEPS_PER_AVERAGE = 5
_GPU_WORKERS = 8


class Task(lightning.LightningModule):
    """Subclasses give `losses`. The run's result is the moving average of `network`."""

    cpu_workers = 0  # on a CPU, processes that load samples take cores from the network

    def __init__(self, network: nn.Module, schedule: Schedule) -> None:
        super().__init__()
        self.network, self.schedule = network, schedule
        decay = 1 - _STEPS_PER_AVERAGE / max(_STEPS_PER_AVERAGE, schedule.averaged_share * schedule.steps)
        self.averaged = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(decay), use_buffers=True)
        self.averaged.requires_grad_(False)

    def losses(self, batch: list[Tensor]) -> dict[str, Tensor]:
        raise NotImplementedError

    def on_train_start(self) -> None:
        for module in self.network.modules():
            if isinstance(module, nn.BatchNorm2d | nn.SyncBatchNorm):
                module.train(not self.schedule.freeze_batch_norm)

    def training_step(self, batch: list[Tensor]) -> Tensor:
        # Seeding by step gives a resumed run the dropout of an unbroken one.
        torch.manual_seed(hash((self.schedule.seed, self.global_step, self.global_rank)))
        losses = self.losses(batch)
        self.log_dict(losses, on_step=False, on_epoch=True, sync_dist=True, batch_size=1)
        total = torch.stack(list(losses.values())).sum()
        if not total.isfinite() and self.trainer.precision != "16-mixed":  # whose scaler skips such a step
            raise ValueError(f"The loss is {total.item()} at step {self.global_step}. Try a lower learning rate.")
        return total

    def on_train_batch_end(self, *_: Any) -> None:
        if self.global_step % _STEPS_PER_AVERAGE == 0 or self.global_step == self.schedule.steps:
            self.averaged.update_parameters(self.network)

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        del checkpoint["callbacks"]  # the time limit is for each sitting, not for the whole run

    def configure_optimizers(self) -> Any:
        optimizer = self.schedule.optimiser_for(self)
        scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, self.schedule.rate_factor)
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": scheduler, "interval": "step"}}


class _NextSamples(Sampler[int]):
    """Numbers the samples by the trainer's step, so that a resumed or spread run sees what a plain one would."""

    def __init__(self, trainer: lightning.Trainer, schedule: Schedule) -> None:
        self.trainer, self.batch_size = trainer, schedule.batch_size
        self.epoch_size = min(_STEPS_PER_CHECKPOINT, schedule.steps) * schedule.batch_size

    def __len__(self) -> int:
        return self.epoch_size // self.trainer.world_size

    def __iter__(self) -> Iterator[int]:
        start = self.trainer.global_step * self.batch_size
        return iter(range(start + self.trainer.global_rank, start + self.epoch_size, self.trainer.world_size))


def has_fast_bfloat16() -> bool:
    if torch.cuda.is_available():
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()


def _precision(schedule: Schedule) -> Literal["bf16-mixed", "16-mixed", "32-true"]:
    if schedule.mixed_precision and has_fast_bfloat16():
        return "bf16-mixed"
    return "16-mixed" if schedule.mixed_precision and torch.cuda.is_available() else "32-true"


def fit(
    task: Task, samples: Dataset[tuple[Tensor, ...]], out: Path, max_minutes: float | None, workers: int | None
) -> bool:
    """Train, or go on from the checkpoint in `out`, and write the weights there. Returns whether the run is done."""
    schedule, (local, world), on_gpu = task.schedule, process_counts(), torch.cuda.is_available()
    if schedule.batch_size % world:
        raise ValueError(f"{world} processes cannot share a batch of {schedule.batch_size}. Make it a multiple.")
    if workers is None:
        cores = (os.cpu_count() or 1) // local
        workers = min(_GPU_WORKERS, cores) if on_gpu else min(task.cpu_workers, cores // 2)
    with reporting(schedule.steps) as report:
        trainer = lightning.Trainer(
            accelerator="cuda" if on_gpu else "cpu",
            devices=local,
            num_nodes=world // local,
            strategy="ddp_find_unused_parameters_true" if world > 1 else "auto",
            sync_batchnorm=world > 1 and on_gpu,
            use_distributed_sampler=False,
            max_steps=schedule.steps,
            precision=_precision(schedule),
            gradient_clip_val=schedule.max_gradient_norm,
            logger=TensorBoardLogger(out, name="", version="logs"),
            callbacks=[
                report,
                ModelCheckpoint(out, "checkpoint", enable_version_counter=False),
                Timer(timedelta(minutes=max_minutes) if max_minutes else None, interval="epoch"),
            ],
            enable_model_summary=False,
            enable_progress_bar=False,
        )
        lightning.seed_everything(schedule.seed, verbose=False)
        sampler = _NextSamples(trainer, schedule)
        loader = DataLoader(samples, schedule.batch_size // world, sampler=sampler, num_workers=workers)
        checkpoint = out / "checkpoint.ckpt"
        try:
            trainer.fit(task, loader, ckpt_path=checkpoint if checkpoint.exists() else None, weights_only=True)
        except UnpicklingError as error:
            raise ValueError(
                f"{checkpoint} is damaged, or holds more than tensors. Remove it to start over."
            ) from error
    if trainer.is_global_zero:
        save_weights(out, task.averaged.module.state_dict())
    return trainer.global_step >= schedule.steps
