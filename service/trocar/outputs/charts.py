"""The geometry of the report's charts, in seconds across and minutes up."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from trocar.outputs.history import History, Second, minutes_until_seen
from trocar.outputs.wording import in_order, in_words
from trocar.sources.base import clock_time
from trocar.streams.timeline import Span
from trocar_models.ticks import Floats

_MAX_POINTS = 900  # about one a pixel
_MAX_MARKS = 8
_MARK_STEPS_S = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)


class Lane(NamedTuple):
    name: str
    colour: str
    spans: list[Span]
    total_s: int


class Comparison(NamedTuple):
    name: str
    forecast: str  # SVG paths
    seen: str
    difference_min: float | None  # the mean, where the outcome is known
    was_seen: bool


def lanes(spans: Sequence[Span], order: Sequence[str], colour: Callable[[str], str]) -> list[Lane]:
    by_name = defaultdict(list)
    for span in spans:
        by_name[span.name].append(span)
    return [
        Lane(in_words(*name.split(",")), colour(name.split(",")[0]), own, sum(s.end_s - s.start_s for s in own))
        for name in in_order(by_name, order)
        if (own := by_name[name])
    ]


def marks(length_s: int) -> list[tuple[float, str]]:
    """Round times along an axis, each with its place in percent."""
    steps_s = itertools.chain(_MARK_STEPS_S, itertools.count(3600, 3600))
    step_s = next(step for step in steps_s if length_s <= _MAX_MARKS * step)
    return [(100 * time_s / length_s, clock_time(time_s)) for time_s in range(0, length_s, step_s)]


def comparisons(history: History, seconds: list[Second], order: Sequence[str]) -> list[Comparison]:
    unknown = np.full(len(history.anticipated), np.nan, np.float32)
    forecasts = np.array([unknown if second.minutes is None else second.minutes for second in seconds])
    found = []
    for name in in_order(history.anticipated, order):
        forecast = forecasts[:, history.anticipated.index(name)]
        seen = minutes_until_seen(seconds, name, history.horizon_min)
        differences = np.abs(forecast - seen)[np.isfinite(forecast - seen)]
        mean = float(differences.mean()) if differences.size else None
        paths = _path(forecast, history.horizon_min), _path(seen, history.horizon_min)
        found.append(Comparison(in_words(name), *paths, mean, bool((seen == 0).any())))
    return found


def _path(minutes: Floats, horizon_min: float) -> str:
    """With 0 minutes at the bottom, and a break wherever a value is unknown."""
    stride, commands, pen = -(-len(minutes) // _MAX_POINTS), [], "M"
    for start in range(0, len(minutes), stride):
        value = minutes[start : start + stride].min()  # the least, so that a short appearance is not skipped
        if np.isfinite(value):
            commands.append(f"{pen}{start + stride / 2:g} {horizon_min - value:.2f}" + "h0" * (pen == "M"))
        pen = "L" if np.isfinite(value) else "M"
    return "".join(commands)
