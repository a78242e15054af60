import numpy as np
import pytest
import torch

from trocar_models.networks.forecast_heads import OnsetDistribution
from trocar_models.ticks import instrument_fields
from trocar_models.vocabulary import load_vocabulary
from trocar_training.anticipation import metrics
from trocar_training.anticipation.evaluation import evaluate, simulated_ticks
from trocar_training.anticipation.losses import outcome_costs, paper_loss
from trocar_training.anticipation.settings import Augmentation
from trocar_training.anticipation.simulation import RealDetections
from trocar_training.anticipation.streams import TrainingStreams
from trocar_training.anticipation.truth import minutes_until
from trocar_training.data.cholec80 import SPLITS, Operation, read_cholec80

VOCABULARY = load_vocabulary()
HORIZONS = VOCABULARY.horizons_min


def staircase(name="01", phase_s=400):
    """Phase n shows instrument n in its second half."""
    seconds = np.arange(7 * phase_s)
    phases = seconds // phase_s
    return Operation(name, np.eye(7, dtype=bool)[phases] & (seconds % phase_s >= phase_s // 2)[:, None], phases)


@pytest.fixture(scope="module")
def standard_test_set(data):
    return read_cholec80(data, SPLITS["test"], VOCABULARY)


def test_constant_forecasts_score_as_published(standard_test_set):
    until_min = np.concatenate([minutes_until(operation, VOCABULARY) for operation in standard_test_set])[:, :5]
    always_h = metrics.errors(np.array(HORIZONS), until_min, HORIZONS)
    assert always_h["wMAE"].mean(0) == pytest.approx([0.56, 0.84, 1.40], abs=0.005)
    early = metrics.errors(0.3 * np.array(HORIZONS), until_min, HORIZONS)
    assert [early[name].mean(0)[0] for name in ("inMAE", "eMAE")] == pytest.approx([0.54, 0.51], abs=0.005)


def test_simulated_noise_has_yolov5s_precision_and_recall(standard_test_set):
    seen = instrument_fields(np.concatenate(simulated_ticks(standard_test_set, [], VOCABULARY, seed=0)))[..., 0] > 0
    present = np.concatenate([operation.presence for operation in standard_test_set])
    hits = (seen & present).sum(0)
    assert hits / seen.sum(0) == pytest.approx([0.96, 0.65, 0.98, 0.32, 0.55, 0.75, 0.74], abs=0.04)
    assert hits / present.sum(0) == pytest.approx([0.72, 0.73, 0.88, 0.48, 0.80, 0.77, 0.68], abs=0.04)


def test_truth_counts_down_to_the_next_appearance():
    bipolar = minutes_until(staircase(), VOCABULARY)[:, 0]
    assert bipolar[[0, 540, 600, 799, 800]].tolist() == [10, 1, 0, 0, np.inf]


def test_five_errors_by_hand():
    until_min, minutes = np.array([[0, 0.1, 1, 9]]).T, np.array([[[2, 0.5, 0.1, 1.5]]]).T
    errors = {name: value.item() for name, value in metrics.errors(minutes, until_min, [2]).items()}
    assert errors == pytest.approx({"inMAE": 0.65, "outMAE": 0.5, "wMAE": 0.575, "eMAE": 0.4, "pMAE": 0.45})


def test_losses_are_the_metrics():
    until_min = minutes_until(staircase(phase_s=2000), VOCABULARY)
    horizons, until = torch.tensor(HORIZONS), torch.from_numpy(until_min + np.float32(1e-4) * (until_min > 0))
    minutes = torch.rand(len(until), 11, 3, generator=torch.Generator().manual_seed(0)) * horizons
    truth, errors = torch.minimum(until[..., None], horizons), metrics.errors(minutes.numpy(), until.numpy(), HORIZONS)
    weights = {"wMAE": 0.9, "inMAE": 0.1, "pMAE": 0.8, "eMAE": 0.3}
    loss = paper_loss(minutes[None], truth[None], torch.ones(1, len(until)), horizons, tuple(weights.values()))
    assert loss.numpy() == pytest.approx(sum(w * errors[name].mean(0) for name, w in weights.items()), rel=1e-3)
    onset = OnsetDistribution(11, HORIZONS, bins=10)
    costs = outcome_costs(onset, until, 0.0)[torch.arange(11), :, torch.bucketize(until, onset.edges_min)]
    assert (costs * (minutes - truth).abs()).mean(0).numpy() == pytest.approx(errors["wMAE"], rel=0.03)


def test_probability_and_remaining_time_measures_by_hand():
    until_min = np.array([[1.0], [1], [1], [9]])
    scores = metrics.probability_scores(np.full((4, 1, 1), 0.5), until_min, until_min, [2])
    assert (scores["calibration_error"], scores["brier"], scores["base_rate_brier"]) == (0.25, 0.25, 0.1875)
    baseline = metrics.remaining_from_elapsed(2000, [600, 1200, 1800])
    assert baseline[[0, 600, 1999]] == pytest.approx(np.array([[12, 20, 28], [11, 15, 19], [0, 0, 0]]))
    left = metrics.remaining_scores(np.array([[1.0, 2, 4], [1, 2, 4]]), np.array([3.0, 5]))
    assert left == {"error_min": 2, "width_min": 3, "coverage": 0.5}


def test_interruptions_are_scored_on_the_right_seconds():
    operation = staircase()
    perfect = np.minimum(minutes_until(operation, VOCABULARY)[..., None], HORIZONS)

    def forecast(ticks):
        """Perfect, except for five minutes after its first tick and after any unobserved one."""
        confused = np.convolve(np.r_[1, 1 - ticks[1:, 0]], np.ones(300))[: len(ticks)] > 0
        minutes = np.where(confused[:, None, None], 0, perfect[-len(ticks) :])
        return {"minutes": minutes, "phase": np.eye(7)[operation.phases[-len(ticks) :]]}

    scores = evaluate(forecast, [operation], [operation], VOCABULARY)["simulated_noise"]
    assert scores["phase_accuracy"] == 1 and scores["instruments"]["wMAE"][2] > 0.1
    for kind in ("after_gap", "after_late_start"):
        assert scores[kind]["interrupted"]["phases"] == [0, 0, 0]


def test_training_streams_have_gaps_and_late_starts_and_labels_that_fit():
    streams = TrainingStreams([staircase("01"), staircase("02", 100)], VOCABULARY, Augmentation(), seed=0)
    drawn = [streams[number] for number in range(40)]
    assert 0 < sum(stream.phases[0] > 0 for stream in drawn) < 40
    assert 0 < sum((stream.ticks[stream.is_real > 0, 0] == 0).any() for stream in drawn) < 40
    for stream in drawn:
        real = stream.is_real > 0
        assert torch.equal(stream.until_min[real, 0] == 0, stream.presence[real, 1])
        assert not stream.ticks[stream.ticks[:, 0] == 0].any() and (stream.left_min[real].diff() < 0).all()
    assert torch.equal(streams[7].ticks, drawn[7].ticks)


def test_replay_copies_real_errors_of_the_same_scene():
    real = staircase()
    mistaken = RealDetections([], VOCABULARY).with_boxes(np.roll(real.presence, 1, 1), np.random.default_rng(0))
    detections = RealDetections([Operation("01", real.presence, real.phases, detected=mistaken)], VOCABULARY)
    other, ticks = staircase(phase_s=50), np.zeros((350, 36), np.float32)
    detections.replay(other.presence, ticks, np.random.default_rng(0))
    assert np.array_equal(instrument_fields(ticks)[..., 0], np.roll(other.presence, 1, 1))
