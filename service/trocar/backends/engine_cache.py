"""Compiled TensorRT engines on disk. A file is a digest of its key and its engine, followed by that engine."""

import hashlib
import json
import logging
import os
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import TypeVar

import platformdirs
import torch

from trocar.backends.gpu import Variant
from trocar_models import networks
from trocar_models.bundle import ANTICIPATOR_WEIGHTS, FRAME_WEIGHTS, Bundle, sha256
from trocar_models.networks.frame_network import FrameNetwork

log = logging.getLogger(__name__)

_DIGEST_BYTES = hashlib.sha256().digest_size

Loaded = TypeVar("Loaded")


class UnloadableEngineError(RuntimeError):
    pass


def cache_folder() -> Path:
    chosen = os.environ.get("TROCAR_ENGINE_CACHE")
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("trocar") / "engines"


def engine_key(variant: Variant, bundle: Bundle, libraries: Sequence[ModuleType]) -> dict[str, object]:
    gpu = torch.cuda.get_device_properties(variant.inputs[0].device)
    weights = FRAME_WEIGHTS if isinstance(variant.network, FrameNetwork) else ANTICIPATOR_WEIGHTS
    # A new Trocar may compute something else from the same weights.
    sources = sorted(Path(networks.__file__).parent.rglob("*.py"))
    sources += [Path(__file__).with_name(name) for name in ("gpu.py", "tensorrt.py")]
    return {
        "gpu": [gpu.name, gpu.major, gpu.minor, gpu.multi_processor_count],
        "libraries": [library.__version__ for library in libraries],
        "cuda": torch.version.cuda,
        "weights": sha256(bundle.folder / weights),
        "settings": repr((variant.network.config, bundle.manifest.vocabulary)),
        "code": [sha256(source) for source in sources],
        "shapes": [list(tensor.shape) for tensor in variant.inputs],
    }


def load_or_build(
    name: str, key: Mapping[str, object], build: Callable[[], bytes], load: Callable[[bytes], Loaded]
) -> Loaded:
    """`load` sees only bytes that were built under `key`, and raises UnloadableEngineError if it cannot use them."""
    identity = hashlib.sha256(json.dumps(key, sort_keys=True).encode()).digest()
    path = cache_folder() / f"{name}-{identity.hex()[:16]}.engine"
    try:
        return load(_read(path, identity))
    except FileNotFoundError:
        log.info("Building the TensorRT engine %s. Later starts load it from %s", name, path.parent)
    except (OSError, UnloadableEngineError) as error:
        log.warning("Building %s again: %s", path, error)
    engine = build()
    loaded = load(engine)
    try:
        _write(path, _digest(identity, engine) + engine)
    except OSError as error:
        log.warning("Could not cache %s (%s). Set TROCAR_ENGINE_CACHE to a writable folder.", name, error)
    return loaded


def _digest(identity: bytes, engine: bytes) -> bytes:
    return hashlib.sha256(identity + engine).digest()


def _read(path: Path, identity: bytes) -> bytes:
    content = path.read_bytes()
    digest, engine = content[:_DIGEST_BYTES], content[_DIGEST_BYTES:]
    if digest != _digest(identity, engine):
        raise UnloadableEngineError("it is damaged, or was built for another GPU, library or network")
    return engine


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # an engine is code
    # Renamed into place, so that servers that start together never read half a file.
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        partial = Path(scratch) / path.name
        partial.write_bytes(content)
        partial.replace(path)
