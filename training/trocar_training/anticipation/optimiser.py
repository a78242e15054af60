"""Muon for the stages' matrices and AdamW for the rest, as the one optimiser that Lightning's loop takes."""

from collections.abc import Callable
from typing import Any

import torch
from torch.optim import AdamW, Muon, Optimizer

from trocar_models.networks.anticipator import Anticipator


class MuonWithAdamW(Optimizer):
    """One stream's gradient points in few directions. Muon evens them out, and forecasts better than AdamW alone."""

    def __init__(self, network: Anticipator, learning_rate: float, weight_decay: float) -> None:
        matrices = {name: weights for name, weights in network.named_parameters() if weights.ndim == 2}
        hidden = [weights for name, weights in matrices.items() if ".stages." in name]
        outer = [weights for name, weights in matrices.items() if ".stages." not in name]
        vectors = [weights for weights in network.parameters() if weights.ndim != 2]
        self.parts: list[Optimizer] = [
            Muon(hidden, learning_rate, weight_decay, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
            AdamW(outer, learning_rate, weight_decay=weight_decay),
            AdamW(vectors, learning_rate, weight_decay=0.0),
        ]
        super().__init__([part.param_groups[0] for part in self.parts], {})

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        with torch.enable_grad():
            loss = closure() if closure else None
        for part, group in zip(self.parts, self.param_groups, strict=True):
            part.param_groups, part.state = [group], self.state  # loading a checkpoint replaces both
            part.step()
        return loss
