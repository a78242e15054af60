"""The layout of a tick: what one second of media time showed. Journals store it, and the anticipator reads it.

A tick is a float32 vector. Its first number is 1 for an observed second, and 0 for one with no frame or only blank
pictures (the rest is then 0). Five numbers follow for each instrument class: the share of the observed time that it
was in view, then the mean centre x, centre y, width and height of its best box, as fractions of the picture.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

FIELDS_PER_INSTRUMENT = 5


def tick_size(instrument_count: int) -> int:
    return 1 + FIELDS_PER_INSTRUMENT * instrument_count


def instrument_fields(ticks: Floats) -> Floats:
    """A view of ticks [..., tick_size] as [..., instruments, (share, cx, cy, w, h)]."""
    return ticks[..., 1:].reshape(
        *ticks.shape[:-1], (ticks.shape[-1] - 1) // FIELDS_PER_INSTRUMENT, FIELDS_PER_INSTRUMENT
    )
