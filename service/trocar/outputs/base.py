"""What every output is given, and what several of them share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from trocar.decoding import decode
from trocar.frames import VideoPicture
from trocar.pictures import displayed_pixels
from trocar.results import Result
from trocar.sources.base import Sample, Source
from trocar_models.preprocessing import Pixels
from trocar_models.vocabulary import Vocabulary


@dataclass(frozen=True)
class Subject:
    """What is being analysed, and how."""

    source: Source
    vocabulary: Vocabulary
    min_score: float | None = None
    report_frames: bool = False


class Output(ABC):
    """Made with the first result, so a source that cannot be read leaves an earlier file as it was."""

    def __init__(self, path: Path, subject: Subject) -> None:
        self.path, self.subject = path, subject

    @abstractmethod
    def add(self, sample: Sample, result: Result) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Leaves a valid file, however few results came."""

    def class_id(self, instrument: str) -> int:
        instruments = self.subject.vocabulary.instruments
        if instrument not in instruments:
            raise ValueError(f"The server's model has other classes, such as {instrument}. Set TROCAR_BUNDLE to it.")
        return instruments.index(instrument)


def pixels_of(sample: Sample, result: Result) -> Pixels | None:
    """The picture that the result's boxes lie on. None if it was refused, or is no longer held."""
    if result.error:
        return None
    if isinstance(sample.picture, VideoPicture):
        return displayed_pixels(sample.picture)
    if isinstance(sample.picture, bytes):
        return decode(sample.picture, (result.height, result.width)).pixels
    return None


def fitted(pixels: Pixels, size: tuple[int, int]) -> Image.Image:
    image = Image.fromarray(np.asarray(pixels))
    return image if image.size == size else image.resize(size, Image.Resampling.BILINEAR)
