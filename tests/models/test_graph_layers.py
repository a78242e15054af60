"""The dense graph layers against DGL, which the paper used. `make test` installs it; without it these tests fail."""

import os

import pytest
import torch

from trocar_models.networks.bipartite import GRAPH_LAYERS

WIDTH, HEADS, SLOTS, TARGETS = 8, 2, 5, 7


@pytest.fixture(scope="module")
def dgl():
    os.environ.setdefault("DGLBACKEND", "pytorch")  # or it writes a settings file into the home folder
    import dgl

    assert dgl.__version__ == "1.1.3"
    return dgl


def dgl_layer(dgl, kind):
    """DGL's layer, and for each of our parameters the one of DGL's that it stands for."""
    if kind == "gat":
        layer = dgl.nn.GATConv((WIDTH, WIDTH), WIDTH // HEADS, HEADS, allow_zero_in_degree=True)
        names = {"source.weight": "fc_src.weight", "destination.weight": "fc_dst.weight", "bias": "bias"}
        return layer, names | {"source_attention": "attn_l", "destination_attention": "attn_r"}
    if kind == "gcn":
        layer = dgl.nn.GraphConv(WIDTH, WIDTH, allow_zero_in_degree=True)
        return layer, {"linear.weight": "weight", "linear.bias": "bias"}
    names = {"own.weight": "fc_self.weight", "own.bias": "fc_self.bias", "neighbours.weight": "fc_neigh.weight"}
    return dgl.nn.SAGEConv((WIDTH, WIDTH), WIDTH, "mean"), names


@pytest.mark.parametrize("kind", GRAPH_LAYERS)
@pytest.mark.parametrize("count", range(SLOTS + 1))
def test_outputs_and_gradients_equal_dgls(dgl, kind, count):
    torch.manual_seed(count)
    ours, (theirs, names) = GRAPH_LAYERS[kind](WIDTH, HEADS), dgl_layer(dgl, kind)
    assert set(names) == set(dict(ours.named_parameters()))
    assert set(names.values()) == set(dict(theirs.named_parameters()))

    def in_our_layout(name, tensor):
        return tensor.T if name == "linear.weight" else tensor.reshape(ours.get_parameter(name).shape)

    for name, parameter in ours.named_parameters():
        parameter.data = in_our_layout(name, theirs.get_parameter(names[name]).data.normal_(std=0.5)).clone()
    present = torch.randperm(SLOTS)[:count]
    instruments, targets = (
        torch.randn(SLOTS, WIDTH, requires_grad=True),
        torch.randn(TARGETS, WIDTH, requires_grad=True),
    )
    edges = torch.arange(count).repeat_interleave(TARGETS), torch.arange(TARGETS).repeat(count)
    graph = dgl.heterograph({("instrument", "acts", "target"): edges}, {"instrument": count, "target": TARGETS})

    expected = theirs(graph, (instruments[present], targets)).flatten(1)
    actual = ours(instruments[None], targets[None], torch.zeros(SLOTS).index_fill(0, present, 1)[None])[0]
    torch.testing.assert_close(actual, expected)

    upstream = torch.randn_like(actual)

    def gradients(output, parameters):
        return torch.autograd.grad(output, [instruments, targets, *parameters], upstream, materialize_grads=True)

    expected = gradients(expected, map(theirs.get_parameter, names.values()))
    expected = [*expected[:2], *map(in_our_layout, names, expected[2:])]
    torch.testing.assert_close(list(gradients(actual, map(ours.get_parameter, names))), expected, atol=1e-4, rtol=1e-4)
