"""A run's folder: `run.json` says what was trained, and `weights.safetensors` holds the result."""

from dataclasses import dataclass
from pathlib import Path

import msgspec
from safetensors.torch import load_file

from trocar_models.anticipator_config import AnticipatorConfig
from trocar_models.networks.anticipator import Anticipator
from trocar_models.vocabulary import Vocabulary
from trocar_training.anticipation.settings import Settings


@dataclass(frozen=True)
class Run:
    config: AnticipatorConfig
    vocabulary: Vocabulary
    operations: tuple[str, ...]
    settings: Settings


def read_run(folder: Path) -> Run:
    try:
        return msgspec.json.decode((folder / "run.json").read_bytes(), type=Run)
    except msgspec.DecodeError as error:
        raise ValueError(f"{folder / 'run.json'} does not describe an anticipation run: {error}") from error


def start_run(folder: Path, run: Run) -> None:
    """Record the run, unless the folder holds a different one, whose checkpoint would be resumed by mistake."""
    if (folder / "run.json").exists() and read_run(folder) != run:
        raise ValueError(f"{folder} holds a run with other settings; repeat those to resume it, or choose a new folder")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "run.json").write_bytes(msgspec.json.format(msgspec.json.encode(run)))


def load_network(folder: Path) -> Anticipator:
    run = read_run(folder)
    network = Anticipator(run.config, run.vocabulary)
    network.load_state_dict(load_file(folder / "weights.safetensors"))
    return network.eval()
