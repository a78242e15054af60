"""MCIT-IG's two stages: target presence alone, then also each instrument's edge and verb from pseudo labels."""

import torch
from torch import Tensor
from torch.nn import functional

from trocar_models.networks.frame_network import slot_presence
from trocar_models.networks.mcit_ig import McitIg
from trocar_models.vocabulary import Vocabulary
from trocar_training.frames.fitting import Schedule, Task
from trocar_training.frames.triplet_samples import Sample

_EDGE_WEIGHT, _VERB_WEIGHT = 1.0, 0.5  # the paper's alpha and beta
_BACKGROUND_WEIGHT = 0.05
_USUAL_LABEL_WEIGHT = 0.5
_BALANCE = 0.5  # 0 leaves the classes as frequent as they are; 1 makes them equal
_CHANNEL_DROPOUT = 0.15


def balancing_weights(counts: Tensor) -> Tensor:
    weights = (counts + 0.003 * counts.sum()).clamp(1e-3) ** -_BALANCE
    return weights * counts.sum() / (weights * counts).sum().clamp(1e-6)


class TripletTask(Task):
    target_of: Tensor  # [triplets, targets], one-hot
    triplet_weights: Tensor
    target_weights: Tensor

    def __init__(
        self, network: McitIg, vocabulary: Vocabulary, triplet_counts: Tensor, schedule: Schedule, with_graph: bool
    ) -> None:
        super().__init__(network, schedule)
        self.with_graph, self.triplet_slots = with_graph, network.triplet_slots.tolist()
        network.graph.requires_grad_(with_graph)
        targets = torch.tensor([target for _, _, target in vocabulary.triplet_parts])
        self.register_buffer("target_of", functional.one_hot(targets, len(vocabulary.targets)).float())
        self.register_buffer("triplet_weights", balancing_weights(triplet_counts))
        self.register_buffer("target_weights", balancing_weights(triplet_counts @ self.target_of))

    def losses(self, batch: list[Tensor]) -> dict[str, Tensor]:
        features, boxes, scores, instruments, labels, known, present = Sample(*batch)
        features = functional.dropout2d(features.float(), _CHANNEL_DROPOUT * self.schedule.augment)
        output = self.network(features, boxes, instruments, slot_presence(scores))
        with torch.autocast(features.device.type, enabled=False):
            target_logits, edges, verbs, triplets = (tensor.float() for tensor in output)
            targets = (present @ self.target_of).clamp(max=1)
            presence = functional.binary_cross_entropy_with_logits(
                target_logits, targets, pos_weight=self.target_weights
            )
            if not self.with_graph:
                return {"target": presence}
            # Of several labelled candidates only one is this box's, so the likelier ones take more of the label.
            posterior = labels * (triplets.detach().softmax(-1) + 1e-4).sqrt()
            posterior = posterior / posterior.sum(-1, keepdim=True).clamp(1e-9)
            weights = torch.where(known[:, None, None], posterior, labels * _USUAL_LABEL_WEIGHT) * self.triplet_weights
            total = weights.sum().clamp(1)
            edge_loss = -((weights @ self.target_of) * edges).sum() / total
            verb_loss = -(weights * verbs.flatten(2)[..., self.triplet_slots]).sum() / total
            # A box whose instrument has no triplet in the frame has the background verb on every edge.
            idle = (labels.sum(-1) == 0) * slot_presence(scores)
            verb_loss = verb_loss - _BACKGROUND_WEIGHT * (idle * verbs[..., -1].mean(-1)).sum() / total
            return {"target": presence, "edge": _EDGE_WEIGHT * edge_loss, "verb": _VERB_WEIGHT * verb_loss}
