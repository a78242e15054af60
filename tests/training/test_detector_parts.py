import copy
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from torch import nn

from benchmarks.training_runs import difference
from tests.training import toy
from trocar_training.frames.augmentation import CELL_PX, Scene, paste, warp
from trocar_training.frames.cell_labels import CellLabels, split_channels
from trocar_training.frames.depthwise import speed_up_depthwise
from trocar_training.frames.examples import Example

SIZE = (160, 192)


def scene_with(box, level):
    """One bright box on a plain ground, and cells that say how bright each is."""
    pixels = np.full((*SIZE, 3), level, np.uint8)
    x1, y1, x2, y2 = (np.array(box) * np.tile(SIZE[::-1], 2)).astype(int)
    pixels[y1:y2, x1:x2] = 255
    return Scene(
        pixels, np.array([box], np.float32), np.array([level]), np.ones((1, 2), np.float32), brightness(pixels)
    )


def brightness(pixels):
    return cv2.resize(pixels / np.float32(255), None, fx=1 / CELL_PX, fy=1 / CELL_PX, interpolation=cv2.INTER_AREA)


def centre_of_mass(cells):
    return (np.indices(cells.shape[:2]) * cells[..., 0]).sum((1, 2)) / cells[..., 0].sum()


@pytest.mark.parametrize("seed", range(6))
def test_cell_labels_move_with_the_pixels(seed):
    scene = scene_with((0.3, 0.4, 0.55, 0.7), 0)
    moved = warp(scene, (128, 224), np.random.default_rng(seed), zoom=0.9, turn=seed % 2 == 1)
    assert centre_of_mass(moved.cells) == pytest.approx(centre_of_mass(brightness(moved.pixels)), abs=0.1)


def test_a_pasted_instrument_brings_its_labels_and_covers_no_other():
    scene, rng = scene_with((0.05, 0.05, 0.3, 0.3), 10), np.random.default_rng(0)
    pasted = paste(scene, scene_with((0.5, 0.5, 0.75, 0.8), 20), rng)
    assert pasted.instruments.tolist() == [10, 20] and (pasted.pixels[82:126, 98:142] == 255).all()
    assert (pasted.pixels[:, :70] == scene.pixels[:, :70]).all()
    assert pasted.cells == pytest.approx(brightness(pasted.pixels), abs=0.02)
    assert paste(scene, scene_with((0.1, 0.1, 0.4, 0.4), 20), rng) is scene


def test_only_other_data_sets_are_marked_as_another_style():
    own = Example(Path(), "a", *[np.zeros(0)] * 4, triplets_known=False, data_set=Path("data/own"))
    labels, rng = CellLabels(3, "own"), np.random.default_rng(0)

    def marked(example):
        drawn = np.stack([labels.of(0, example, SIZE, rng) for _ in range(50)])
        return split_channels(torch.from_numpy(drawn), 3)[0].mean()

    assert marked(own) == 0 and marked(replace(own, data_set=Path("data/other"))) > 0.7


def test_a_teacher_shapes_the_weights_and_an_unknown_box_style_is_refused(toy_data, tmp_path):
    from transformers import Dinov2Config, Dinov2Model

    Dinov2Model(Dinov2Config(hidden_size=64, num_hidden_layers=1, num_attention_heads=1)).save_pretrained(tmp_path)
    command = ["detector", *toy.detector_options(toy_data), "--steps", 3, "--batch-size", 2, "--box-style"]
    toy.train(*command, "boxes", "--out", tmp_path / "alone")
    toy.train(*command, "boxes", "--teacher", tmp_path, "--out", tmp_path / "taught")
    assert difference(tmp_path / "alone", tmp_path / "taught")["mean"] > 1e-5
    assert "come from boxes" in toy.train(*command, "crates", "--out", tmp_path / "no", exit_code=1).stderr


@pytest.mark.parametrize(("kernel", "size"), [(3, (14, 18)), (5, (7, 9))])
def test_the_fast_depthwise_gradient_is_torchs_own(kernel, size):
    torch.manual_seed(0)
    plain = nn.Conv2d(6, 6, kernel, 2, kernel // 2, groups=6, bias=False)
    speed_up_depthwise(fast := copy.deepcopy(plain))
    inputs = torch.randn(2, 6, *size, requires_grad=True)
    assert type(fast(inputs).grad_fn) is not type(plain(inputs).grad_fn)
    gradients = [torch.autograd.grad(layer(inputs).sin().sum(), [inputs, layer.weight]) for layer in (fast, plain)]
    torch.testing.assert_close(*gradients)
