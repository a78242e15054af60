"""Ticks and tracks, which depend on media time alone."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trocar.results import Detection
from trocar.streams.pooling import SECOND_US, Evidence, pool_frame, tick_vectors
from trocar.streams.tracking import Tracks, follow

HOOK = Evidence(True, {"hook": (0.5, 0.5, 0.2, 0.1)}, set())
NOTHING, BLANK = Evidence(True, {}, set()), Evidence(False, {}, set())


def ticks_of(frames):
    pool, ticks = None, []
    for seconds, evidence in frames:
        pool, closed = pool_frame(pool, round(seconds * SECOND_US), evidence)
        ticks += closed
    return tick_vectors(ticks, ["hook"])


@settings(derandomize=True, deadline=None)
@given(st.lists(st.floats(0.001, 1.5), max_size=60), st.sampled_from([0, 0.1, -7, 1.8e9]))
def test_any_steps_up_to_the_reach_leave_no_hole(steps, origin):
    times = np.cumsum([0, *steps]).round(3)
    ticks = ticks_of((origin + time, HOOK) for time in times)
    assert ticks == pytest.approx(np.tile([1, 1, 0.5, 0.5, 0.2, 0.1], (int(times[-1]) + 1, 1)))


def test_one_false_frame_in_25_is_a_25th_of_its_tick():
    ticks = ticks_of((index / 25, HOOK if index == 30 else NOTHING) for index in range(76))
    assert ticks[:, 1] == pytest.approx([0, 0, 0.04, 0])


def test_gaps_and_blank_pictures_are_unobserved_and_an_empty_view_is_not():
    ticks = ticks_of([(0, HOOK), (1, NOTHING), (2, BLANK), (7, HOOK)])
    assert ticks[:, 0].tolist() == [1, 1, 0, 0, 0, 0, 1, 1]
    assert ticks[:, 1].tolist() == [1, 0, 0, 0, 0, 0, 1, 1]


def ids_of(frames, fps):
    tracks, ids = Tracks(), []
    for index, boxes in enumerate(frames):
        detections = [Detection(name, score, (x, 200, x + 100, 260)) for name, score, x in boxes]
        tracks = follow(tracks, detections, (854, 480), round(index / fps * SECOND_US), threshold=0.3)
        ids.append([detection.track_id for detection in detections])
    return ids


@pytest.mark.parametrize("fps", [1, 25])
def test_two_moving_graspers_keep_their_ids_whichever_scores_higher(fps):
    frames = [[("grasper", 0.9, 50 + 60 * i / fps), ("grasper", 0.8, 700 - 20 * i / fps)] for i in range(4 * fps)]
    frames = [boxes[:: (-1) ** index] for index, boxes in enumerate(frames)]
    assert ids_of(frames, fps) == [[1, 2][:: (-1) ** index] for index in range(4 * fps)]


def test_a_track_survives_a_miss_a_weak_score_and_a_wrong_name_but_not_a_long_absence():
    hook = [("hook", 0.9, 300)]
    frames = [hook, [], [("hook", 0.2, 300)], [("bipolar", 0.6, 305)], hook, [], [], [], [], hook]
    assert ids_of(frames, fps=1) == [[1], [], [1], [1], [1], [], [], [], [], [2]]
