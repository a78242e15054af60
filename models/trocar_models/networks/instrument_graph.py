"""Graph convolution over one tick: node 0 is the centre of the view, and each instrument class has a node."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from trocar_models.anticipator_config import AnticipatorConfig
from trocar_models.ticks import FIELDS_PER_INSTRUMENT
from trocar_models.vocabulary import Vocabulary


def adjacency(kind: str, vocabulary: Vocabulary) -> Tensor:
    """The symmetrically normalised adjacency with self-loops, [nodes, nodes]."""
    nodes = 1 + len(vocabulary.instruments)
    edges = torch.full((nodes, nodes), kind == "full") | torch.eye(nodes, dtype=torch.bool)
    if kind == "prior":
        is_hub = torch.tensor([False, *(name in vocabulary.hub_instruments for name in vocabulary.instruments)])
        edges |= is_hub[:, None] != is_hub
        edges[0] = edges[:, 0] = True
    scale = edges.sum(1).rsqrt()
    return scale[:, None] * edges * scale


class InstrumentGraph(nn.Module):
    adjacency: Tensor

    def __init__(self, config: AnticipatorConfig, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.distinct_nodes = config.distinct_nodes
        self.register_buffer("adjacency", adjacency(config.graph, vocabulary), persistent=False)
        self.edge_scale = nn.Parameter(torch.ones_like(self.adjacency))
        self.project = nn.Linear(FIELDS_PER_INSTRUMENT - (not config.distinct_nodes), config.graph_width)
        self.output_size = config.graph_width * (len(self.adjacency) if config.distinct_nodes else 1)

    def forward(self, presence: Tensor, boxes: Tensor) -> Tensor:
        """presence [B, T, instruments], boxes [B, T, instruments, 4] -> [B, T, output_size]."""
        nodes = presence[..., None] * boxes
        if self.distinct_nodes:
            nodes = torch.cat([presence[..., None], nodes], -1)
        # The centre's own features are zeros, so its column adds nothing.
        edges = (self.adjacency * self.edge_scale)[:, 1:]
        gathered = functional.linear(nodes.transpose(-1, -2), edges).transpose(-1, -2)
        features = self.project(gathered).relu()
        return features.flatten(-2) if self.distinct_nodes else features.mean(-2)
