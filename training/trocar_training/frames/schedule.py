"""How one stage of training is optimised."""

import math
from dataclasses import dataclass, field
from typing import Any, Literal

import torch
from torch import nn

_MOMENTUM = 0.9


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch_size: int  # over all processes
    learning_rate: float
    weight_decay: float = 0.05
    seed: int = 0
    augment: bool = True
    optimiser: Literal["adamw", "adam", "sgd"] = "adamw"
    # For parameters whose name holds the key; the first key that fits counts.
    rate_factors: dict[str, float] = field(default_factory=dict)
    warm_up_share: float = 0.02
    # The rate falls along a cosine, or else by `decay` once in every `decay_steps`.
    decay_steps: int | None = None
    decay: float = 1.0
    max_gradient_norm: float = 10.0
    averaged_share: float = 0.04  # the time constant of the weights' moving average; 0 keeps the last weights
    freeze_batch_norm: bool = False
    mixed_precision: bool = True

    def rate_factor(self, step: int) -> float:
        warm_up = min(1.0, (step + 1) / max(1.0, self.warm_up_share * self.steps))
        if self.decay_steps:
            return warm_up * self.decay ** (step // self.decay_steps)
        return warm_up * (0.02 + 0.98 * (1 + math.cos(math.pi * step / self.steps)) / 2)

    def optimiser_for(self, module: nn.Module) -> torch.optim.Optimizer:
        groups: dict[tuple[float, bool], list[nn.Parameter]] = {}
        for name, parameter in module.named_parameters():
            if parameter.requires_grad:
                factor = next((factor for part, factor in self.rate_factors.items() if part in name), 1.0)
                groups.setdefault((factor, parameter.ndim <= 1), []).append(parameter)
        settings: list[dict[str, Any]] = [
            {"params": own, "lr": self.learning_rate * factor, "weight_decay": 0.0 if is_vector else self.weight_decay}
            for (factor, is_vector), own in sorted(groups.items(), key=lambda group: group[0])
        ]
        if self.optimiser == "sgd":
            return torch.optim.SGD(settings, momentum=_MOMENTUM)
        return (torch.optim.AdamW if self.optimiser == "adamw" else torch.optim.Adam)(settings)
