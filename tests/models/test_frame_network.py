from dataclasses import replace

import pytest
import torch
import torchvision

from trocar_models.frame_config import FrameConfig, InteractionConfig
from trocar_models.networks.boxes import pairwise_iou, roi_align, select_boxes
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.networks.mcit_ig import McitIg
from trocar_models.vocabulary import load_vocabulary

VOCABULARY = load_vocabulary()
OWNERS = torch.tensor([instrument for instrument, _, _ in VOCABULARY.triplet_parts])
SMALL = InteractionConfig(width=16, feed_forward=16, graph_width=8, edge_hidden=8)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def random_boxes(*shape):
    return torch.rand(*shape, 2, 2).sort(-2).values.flatten(-2)


def slots(count=4):
    return torch.randn(2, 6, 3, 4), random_boxes(2, count), torch.randint(6, (2, count))


@pytest.mark.parametrize("size", [1, 3, 7])
def test_roi_align_equals_torchvisions(size):
    features, boxes = torch.randn(2, 5, 7, 9, requires_grad=True), random_boxes(2, 20)
    boxes[:, 0] = torch.tensor([0, 0, 1, 1])
    in_cells = list(boxes * torch.tensor([9, 7, 9, 7]))
    expected = torchvision.ops.roi_align(features, in_cells, size, sampling_ratio=1, aligned=True).reshape(2, 20, -1)
    actual = roi_align(features, boxes, size)
    torch.testing.assert_close(actual, expected)
    gradients = [torch.autograd.grad(output.square().sum(), features) for output in (actual, expected)]
    torch.testing.assert_close(*gradients, atol=1e-3, rtol=1e-4)


def test_iou_equals_torchvisions():
    first, second = random_boxes(1, 9), random_boxes(1, 11)
    torch.testing.assert_close(pairwise_iou(first, second)[0], torchvision.ops.box_iou(first[0], second[0]))


def test_select_boxes_merges_duplicates_and_demotes_a_second_name():
    here, there = [0.1, 0.1, 0.3, 0.3], [0.6, 0.6, 1.2, 0.9]
    boxes = torch.tensor([[here, [0.12, 0.1, 0.32, 0.3], there]])
    scores = torch.tensor([[[0.9, 0.5, 0], [0.6, 0, 0], [0.7, 0, 0]]])
    kept, kept_scores, classes = select_boxes(scores.logit(1e-9), boxes, candidates=5, slots=4)
    assert kept_scores[0].tolist() == pytest.approx([0.9, 0.7, 0.15, 0], abs=1e-5)
    assert classes[0, :3].tolist() == [0, 0, 1]
    torch.testing.assert_close(
        kept[0, :3], torch.tensor([[0.108, 0.1, 0.308, 0.3], [0.6, 0.6, 1, 0.9], here]), atol=1e-3, rtol=0
    )


@pytest.mark.parametrize("graph", ["gat", "gcn", "sage", "none"])
def test_masked_slots_change_nothing(graph):
    network = McitIg(replace(SMALL, graph=graph), VOCABULARY, 6).eval()
    features, boxes, classes = slots()
    alone = network(features, boxes[:, :2], classes[:, :2], torch.ones(2, 2))
    padded = network(features, boxes, classes, torch.tensor([[1.0, 1, 0, 0]] * 2))
    crowded = network(features, boxes, classes, torch.ones(2, 4))
    torch.testing.assert_close(padded.target_logits, alone.target_logits)
    torch.testing.assert_close(padded.triplets[:, :2], alone.triplets)
    assert not torch.allclose(crowded.edges[:, :2], alone.edges, atol=1e-5)


def test_the_order_of_slots_does_not_matter():
    network, order = McitIg(SMALL, VOCABULARY, 6).eval(), torch.tensor([2, 0, 3, 1])
    (features, boxes, classes), presence = slots(), torch.rand(2, 4)
    shuffled = network(features, boxes[:, order], classes[:, order], presence[:, order])
    torch.testing.assert_close(shuffled.triplets, network(features, boxes, classes, presence).triplets[:, order])


def test_a_box_can_only_get_a_valid_triplet_of_its_own_instrument():
    features, boxes, classes = slots(40)
    output = McitIg(SMALL, VOCABULARY, 6).eval()(features, boxes, classes, torch.ones(2, 40))
    assert torch.equal(output.triplets.softmax(-1) > 0, classes[..., None] == OWNERS)
    for triplet, (instrument, verb, target) in enumerate(VOCABULARY.triplet_parts):
        own, expected = classes == instrument, output.edges[..., target] + output.verbs[..., target, verb]
        torch.testing.assert_close(output.triplets[..., triplet][own], expected[own])


def test_without_tool_awareness_targets_ignore_the_instruments():
    features, boxes, classes = slots()
    for aware in (True, False):
        network = McitIg(replace(SMALL, tool_awareness=aware), VOCABULARY, 6).eval()
        outputs = [network(features, boxes, shown, torch.ones(2, 4)).target_logits for shown in (classes, 5 - classes)]
        assert torch.equal(*outputs) != aware


@torch.no_grad()
def test_pictures_of_a_batch_do_not_affect_each_other():
    network = FrameNetwork(FrameConfig(64, 96, interaction=SMALL), VOCABULARY).eval()
    pictures = torch.randint(256, (2, 64, 96, 3), dtype=torch.uint8)
    (detections, *raw), (_, *raw_alone) = network(pictures), network(pictures[1:])
    torch.testing.assert_close([tensor[1:] for tensor in raw], raw_alone)
    assert detections.shape == (2, 8, 8) and (detections[..., 4].diff() <= 0).all()
    assert ((detections[..., :5] >= 0) & (detections[..., :5] <= 1)).all()
