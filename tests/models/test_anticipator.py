from dataclasses import replace

import msgspec
import numpy as np
import pytest
import torch

from trocar_models.anticipator_config import PRESETS, AnticipatorConfig
from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.forecast_heads import OnsetDistribution
from trocar_models.networks.instrument_graph import adjacency
from trocar_models.quiet_openvino import openvino
from trocar_models.ticks import instrument_fields, tick_size
from trocar_models.vocabulary import load_vocabulary

VOCABULARY = load_vocabulary()
HORIZONS = torch.tensor(VOCABULARY.horizons_min)
CONFIGS = {**PRESETS, "no layers": replace(PRESETS["paper"], stages=((),), graph="full")}


@pytest.fixture(autouse=True)
def no_gradients():
    with torch.no_grad():
        yield


def network(name="live"):
    torch.manual_seed(0)
    return Anticipator(CONFIGS[name], VOCABULARY).eval()


def made_up_ticks(seconds, seed=0):
    """Instruments that stay for 20 s at a time, with fractional shares and a few unobserved seconds."""
    random = np.random.default_rng(seed)
    ticks = random.random((seconds, tick_size(7)), dtype=np.float32)
    ticks[:, 0] = 1
    instrument_fields(ticks)[(random.random((seconds // 20 + 1, 7)) < 0.7).repeat(20, 0)[:seconds]] = 0
    ticks[random.random(seconds) < 0.05] = 0
    return torch.from_numpy(ticks)[None]


def run(model, ticks, chunk=None):
    state, pieces = torch.zeros(len(ticks), model.state_size), []
    for part in ticks.split(chunk or ticks.shape[1], 1):
        *outputs, state = model(part, state)
        pieces.append(outputs)
    return dict(zip(model.output_names, [*(torch.cat(p, 1) for p in zip(*pieces, strict=True)), state], strict=True))


def assert_same_forecasts(actual, expected):
    for name in expected.keys() - {"next_state"}:
        torch.testing.assert_close(actual[name], expected[name], atol=1e-4, rtol=0)


def test_compiled_step_equals_whole_pass_over_two_hours():
    model, ticks = network(), made_up_ticks(7200)
    exported = torch.export.export(model, (ticks[:, :1].clone(), torch.zeros(1, model.state_size)))
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    compiled = openvino.compile_model(openvino.convert_model(exported), "CPU", settings)

    def step(tick, state):
        return [torch.from_numpy(output) for output in compiled([tick.numpy(), state.numpy()]).to_tuple()]

    step.state_size, step.output_names = model.state_size, model.output_names
    assert_same_forecasts(run(step, ticks, chunk=1), run(model, ticks))


@pytest.mark.parametrize("name", CONFIGS)
@pytest.mark.parametrize(("seconds", "chunk"), [(20, 1), (2000, 128)])
def test_pieces_equal_whole_pass(name, seconds, chunk):
    model, ticks = network(name), torch.cat([made_up_ticks(seconds), made_up_ticks(seconds, seed=1)])
    assert_same_forecasts(run(model, ticks, chunk), run(model, ticks))


@pytest.mark.parametrize("name", CONFIGS)
def test_no_later_tick_changes_an_earlier_output(name):
    model, ticks = network(name), made_up_ticks(600)
    before, after = run(model, ticks), run(model, torch.cat([ticks[:, :300], made_up_ticks(300, seed=1)], 1))
    for output in model.output_names[:-1]:
        assert torch.equal(before[output][:, :300], after[output][:, :300])
        assert not torch.equal(before[output][:, 300:], after[output][:, 300:])


@pytest.mark.parametrize("observed", [0, 1])
def test_outputs_keep_their_promises_for_eight_hours(observed):
    model = network()
    model.onset.costs.uniform_(0.01, 10)  # costs that pull the horizons apart
    outputs = run(model, made_up_ticks(8 * 3600) * observed)
    assert all(output.isfinite().all() for output in outputs.values())
    minutes, probabilities, remaining = outputs["minutes"], outputs["probabilities"], outputs["remaining_min"]
    assert minutes.shape == probabilities.shape == (1, 8 * 3600, 11, 3)
    assert (minutes >= 0).all() and (minutes <= HORIZONS).all() and (minutes.diff() >= 0).all()
    assert not ((minutes[..., 0] < 1.5) & (minutes[..., 2] > 4.5)).any()
    assert (probabilities >= 0).all() and (probabilities <= 1).all() and (probabilities.diff() >= 0).all()
    assert (remaining >= 0).all() and (remaining.diff() >= 0).all()
    torch.testing.assert_close(outputs["phase"].sum(-1), torch.ones(1, 8 * 3600))


def test_stray_frames_and_flicker_at_25_fps_give_the_forecasts_of_1_fps():
    slow = made_up_ticks(300).numpy()
    present = instrument_fields(slow)[..., 0] > 0
    instrument_fields(slow)[..., 0] = present
    fast = slow.copy()
    instrument_fields(fast)[~present & (slow[..., :1] > 0)] = (0.12, 0.5, 0.5, 0.2, 0.2)
    instrument_fields(fast)[..., 0][present] = 0.7
    model = network()
    assert_same_forecasts(run(model, torch.from_numpy(fast)), run(model, torch.from_numpy(slow)))


def test_unobserved_is_not_the_same_as_empty():
    model, unobserved = network(), torch.zeros(1, 60, tick_size(7))
    empty = unobserved.index_fill(2, torch.tensor(0), 1)
    assert not torch.allclose(run(model, unobserved)["phase"], run(model, empty)["phase"], atol=1e-3)


def test_a_certain_onset_gives_its_own_time():
    onset = OnsetDistribution(3, (2, 3, 5), bins=10)
    now, between_2_and_2_5, later = 0, 5, 11
    minutes, probabilities = onset(100 * torch.eye(12)[[now, between_2_and_2_5, later]])
    torch.testing.assert_close(minutes, torch.tensor([[0, 0, 0], [2, 2.25, 2.25], [2, 3, 5]]))
    torch.testing.assert_close(probabilities, torch.tensor([[1.0, 1, 1], [0, 1, 1], [0, 0, 0]]))


def test_prior_graph_is_the_papers():
    edges = adjacency("prior", VOCABULARY)
    neighbours = [row.nonzero().flatten().tolist() for row in edges]
    assert neighbours[:4] == [list(range(8)), [0, 1, 2, 4, 5, 6, 7], [0, 1, 2, 3], [0, 2, 3, 4, 5, 6, 7]]
    assert edges[0, 2] == edges[2, 0] == pytest.approx((8 * 4) ** -0.5)


@pytest.mark.parametrize("name", PRESETS)
def test_config_survives_the_manifest(name):
    assert msgspec.json.decode(msgspec.json.encode(PRESETS[name]), type=AnticipatorConfig) == PRESETS[name]
