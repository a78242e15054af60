"""From the anticipator's features to minutes and probabilities."""

import torch
from torch import Tensor, nn

# Forecasts are the mean of the middle quarter of the weighted distribution: a median that cannot jump.
_MIDDLE_SHARE = 0.25
_REMAINING_SCALE_MIN = 10.0


class OnsetDistribution(nn.Module):
    """Reads forecasts off a distribution over when each class begins: now, in one of the bins, or later.

    `costs` [classes, horizons, outcomes] is what a minute of error costs under each outcome; training sets it. The
    median under those costs is the forecast with the least expected error.
    """

    edges_min: Tensor
    widths_min: Tensor
    within: Tensor
    before_middle: Tensor
    costs: Tensor

    def __init__(self, classes: int, horizons_min: tuple[float, ...], bins: int) -> None:
        super().__init__()
        even = (round(horizons_min[-1] * step / bins, 6) for step in range(bins))
        edges = torch.tensor(sorted({*even, *horizons_min}), dtype=torch.float32)
        self.outcomes = len(edges) + 1
        # Outcome 0 is "now", outcome k is (edges[k - 1], edges[k]], and the last is "later".
        within = torch.cat([edges, torch.tensor([torch.inf])]) <= torch.tensor(horizons_min)[:, None]
        outcome, bin_outcome = torch.arange(self.outcomes)[:, None], torch.arange(1, len(edges))
        constants = {
            "edges_min": edges,
            "widths_min": edges.diff() * within[:, 1:-1],  # [horizons, bins]
            "within": within.T.float().contiguous(),  # [outcomes, horizons]
            "before_middle": (outcome < bin_outcome) + (outcome == bin_outcome) / 2,  # [outcomes, bins]
        }
        for name, constant in constants.items():
            self.register_buffer(name, constant, persistent=False)
        self.register_buffer("costs", torch.ones(classes, len(horizons_min), self.outcomes))

    def forward(self, logits: Tensor) -> tuple[Tensor, Tensor]:
        """logits [B, T, classes, outcomes] -> minutes and probabilities, each [B, T, classes, horizons]."""
        chances = logits.softmax(-1)
        weighted = chances[..., None, :] * self.costs
        passed = (weighted / weighted.sum(-1, keepdim=True)) @ self.before_middle
        still_to_wait = (0.5 + (0.5 - passed) / _MIDDLE_SHARE).clamp(0, 1)
        return (still_to_wait * self.widths_min).sum(-1), (chances @ self.within).clamp(0, 1)


def reconcile(minutes: Tensor, horizons_min: tuple[float, ...]) -> Tensor:
    """Clamp minutes [..., horizons] so that a longer horizon's forecast is never sooner, nor later in proportion."""
    forecasts = [minutes[..., :1].clamp(0, horizons_min[0])]
    for index in range(1, len(horizons_min)):
        soonest = forecasts[-1]
        latest = (soonest * (horizons_min[index] / horizons_min[index - 1])).clamp(max=horizons_min[index])
        forecasts.append(torch.minimum(torch.maximum(minutes[..., index : index + 1], soonest), latest))
    return torch.cat(forecasts, -1)


class RemainingTime(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.steps = nn.Linear(width, 3)

    def forward(self, features: Tensor) -> Tensor:
        """features [B, T, width] -> the low, median and high minutes, [B, T, 3]."""
        steps = nn.functional.softplus(self.steps(features).float()) * _REMAINING_SCALE_MIN
        low, to_median, to_high = steps[..., :1], steps[..., 1:2], steps[..., 2:]
        return torch.cat([low, low + to_median, low + to_median + to_high], -1)
