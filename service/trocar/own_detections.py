"""Checks a batch from the caller's own detector."""

import itertools
import math
from collections.abc import Sequence

from trocar.engine import Observation
from trocar.errors import BadInputError, TimeError, TooLargeError
from trocar.frames import DetectedFrame
from trocar.limits import MAX_BATCH_FRAMES, MAX_BATCH_SPAN_S, MAX_DETECTIONS, check_size
from trocar.results import Detection
from trocar.streams.clock import to_microseconds


def read_batch(frames: Sequence[DetectedFrame], instruments: Sequence[str]) -> list[Observation]:
    if not frames:
        raise BadInputError("The batch has no frames. Send at least one; its `detections` may be empty.")
    if len(frames) > MAX_BATCH_FRAMES:
        raise TooLargeError(f"The batch has {len(frames):,} frames, over the limit of {MAX_BATCH_FRAMES:,}. Split it.")
    times_us = [to_microseconds(frame.timestamp) for frame in frames]
    for index, (earlier, later) in enumerate(itertools.pairwise(times_us), 1):
        if later < earlier:
            raise TimeError(f"Time runs backwards at frames[{index}]. Sort the batch by timestamp.")
    if frames[-1].timestamp - frames[0].timestamp > MAX_BATCH_SPAN_S:
        raise BadInputError(
            f"The batch spans over {MAX_BATCH_SPAN_S // 3600} hours, so its timestamps are probably in milliseconds. "
            "Send seconds, or split it."
        )
    return [_read_frame(frame, f"frames[{index}]", instruments) for index, frame in enumerate(frames)]


def _read_frame(frame: DetectedFrame, place: str, instruments: Sequence[str]) -> Observation:
    check_size(frame.width, frame.height)
    if len(frame.detections) > MAX_DETECTIONS:
        raise TooLargeError(f"{place} has over {MAX_DETECTIONS} detections, which is the limit. Send the best ones.")
    detections = []
    for given in frame.detections:
        x1, y1, x2, y2 = given.box
        if given.instrument not in instruments:
            raise BadInputError(f"{place} has the instrument {given.instrument[:64]!r}. Use {', '.join(instruments)}.")
        if not 0 <= given.score <= 1:
            raise BadInputError(f"{place} has the score {given.score}. Send scores from 0 to 1.")
        if not (x1 <= x2 and y1 <= y2 and math.isfinite(x2 - x1 + y2 - y1)):
            raise BadInputError(f"{place} has the box {list(given.box)}. Send x1, y1, x2, y2 in pixels.")
        detections.append(Detection(given.instrument, given.score, given.box))
    detections.sort(key=lambda detection: -detection.score)
    return Observation(frame.width, frame.height, detections)
