"""The settings and the network of an anticipation run."""

from dataclasses import dataclass
from pathlib import Path

from safetensors.torch import load_file

from trocar_models.anticipator_config import AnticipatorConfig
from trocar_models.networks.anticipator import Anticipator
from trocar_models.vocabulary import Vocabulary
from trocar_training import run_folder
from trocar_training.anticipation.settings import Settings


@dataclass(frozen=True)
class Run:
    config: AnticipatorConfig
    vocabulary: Vocabulary
    operations: tuple[str, ...]
    settings: Settings


def read_run(folder: Path) -> Run:
    return run_folder.read_settings(folder, Run, "anticipation")


def start_run(folder: Path, run: Run) -> None:
    run_folder.begin_run(folder, run, "anticipation")


def load_network(folder: Path) -> Anticipator:
    run = read_run(folder)
    network = Anticipator(run.config, run.vocabulary)
    network.load_state_dict(load_file(folder / run_folder.WEIGHTS))
    return network.eval()
