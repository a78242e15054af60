"""A bundle: the folder that holds everything a server needs. Nothing in it is a pickle or other code."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import msgspec

from trocar_models.manifest import FORMAT_VERSION, Manifest

DEFAULT_BUNDLE = Path(__file__).with_name("default")

MANIFEST = "manifest.json"
FRAME_WEIGHTS = "frame.safetensors"
ANTICIPATOR_WEIGHTS = "anticipator.safetensors"
REFERENCE = "reference.safetensors"
COMPILED_FRAME = "frame.xml"

# The numbers of ticks that the anticipator is compiled for: one step, and a chunk for catching up.
TICK_COUNTS = (1, 128)


def compiled_anticipator(tick_count: int) -> str:
    return f"anticipator_{tick_count}.xml"


class BundleError(ValueError):
    pass


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest


@dataclass
class _Version:
    format_version: int


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def load_bundle(folder: Path = DEFAULT_BUNDLE) -> Bundle:
    """Read the manifest and check every file against it."""
    try:
        text = (folder / MANIFEST).read_bytes()
        version = msgspec.json.decode(text, type=_Version).format_version
        if version > FORMAT_VERSION:
            raise BundleError(f"{folder} has bundle format {version}, newer than {FORMAT_VERSION}. Upgrade Trocar.")
        manifest = msgspec.json.decode(text, type=Manifest)
        for name, expected in manifest.sha256.items():
            if sha256(folder / Path(name).name) != expected:
                raise BundleError(f"{folder / name} does not match the hash in the manifest. Copy the bundle again.")
    except (OSError, msgspec.DecodeError) as error:
        raise BundleError(f"{folder} is not a whole bundle ({error}). `trocar-train package` makes one.") from error
    return Bundle(folder, manifest)


def write_manifest(folder: Path, manifest: Manifest) -> None:
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")
