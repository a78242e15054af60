"""Message passing from every present instrument to every target, on dense tensors.

Each layer maps instruments [B, K, d], targets [B, N, d] and presence [B, K] to new targets [B, N, d]. With presence
0 or 1 it equals the DGL layer of the same name on the complete bipartite graph.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from trocar_models.networks.attention import presence_bias


class GatLayer(nn.Module):
    """DGL's GATConv, with its heads concatenated."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.source, self.destination = nn.Linear(width, width, bias=False), nn.Linear(width, width, bias=False)
        self.source_attention = nn.Parameter(nn.init.xavier_normal_(torch.empty(heads, width // heads)))
        self.destination_attention = nn.Parameter(nn.init.xavier_normal_(torch.empty(heads, width // heads)))
        self.bias = nn.Parameter(torch.zeros(width))

    def forward(self, instruments: Tensor, targets: Tensor, presence: Tensor) -> Tensor:
        sources = self.source(instruments).unflatten(-1, self.source_attention.shape).transpose(1, 2)
        destinations = self.destination(targets).unflatten(-1, self.source_attention.shape).transpose(1, 2)
        from_source = (sources * self.source_attention[:, None]).sum(-1)[:, :, None]  # [B, heads, 1, K]
        from_destination = (destinations * self.destination_attention[:, None]).sum(-1, keepdim=True)
        logits = functional.leaky_relu(from_source + from_destination, 0.2) + presence_bias(presence)[:, None, None]
        messages = (logits.softmax(-1) @ sources).transpose(1, 2).flatten(2)
        return messages * presence.amax(-1)[:, None, None] + self.bias


class GcnLayer(nn.Module):
    """DGL's GraphConv with symmetric normalisation."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.linear = nn.Linear(width, width)

    def forward(self, instruments: Tensor, targets: Tensor, presence: Tensor) -> Tensor:
        degrees = presence.sum(-1).clamp(1)[:, None, None] * targets.shape[1]
        return self.linear(presence[:, None] @ instruments * degrees.rsqrt()).expand_as(targets)


class SageLayer(nn.Module):
    """DGL's SAGEConv with the mean aggregator."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.own, self.neighbours = nn.Linear(width, width), nn.Linear(width, width, bias=False)

    def forward(self, instruments: Tensor, targets: Tensor, presence: Tensor) -> Tensor:
        mean = presence[:, None] @ instruments / presence.sum(-1).clamp(1)[:, None, None]
        return self.own(targets) + self.neighbours(mean)


GRAPH_LAYERS = {"gat": GatLayer, "gcn": GcnLayer, "sage": SageLayer}
