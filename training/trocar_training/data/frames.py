"""What every reader of pictures returns."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class LabelledBox:
    instrument: int
    corners: tuple[float, float, float, float]  # x1, y1, x2, y2 in fractions
    triplet: int | None = None


@dataclass(frozen=True, slots=True)
class LabelledFrame:
    """None stands for a kind of label that the data set lacks; an empty tuple, for nothing in view."""

    image: Path | None
    operation: str
    second: int
    boxes: tuple[LabelledBox, ...] | None = None
    triplets: tuple[int, ...] | None = None
    phase: int | None = None
    data_set: Path | None = None
    held_out: bool = False  # by the data set's own split


def operation_name(number: int) -> str:
    return f"{number:02d}"


def name_key(name: str) -> str:
    """`SpecimenBag`, `Specimen Bag` and `specimen_bag` are one class."""
    return "".join(filter(str.isalnum, name.casefold()))
