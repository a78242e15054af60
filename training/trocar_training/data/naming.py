"""Which operation a file belongs to."""

import re

from trocar_training.data.frames import operation_name

_NUMBERED = re.compile(r"(?:vid(?:eo)?[-_ ]?)?(\d+)", re.IGNORECASE)


def operation_of(name: str) -> str:
    """`VID07`, `video7` and `7` are operation `07`. Any other name stands for itself."""
    name = name.strip()
    return operation_name(int(match[1])) if (match := _NUMBERED.fullmatch(name)) else name
