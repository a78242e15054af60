"""A container's timestamps as an operation's media time."""

import math
from collections.abc import Iterable, Iterator

from trocar.sources.base import Sample

_JITTER_S = 1.0  # a step back by less is a stumble of the recorder, not a new timeline
_NUDGE_S = 0.001
_ROUNDING_S = 0.002  # Matroska keeps whole milliseconds


class MediaClock:
    """Starts at 0 and always rises. It keeps the container's steps, and bridges the places where those start over."""

    def __init__(self) -> None:
        self.last_s: float | None = None
        self._offset_s: float | None = None
        self._pause_s = 0.0

    def restart(self, pause_s: float = 0.0) -> None:
        """The next frame is on a new timeline, and comes `pause_s` after the last one, or one frame at least."""
        self._offset_s, self._pause_s = None, pause_s

    def place(self, time_s: float | None, period_s: float, max_step_s: float) -> float:
        following_s = 0.0 if self.last_s is None else self.last_s + max(period_s, self._pause_s)
        placed_s = following_s
        if time_s is not None:
            last_s = self.last_s or 0.0
            if self._offset_s is None or not -_JITTER_S < time_s + self._offset_s - last_s <= max_step_s:
                self._offset_s = following_s - time_s
            placed_s = time_s + self._offset_s
        if self.last_s is not None and placed_s < self.last_s + _NUDGE_S / 2:
            placed_s = self.last_s + _NUDGE_S
        self.last_s, self._pause_s = round(placed_s, 6), 0.0
        return self.last_s


def thinned(samples: Iterable[Sample], fps: float | None) -> Iterator[Sample]:
    """The first frame of each 1 / `fps` seconds."""
    taken = -1
    for sample in samples:
        slot = taken + 1 if fps is None else math.floor((sample.timestamp + _ROUNDING_S) * fps)
        if slot > taken:
            taken = slot
            yield sample
