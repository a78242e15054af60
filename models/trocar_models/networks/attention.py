"""A pre-norm transformer layer whose keys may outnumber its queries, as MCIT needs."""

import math

import torch
from torch import Tensor, nn

from trocar_models.networks.detector import cell_centres

_MASKED = -1e4  # minus infinity, as far as FP16 can say it


def presence_bias(presence: Tensor) -> Tensor:
    """An attention bias that weighs keys by their presence in [0, 1]; 0 masks a key."""
    return torch.where(presence > 0, presence.clamp(1e-3).log(), _MASKED)


def sine_positions(features: Tensor) -> Tensor:
    """Position codes [h * w, d] for features [B, d, h, w]."""
    _, width, rows, columns = features.shape
    steps = torch.arange(width // 4, device=features.device).to(features.dtype) / (width // 4)
    angles = (cell_centres(rows, columns, features)[..., None] * math.pi * (1 + 7 * steps)).flatten(1)
    return torch.cat([angles.sin(), angles.cos()], -1)


class AttentionLayer(nn.Module):
    def __init__(self, width: int, heads: int, feed_forward: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(width)
        self.query = nn.Linear(width, width)
        self.key_value = nn.Linear(width, 2 * width)
        self.merge = nn.Linear(width, width)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, feed_forward), nn.ReLU(), nn.Linear(feed_forward, width)
        )
        self.dropout = nn.Dropout(dropout)

    def forward(self, tokens: Tensor, query_count: int, key_bias: Tensor | None = None) -> Tensor:
        """The first `query_count` of tokens [B, n, d], updated from all of them. `key_bias` is [B, n]."""
        normed = self.norm(tokens)
        queries = self._split(self.query(normed[:, :query_count]))
        keys, values = map(self._split, self.key_value(normed).chunk(2, -1))
        logits = (queries * queries.shape[-1] ** -0.5) @ keys.transpose(2, 3)
        if key_bias is not None:
            logits = logits + key_bias[:, None, None]
        attended = (logits.softmax(-1) @ values).transpose(1, 2).flatten(2)
        tokens = tokens[:, :query_count] + self.dropout(self.merge(attended))
        return tokens + self.dropout(self.feed_forward(tokens))

    def _split(self, tokens: Tensor) -> Tensor:
        return tokens.reshape(tokens.shape[0], tokens.shape[1], self.heads, -1).transpose(1, 2)
