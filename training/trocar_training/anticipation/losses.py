"""The anticipator's losses. Minutes are [B, T, classes, horizons] throughout."""

import torch
from torch import Tensor
from torch.nn import functional

from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.forecast_heads import OnsetDistribution
from trocar_training.anticipation.settings import LossWeights
from trocar_training.anticipation.streams import Stream


def outcome_costs(onset: OnsetDistribution, until_min: Tensor, present_weight: float) -> Tensor:
    """[classes, horizons, outcomes], such that the mean of cost times error over `until_min` [T, classes] is wMAE.

    The seconds when a class is present, which wMAE leaves out, are added with `present_weight`.
    """
    outcomes = torch.bucketize(until_min, onset.edges_min)
    frequency = torch.stack([column.bincount(minlength=onset.outcomes) for column in outcomes.T]) + 1.0
    frequency /= frequency.sum(1, keepdim=True)
    now = functional.one_hot(torch.tensor(0), onset.outcomes).expand_as(onset.within.T)
    groups = torch.stack([present_weight * now, onset.within.T - now, 1 - onset.within.T])  # [3, horizons, outcomes]
    group_frequency = torch.einsum("co,gho->gch", frequency, (groups > 0).float()).clamp(min=1e-6)
    return (groups[:, None] / group_frequency[..., None]).sum(0) / 2


def paper_loss(minutes: Tensor, truth: Tensor, is_real: Tensor, horizons: Tensor, weights: tuple[float, ...]) -> Tensor:
    """The paper's weighted sum of wMAE, inMAE, pMAE and eMAE over one stream, for each horizon."""
    error = (minutes - truth).abs()

    def mean_where(chosen: Tensor) -> Tensor:
        chosen = chosen * is_real[..., None, None]
        seconds = chosen.sum((0, 1))
        return ((error * chosen).sum((0, 1)) / seconds.clamp(min=1)).sum(0) / (seconds > 0).sum(0).clamp(min=1)

    inside = mean_where((truth > 0) & (truth < horizons))
    weighted = (inside + mean_where(truth == horizons)) / 2
    precision = mean_where((minutes > 0.1 * horizons) & (minutes < 0.9 * horizons))
    early = mean_where((truth > 0) & (truth < 0.1 * horizons))
    return minutes.new_tensor(weights) @ torch.stack([weighted, inside, precision, early])


def anticipation_losses(
    network: Anticipator, stream: Stream, weights: LossWeights, every_s: int, typical_length_s: float
) -> dict[str, Tensor]:
    """Weighted losses for a batch of streams. Seconds are pooled as in the scores, so a long stream counts for more."""
    features, recognitions, _ = network.encode(
        stream.ticks, stream.ticks.new_zeros(len(stream.ticks), network.state_size)
    )
    features = [encoded[:, ::every_s] for encoded in features]
    stream = Stream(*(labels[:, ::every_s] for labels in stream))
    second_weights = stream.is_real * every_s / (typical_length_s * len(stream.ticks))

    def pooled(loss: Tensor) -> Tensor:
        return (loss.reshape(*second_weights.shape, -1).mean(-1) * second_weights).sum()

    scores = network.onset_scores(features)
    remaining_min = network.remaining(features[-1]) if network.remaining else None
    all_horizons = network.vocabulary.horizons_min
    horizons = scores.new_tensor(all_horizons)
    balanced = torch.isin(
        horizons, scores.new_tensor(all_horizons if weights.horizons_min is None else weights.horizons_min)
    )
    truth = torch.minimum(stream.until_min[..., None], horizons)
    instruments = torch.stack([stage.instruments[:, ::every_s] for stage in recognitions], 2)
    phase = torch.stack([stage.phase[:, ::every_s] for stage in recognitions], 2)
    with torch.autocast(scores.device.type, enabled=False):
        presence = stream.presence[:, :, None].float().expand_as(instruments)
        presence_loss = functional.binary_cross_entropy_with_logits(instruments, presence, reduction="none")
        losses = {
            "instruments": weights.instruments * pooled(presence_loss),
            "phase": weights.phase * pooled(_cross_entropy(phase, stream.phases[..., None].expand(phase.shape[:-1]))),
        }
        if network.onset:
            outcomes = torch.bucketize(stream.until_min.contiguous(), network.onset.edges_min)
            costs = network.onset.costs[torch.arange(network.class_count), :, outcomes]
            relative_error = (network.onset(scores)[0] - truth).abs() / horizons
            losses["onset"] = weights.onset * pooled(_cross_entropy(scores, outcomes))
            losses["minutes"] = weights.minutes * pooled(relative_error * torch.where(balanced, costs, 1.0))
        else:
            by_horizon = paper_loss(scores, truth, stream.is_real, horizons, weights.regression)
            plain = (scores - truth).abs()[stream.is_real > 0].mean((0, 1))
            losses["minutes"] = weights.minutes * torch.where(balanced, by_horizon, plain).sum()
        if remaining_min is not None:
            shortfall, levels = (
                stream.left_min[..., None] - remaining_min,
                scores.new_tensor(weights.remaining_quantiles),
            )
            losses["remaining"] = weights.remaining * pooled(
                torch.maximum(levels * shortfall, (levels - 1) * shortfall)
            )
    return losses


def _cross_entropy(logits: Tensor, labels: Tensor) -> Tensor:
    return functional.cross_entropy(logits.flatten(0, -2), labels.flatten(), reduction="none")
