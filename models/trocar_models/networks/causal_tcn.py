"""Causal layers over time. Each takes its past as a flat state [B, state_size] and returns the next one."""

import torch
from torch import Tensor, nn

# Totals read as no longer than this, so that an eight-hour stream looks like a long operation of the training set.
_LONGEST_TOTAL_S = 7200.0
_SHORTEST_TELLING_S = 4.0


class CausalLayer(nn.Module):
    """A residual dilated convolution of kernel 3, written as slices so that one tick costs one small product."""

    def __init__(self, width: int, dilation: int, dropout: float) -> None:
        super().__init__()
        self.dilation = dilation
        self.state_size = 2 * dilation * width
        self.taps = nn.Linear(3 * width, width)
        self.mix = nn.Linear(width, width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, features: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """features [B, T, width] -> the same shape."""
        _, length, width = features.shape
        history = torch.cat([state.reshape(-1, 2 * self.dilation, width).to(features.dtype), features], 1)
        taps = torch.cat([history[:, :length], history[:, self.dilation : self.dilation + length], features], -1)
        return features + self.dropout(self.mix(self.taps(taps).relu())), history[:, length:].flatten(1)


class Memory(nn.Module):
    """For how many seconds each signal has been on: lately, at several time constants, and in all.

    This reaches back over the whole operation with a few numbers, where a convolution would need a cache as long.
    """

    decay_powers: Tensor

    def __init__(self, signals: int, time_constants_s: tuple[int, ...]) -> None:
        super().__init__()
        decays = torch.tensor([*(1 - 1 / seconds for seconds in time_constants_s), 1.0], dtype=torch.float64)
        self.copies = len(decays)
        self.state_size = signals * self.copies
        powers = decays.repeat_interleave(signals) ** (2 ** torch.arange(32)[:, None])
        self.register_buffer("decay_powers", powers.float(), persistent=False)

    def forward(self, signals: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """signals [B, T, signals] in [0, 1] -> the sums on a log scale, [B, T, state_size]."""
        sums_s = torch.cat([state[:, None], torch.cat([signals] * self.copies, -1)], 1)
        # sum[t] = decay * sum[t - 1] + signal[t], by doubling: log2(T) rounds, and one for a single tick.
        for doubling in range(signals.shape[1].bit_length()):
            reach = 2**doubling
            reached = sums_s[:, reach:] + self.decay_powers[doubling] * sums_s[:, :-reach]
            sums_s = torch.cat([sums_s[:, :reach], reached], 1)
        return (1 + sums_s[:, 1:].clamp(max=_LONGEST_TOTAL_S) / _SHORTEST_TELLING_S).log() / 3, sums_s[:, -1]


class Stage(nn.Module):
    """One stage of the multi-stage TCN. With a memory, it also reads the history of some signals."""

    def __init__(
        self, inputs: int, width: int, dilations: tuple[int, ...], dropout: float, memory: Memory | None
    ) -> None:
        super().__init__()
        self.memory = memory
        remembered = memory.state_size if memory else 0
        self.entry = nn.Linear(inputs + remembered, width)
        self.layers = nn.ModuleList(layers := [CausalLayer(width, dilation, dropout) for dilation in dilations])
        self.state_sizes = [remembered] * bool(memory) + [layer.state_size for layer in layers]

    def forward(self, features: Tensor, signals: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        """features [B, T, inputs], signals [B, T, signals], a state for each of `state_sizes` -> [B, T, width]."""
        past, next_states = iter(states), []
        if self.memory:
            remembered, state = self.memory(signals, next(past))
            features = torch.cat([features, remembered], -1)
            next_states.append(state)
        features = self.entry(features)
        for layer in self.layers:
            features, state = layer(features, next(past))
            next_states.append(state)
        return features, next_states
