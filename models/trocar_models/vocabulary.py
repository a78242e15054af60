"""The classes of one procedure. A class's id is its place in its list."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import msgspec

CHOLECYSTECTOMY = Path(__file__).with_name("cholecystectomy.json")


@dataclass(frozen=True)
class Vocabulary:
    instruments: tuple[str, ...]
    verbs: tuple[str, ...]
    targets: tuple[str, ...]
    triplets: tuple[tuple[str, str, str], ...]
    phases: tuple[str, ...]
    anticipated_instruments: tuple[str, ...]
    anticipated_phases: tuple[str, ...]
    horizons_min: tuple[int | float, ...]
    # Nearly always in view, so the anticipator's prior graph joins them to the other instruments.
    hub_instruments: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        lists = {
            "instruments and phases": self.instruments + self.phases,
            "verbs": self.verbs,
            "targets": self.targets,
            "triplets": self.triplets,
        }
        for kind, names in lists.items():
            if repeated := [name for name, count in Counter(names).items() if count > 1]:
                raise ValueError(f"{repeated[0]!r} is listed twice among the {kind}")
        instruments, verbs, targets = ({triplet[part] for triplet in self.triplets} for part in range(3))
        for kind, used, known in (
            ("instruments", {*instruments, *self.anticipated_instruments, *self.hub_instruments}, self.instruments),
            ("verbs", verbs, self.verbs),
            ("targets", targets, self.targets),
            ("phases", set(self.anticipated_phases), self.phases),
        ):
            if unknown := sorted(used - set(known)):
                raise ValueError(f"{unknown[0]!r} is used but is not among the {kind}")
        if not self.horizons_min or self.horizons_min[0] <= 0 or sorted({*self.horizons_min}) != [*self.horizons_min]:
            raise ValueError("horizons_min must be positive and rising")

    @property
    def anticipated(self) -> tuple[str, ...]:
        """The classes of a forecast, in the order of the anticipator's outputs."""
        return self.anticipated_instruments + self.anticipated_phases

    @property
    def triplet_parts(self) -> list[tuple[int, int, int]]:
        """The instrument, verb and target ids of each triplet."""
        return [(self.instruments.index(i), self.verbs.index(v), self.targets.index(t)) for i, v, t in self.triplets]


def load_vocabulary(path: Path = CHOLECYSTECTOMY) -> Vocabulary:
    try:
        return msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Vocabulary)
    except msgspec.DecodeError as error:
        raise ValueError(f"{path} is not a vocabulary: {error}") from error
