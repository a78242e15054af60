"""These tests also run on their own, with `--confcutdir`, where most of the server's libraries are not installed."""

import importlib.util

import pytest
import torch

from trocar.backends.eager import EagerBackend
from trocar.backends.selection import build_backend
from trocar_models.bundle import load_bundle


@pytest.fixture(scope="session")
def bundle():
    return load_bundle()


@pytest.fixture(scope="session")
def eager(bundle):
    return EagerBackend(bundle, workers=1)


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Builds a backend by name, with an engine cache of the tests' own, or skips."""
    if not torch.cuda.is_available():
        pytest.skip("needs an NVIDIA GPU")

    def build(name, bundle):
        if name == "tensorrt" and not importlib.util.find_spec("torch_tensorrt"):
            pytest.skip("needs the tensorrt extra")
        return build_backend(name, bundle, workers=1)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TROCAR_ENGINE_CACHE", str(tmp_path_factory.mktemp("engines")))
        yield build


@pytest.fixture(scope="session", params=["cuda", "tensorrt"])
def backend(request, build, bundle):
    return build(request.param, bundle)
