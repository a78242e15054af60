"""MCIT-IG (Sharma et al., MICCAI 2023): from scene features and instrument boxes to each box's triplet."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from trocar_models.frame_config import InteractionConfig
from trocar_models.networks.attention import AttentionLayer, presence_bias, sine_positions
from trocar_models.networks.bipartite import GRAPH_LAYERS
from trocar_models.networks.boxes import roi_align
from trocar_models.vocabulary import Vocabulary

_FOREIGN = -1e4  # added to the logit of a triplet that belongs to another instrument


class Interactions(NamedTuple):
    target_logits: Tensor  # [B, targets]: which targets the frame's instruments act on
    edges: Tensor  # [B, K, targets]: log-probability of each instrument's target
    verbs: Tensor  # [B, K, targets, verbs + 1]: log-probability of each edge's verb; the last is background
    triplets: Tensor  # [B, K, triplets]: logits over the valid triplets of each box's instrument


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


def _transformer(config: InteractionConfig, layers: int) -> nn.ModuleList:
    sizes = config.width, config.heads, config.feed_forward, config.dropout
    return nn.ModuleList(AttentionLayer(*sizes) for _ in range(layers))


class Mcit(nn.Module):
    """The base encoder, the instrument features, and one instrument-aware embedding for each target."""

    def __init__(self, config: InteractionConfig, vocabulary: Vocabulary, channels: int) -> None:
        super().__init__()
        self.config = config
        width = config.width
        self.reduce = nn.Conv2d(channels, width, 1)
        self.base_encoder = _transformer(config, config.encoder_layers)
        self.roi = nn.Linear(width * config.roi_size**2, width)
        self.box = _mlp(4, width // 2, width // 2)
        self.instrument = nn.Embedding(len(vocabulary.instruments), width // 2)
        self.fuse = _mlp(2 * width, width, width)
        self.target_tokens = nn.Parameter(torch.randn(len(vocabulary.targets), width))
        self.layers = _transformer(config, config.mcit_layers)
        self.target_norm, self.instrument_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, features: Tensor, boxes: Tensor, classes: Tensor, presence: Tensor) -> tuple[Tensor, Tensor]:
        """Instrument features [B, K, d] and target embeddings [B, targets, d]."""
        grid = self.reduce(features)
        scene = self.dropout(grid.flatten(2).transpose(1, 2)) + sine_positions(grid)
        for layer in self.base_encoder:
            scene = layer(scene, scene.shape[1])

        regions = roi_align(scene.transpose(1, 2).reshape(grid.shape), boxes, self.config.roi_size)
        regions = self.roi(self.dropout(regions)) * float(self.config.roi_features)
        layout = torch.cat([self.box(boxes * 4 - 2), self.instrument(classes)], -1) * float(self.config.box_features)
        instruments = self.instrument_norm(self.fuse(torch.cat([regions, layout], -1)))

        target_count = len(self.target_tokens)
        tokens = torch.cat([self.target_tokens.expand(scene.shape[0], -1, -1), scene], 1)
        key_bias = functional.pad(presence_bias(presence * float(self.config.tool_awareness)), (tokens.shape[1], 0))
        for depth, layer in enumerate(self.layers, 1):
            # Nothing reads the scene tokens after the last layer.
            queries = target_count if depth == len(self.layers) else tokens.shape[1]
            tokens = layer(torch.cat([tokens, instruments], 1), queries, key_bias)
        return instruments, self.target_norm(tokens)


class InteractionGraph(nn.Module):
    """Scores the edge from each instrument to each target, and the verb on it."""

    def __init__(self, config: InteractionConfig, vocabulary: Vocabulary) -> None:
        super().__init__()
        width = config.graph_width
        self.project = nn.Linear(config.width, width)
        depth = 0 if config.graph == "none" else config.graph_layers
        self.layers = nn.ModuleList(GRAPH_LAYERS[config.graph](width, config.graph_heads) for _ in range(depth))
        # A linear map of two concatenated nodes is the sum of a map of each, which is cheaper on K x N edges.
        outputs = 1 + len(vocabulary.verbs) + 1
        self.from_instrument = nn.Linear(width, config.edge_hidden or outputs)
        self.from_target = nn.Linear(width, config.edge_hidden or outputs, bias=False)
        hidden = config.edge_hidden
        self.heads = nn.Sequential(nn.ReLU(), nn.Linear(hidden, outputs)) if hidden else nn.Identity()

    def forward(self, instruments: Tensor, targets: Tensor, presence: Tensor) -> tuple[Tensor, Tensor]:
        instruments, targets = self.project(instruments), self.project(targets)
        for layer in self.layers:
            targets = targets + functional.elu(layer(instruments, targets, presence))
        logits = self.heads(self.from_instrument(instruments)[:, :, None] + self.from_target(targets)[:, None])
        # torch-tensorrt takes the logarithm of a softmax, which in FP16 is minus infinity for an unlikely verb.
        logits = logits.float()
        return logits[..., 0].log_softmax(-1), logits[..., 1:].log_softmax(-1)


class McitIg(nn.Module):
    triplet_slots: Tensor
    foreign_triplets: Tensor

    def __init__(self, config: InteractionConfig, vocabulary: Vocabulary, channels: int) -> None:
        super().__init__()
        self.mcit = Mcit(config, vocabulary, channels)
        self.target_head = nn.Linear(config.width, len(vocabulary.targets))
        self.graph = InteractionGraph(config, vocabulary)
        instruments, verbs, targets = torch.tensor(vocabulary.triplet_parts).T
        self.register_buffer("triplet_slots", targets * (len(vocabulary.verbs) + 1) + verbs, persistent=False)
        foreign = torch.arange(len(vocabulary.instruments))[:, None] != instruments
        self.register_buffer("foreign_triplets", foreign * _FOREIGN, persistent=False)

    def forward(self, features: Tensor, boxes: Tensor, classes: Tensor, presence: Tensor) -> Interactions:
        """Features are [B, channels, h, w]; boxes [B, K, 4], classes [B, K] and presence [B, K] fill K slots."""
        instruments, targets = self.mcit(features, boxes, classes, presence)
        edges, verbs = self.graph(instruments, targets, presence)
        triplets = (edges[..., None] + verbs).flatten(2).index_select(2, self.triplet_slots)
        triplets = triplets + functional.embedding(classes, self.foreign_triplets)
        return Interactions(self.target_head(targets.mean(1)), edges, verbs, triplets)
