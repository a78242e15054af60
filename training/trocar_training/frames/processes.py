"""This process's place in a run that `torchrun` spread over several GPUs or machines."""

import os

import torch
from torch import Tensor, distributed


def process_counts() -> tuple[int, int]:
    """The processes on this machine, and in all."""
    return int(os.environ.get("LOCAL_WORLD_SIZE", 1)), int(os.environ.get("WORLD_SIZE", 1))


def own_device() -> torch.device:
    return torch.device(f"cuda:{os.environ.get('LOCAL_RANK', 0)}" if torch.cuda.is_available() else "cpu")


def batch_total(weights: Tensor) -> Tensor:
    """What to divide a summed loss by, so that the processes' mean gradient is that of their whole batch."""
    total = weights.detach().sum()
    if not distributed.is_initialized():
        return total.clamp(1)
    distributed.all_reduce(total)
    return total.clamp(1) / distributed.get_world_size()
