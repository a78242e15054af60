import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.video_forms import FORMS, ffmpeg, forecast_difference_min, save_as
from trocar import read_video
from trocar.errors import BadInputError
from trocar.pictures import displayed_pixels
from trocar.sources.timing import MediaClock


def boxes(results, name):
    """The instrument's best box in each frame that has one."""
    found = ([each.box for each in result.detections if each.instrument == name] for result in results)
    return [own[0] for own in found if own]


def read_damaged(path):
    frames = []
    with pytest.raises(BadInputError) as error:
        frames.extend(read_video(path))
    return frames, str(error.value)


@pytest.mark.parametrize("form", FORMS)
def test_each_form_shows_the_same_picture_at_the_same_time(form, video, tmp_path):
    frames = list(read_video(save_as(form, video, tmp_path, 4)))
    original = {frame.timestamp: frame.picture for frame in read_video(video)}
    assert frames[0].timestamp == 0
    assert frames[-1].timestamp == pytest.approx(3 if form == "1 fps.mp4" else 3.96, abs=0.03)
    assert all(a.timestamp + 0.015 < b.timestamp for a, b in itertools.pairwise(frames))
    shown = displayed_pixels(next(frame.picture for frame in frames if frame.timestamp == 3)).astype(int)
    assert shown.shape == (240, 320, 3)
    errors = {time: np.abs(shown - displayed_pixels(original[time])).mean() for time in (2.92, 3, 3.08)}
    assert errors[3] == min(errors.values()) < 5


def test_each_form_of_a_real_clip_gives_the_same_instruments_and_forecasts(analyzer, clip, video, tmp_path):
    forms = ["plain.mp4", "interlaced.ts", "10-bit.mkv", "rotated.mp4", "non-square.mp4", "variable.mp4", "50 fps.mp4"]
    plain, *others = (list(analyzer.stream(read_video(save_as(form, clip, tmp_path, 3.1)))) for form in forms)
    main = max(analyzer.manifest.vocabulary.instruments, key=lambda name: len(boxes(plain, name)))
    assert len(boxes(plain, main)) > len(plain) / 2
    for form, results in zip(forms[1:], others, strict=True):
        for name in analyzer.manifest.vocabulary.instruments:  # one whose score is near the threshold comes and goes
            assert abs(len(boxes(results, name)) / len(results) - len(boxes(plain, name)) / len(plain)) < 0.35, form
        assert np.median(boxes(results, main), 0) == pytest.approx(np.median(boxes(plain, main), 0), abs=30), form
        assert (results[0].width, results[0].height) == pytest.approx((854, 480), abs=1), form
        assert forecast_difference_min(results, plain) < 0.1, form


@pytest.mark.parametrize("ending", ["mp4", "mkv", "avi", "ts"])
def test_a_cut_off_file_gives_its_start_and_says_where_it_stopped(ending, video, tmp_path):
    path = tmp_path / f"cut.{ending}"
    ffmpeg("-i", video, "-bf", 0, "-g", 1, "-movflags", "+faststart", "-c:v", "libx264", "-preset", "ultrafast", path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2 + 700])
    frames, message = read_damaged(path)
    assert 30 < len(frames) < 70
    assert path.name in message
    assert f"stopped at 0:0{int(frames[-1].timestamp)} ({frames[-1].timestamp:.2f} s)" in message


def test_reading_goes_on_past_damage_in_the_middle(video, tmp_path):
    data = bytearray(video.read_bytes())
    data[len(data) // 2 : len(data) // 2 + 3000] = bytes(3000)
    (tmp_path / "hole.mp4").write_bytes(data)
    frames, message = read_damaged(tmp_path / "hole.mp4")
    assert frames[-1].timestamp == 3.96
    assert "hole.mp4 is damaged" in message


@pytest.mark.parametrize("content", [b"", b"not a video" * 100])
def test_a_file_that_is_no_video_is_named(content, tmp_path):
    (tmp_path / "notes.mp4").write_bytes(content)
    frames, message = read_damaged(tmp_path / "notes.mp4")
    assert not frames
    assert "notes.mp4 cannot be read as video" in message


def test_sound_that_outlasts_the_video_is_no_damage(video, tmp_path):
    ffmpeg("-i", video, "-f", "lavfi", "-t", 7, "-i", "sine", "-c:v", "copy", "-c:a", "aac", tmp_path / "sound.mkv")
    assert len(list(read_video(tmp_path / "sound.mkv"))) == 100


def test_a_broadcast_clock_that_wraps_round_is_no_damage(video, tmp_path):
    ffmpeg("-i", video, "-c", "copy", "-output_ts_offset", 2**33 // 90_000 - 3, tmp_path / "wrap.ts")
    assert [frame.timestamp for frame in read_video(tmp_path / "wrap.ts")] == pytest.approx(np.arange(100) / 25)


def test_timestamps_that_start_over_inside_a_file_go_on(video, tmp_path):
    ffmpeg("-i", video, "-c", "copy", tmp_path / "part.ts")
    (tmp_path / "both.ts").write_bytes((tmp_path / "part.ts").read_bytes() * 2)
    assert [frame.timestamp for frame in read_video(tmp_path / "both.ts")] == pytest.approx(np.arange(200) / 25)


def test_parts_are_one_timeline_and_a_lower_rate_goes_by_time(video):
    assert [frame.timestamp for frame in read_video(video, video, fps=1)] == [0, 1, 2, 3, 4, 5, 6, 7]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.none() | st.floats(-1e9, 1e9) | st.floats(0, 3), min_size=1, max_size=30))
def test_media_time_starts_at_zero_and_rises_in_bounded_steps(times):
    clock = MediaClock()
    placed = [clock.place(time, 0.04, 10) for time in times]
    assert placed[0] == 0
    assert all(0 < b - a <= 10.001 for a, b in itertools.pairwise(placed))
