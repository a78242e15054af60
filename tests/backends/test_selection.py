import logging
import sys

import pytest
import torch
from typer.testing import CliRunner

from tests.backends.doubles import Recital, noise_on
from trocar.backends import selection
from trocar.backends.base import BackendError
from trocar.backends.selection import BACKENDS, load_backend
from trocar.cli.main import app
from trocar_models.bundle import ANTICIPATOR_WEIGHTS


class DoesNotCompile(Recital):
    def __init__(self, bundle, workers):
        raise RuntimeError("no kernel for this card")


class Crashes(Recital):
    def detect(self, pictures):
        raise RuntimeError("out of memory")


class Wrong(Recital):
    def detect(self, pictures):
        return {name: -output for name, output in super().detect(pictures).items()}


@pytest.fixture
def machine(monkeypatch):
    """Sets whether there is an NVIDIA driver, and puts doubles in the place of the named backends."""

    def set_up(driver, **doubles):
        monkeypatch.setattr(selection, "_has_nvidia_driver", lambda: driver)
        for name, double in doubles.items():
            monkeypatch.setitem(BACKENDS, name, BACKENDS[name]._replace(constructor=f"{__name__}:{double.__name__}"))

    return set_up


@pytest.mark.parametrize(
    ("broken", "why"),
    [(DoesNotCompile, "no kernel for this card"), (Crashes, "out of memory"), (Wrong, "differs from the bundle's")],
)
def test_auto_moves_on_and_logs_why_but_a_named_backend_is_an_error(machine, bundle, caplog, broken, why):
    machine(True, tensorrt=broken, cuda=Recital)
    with caplog.at_level(logging.INFO, "trocar"):
        assert type(load_backend("auto", bundle, workers=1)) is Recital
    passed_over, chosen = caplog.records
    assert passed_over.levelname == "WARNING" and why in passed_over.message
    assert "Using cuda (fp16)" in chosen.message
    with pytest.raises(BackendError, match=f"{why}.*Try another --backend"):
        load_backend("tensorrt", bundle, workers=1)


def test_auto_passes_over_missing_hardware_without_a_warning(machine, bundle, caplog):
    machine(False, openvino=Recital)
    with caplog.at_level(logging.INFO, "trocar"):
        load_backend("auto", bundle, workers=1)
    assert [record.levelname for record in caplog.records] == ["INFO"] * 3
    assert "Using openvino" in caplog.messages[-1]


def test_auto_names_every_failure_when_none_is_left(machine, bundle):
    machine(False, openvino=Crashes, torch=DoesNotCompile)
    with pytest.raises(BackendError, match=r"No backend can run.*NVIDIA GPU.*out of memory.*no kernel"):
        load_backend("auto", bundle, workers=1)


@pytest.mark.parametrize("name", ["tensorrt", "cuda"])
def test_a_gpu_backend_without_a_driver_gives_the_remedy(machine, bundle, name):
    machine(False)
    with pytest.raises(BackendError, match=r"needs an NVIDIA GPU.*--backend openvino"):
        load_backend(name, bundle, workers=1)


def test_tensorrt_without_its_library_gives_the_install_command(machine, bundle, monkeypatch):
    machine(True)
    monkeypatch.setitem(sys.modules, "tensorrt", None)
    monkeypatch.delitem(sys.modules, "trocar.backends.tensorrt", raising=False)
    with pytest.raises(BackendError, match=r"pip install '\.\[tensorrt\]'"):
        load_backend("tensorrt", bundle, workers=1)


def test_cuda_with_a_torch_that_sees_no_gpu_gives_the_remedy(machine, bundle, monkeypatch):
    machine(True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(BackendError, match="Install a CUDA build of torch"):
        load_backend("cuda", bundle, workers=1)


def verdicts(*arguments):
    result = CliRunner().invoke(app, ["verify", *arguments])
    return result.exit_code, dict(line.split()[:2] for line in result.stdout.splitlines())


def test_verify_checks_each_backend(machine):
    machine(False)
    assert verdicts() == (0, {"tensorrt": "absent", "cuda": "absent", "openvino": "passed", "torch": "passed"})


def test_verify_fails_when_one_backend_does(machine, altered):
    machine(False, openvino=Recital)
    code, outcomes = verdicts("--bundle", str(altered(ANTICIPATOR_WEIGHTS, noise_on("branches.", 0.05)).folder))
    assert (code, outcomes["openvino"], outcomes["torch"]) == (1, "passed", "FAILED")
