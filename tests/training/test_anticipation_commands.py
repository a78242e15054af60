"""From label files of a made-up procedure to scores, through the commands."""

import json

import msgspec
import pytest
import torch
from safetensors.torch import load_file
from typer.testing import CliRunner

from trocar_models.anticipator_config import PRESETS
from trocar_models.networks.anticipator import Anticipator
from trocar_models.vocabulary import Vocabulary
from trocar_training.anticipation.ablations import ablations
from trocar_training.anticipation.losses import anticipation_losses
from trocar_training.anticipation.settings import SETTINGS
from trocar_training.anticipation.streams import Stream, TrainingStreams
from trocar_training.anticipation.training import AnticipationTask
from trocar_training.cli.main import app
from trocar_training.data.cholec80 import read_cholec80

VOCABULARY = Vocabulary(("knife", "needle"), (), (), (), ("opening", "closing"), ("needle",), ("closing",), (0.5, 1))
STEPS = 120  # a checkpoint is written at 100


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """The knife is out for the minute before the needle, which begins the closing phase."""
    folder = tmp_path_factory.mktemp("data")
    (folder / "vocabulary.json").write_bytes(msgspec.json.encode(VOCABULARY))
    for number, closing_s in enumerate((90, 150, 110, 130), 1):
        tools = [
            f"{s * 30},{int(closing_s - 60 <= s < closing_s)},{int(s >= closing_s)}" for s in range(closing_s + 30)
        ]
        phases = [f"{s * 30},{VOCABULARY.phases[s >= closing_s]}" for s in range(closing_s + 30)]
        for kind, rows in (("tool", ["Frame,Knife,Needle", *tools]), ("phase", ["Frame,Phase", *phases])):
            (folder / f"{kind}_annotations").mkdir(exist_ok=True)
            (folder / f"{kind}_annotations/video0{number}-{kind}.txt").write_text("\n".join(rows))
    return folder


def train(data, out, steps=STEPS):
    options = ("--vocabulary", data / "vocabulary.json", "--hold-out", 4, "--steps", steps)
    return invoke("anticipation", "--data", data, "--out", out, *options)


@pytest.fixture(scope="module")
def run(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    assert train(data, folder).exit_code == 0
    return folder


def test_a_trained_run_beats_the_constant_forecasts_on_an_unseen_operation(data, run):
    assert json.loads((run / "run.json").read_text())["operations"] == ["01", "02", "03"]
    result = invoke("evaluate", "anticipation", "--data", data, "--run", run, "--split", 4, "--json")
    scores = json.loads(result.stdout)["simulated_noise"]
    best_constant = min(baseline["instruments"]["wMAE"][1] for baseline in scores["baselines"].values())
    assert scores["instruments"]["wMAE"][1] < 0.6 * best_constant
    assert scores["phase_accuracy"] > 0.9


def test_tables_and_plots(data, run, tmp_path):
    result = invoke("evaluate", "anticipation", "--data", data, "--run", run, "--split", 4, "--plots", tmp_path)
    assert all(word in result.stdout for word in ("simulated", "outMAE", "needle", "always h", "Calibration"))
    assert (tmp_path / "04-simulated.png").read_bytes().startswith(b"\x89PNG")


def test_a_training_operation_is_refused_as_a_test(data, run):
    result = invoke("evaluate", "anticipation", "--data", data, "--run", run, "--split", "3,4")
    assert result.exit_code == 1 and "trained on operations 03" in result.stderr


def test_other_settings_do_not_resume_a_run(data, run):
    result = train(data, run, steps=STEPS + 1)
    assert result.exit_code == 1 and "other settings" in result.stderr


def test_a_killed_run_resumes_to_the_same_weights(data, run, tmp_path, monkeypatch):
    losses, steps_taken = AnticipationTask.losses, []

    def dying_once(task, batch):
        steps_taken.append(task.global_step)
        if len(steps_taken) == 105:
            raise RuntimeError("killed")
        return losses(task, batch)

    monkeypatch.setattr(AnticipationTask, "losses", dying_once)
    with pytest.raises(RuntimeError, match="killed"):
        train(data, tmp_path)
    assert train(data, tmp_path).exit_code == 0 and steps_taken[105] == 100
    torch.testing.assert_close(load_file(tmp_path / "weights.safetensors"), load_file(run / "weights.safetensors"))


def test_every_ablation_changes_what_is_learned(data):
    operations = read_cholec80(data, ["01"], VOCABULARY)
    streams = TrainingStreams(operations, VOCABULARY, SETTINGS["paper"].augmentation, seed=0)
    stream, losses = Stream(*(array[None] for array in streams[0])), []
    for config, settings in ablations(PRESETS["paper"], SETTINGS["paper"], VOCABULARY.horizons_min).values():
        torch.manual_seed(0)
        losses.append(
            anticipation_losses(Anticipator(config, VOCABULARY), stream, settings.loss, 1, 120)["minutes"].item()
        )
    assert len(set(losses)) == len(losses) == 8
