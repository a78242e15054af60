"""Box operations with static shapes, so that they compile into the frame network. Boxes are x1, y1, x2, y2."""

import torch
from torch import Tensor
from torch.nn import functional

_SAME_OBJECT_IOU = 0.45
_NESTED_SHARE = 0.8  # of the smaller box; a tip is often boxed again inside a box of its whole jaw
_RUNNER_UP_IOU = 0.55
_RUNNER_UP_DECAY = 0.3


def pairwise_iou(first: Tensor, second: Tensor) -> Tensor:
    """[B, n, 4] and [B, m, 4] to [B, n, m]."""
    first, second = first[:, :, None], second[:, None]
    overlap = _overlap(first, second)
    return overlap / (_area(first) + _area(second) - overlap).clamp(1e-4)  # a floor that FP16 can hold


def _overlap(first: Tensor, second: Tensor) -> Tensor:
    sides = (torch.minimum(first[..., 2:], second[..., 2:]) - torch.maximum(first[..., :2], second[..., :2])).clamp(0)
    return sides[..., 0] * sides[..., 1]


def _area(boxes: Tensor) -> Tensor:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def take_rows(rows: Tensor, indices: Tensor) -> Tensor:
    """Rows [B, n, d] at indices [B, k], as [B, k, d]."""
    return rows.gather(1, indices[..., None].expand(-1, -1, rows.shape[-1]))


def select_boxes(logits: Tensor, boxes: Tensor, candidates: int, slots: int) -> tuple[Tensor, Tensor, Tensor]:
    """Suppress duplicates among logits [B, cells, classes] and boxes [B, cells, 4].

    Returns boxes [B, slots, 4], scores [B, slots] and classes [B, slots], best first; an empty slot scores 0.
    """
    # Each cell offers its two best classes, so that a doubt between two instruments shows in the scores.
    offers = min(2, logits.shape[-1])
    cell_logits, cell_classes = logits.topk(offers, dim=-1)
    top_logits, picks = cell_logits.flatten(1).topk(candidates)
    scores, classes = top_logits.sigmoid(), cell_classes.flatten(1).gather(1, picks)
    boxes = take_rows(boxes[:, :, None].expand(-1, -1, offers, -1).flatten(1, 2), picks)

    iou = pairwise_iou(boxes, boxes)
    rank = torch.arange(candidates, device=logits.device)
    outranked = (rank[:, None] > rank[None]).to(iou.dtype)
    same_class = (classes[:, :, None] == classes[:, None]).to(iou.dtype)
    duplicate = (iou * outranked * same_class).amax(-1) > _SAME_OBJECT_IOU
    rows, columns = boxes[:, :, None], boxes[:, None]
    nested = _overlap(rows, columns) / torch.minimum(_area(rows), _area(columns)).clamp(1e-4) * same_class
    runner_up = (torch.maximum(iou - _RUNNER_UP_IOU, nested - _NESTED_SHARE) * outranked).amax(-1) > 0
    votes = same_class * (iou > _SAME_OBJECT_IOU).to(iou.dtype) * (scores[:, None] + 1e-3)
    boxes = (votes / votes.sum(-1, keepdim=True).clamp(1e-4)) @ boxes
    scores = torch.where(runner_up, scores * _RUNNER_UP_DECAY, scores) * (1 - duplicate.to(iou.dtype))

    scores, kept = scores.topk(slots)
    return take_rows(boxes, kept).clamp(0, 1), scores, classes.gather(1, kept)


def roi_align(features: Tensor, boxes: Tensor, size: int) -> Tensor:
    """Features [B, d, h, w] inside boxes [B, K, 4] (fractions), as [B, K, d * size * size].

    Equal to torchvision's aligned ROIAlign with one sample a bin, which TensorRT cannot convert.
    """
    steps = (torch.arange(size, device=boxes.device).to(boxes.dtype) + 0.5) / size
    unit = torch.stack([steps[None].expand(size, -1), steps[:, None].expand(-1, size)], -1).flatten(0, 1)
    points = boxes[:, :, None, :2] + unit * (boxes[:, :, None, 2:] - boxes[:, :, None, :2])
    samples = functional.grid_sample(features, points * 2 - 1, padding_mode="border", align_corners=False)
    return samples.transpose(1, 2).flatten(2)
