"""Named sets of operations for the frame network, with the official splits of CholecT50 and CholecT45."""

from collections.abc import Collection, Iterable

from trocar_training.data.frames import operation_name
from trocar_training.data.naming import operation_of

_CHOLECT45_FOLDS = (
    (2, 6, 14, 23, 25, 50, 51, 66, 79),
    (5, 15, 26, 32, 40, 47, 48, 70, 80),
    (8, 10, 18, 31, 36, 52, 57, 68, 73),
    (12, 22, 27, 29, 42, 49, 60, 65, 75),
    (1, 4, 13, 35, 43, 56, 62, 74, 78),
)
_CHOLECT50_ADDS = (111, 96, 103, 110, 92)  # one to each fold
_CHOLECT50 = {*_CHOLECT50_ADDS, *(number for fold in _CHOLECT45_FOLDS for number in fold)}


def _three_way(prefix: str, validation: Iterable[int], test: Iterable[int]) -> dict[str, Iterable[int]]:
    return {f"{prefix}-train": _CHOLECT50 - {*validation, *test}, f"{prefix}-val": validation, f"{prefix}-test": test}


_NUMBERS: dict[str, Iterable[int]] = {
    "validation": (73, 75),
    **_three_way("cholect50", (8, 12, 29, 50, 78), (6, 10, 14, 32, 42, 51, 73, 74, 80, 111)),
    **_three_way("challenge", (5, 18, 36, 65, 74), _CHOLECT50_ADDS),
    **{f"cholect45-fold{n}": fold for n, fold in enumerate(_CHOLECT45_FOLDS, 1)},
    **{f"cholect50-fold{n}": (*fold, _CHOLECT50_ADDS[n - 1]) for n, fold in enumerate(_CHOLECT45_FOLDS, 1)},
}
SPLITS = {name: tuple(map(operation_name, sorted(numbers))) for name, numbers in _NUMBERS.items()}
SPLIT_HELP = (
    "validation (73 and 75), cholect50-train|val|test, challenge-train|val|test, cholect45-fold1 to 5, "
    "cholect50-fold1 to 5, or operations' names; join several with commas"
)


def named_operations(split: str, present: Collection[str]) -> tuple[str, ...]:
    """A named split may hold operations that the data lacks, but one that is named by itself must be `present`."""
    names: list[str] = []
    for item in filter(None, map(str.strip, split.split(","))):
        if item.lower() in SPLITS:
            names += SPLITS[item.lower()]
        elif item.lower() == "all":
            names += sorted(present)
        elif operation_of(item) in present:
            names.append(operation_of(item))
        else:
            raise ValueError(
                f"{item!r} is neither a split nor one of the operations {', '.join(sorted(present))}. Use {SPLIT_HELP}."
            )
    return tuple(dict.fromkeys(names))
