"""Gives each instrument an id that lasts across frames. It never withholds a detection or moves its box.

A frame has a handful of boxes, so greedy matching is enough; the general trackers hold back unconfirmed detections,
smooth boxes and count frames instead of media time.
"""

import math
from typing import NamedTuple

from trocar.results import Detection
from trocar.streams.pooling import SECOND_US

MIN_TRACKED_SCORE = 0.1  # a weak detection may continue a track, but only one at the threshold starts one
_MEMORY_US = 3 * SECOND_US
_REACH = 0.12  # how far a centre may move between two close frames, in picture sizes
_REACH_PER_S = 0.25
_RELABEL_REACH = 0.05  # a box of another class this near is the same instrument, misnamed for a moment


class Track(NamedTuple):
    id: int
    instrument: str
    x: float
    y: float
    seen_us: int


class Tracks(NamedTuple):
    live: tuple[Track, ...] = ()
    next_id: int = 1


def follow(
    tracks: Tracks, detections: list[Detection], size: tuple[int, int], time_us: int, threshold: float
) -> Tracks:
    """Sets each detection's `track_id`, and returns the tracks after this frame."""
    unmatched = {track.id: track for track in tracks.live if time_us - track.seen_us <= _MEMORY_US}
    centres = [((d.box[0] + d.box[2]) / 2 / size[0], (d.box[1] + d.box[3]) / 2 / size[1]) for d in detections]
    pairs = []
    for index, (detection, (x, y)) in enumerate(zip(detections, centres, strict=True)):
        if detection.score < MIN_TRACKED_SCORE:
            break
        for track in unmatched.values():
            distance, renamed = math.hypot(x - track.x, y - track.y), detection.instrument != track.instrument
            age_s = abs(time_us - track.seen_us) / SECOND_US
            weak = detection.score < threshold
            if distance <= (_RELABEL_REACH if renamed else _REACH + _REACH_PER_S * age_s) and not (weak and renamed):
                pairs.append((weak, renamed, distance + age_s * _REACH, index, track.id))
    for *_, index, track_id in sorted(pairs):
        if track_id in unmatched and detections[index].track_id is None:
            detections[index].track_id = unmatched.pop(track_id).id
    next_id, seen = tracks.next_id, []
    for detection, (x, y) in zip(detections, centres, strict=True):
        if detection.track_id is None and detection.score >= threshold:
            detection.track_id, next_id = next_id, next_id + 1
        if detection.track_id is not None:
            seen.append(Track(detection.track_id, detection.instrument, x, y, time_us))
    return Tracks((*seen, *unmatched.values()), next_id)
