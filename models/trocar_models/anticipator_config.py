"""The anticipator's architecture, as a bundle's manifest stores it. Presets and ablations are values of one class."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class AnticipatorConfig:
    # "prior" joins the centre and the hub instruments to the rest; "none" leaves each node to itself.
    graph: Literal["prior", "full", "none"] = "prior"
    graph_width: int = 4
    # True: a node also carries its presence, and keeps its own channels. False: boxes only, averaged over the nodes.
    distinct_nodes: bool = True
    width: int = 48
    # The dilation of each causal layer, for each stage.
    stages: tuple[tuple[int, ...], ...] = ((1, 3, 9, 27), (1, 4, 16, 64))
    dropout: float = 0.0
    # Time constants of the fading sums that each stage reads beside a running total. Empty for neither.
    memory_s: tuple[int, ...] = (16, 64, 256)
    # One network for the instruments and another for the phases.
    branch_per_task: bool = False
    # Whether naming the current instruments and phase shapes the features, or is only read off them.
    recognition_trains_features: bool = True
    # Bins of the distribution that gives `minutes` and `probabilities`. With 0, `minutes` is a plain regression.
    onset_bins: int = 10
    remaining_time: bool = True

    def __post_init__(self) -> None:
        if not self.stages:
            raise ValueError("the anticipator needs a stage; one with no layers is ((),)")
        sizes = (self.graph_width, self.width, *self.memory_s, *(step for stage in self.stages for step in stage))
        if min(sizes) < 1 or self.onset_bins < 0:
            raise ValueError("the anticipator's widths, dilations and time constants must be positive")


PRESETS = {
    "live": AnticipatorConfig(),
    "paper": AnticipatorConfig(
        graph_width=16,
        distinct_nodes=False,
        width=16,
        stages=(tuple(2**layer for layer in range(14)),) * 2,
        dropout=0.5,
        memory_s=(),
        branch_per_task=True,
        recognition_trains_features=False,
        onset_bins=0,
        remaining_time=False,
    ),
}
