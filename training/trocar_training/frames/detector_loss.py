"""Task-aligned assignment (Feng et al., 2021) with quality-focal and GIoU losses."""

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss

from trocar_models.networks.boxes import pairwise_iou, take_rows
from trocar_models.networks.detector import Cells, cell_centres
from trocar_training.frames.processes import batch_total

_CELLS_PER_BOX = 7
_BOX_WEIGHT = 2.5


@torch.no_grad()
def assign(cells: Cells, boxes: Tensor, instruments: Tensor) -> tuple[Tensor, Tensor]:
    """For boxes [B, n, 4] and instruments [B, n] (-1 pads): each cell's box index and target score, [B, cells]."""
    height, width = cells.fine.shape[2:]
    centres = cell_centres(height, width, boxes)
    reach = ((boxes[..., 2:] - boxes[..., :2]) / 2).maximum(boxes.new_tensor([0.8 / width, 0.8 / height]))
    distance = ((centres - ((boxes[..., :2] + boxes[..., 2:]) / 2)[:, :, None]).abs() / reach[:, :, None]).amax(-1)
    iou = pairwise_iou(boxes, cells.boxes)
    scores = take_rows(cells.logits.sigmoid().transpose(1, 2), instruments.clamp(0))
    # Central cells get a head start, which settles the assignment while the boxes are still poor.
    alignment = scores.sqrt() * (iou + 0.02) ** 4 * (-(distance**2)).exp()
    alignment = alignment * (distance < 1) * (instruments >= 0)[..., None]
    alignment = alignment * (alignment >= alignment.topk(_CELLS_PER_BOX).values[..., -1:])
    best_iou = (iou * (alignment > 0)).amax(-1, keepdim=True)
    quality = (alignment / alignment.amax(-1, keepdim=True).clamp(1e-20)).sqrt() * best_iou.sqrt()
    targets, owners = quality.max(1)
    return owners, targets


def detection_loss(
    cells: Cells, boxes: Tensor, instruments: Tensor, owners: Tensor, quality: Tensor, boxed: Tensor
) -> Tensor:
    """`boxed` [B, cells] is 0 where nobody has said what instruments there are."""
    classes = instruments.clamp(0).gather(1, owners)
    targets = functional.one_hot(classes, cells.logits.shape[-1]) * quality[..., None]
    focus = (cells.logits.sigmoid() - targets).abs().detach() * boxed[..., None]
    score_loss = (functional.binary_cross_entropy_with_logits(cells.logits, targets, reduction="none") * focus).sum()
    positive = quality > 0
    box_loss = generalized_box_iou_loss(cells.boxes[positive], take_rows(boxes, owners)[positive]) * quality[positive]
    return (2 * score_loss + _BOX_WEIGHT * box_loss.sum()) / batch_total(quality)
