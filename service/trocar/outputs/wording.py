"""Names and colours, the same in the report and on the annotated video."""

from collections.abc import Iterable, Sequence

# Okabe and Ito's palette, which people with any common colour blindness can tell apart. Colour is never the only cue.
_PALETTE = ("#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#0072b2", "#d55e00")
_OTHER = "#999999"
_NULLS = {"null_verb": "no action", "null_target": ""}


def colour_of(name: str, classes: Sequence[str]) -> str:
    return _PALETTE[classes.index(name) % len(_PALETTE)] if name in classes else _OTHER


def in_words(*names: str) -> str:
    """`hook`, `dissect`, `cystic_duct` reads "hook · dissect · cystic duct"."""
    return " · ".join(filter(None, (_NULLS.get(name, name.replace("_", " ")) for name in names)))


def in_order(names: Iterable[str], classes: Sequence[str]) -> list[str]:
    return sorted(names, key=lambda name: classes.index(name) if name in classes else len(classes))
