"""What is scored: for each labelled frame, a list of predicted boxes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from trocar.results import Result
from trocar_models.vocabulary import Vocabulary

AnyPicture = TypeVar("AnyPicture")


@dataclass(frozen=True, slots=True)
class PredictedBox:
    instrument: int
    score: float
    corners: tuple[float, float, float, float]  # x1, y1, x2, y2 in fractions
    triplet: int | None = None
    triplet_score: float = 0.0


Predictions = Sequence[Sequence[PredictedBox]]


def predict(
    pictures: Iterable[AnyPicture], detect: Callable[[AnyPicture], Result], vocabulary: Vocabulary
) -> list[list[PredictedBox]]:
    """One picture at a time, so `pictures` may be a generator over more of them than memory holds."""
    return [_boxes(detect(picture), vocabulary) for picture in pictures]


def _boxes(result: Result, vocabulary: Vocabulary) -> list[PredictedBox]:
    boxes = []
    for found in result.detections:
        x1, y1, x2, y2 = found.box
        corners = x1 / result.width, y1 / result.height, x2 / result.width, y2 / result.height
        triplet, score = (found.triplet.id, found.triplet.score) if found.triplet else (None, 0.0)
        boxes.append(PredictedBox(vocabulary.instruments.index(found.instrument), found.score, corners, triplet, score))
    return boxes
