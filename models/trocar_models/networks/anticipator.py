"""GCN-MSTCN: from ticks to the minutes until each instrument and phase.

There is one definition. With T = 1 it is the cached step, and with any other T the same ticks in one pass.
"""

from itertools import islice
from typing import NamedTuple

import torch
from torch import Tensor, nn

from trocar_models.anticipator_config import AnticipatorConfig
from trocar_models.networks.causal_tcn import Memory, Stage
from trocar_models.networks.forecast_heads import OnsetDistribution, RemainingTime, reconcile
from trocar_models.networks.instrument_graph import InstrumentGraph
from trocar_models.ticks import FIELDS_PER_INSTRUMENT
from trocar_models.vocabulary import Vocabulary

# A few false frames in a second of 25 count for nothing, and a flickering instrument counts in full, as at 1 fps.
_ABSENT_BELOW, _PRESENT_ABOVE = 0.2, 0.6


def dead_zone(share: Tensor) -> Tensor:
    return ((share - _ABSENT_BELOW) / (_PRESENT_ABOVE - _ABSENT_BELOW)).clamp(0, 1)


class Recognition(NamedTuple):
    """One stage's logits for what is happening now."""

    instruments: Tensor  # [B, T, instruments]
    phase: Tensor  # [B, T, phases]


class Branch(nn.Module):
    """The graph and the stages. The first stage remembers detections, and later ones what the last one recognised."""

    def __init__(self, config: AnticipatorConfig, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.config, self.instrument_count = config, len(vocabulary.instruments)
        self.graph = InstrumentGraph(config, vocabulary)
        detected, recognised = 2 + self.instrument_count, self.instrument_count + len(vocabulary.phases)
        stages: list[Stage] = []
        for dilations in config.stages:
            inputs = config.width if stages else self.graph.output_size + detected * config.distinct_nodes
            memory = Memory(recognised if stages else detected, config.memory_s) if config.memory_s else None
            stages.append(Stage(inputs, config.width, dilations, config.dropout, memory))
        self.stages = nn.ModuleList(stages)
        self.recognisers = nn.ModuleList(nn.Linear(config.width, recognised) for _ in stages)
        self.states_per_stage = [len(stage.state_sizes) for stage in stages]
        self.state_sizes = [size for stage in stages for size in stage.state_sizes]

    def forward(self, ticks: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Recognition], list[Tensor]]:
        """ticks [B, T, tick_size] -> features [B, T, width], each stage's recognition, and the next states."""
        fields = ticks[..., 1:].reshape(*ticks.shape[:2], self.instrument_count, FIELDS_PER_INSTRUMENT)
        observed, presence = ticks[..., :1], dead_zone(fields[..., 0])
        signals = torch.cat([observed, 1 - observed, presence], -1)
        features = self.graph(presence, fields[..., 1:])
        if self.config.distinct_nodes:
            features = torch.cat([features, signals], -1)
        past, recognitions, next_states = iter(states), list[Recognition](), []
        for stage, recogniser, count in zip(self.stages, self.recognisers, self.states_per_stage, strict=True):
            if recognitions:
                last = recognitions[-1]
                signals = dead_zone(torch.cat([last.instruments.sigmoid(), last.phase.softmax(-1)], -1).detach())
            features, stage_states = stage(features, signals, list(islice(past, count)))
            logits = recogniser(features if self.config.recognition_trains_features else features.detach()).float()
            recognitions.append(Recognition(logits[..., : self.instrument_count], logits[..., self.instrument_count :]))
            next_states += stage_states
        return features, recognitions, next_states


class Anticipator(nn.Module):
    def __init__(self, config: AnticipatorConfig, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.config, self.vocabulary = config, vocabulary
        self.class_count, horizons_min = len(vocabulary.anticipated), vocabulary.horizons_min
        tasks = [len(vocabulary.anticipated_instruments), len(vocabulary.anticipated_phases)]
        branch_classes = [count for count in tasks if count] if config.branch_per_task else [self.class_count]
        self.branches = nn.ModuleList(branches := [Branch(config, vocabulary) for _ in branch_classes])
        self.onset = OnsetDistribution(self.class_count, horizons_min, config.onset_bins) if config.onset_bins else None
        per_class = self.onset.outcomes if self.onset else len(horizons_min)
        self.heads = nn.ModuleList(nn.Linear(config.width, count * per_class) for count in branch_classes)
        self.remaining = RemainingTime(config.width) if config.remaining_time else None
        self.state_sizes = [size for branch in branches for size in branch.state_sizes]
        self.state_size = max(1, sum(self.state_sizes))  # runtimes refuse empty tensors
        optional = ("probabilities",) * bool(self.onset) + ("remaining_min",) * bool(self.remaining)
        self.output_names = ("minutes", "phase", *optional, "next_state")

    def encode(self, ticks: Tensor, state: Tensor) -> tuple[list[Tensor], list[Recognition], list[Tensor]]:
        """Each branch's features [B, T, width], each stage's recognition, and the pieces of the next state."""
        states = list(state.split(self.state_sizes, 1)) if self.state_sizes else []
        share = len(states) // len(self.branches)
        features, recognitions, next_states = [], [], []
        for index, branch in enumerate(self.branches):
            encoded, recognised, branch_states = branch(ticks, states[index * share : (index + 1) * share])
            features.append(encoded)
            recognitions += recognised
            next_states += branch_states
        return features, recognitions, next_states or [state * 0]

    def onset_scores(self, features: list[Tensor]) -> Tensor:
        """[B, T, classes, n]: the logits of the onset distribution, or without one the unclamped minutes."""
        scores = torch.cat([head(encoded) for head, encoded in zip(self.heads, features, strict=True)], -1)
        return scores.float().reshape(*scores.shape[:2], self.class_count, -1)

    def forward(self, ticks: Tensor, state: Tensor) -> tuple[Tensor, ...]:
        """ticks [B, T, tick_size] and state [B, state_size], zeros for a new stream -> `output_names`.

        minutes and probabilities are [B, T, classes, horizons], phase [B, T, phases], and remaining_min [B, T, 3].
        """
        features, recognitions, next_states = self.encode(ticks, state)
        minutes, optional = self.onset_scores(features), []
        if self.onset:
            minutes, probabilities = self.onset(minutes)
            optional.append(probabilities)
        if self.remaining:
            optional.append(self.remaining(features[-1]))
        minutes = reconcile(minutes, self.vocabulary.horizons_min)
        return minutes, recognitions[-1].phase.softmax(-1), *optional, torch.cat(next_states, 1)
