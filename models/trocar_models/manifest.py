"""A bundle's `manifest.json`."""

from dataclasses import dataclass, field

from trocar_models.anticipator_config import AnticipatorConfig
from trocar_models.frame_config import FrameConfig
from trocar_models.vocabulary import Vocabulary

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Manifest:
    format_version: int
    id: str  # the preset and a hash of the weights
    preset: str
    vocabulary: Vocabulary
    frame: FrameConfig
    anticipator: AnticipatorConfig
    anticipator_state_size: int
    preprocessing: str
    cpu_precision: str  # of the compiled frame network: "int8" or "fp32"
    threshold: float
    sha256: dict[str, str]  # of every other file
    licence: str
    credits: tuple[str, ...]
    training_operations: dict[str, tuple[str, ...]]  # for each network
    scores: dict[str, float] = field(default_factory=dict)

    @property
    def input_size(self) -> tuple[int, int]:
        return self.frame.height, self.frame.width
