"""MCIT-IG's two stages: target presence alone, then also each instrument's edge and verb from pseudo labels."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from trocar_models.networks.detector import Backbone
from trocar_models.networks.frame_network import slot_presence
from trocar_models.networks.mcit_ig import Interactions, McitIg
from trocar_models.vocabulary import Vocabulary
from trocar_training.frames.examples import triplet_ownership
from trocar_training.frames.fitting import Schedule, Task
from trocar_training.frames.processes import batch_total
from trocar_training.frames.triplet_samples import Sample, TripletSamples

_EDGE_WEIGHT, _VERB_WEIGHT = 1.0, 0.5  # the paper's alpha and beta
_BACKGROUND_WEIGHT = 0.05
_USUAL_LABEL_WEIGHT = 0.5
_CHANNEL_DROPOUT = 0.15


def median_frequency_weights(counts: Tensor) -> Tensor:
    """The median class weighs 1, as in the weights of Rendezvous (Nwoye et al., 2022) that the paper cites."""
    return torch.where(counts > 0, counts[counts > 0].median() / counts, 1)


class OnPictures(nn.Module):
    """MCIT-IG with a backbone of its own, which trains with it."""

    def __init__(self, backbone: Backbone, interactions: McitIg) -> None:
        super().__init__()
        self.backbone, self.interactions = backbone, interactions

    def forward(self, pictures: Tensor, *slots: Tensor) -> Interactions:
        return self.interactions(self.backbone(pictures)[-1], *slots)


class TripletTask(Task):
    target_of: Tensor  # [triplets, targets], one-hot
    owned: Tensor  # [instruments, triplets]
    target_weights: Tensor

    def __init__(
        self,
        network: McitIg | OnPictures,
        vocabulary: Vocabulary,
        samples: TripletSamples,
        schedule: Schedule,
        with_graph: bool,
    ) -> None:
        super().__init__(network, schedule)
        interactions = network.interactions if isinstance(network, OnPictures) else network
        self.with_graph, self.triplet_slots = with_graph, interactions.triplet_slots.tolist()
        interactions.graph.requires_grad_(with_graph)
        targets = torch.tensor([target for _, _, target in vocabulary.triplet_parts])
        self.register_buffer("target_of", functional.one_hot(targets, len(vocabulary.targets)).float())
        self.register_buffer("owned", torch.from_numpy(triplet_ownership(vocabulary)))
        weights = torch.ones(len(vocabulary.targets))  # the live preset names more triplets rightly without any
        if isinstance(network, OnPictures):  # as in the paper
            weights = median_frequency_weights((samples.frame_triplets() @ self.target_of).clamp(max=1).sum(0))
        self.register_buffer("target_weights", weights)

    def _with_habits(self, edges: Tensor, verbs: Tensor, habits: Tensor) -> tuple[Tensor, Tensor]:
        """The log-probabilities of targets, and of verbs given them, once each triplet's logit has its offset."""
        slots = torch.tensor(self.triplet_slots, device=habits.device)
        joint = (edges[..., None] + verbs).flatten(2).index_add(2, slots, habits).view(verbs.shape)
        return joint.logsumexp(-1).log_softmax(-1), joint.log_softmax(-1)

    def losses(self, batch: list[Tensor]) -> dict[str, Tensor]:
        features, boxes, scores, instruments, labels, known, present, habits = Sample(*batch)
        if isinstance(self.network, McitIg):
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
            habits = habits[:, None] * self.owned[instruments]
            edges, verbs = self._with_habits(edges, verbs, habits)
            # Of several labelled candidates only one is this box's, so the likelier ones take more of the label.
            posterior = labels * ((triplets.detach() + habits).softmax(-1) + 1e-4).sqrt()
            posterior = posterior / posterior.sum(-1, keepdim=True).clamp(1e-9)
            weights = torch.where(known[:, None, None], posterior, labels * _USUAL_LABEL_WEIGHT)
            total = batch_total(weights)
            edge_loss = -((weights @ self.target_of) * edges).sum() / total
            verb_loss = -(weights * verbs.flatten(2)[..., self.triplet_slots]).sum() / total
            # A box whose instrument has no triplet in the frame has the background verb on every edge.
            idle = (labels.sum(-1) == 0) * slot_presence(scores)
            verb_loss = verb_loss - _BACKGROUND_WEIGHT * (idle * verbs[..., -1].mean(-1)).sum() / total
            return {"target": presence, "edge": _EDGE_WEIGHT * edge_loss, "verb": _VERB_WEIGHT * verb_loss}
