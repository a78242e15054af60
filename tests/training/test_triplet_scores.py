import json
from dataclasses import replace

import numpy as np
import pytest
from typer.testing import CliRunner

from benchmarks.triplet_evaluator import coco_scores
from tests.training import toy
from trocar_models.bundle import DEFAULT_BUNDLE
from trocar_training.cli.main import app
from trocar_training.data.frames import LabelledBox, LabelledFrame
from trocar_training.triplet_scores.challenge import read_predictions, write_predictions
from trocar_training.triplet_scores.evaluation import MEASURES, evaluate, with_commonest_triplets
from trocar_training.triplet_scores.ivtmetrics_column import ivtmetrics_scores
from trocar_training.triplet_scores.predictions import PredictedBox

HERE, THERE = (0.1, 0.1, 0.3, 0.3), (0.6, 0.6, 0.9, 0.9)


def frame(second, *triplets, operation="a"):
    boxes = tuple(LabelledBox(triplet // 2, HERE, triplet) for triplet in triplets)
    return LabelledFrame(None, operation, second, boxes, triplets)


def found(triplet, score, corners=HERE):
    return PredictedBox(triplet // 2, score, corners, triplet, score)


def random_case(seed):
    rng, frames, predictions = np.random.default_rng(seed), [], []
    for index in range(60):
        corners = rng.uniform(0.2, 0.35, (rng.integers(4), 4)) + np.array([0, 0, 0.3, 0.3])
        triplets = rng.integers(3, size=len(corners)).tolist()
        boxes = [LabelledBox(t // 2, tuple(c), t) for t, c in zip(triplets, corners.tolist(), strict=True)]
        frames.append(LabelledFrame(None, f"{index // 6:02d}", index, tuple(boxes), tuple(triplets)))
        predictions.append([])
        for box in boxes * int(rng.integers(3)):
            triplet = box.triplet if rng.random() < 0.7 else int(rng.integers(4))
            moved = tuple((box.corners + rng.normal(0, 0.04, 4)).tolist())
            predictions[-1].append(PredictedBox(triplet // 2, round(rng.random(), 1), moved, triplet, rng.random()))
    return frames, predictions


@pytest.mark.parametrize("seed", range(5))
def test_scores_equal_pycocotools(seed):
    frames, predictions = random_case(seed)
    scores, expected = evaluate(frames, predictions, toy.VOCABULARY), coco_scores(frames, predictions)
    assert 5 < scores["ap_ivt"] < 90
    assert {key: scores[key] for key in MEASURES} == pytest.approx(expected)
    alone = coco_scores(frames[:6], predictions[:6])
    assert {key: scores["operations"]["00"][key] for key in MEASURES} == pytest.approx(alone)


def test_detections_are_ranked_across_frames_where_ivtmetrics_goes_by_their_order():
    frames, predictions = [frame(0), frame(1, 0)], [[found(0, 0.2)], [found(0, 0.9)]]
    for order, library_ap in ((1, 50), (-1, 100)):
        assert evaluate(frames[::order], predictions[::order], toy.VOCABULARY)["ap_ivt"] == 100
        library = ivtmetrics_scores(frames[::order], predictions[::order], toy.VOCABULARY, 0)
        assert library["ap_ivt"] == pytest.approx(library_ap) and library["association"]["lm"] == 50


def test_only_classes_in_the_truth_count_and_a_wrong_triplet_keeps_its_instrument():
    scores = evaluate([frame(0, 0)], [[found(1, 0.9), found(2, 0.99, THERE)]], toy.VOCABULARY)
    assert (scores["ap_i"], scores["ap_ivt"]) == (100, 0)
    assert scores["triplets"] == {"needle_driver,suture,bowel": {"id": 0, "ap": 0, "ar": 0, "boxes": 1}}


def test_intervals_resample_whole_operations():
    frames = [frame(second, 0, operation=str(name)) for name in range(10) for second in range(20)]
    predictions = [[found(0, 0.9)] if int(item.operation) % 2 else [] for item in frames]
    scores = evaluate(frames, predictions, toy.VOCABULARY, resamples=400)
    intervals, (only_class,) = scores["intervals"], scores["triplets"].values()
    assert only_class["ap_interval"] == intervals["ap_ivt"]
    assert (intervals["resampled"], intervals["blocks"]) == ("operations", 10)
    assert intervals["ar_ivt"] == pytest.approx([20, 80], abs=10)  # of 10 tosses of a coin, not of 200


def test_the_baseline_names_each_instruments_commonest_triplet():
    training = [frame(0, 1, 2), frame(1, 1), frame(2, 0)]
    ((first, second),) = with_commonest_triplets([[found(0, 0.9), found(3, 0.4)]], training, toy.VOCABULARY)
    assert (first, second) == (found(1, 0.9), found(2, 0.4))


def test_the_challenge_format_loses_nothing(tmp_path):
    frames, predictions = random_case(0)
    write_predictions(tmp_path, frames, predictions, toy.VOCABULARY)
    assert len(json.loads((tmp_path / "VID00.json").read_text())["0"]["recognition"]) == 4
    again = read_predictions(tmp_path, frames, toy.VOCABULARY)
    assert evaluate(frames, again, toy.VOCABULARY) == evaluate(frames, predictions, toy.VOCABULARY)
    with pytest.raises(ValueError, match="0 files for operation 44"):
        read_predictions(tmp_path, [replace(frames[0], operation="44")], toy.VOCABULARY)


@pytest.mark.parametrize(
    ("detection", "message"),
    [
        ({"triplet": 0, "instrument": [0, 1, 40, 40, 90, 90]}, "in fractions"),
        ({"triplet": 4, "instrument": [0, 1, 0, 0, 1, 1]}, "the triplet is 4"),
        ({"triplet": 0, "instrument": [0.9, 0, 0, 0, 1, 1]}, "the instrument is 0.9"),
        ({"triplet": 0, "instrument": [0, 1, 0, 0]}, "length 6"),
    ],
)
def test_wrong_predictions_are_refused(detection, message, tmp_path):
    toy.write(tmp_path / "a.json", {"000007": {"detection": [detection]}})
    with pytest.raises(ValueError, match=f"a.json, frame 000007: .*{message}"):
        read_predictions(tmp_path, [frame(7, 0)], toy.VOCABULARY)


def run(*arguments):
    return CliRunner().invoke(app, ["evaluate", "triplets", *map(str, arguments)])


def test_the_command_scores_a_folder_of_predictions(tmp_path):
    shots = toy.shots(("VID01", "VID02"))
    toy.write_cholect50(tmp_path / "data", shots)
    for video, wrong in (("VID01", 0), ("VID02", 1)):
        rows = {
            f"{s.second:06d}": {
                "detection": [{"triplet": s.triplet ^ wrong, "instrument": [s.instrument, 1, *s.fractions]}]
            }
            for s in shots
            if s.operation == video
        }
        toy.write(tmp_path / "found" / f"{video}.json", rows)
    options = ["--data", tmp_path / "data", "--predictions", tmp_path / "found", "--resamples", 20]
    options += ["--vocabulary", toy.write_vocabulary(tmp_path / "vocabulary.json")]

    scores = json.loads(run(*options, "--json").stdout)
    assert (scores["ap_i"], scores["ar_ivt"], scores["operations"]["02"]["ap_ivt"]) == (100, 50, 0)
    scores = json.loads(run(*options, "--json", "--split", "1").stdout)
    assert (scores["ap_ivt"], scores["baseline"]["ar_ivt"], scores["baseline"]["counted_on"]) == (100, 50, ["02"])
    shown = run(*options, "--plots", tmp_path / "plots").stdout
    assert "stapler,staple,mesh" in shown and "ivtmetrics" in shown
    assert sorted(path.name for path in (tmp_path / "plots").iterdir()) == ["instruments.png", "triplets.png"]
    refused = run(*options, "--split", "validation")
    assert refused.exit_code == 1 and "none is in the split" in refused.stderr
    assert run("--data", tmp_path / "data").exit_code == 2


def test_a_bundle_its_server_and_its_saved_predictions_score_alike(data, server, tmp_path):
    common = ["--data", data / "cholect50-boxes", "--split", "75", "--resamples", 0, "--json"]
    sources = [
        ["--bundle", DEFAULT_BUNDLE, "--save-predictions", tmp_path],
        ["--server", server.url],
        ["--predictions", tmp_path],
    ]
    direct, *others = (json.loads(run(*common, *source).stdout) for source in sources)
    assert direct["frames"] == 120 and direct["trained_on"] == [] and direct["ap_i"] > 30
    for scores in others:
        assert [scores[key] for key in MEASURES] == pytest.approx([direct[key] for key in MEASURES])
