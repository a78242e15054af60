"""The steps before NNCF change no output, and leave INT8 less to lose."""

import numpy as np
import pytest
import torch
from torch import nn

from tests.support import texture
from trocar_models.bundle import load_bundle
from trocar_models.networks.loading import load_networks
from trocar_models.quiet_openvino import openvino
from trocar_training.packaging.compiling import reading_bytes
from trocar_training.packaging.equalising import equalise
from trocar_training.packaging.rounding import round_convolutions

PICTURES = [texture(seed, (32, 32)) for seed in range(6)]


class Residual(nn.Module):
    """Its trunk has one loud channel. The sigmoid's input must keep its scale."""

    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.stem, self.gate, self.head = nn.Conv2d(3, 8, 3, padding=1), nn.Conv2d(8, 8, 1), nn.Conv2d(8, 4, 3)
        self.block = nn.Sequential(nn.Conv2d(8, 8, 3, padding=1, groups=8), nn.ReLU(), nn.Conv2d(8, 8, 1))
        with torch.no_grad():
            self.stem.weight[0] *= 100
            self.gate.weight[:, 0] /= 100
            self.block[0].weight[0] /= 100

    def forward(self, pictures):
        trunk = self.stem(pictures.permute(0, 3, 1, 2) / 255)
        return self.head(self.gate(trunk + self.block(trunk)).sigmoid())


@pytest.fixture
def model():
    converted = openvino.convert_model(torch.export.export(Residual(), (torch.tensor(PICTURES[0][None]),)))
    converted.reshape([1, 32, 32, 3])
    return converted


def outputs(model, tensor=None):
    watched = openvino.Model([tensor], model.get_parameters()) if tensor else model
    run = openvino.compile_model(watched, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    return np.concatenate([run(picture[None])[0] for picture in PICTURES])


def convolutions(model):
    return [node for node in model.get_ordered_ops() if "Convolution" in node.get_type_name()]


def test_equalising_quietens_a_loud_channel_and_changes_no_output(model):
    def loudness():
        peaks = np.abs(outputs(model, convolutions(model)[1].input_value(0))).max((0, 2, 3))
        return peaks.max() / np.median(peaks)

    expected, before = outputs(model), loudness()
    equalise(model, PICTURES)
    assert loudness() < before / 10
    assert outputs(model) == pytest.approx(expected, abs=1e-5)


def test_rounding_lands_on_the_grid_and_beats_the_nearest_levels(model):
    def in_steps(node):
        weights = node.input_value(1).get_node().data
        step = np.abs(weights).max(tuple(range(1, weights.ndim)), keepdims=True) / 127
        return weights / step, step

    expected, nearest = outputs(model), model.clone()
    for node in convolutions(nearest):
        levels, step = in_steps(node)
        node.input(1).replace_source_output(openvino.op.Constant(levels.round() * step).output(0))
    round_convolutions(model, (), PICTURES)
    for node in convolutions(model)[1:]:
        assert in_steps(node)[0] == pytest.approx(in_steps(node)[0].round(), abs=1e-3)
    assert (outputs(model) - expected).std() < (outputs(nearest) - expected).std()


@torch.no_grad()
def test_folding_the_normalisation_changes_no_cell():
    bundle = load_bundle()
    network, pictures = load_networks(bundle)[0], torch.tensor(texture(size=bundle.manifest.input_size)[None])
    folded = reading_bytes(network)
    assert type(folded.detector.backbone) is not type(network.detector.backbone)
    torch.testing.assert_close(folded(pictures)[1:3], network(pictures)[1:3], atol=0.02, rtol=0)
