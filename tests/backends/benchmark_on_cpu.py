"""Runs the GPU benchmark at toy size over the stand-in, without the libraries that a bare GPU machine lacks."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest

ABSENT = "pydantic pydantic_settings openvino fastapi tensorrt torch_tensorrt platformdirs uvicorn redis nncf"


def main(patch, folder):
    from benchmarks import gpu as benchmark
    from benchmarks import records
    from tests.backends import cuda_stand_in
    from trocar.backends import cuda, selection
    from trocar_models.frame_config import DetectorConfig, InteractionConfig

    cuda_stand_in.install(patch)
    small = {"detector": DetectorConfig("test_resnet"), "interaction": InteractionConfig(), "height": 64, "width": 64}
    toy = replace(benchmark.preset_config("paper"), **small)
    patch.setattr(benchmark, "preset_config", lambda _: toy)
    patch.setattr(benchmark, "DEVICE", "cpu")
    patch.setattr(records, "_RESULTS", folder)
    patch.setattr(selection, "_has_nvidia_driver", lambda: True)
    patch.setattr(cuda, "_torch_kernels", cuda_stand_in.quick_kernels)
    for module in (benchmark, selection):
        patch.setattr(module, "check_backend", lambda *_: {"unchecked": 0})
    benchmark.main(["--seconds", "0.02", "--rooms", "2", "--pictures", "3"])


if __name__ == "__main__":
    sys.modules |= dict.fromkeys(ABSENT.split())
    main(pytest.MonkeyPatch(), Path(sys.argv[1]))
