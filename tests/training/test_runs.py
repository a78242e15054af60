import json
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from benchmarks import training_runs
from benchmarks.training_runs import difference
from tests.training import toy
from trocar_models.frame_config import FrameConfig
from trocar_models.networks.detector import Backbone
from trocar_models.networks.mcit_ig import McitIg
from trocar_training.data.frames import LabelledFrame
from trocar_training.frames.corpus import Corpus
from trocar_training.frames.holding_out import Split, hold_out
from trocar_training.frames.presets import Tuning, changed, preset_config, schedule_for
from trocar_training.frames.runs import FrameRun, read_run
from trocar_training.frames.triplet_training import OnPictures, median_frequency_weights

RUN = FrameRun("live", FrameConfig(), toy.VOCABULARY)


def test_two_processes_give_the_weights_of_one(toy_data, tmp_path):
    command = ["detector", *toy.detector_options(toy_data), "--steps", 6, "--batch-size", 4, "--no-augment"]
    command += ["--freeze-batch-norm", "--no-mixed-precision"]
    toy.train(*command, "--out", tmp_path / "one")
    toy.train(*command, "--batch-size", 2, "--out", tmp_path / "half")
    training_runs.train(*command, "--out", tmp_path / "two", processes=2)
    apart = difference(tmp_path / "one", tmp_path / "two")["mean"]
    assert apart < 1e-7 < 1e-4 < difference(tmp_path / "one", tmp_path / "half")["mean"]


def test_a_killed_run_resumes_to_the_weights_of_an_unbroken_one(toy_data, toy_detector, tmp_path, monkeypatch):
    # Sums depend on the number of threads, and importing Ultralytics sets that of later subprocesses.
    monkeypatch.setenv("OMP_NUM_THREADS", str(torch.get_num_threads()))
    command = ["triplets", "--data", toy_data, "--detector", toy_detector, "--target-steps", 3, "--steps", 190]
    command += ["--batch-size", 2, "--views", 2]
    training_runs.kill_at_checkpoint([*command, "--out", tmp_path / "killed"], tmp_path / "killed" / "graph")
    toy.train(*command, "--out", tmp_path / "killed")
    toy.train(*command, "--out", tmp_path / "unbroken")
    assert difference(tmp_path / "killed", tmp_path / "unbroken")["largest"] == 0
    assert list((tmp_path / "killed" / "graph" / "logs").glob("events.out.tfevents.*"))
    refused = toy.train(*command, "--seed", 1, "--out", tmp_path / "killed", exit_code=1)
    assert "other settings (schedules" in refused.stderr


def test_a_checkpoint_that_would_run_code_is_not_loaded(toy_data, tmp_path):
    class Payload:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    torch.save({"state_dict": Payload()}, tmp_path / "checkpoint.ckpt")
    refused = toy.train("detector", *toy.detector_options(toy_data), "--steps", 1, "--out", tmp_path, exit_code=1)
    assert "checkpoint.ckpt is damaged" in refused.stderr and not (tmp_path / "ran").exists()


def test_a_run_stores_what_it_trained_on_and_held_out(toy_detector):
    run = read_run(toy_detector)
    assert (run.operations, run.threshold_operations, run.validation[-1]) == (("hernia-a",), ("hernia-b",), "hernia-c")


def frames(*operations, held_out=False, data_set="set"):
    return [LabelledFrame(None, name, 0, data_set=Path(data_set), held_out=held_out) for name in operations]


@pytest.mark.parametrize(
    ("split", "sides"),
    [
        (Split(train="cholect50-train", validation="validation"), "75 are in both --train and --validation"),
        (Split(train="a,b", threshold_on="B"), "b are in both --train and --threshold-on"),
        (Split(validation="a", threshold_on="a"), "a are in both --threshold-on and --validation"),
        (Split(validation="c"), "'c' is neither a split nor one of the operations a, b"),
    ],
)
def test_an_operation_on_both_sides_is_refused(split, sides):
    with pytest.raises(ValueError, match=sides):
        hold_out(RUN, split, frames("a", "b"), ())


@pytest.mark.parametrize("folders", [("set", "set"), ("export/train", "export/valid")])
def test_a_data_sets_own_split_is_refused_if_it_leaks_and_can_be_replaced(folders):
    leaking = frames("a", "b", data_set=folders[0]) + frames("b", held_out=True, data_set=folders[1])
    with pytest.raises(ValueError, match="b are in both sides of a data set's own split"):
        hold_out(RUN, Split(), leaking, ())
    run = hold_out(RUN, Split(validation="a"), leaking, ())
    assert (run.may_train_on("a"), run.may_train_on("b")) == (False, True)


def test_an_official_split_replaces_the_default_one():
    run = hold_out(RUN, Split(train="challenge-train"), frames("73", "74"), ())
    assert (run.may_train_on("73"), run.may_train_on("74")) == (True, False)


def test_pictures_merge_across_data_sets_but_never_within_one(tmp_path):
    shots = toy.shots()
    toy.write_yolo(tmp_path / "boxes", shots)
    toy.write_yolo(tmp_path / "boxes", shots[:1], "train")
    toy.write_cholect45(tmp_path / "triplets", shots)
    corpus = Corpus(tmp_path, toy.VOCABULARY)
    examples = corpus.examples(lambda _: True)
    assert len(examples) == len(shots) + 1
    assert [example.box_triplets.argmax() for example in examples[:8]] == [shot.triplet for shot in shots]
    assert {example.operation for example in corpus.examples(lambda _: True, ["hernia-b"]) if example.boxed} == {
        "hernia-b"
    }


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("interaction.grph=gcn", "the settings are height, .*interaction.graph,"),
        ("interaction.graph=mlp", "Invalid enum value 'mlp'"),
        ("height=100", "multiples of 32"),
        ("interaction.heads=5", "multiple of 4 and of interaction.heads"),
    ],
)
def test_wrong_settings_are_refused(change, message):
    with pytest.raises(ValueError, match=message):
        changed(FrameConfig(), [change])


@pytest.mark.parametrize(
    ("stage", "optimiser", "rates"),
    [("targets", torch.optim.SGD, (1e-3, 1e-3, 1e-2, 1e-2)), ("graph", torch.optim.Adam, (1e-5, 1e-4, 1e-4, 1e-3))],
)
def test_the_paper_preset_has_the_papers_optimisers_and_rates(stage, optimiser, rates):
    config = preset_config("paper")
    small = replace(config.interaction, width=16, feed_forward=16)
    network = OnPictures(Backbone("test_resnet", False), McitIg(small, toy.VOCABULARY, 8))
    schedule = schedule_for(stage, config, 3200, Tuning())
    made = schedule.optimiser_for(network)
    rate_of = {id(parameter): group["lr"] for group in made.param_groups for parameter in group["params"]}
    parts = network.backbone, *map(network.interactions.get_submodule, ("mcit.base_encoder", "mcit.layers", "graph"))
    assert type(made) is optimiser and (schedule.steps, schedule.batch_size) == (30 * 100, 32)
    for part, rate in zip(parts, rates, strict=True):
        assert list({rate_of[id(parameter)] for parameter in part.parameters()}) == pytest.approx([rate])
    assert [schedule.rate_factor(step) for step in (0, 99, 100, 250)] == pytest.approx([1, 1, 0.99, 0.99**2])


def test_class_weights_have_the_form_of_rendezvous(data):
    published = torch.tensor(json.loads((data / "rendezvous_class_weights.json").read_text())["cholect50"]["target"])
    torch.testing.assert_close(median_frequency_weights(3000 / published), published)
