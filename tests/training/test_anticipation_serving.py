"""Scoring and tick caching against the default bundle and a real server."""

import av
import numpy as np
import pytest
from safetensors.torch import load_file
from typer.testing import CliRunner

from trocar_models.bundle import ANTICIPATOR_WEIGHTS, DEFAULT_BUNDLE
from trocar_models.ticks import instrument_fields
from trocar_training.anticipation import forecasters
from trocar_training.anticipation.runs import read_run
from trocar_training.anticipation.simulation import RealDetections
from trocar_training.cli.main import app


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_a_server_and_its_bundle_give_the_same_forecasts(server, http):
    bundle, served = forecasters.from_bundle(DEFAULT_BUNDLE), forecasters.from_server(server.url)
    assert served[1:] == bundle[1:]
    random = np.random.default_rng(0)
    ticks = RealDetections([], bundle.vocabulary).with_boxes((random.random((30, 7)) < 0.2).repeat(10, 0), random)
    expected, actual = bundle.forecast(ticks), served.forecast(ticks)
    for name in ("minutes", "probabilities", "remaining_min"):
        assert actual[name] == pytest.approx(expected[name], abs=1e-3)
    assert np.array_equal(actual["phase"].argmax(-1), expected["phase"].argmax(-1))
    assert not [stream for stream in http.get("/streams").json() if stream["stream_id"].startswith("evaluation")]


def test_from_a_recording_to_a_fine_tuned_anticipator(clip_frames, tmp_path):
    """Three seconds of surgery, then two of black."""
    height, width, _ = clip_frames[0].shape
    with av.open(tmp_path / "video90.mp4", "w") as video:
        track = video.add_stream("libx264", rate=2, width=width, height=height, options={"preset": "ultrafast"})
        for pixels in [*clip_frames[:84:12], *[0 * clip_frames[0]] * 4]:
            video.mux(track.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        video.mux(track.encode(None))
    assert invoke("ticks", "--videos", tmp_path, "--out", tmp_path, "--backend", "openvino").exit_code == 0
    ticks = np.load(tmp_path / "video90-ticks.npy")
    assert ticks[:, 0].tolist() == [1, 1, 1, 1, 0, 0] and instrument_fields(ticks)[:4, :, 0].any()

    tools = "Frame Grasper Bipolar Hook Scissors Clipper Irrigator SpecimenBag"
    for kind, header, row in (("tool", tools, "1 0 1 0 0 0 0"), ("phase", "Frame Phase", "Preparation")):
        (tmp_path / f"{kind}_annotations").mkdir()
        rows = "".join(f"\n{2 * second} {row}" for second in range(6))
        (tmp_path / f"{kind}_annotations/video90-{kind}.txt").write_text(header + rows)
    options = ("--detections", tmp_path, "--recorded-share", 1, "--from-bundle", DEFAULT_BUNDLE, "--steps", 5)
    assert invoke("anticipation", "--data", tmp_path, "--out", tmp_path / "run", *options).exit_code == 0
    assert {"01", "90"} <= {*read_run(tmp_path / "run").operations}
    before, after = load_file(DEFAULT_BUNDLE / ANTICIPATOR_WEIGHTS), load_file(tmp_path / "run/weights.safetensors")
    assert 0 < (after["heads.0.weight"] - before["heads.0.weight"]).abs().max() < 0.05
