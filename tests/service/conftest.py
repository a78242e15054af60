import asyncio
from contextlib import asynccontextmanager

import pytest

from trocar import pipeline as pipeline_module
from trocar.backends.selection import load_backend
from trocar.settings import Settings
from trocar_models.bundle import load_bundle


@pytest.fixture(scope="session")
def backend():
    return load_backend("openvino", load_bundle(), workers=2)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def start(backend, tmp_path, monkeypatch):
    """Opens real pipelines on one journal, as a server's restarts would, without compiling the model each time."""
    monkeypatch.setattr(pipeline_module, "load_backend", lambda *_: backend)

    @asynccontextmanager
    async def start(**settings):
        settings = Settings(**{"journal": str(tmp_path / "journal.sqlite3"), "workers": 2} | settings)
        async with asyncio.timeout(120), pipeline_module.open_pipeline(settings) as pipeline:
            yield pipeline

    return start
