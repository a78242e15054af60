"""From raw folders of a made-up procedure to a served bundle."""

import json
import shutil

import httpx
import pytest
import torch
from safetensors.torch import load_file

from tests.support import encode
from tests.training import toy
from trocar.client import Client
from trocar.local_server import LocalServer
from trocar_models.bundle import load_bundle
from trocar_models.networks.loading import load_networks
from trocar_training.frames.runs import read_run
from trocar_training.separate_detectors.base import build_detector

QUICKLY = ["--target-steps", 2, "--steps", 2, "--batch-size", 2, "--views", 2]
SEPARATE = {
    "yolo": ["model=yolov8n"],
    "deformable-detr": ["model=test_resnet", "width=32", "layers=2", "queries=16"],
}


@pytest.fixture(scope="module")
def bundle(toy_data, toy_detector, tmp_path_factory):
    runs, data = tmp_path_factory.mktemp("runs"), ["--data", toy_data]
    options = ["--target-steps", 10, "--steps", 150, "--batch-size", 16, "--rate-scale", 5]
    toy.train("triplets", *data, "--detector", toy_detector, *options, "--out", runs / "triplets")
    options = ["--vocabulary", toy_data / "vocabulary.json", "--steps", 2]
    toy.train("anticipation", *data, *options, "--out", runs / "anticipation")
    sources = ["--triplets", runs / "triplets", "--anticipation", runs / "anticipation"]
    toy.train("package", *data, *sources, "--licence", "MIT", "--credit", "Made up", "--out", runs / "bundle")
    return runs / "bundle"


def test_a_made_up_procedure_is_learnt_and_served_over_rest_and_grpc(bundle, toy_data):
    manifest = load_bundle(bundle).manifest
    assert (manifest.cpu_precision, manifest.training_operations["frame"]) == ("int8", ("hernia-a",))
    picture = encode(toy.shots()[3].pixels, "PNG")
    with LocalServer("--bundle", bundle) as server, Client(server.grpc_address) as client:
        over_rest = httpx.post(f"{server.url}/detect_triplets?stream_id=a", content=picture, timeout=60).json()
        over_grpc = client.detect(picture, stream_id="b")
        scores = toy.train("evaluate", "triplets", "--data", toy_data, "--server", server.url, "--json").stdout
    best, forecast = over_rest["detections"][0], over_rest["anticipation"]
    assert (best["instrument"], best["triplet"]["verb"], best["triplet"]["target"]) == ("stapler", "staple", "mesh")
    assert (forecast["horizons_min"], list(forecast["phases"])) == ([0.5, 1], ["repair", "closure"])
    assert (over_grpc.detections[0].triplet.id, over_grpc.detections[0].box) == (3, pytest.approx(best["box"]))
    assert over_grpc.anticipation.instruments["stapler"] == pytest.approx(forecast["instruments"]["stapler"])
    scores = json.loads(scores)
    assert list(scores["operations"]) == ["hernia-c"] and scores["trained_on"] == []
    assert scores["ap_i"] > 70 and scores["ap_ivt"] > scores["baseline"]["ap_ivt"] + 15


def test_fine_tuning_starts_from_the_bundles_weights(bundle, toy_data, tmp_path):
    still = ["--data", toy_data, "--from-bundle", bundle, "--rate-scale", 0, "--freeze-batch-norm"]
    toy.train("detector", *still, "--steps", 2, "--out", tmp_path / "detector")
    toy.train("triplets", *still, *QUICKLY, "--detector", tmp_path / "detector", "--out", tmp_path / "triplets")
    tuned = load_file(tmp_path / "triplets" / "weights.safetensors")
    torch.testing.assert_close(tuned, load_file(bundle / "frame.safetensors"))
    refused = toy.train("detector", *still, "--validation", "hernia-a", "--out", tmp_path / "leak", exit_code=1)
    assert "hernia-a are in both the bundle's training set and" in refused.stderr


def test_fine_tuning_takes_other_classes(bundle, toy_data, tmp_path):
    vocabulary = json.loads((toy_data / "vocabulary.json").read_text())
    vocabulary["instruments"].append("retractor")
    options = ["--vocabulary", toy.write(tmp_path / "more.json", vocabulary), "--steps", 2, "--rate-scale", 0]
    toy.train("detector", "--data", toy_data / "boxes", "--from-bundle", bundle, *options, "--out", tmp_path / "run")
    tuned, before = load_file(tmp_path / "run" / "weights.safetensors"), load_file(bundle / "frame.safetensors")
    assert torch.equal(tuned["tower.0.0.weight"], before["detector.tower.0.0.weight"])
    assert len(tuned["head.bias"]) == len(before["detector.head.bias"]) + 1


@pytest.mark.parametrize("kind", SEPARATE)
def test_the_paper_preset_is_served_without_its_detectors_library(kind, bundle, toy_data, tmp_path):
    data, detector, triplets, out = ["--data", toy_data], *(tmp_path / name for name in ("detector", "triplets", "out"))
    options = [*toy.detector_options(toy_data), "--preset", "paper", "--architecture", kind, "--batch-size", 2]
    options += toy.settings(*(f"separate_detector.{change}" for change in SEPARATE[kind]))
    toy.train("detector", *options, "--steps", 3, "--out", detector)
    toy.train("triplets", *data, "--detector", detector, *QUICKLY, "--out", triplets)
    toy.train("package", *data, "--triplets", triplets, "--anticipation", bundle, "--out", out)
    run = read_run(triplets)
    assert [schedule.optimiser for schedule in run.schedules.values()] == ["adamw", "sgd", "adam"]

    for library in ("transformers", "ultralytics", "torch"):
        toy.write(tmp_path / "blocked" / f"{library}.py", "raise SystemExit('the server imported me')")
    picture = encode(toy.shots()[0].pixels)
    with LocalServer("--bundle", out, "--backend", "openvino", env={"PYTHONPATH": str(tmp_path / "blocked")}) as server:
        reply = httpx.post(f"{server.url}/detect_triplets?min_score=0", content=picture, timeout=60).json()
    assert reply["model"]["id"].startswith("paper-") and reply["detections"]

    original = build_detector(run.config.separate_detector, len(toy.VOCABULARY.instruments), pretrained=False).eval()
    original.load_state_dict(load_file(detector / "weights.safetensors"))
    frame = load_networks(load_bundle(out))[0]
    with torch.no_grad():
        for count in (1, 3):
            pictures = torch.randint(256, (count, 64, 96, 3), dtype=torch.uint8)
            torch.testing.assert_close(frame(pictures)[1:3], original(pictures), atol=1e-4, rtol=1e-4)
        assert frame.half()(pictures)[0].isfinite().all()  # as the GPU backends run it

    still = ["--from-bundle", out, "--rate-scale", 0, "--freeze-batch-norm", "--steps", 1, "--batch-size", 2]
    toy.train("detector", *data, *still, "--out", tmp_path / "tuned")
    tuned, before = (load_file(run / "weights.safetensors") for run in (tmp_path / "tuned", detector))
    assert all(torch.equal(tuned[name], before[name]) for name in before if "num_batches" not in name)


def test_a_detector_run_is_not_packaged(bundle, toy_data, toy_detector, tmp_path):
    sources = ["--triplets", toy_detector, "--anticipation", bundle]
    refused = toy.train("package", "--data", toy_data, *sources, "--out", tmp_path, exit_code=1)
    assert "not a finished run of `trocar-train triplets`" in refused.stderr


def test_one_command_runs_the_ablation_table(toy_data, toy_detector, tmp_path):
    detector = shutil.copytree(toy_detector, tmp_path / "detector")
    settings = json.loads((detector / "run.json").read_text())
    settings["schedules"]["detector"]["steps"] = 2  # for the row that trains it again
    toy.write(detector / "run.json", settings)
    options = ["--data", toy_data, "--detector", detector, *QUICKLY, "--seeds", 1, "--out", tmp_path / "rows"]
    shown = toy.train("ablate-triplets", *options, "--split", "hernia-c", "--boxed-operations", 1).stdout
    scores = json.loads((tmp_path / "rows" / "scores.json").read_text())
    assert list(scores) == ["full", "no-box", "no-roi", "no-tool-awareness", "no-graph", "gcn", "sage", "boxes-of-1"]
    assert all(name in shown for name in scores) and scores["full"]["ap_i"]["mean"] > 70
    assert scores["sage"]["ap_i"] == scores["full"]["ap_i"] != scores["boxes-of-1"]["ap_i"]
    assert len({read_run(tmp_path / "rows" / name / "seed0").config for name in scores}) == 7
