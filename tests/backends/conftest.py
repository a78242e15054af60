import shutil
from dataclasses import replace

import pytest

from trocar_models.bundle import load_bundle, sha256, write_manifest


@pytest.fixture(scope="session")
def bundle():
    return load_bundle()


@pytest.fixture
def altered(bundle, tmp_path):
    """Makes a copy of the default bundle in which one file has been changed, with hashes that match."""

    def alter(name, change):
        folder = shutil.copytree(bundle.folder, tmp_path / "bundle")
        change(folder / name)
        write_manifest(folder, replace(bundle.manifest, sha256=bundle.manifest.sha256 | {name: sha256(folder / name)}))
        return load_bundle(folder)

    return alter
