"""Draws a result on its picture."""

import functools
import math
from collections import deque
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from trocar.outputs.wording import colour_of, in_words
from trocar.results import Anticipation, Detection, Result
from trocar.sources.base import clock_time

_LINES_HIGH = 32  # text lines to the picture's height
_SMALLEST_FONT = 11
_TRAIL_S = 1.0
_COUNTDOWNS = 4
_PANEL = (0, 0, 0, 170)
_DARK_COLOURS = ("#0072b2",)  # these need white text

Point = tuple[float, float]


@functools.lru_cache(maxsize=512)
def _lettering(text: str, size: int) -> Image.Image:
    """A padded mask of the text. Labels repeat from frame to frame, and setting type is slow."""
    font, pad = ImageFont.load_default(size), size // 3
    mask = Image.new("L", (math.ceil(font.getlength(text)) + 2 * pad, round(size * 1.4)))
    ImageDraw.Draw(mask).text((pad, mask.height / 2), text, 255, font, anchor="lm")
    return mask


class Painter:
    """One for each video, because it remembers where each track has been."""

    def __init__(self, instruments: Sequence[str]) -> None:
        self._instruments = instruments
        self._centres: deque[tuple[float, dict[int, Point]]] = deque()

    def paint(self, image: Image.Image, result: Result) -> None:
        draw, size = ImageDraw.Draw(image, "RGBA"), max(_SMALLEST_FONT, image.height // _LINES_HIGH)
        scales = [image.width / result.width, image.height / result.height] * 2
        boxes = [[edge * scale for edge, scale in zip(found.box, scales, strict=True)] for found in result.detections]
        self._remember(result, boxes)
        if result.anticipation:
            _paint_forecast(draw, result.anticipation, result.timestamp or 0, size)
        for found, box in reversed(list(zip(result.detections, boxes, strict=True))):  # the best ends on top
            colour, thickness = colour_of(found.instrument, self._instruments), max(2, size // 6)
            trail = [centres[found.track_id] for _, centres in self._centres if found.track_id in centres]
            draw.line(trail, colour, thickness, joint="curve")
            draw.rectangle(box, outline=colour, width=thickness)
            label = _lettering(_caption(found), size)
            left = max(0, min(round(box[0]), image.width - label.width))
            top = round(box[1] - label.height if box[1] >= label.height else min(box[3], image.height - label.height))
            draw.rectangle((left, top, left + label.width, top + label.height), colour)
            draw.bitmap((left, top), label, "white" if colour in _DARK_COLOURS else "black")

    def _remember(self, result: Result, boxes: list[list[float]]) -> None:
        now_s, centres = result.timestamp or 0, {}
        for found, (x1, y1, x2, y2) in zip(result.detections, boxes, strict=True):
            if found.track_id is not None:
                centres[found.track_id] = ((x1 + x2) / 2, (y1 + y2) / 2)
        self._centres.append((now_s, centres))
        while self._centres[0][0] < now_s - _TRAIL_S:
            self._centres.popleft()


def _caption(found: Detection) -> str:
    action = (found.triplet.verb, found.triplet.target) if found.triplet else ()
    track = "" if found.track_id is None else f"#{found.track_id} "
    return f"{track}{in_words(found.instrument, *action)}  {found.score:.0%}"


def _paint_forecast(draw: ImageDraw.ImageDraw, forecast: Anticipation, timestamp: float, size: int) -> None:
    horizon, left = forecast.horizons_min[-1], forecast.remaining_min
    due = sorted((minutes[-1], name) for name, minutes in (forecast.instruments | forecast.phases).items())
    # Nearly the whole horizon is how the model says "not within it".
    coming = [(minutes, name) for minutes, name in due if minutes < 0.9 * horizon and name != forecast.phase.name]
    rows = [(in_words(forecast.phase.name).capitalize(), clock_time(timestamp))]
    rows += [(in_words(name), "now" if m < 0.05 else f"in {m:.1f} min") for m, name in coming[:_COUNTDOWNS]]
    if left:
        rows.append(("time left", f"{left.low:.0f} to {left.high:.0f} min"))
    cells = [(_lettering(name, size), _lettering(value, size)) for name, value in rows]
    # A least width keeps the panel from twitching as the words change.
    width, line = max(17 * size, *(name.width + value.width for name, value in cells)), cells[0][0].height
    margin = size // 2
    draw.rectangle((margin, margin, margin + width, margin + line * len(cells)), _PANEL)
    for index, (name, value) in enumerate(cells):
        colour = "white" if index else "#f0e442"
        draw.bitmap((margin, margin + index * line), name, colour)
        draw.bitmap((margin + width - value.width, margin + index * line), value, colour)
