"""Both networks through the pinned torch-tensorrt's own compiler, down to the TensorRT layers that it asks for."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

from tests.backends.tensorrt_stand_in import SOURCE
from trocar_models.bundle import TICK_COUNTS

ENGINES = 1 + len(TICK_COUNTS)  # the frame network at one batch size, and each anticipator


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    environment = os.environ | {"TROCAR_ENGINE_CACHE": str(tmp_path_factory.mktemp("engines"))}
    command = [sys.executable, "-m", "tests.backends.tensorrt_on_cpu"]
    done = subprocess.run(command, cwd=SOURCE.parents[1], env=environment, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr[-4000:]
    return json.loads(done.stdout.splitlines()[-1])


def test_each_network_is_one_graph_whose_every_operator_has_a_converter_that_accepts_it(report):
    assert report["refused"][:ENGINES] == [[]] * ENGINES
    assert {"aten.convolution.default", "aten.grid_sampler_2d.default", "aten.topk.default"} < set(report["operators"])


def test_an_operator_with_no_converter_is_an_error_and_not_a_fallback(report):
    assert report["refused"][ENGINES:] == [["aten.lgamma.default"]]
    assert report["unconvertible"] == "UnsupportedOperatorException"


def test_the_frame_network_is_fp16_and_the_anticipator_true_fp32(report):
    frame, *anticipators = report["layer_types"]
    assert frame == ["torch.float16"]
    assert anticipators == [["torch.float32"]] * len(TICK_COUNTS)
    assert report["cleared_flags"] == [["TF32"]] * ENGINES


def test_the_converted_layers_pass_the_start_up_check(report):
    assert 0 < report["differences"]["frame/probe"] < 0.05
    assert report["differences"]["anticipator/minutes"] < 1e-4


def test_the_converted_layers_select_the_boxes_that_torch_does(report):
    engine, torch = (np.array(report["selection"][name]) for name in ("engine", "torch"))
    np.testing.assert_allclose(engine[:, 4], torch[:, 4], rtol=0.01)
    np.testing.assert_allclose(engine[0], torch[0], atol=0.005)


def test_a_second_start_builds_nothing_and_a_new_tensorrt_builds_again(report):
    assert report["builds"] == [ENGINES, ENGINES, ENGINES + 1]
