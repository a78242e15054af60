"""How a run trains. The defaults made the default bundle's anticipator."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Augmentation:
    """Each `_share` is the fraction of training streams that get that treatment."""

    stretch: float = 0.3  # deviation of the log speed, of the whole operation and again of each phase
    spliced_share: float = 0.5  # with phases taken from other operations
    recorded_share: float = 0.0  # with the operation's own real detections, where it has them
    replayed_share: float = 0.25  # with real errors replayed from other operations
    varied_share: float = 0.3  # with another simulated detector than the benchmark's
    late_start_share: float = 0.25
    gap_share: float = 0.3


@dataclass(frozen=True)
class LossWeights:
    onset: float = 1.0
    minutes: float = 1.0
    # An error while the class is present, which wMAE ignores, against one inside or outside the horizon.
    present: float = 0.07
    phase: float = 0.3
    instruments: float = 1.0
    remaining: float = 0.05
    # The time left has a long upper tail, so this 80% interval is shorter than the one from 10 to 90%.
    remaining_quantiles: tuple[float, float, float] = (0.04, 0.5, 0.85)
    # The paper's weights of wMAE, inMAE, pMAE and eMAE, for a network that regresses the minutes.
    regression: tuple[float, float, float, float] = (0.9, 0.1, 0.8, 0.3)
    # The horizons that get that loss; None for all. The others are trained on their plain mean absolute error.
    horizons_min: tuple[float, ...] | None = None


@dataclass(frozen=True)
class Settings:
    steps: int = 3000  # of one stream each
    optimiser: Literal["muon", "adamw"] = "muon"
    learning_rate: float = 0.005
    weight_decay: float = 0.25
    seed: int = 0
    # Neighbouring seconds say much the same, so the loss looks at one in every few.
    loss_every_s: int = 4
    augmentation: Augmentation = field(default_factory=Augmentation)
    loss: LossWeights = field(default_factory=LossWeights)


SETTINGS = {
    "live": Settings(),
    "paper": Settings(
        steps=4000,
        optimiser="adamw",
        learning_rate=0.002,
        weight_decay=0.0,
        loss_every_s=1,
        augmentation=Augmentation(0, 0, 0, 0, 0, 0, 0),
    ),
}
