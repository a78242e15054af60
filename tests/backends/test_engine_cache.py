import json
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch

from tests.backends.doubles import noise_on
from trocar.backends import engine_cache
from trocar.backends.engine_cache import UnloadableEngineError, cache_folder, engine_key, load_or_build
from trocar.backends.gpu import variants
from trocar_models.bundle import ANTICIPATOR_WEIGHTS, FRAME_WEIGHTS

LIBRARIES = [SimpleNamespace(__version__="11.1.0")]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TROCAR_ENGINE_CACHE", str(tmp_path / "engines"))
    return tmp_path / "engines"


@pytest.fixture
def gpu(monkeypatch):
    properties = SimpleNamespace(name="NVIDIA L4", major=8, minor=9, multi_processor_count=58)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda device: properties)
    return properties


@pytest.fixture(scope="module")
def named(bundle):
    return {variant.name: variant for group in variants(bundle, "cpu") for variant in group.values()}


class Compiler:
    def __init__(self):
        self.builds, self.loaded = 0, []

    def build(self):
        self.builds += 1
        return f"engine {self.builds}".encode()

    def get(self, key=None):
        return load_or_build("frame_1", key or {}, self.build, lambda engine: self.loaded.append(engine) or engine)


def test_an_engine_is_built_once_and_kept_from_other_users(folder):
    compiler = Compiler()
    assert [compiler.get(), compiler.get()] == [b"engine 1"] * 2
    assert [path.suffix for path in folder.iterdir()] == [".engine"]
    assert folder.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("change", ["name", "major", "minor", "multi_processor_count", "library", "cuda", "code"])
def test_an_engine_for_another_gpu_or_version_is_rebuilt_and_never_loaded(bundle, named, gpu, monkeypatch, change):
    compiler = Compiler()
    compiler.get(engine_key(named["frame_1"], bundle, LIBRARIES))
    target, attribute, value = {
        "library": (LIBRARIES[0], "__version__", "11.1.1"),
        "cuda": (torch.version, "cuda", "99.0"),
        "code": (engine_cache.networks, "__file__", __file__),
    }.get(change, (gpu, change, 1))
    monkeypatch.setattr(target, attribute, value)
    compiler.get(engine_key(named["frame_1"], bundle, LIBRARIES))
    assert compiler.loaded == [b"engine 1", b"engine 2"]


def test_each_network_and_shape_has_its_own_key(bundle, named, gpu):
    assert len({json.dumps(engine_key(variant, bundle, LIBRARIES)) for variant in named.values()}) == len(named)


@pytest.mark.parametrize(("file", "network"), [(FRAME_WEIGHTS, "frame"), (ANTICIPATOR_WEIGHTS, "anticipator")])
def test_new_weights_change_the_keys_of_their_own_network(bundle, altered, named, gpu, file, network):
    other = altered(file, noise_on("", 0.01))
    for name, variant in named.items():
        changed = engine_key(variant, other, LIBRARIES) != engine_key(variant, bundle, LIBRARIES)
        assert changed == name.startswith(network)


def test_settings_that_leave_the_weights_alone_change_the_key(bundle, named, gpu, monkeypatch):
    variant = named["frame_1"]
    before, config = engine_key(variant, bundle, LIBRARIES), variant.network.config
    monkeypatch.setattr(variant.network, "config", replace(config, detector=replace(config.detector, slots=3)))
    assert engine_key(variant, bundle, LIBRARIES) != before


def test_a_file_cut_or_changed_at_any_byte_is_rebuilt_and_never_loaded(folder, caplog):
    Compiler().get()
    (path,) = folder.iterdir()
    whole = path.read_bytes()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            compiler = Compiler()
            compiler.get()
            assert (compiler.builds, compiler.loaded, path.read_bytes()) == (1, [b"engine 1"], whole)
    assert "damaged" in caplog.text


def test_another_keys_file_under_this_name_is_not_loaded(folder):
    compiler = Compiler()
    compiler.get({"gpu": "old"})
    (old,) = folder.iterdir()
    compiler.get({"gpu": "new"})
    (new,) = set(folder.iterdir()) - {old}
    old.replace(new)
    assert compiler.get({"gpu": "new"}) == b"engine 3"


def test_an_engine_that_tensorrt_refuses_is_replaced():
    def load(engine):
        if engine == b"engine 1":
            raise UnloadableEngineError("refused")
        return engine

    compiler = Compiler()
    with pytest.raises(UnloadableEngineError):
        load_or_build("frame_1", {}, compiler.build, load)
    assert not cache_folder().exists()
    Compiler().get()
    assert load_or_build("frame_1", {}, compiler.build, load) == compiler.get() == b"engine 2"


def test_an_unwritable_cache_warns_and_serves(folder, caplog):
    folder.write_text("a file in the folder's place")
    assert Compiler().get() == b"engine 1"
    assert "Set TROCAR_ENGINE_CACHE" in caplog.text


def test_servers_that_start_together_never_see_half_a_file(folder, caplog):
    def start(number):
        return load_or_build("frame_1", {"round": number // 8}, lambda: os.urandom(1) * 1_000_000, len)

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(start, range(64))) == {1_000_000}
    assert len(list(folder.iterdir())) == 8
    assert "damaged" not in caplog.text


def test_the_default_folder_is_the_users_own(monkeypatch, tmp_path):
    monkeypatch.setenv("TROCAR_ENGINE_CACHE", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cache_folder() == tmp_path / "trocar" / "engines"
