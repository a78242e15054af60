import os
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tests.backends.doubles import HalfOnCpu, Recital, noise_on
from trocar.backends.base import BackendError
from trocar.backends.check import check_backend
from trocar.backends.selection import load_backend
from trocar_models.bundle import ANTICIPATOR_WEIGHTS, COMPILED_FRAME, FRAME_WEIGHTS


class Spoilt(Recital):
    def __init__(self, bundle, spoil):
        super().__init__(bundle)
        self._spoil = spoil

    def detect(self, pictures):
        outputs = super().detect(pictures)
        self._spoil(pictures, outputs)
        return outputs


def test_the_half_precision_frame_network_passes(bundle):
    differences = check_backend(HalfOnCpu(bundle), bundle)
    assert differences["frame/cell_logits"] > 1e-4, "it ran in FP32"
    assert differences["anticipator/minutes"] < 1e-4


@pytest.mark.parametrize(
    ("file", "prefix", "tensor"),
    [
        (FRAME_WEIGHTS, "detector.backbone.stages.", "frame/cell_"),
        (FRAME_WEIGHTS, "interactions.mcit.", "frame/probe"),
        (FRAME_WEIGHTS, "interactions.graph.", "frame/probe"),
        (ANTICIPATOR_WEIGHTS, "branches.", "anticipator/"),
    ],
)
def test_perturbed_weights_fail(altered, file, prefix, tensor):
    with pytest.raises(BackendError, match=f"differs from the bundle's reference in {tensor}"):
        load_backend("torch", altered(file, noise_on(prefix, 0.05)), workers=1)


def test_perturbed_weights_of_the_compiled_cpu_model_fail(bundle, altered):
    constants = ElementTree.parse(bundle.folder / COMPILED_FRAME).findall(".//layer[@type='Const']/data")
    size, offset = max((int(constant.get("size")), int(constant.get("offset"))) for constant in constants)

    def shift_the_largest_weights(path):
        content = np.fromfile(path, np.uint8)
        content[offset : offset + size] = np.roll(content[offset : offset + size], 4)
        content.tofile(path)

    with pytest.raises(BackendError, match="differs from the bundle's reference in frame/"):
        load_backend("openvino", altered("frame.bin", shift_the_largest_weights), workers=1)


def test_the_int8_model_passes_on_a_cpu_without_vnni():
    start = "from trocar import Analyzer\nwith Analyzer(backend='openvino'): pass"
    subprocess.run([sys.executable, "-c", start], env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}, check=True)


def test_weights_that_are_right_in_fp32_and_overflow_in_fp16_are_caught(altered):
    def amplify_the_input(path):
        weights = load_file(path)
        stages = {name: tensor for name, tensor in weights.items() if name.startswith("detector.backbone.stages.")}
        (stem,) = (name for name, tensor in stages.items() if tensor.ndim == 4 and tensor.shape[1] == 3)
        save_file(
            weights | {(key := "detector.backbone.scale"): weights[key] * 2**16, stem: stages[stem] / 2**16}, path
        )

    amplified = altered(FRAME_WEIGHTS, amplify_the_input)
    assert load_backend("torch", amplified, workers=1).precision == "fp32"
    with pytest.raises(BackendError, match="NaN or infinity"):
        check_backend(HalfOnCpu(amplified), amplified)


@pytest.mark.parametrize("level", [0, 255])
@pytest.mark.parametrize("name", ["detections", "cell_logits", "cell_boxes", "probe"])
@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_one_overflow_on_a_black_or_white_frame_is_caught(bundle, level, name, value):
    def spoil(pictures, outputs):
        outputs[name][(pictures == level).all((1, 2, 3)), -1, -1] = value

    with pytest.raises(BackendError, match=f"NaN or infinity in frame/{name}"):
        check_backend(Spoilt(bundle, spoil), bundle)


def test_right_answers_pass_at_every_batch_size(bundle):
    assert set(check_backend(Recital(bundle), bundle).values()) == {0}


@pytest.mark.parametrize("batch", [1, 2, 4, 8])
def test_a_fault_in_the_last_row_of_one_batch_size_is_caught(bundle, batch):
    def spoil(pictures, outputs):
        if len(pictures) == batch:
            outputs["cell_logits"][-1] = 0

    with pytest.raises(BackendError, match="in frame/cell_logits"):
        check_backend(Spoilt(bundle, spoil), bundle)


def test_an_output_of_the_wrong_shape_is_caught(bundle):
    backend = Spoilt(bundle, lambda _, outputs: outputs.update(probe=outputs["probe"][..., 1:]))
    with pytest.raises(BackendError, match="in frame/probe"):
        check_backend(backend, bundle)
