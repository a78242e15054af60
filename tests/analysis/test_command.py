import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import av
import pytest

from benchmarks.video_forms import ffmpeg
from tests.support import encode, eventually, texture


def lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


@pytest.fixture
def recordings(video, tmp_path):
    (tmp_path / "theatre" / "day 2").mkdir(parents=True)
    for name in ("é 1.MP4", "day 2/z.mp4", "._é 1.MP4"):
        shutil.copy(video, tmp_path / "theatre" / name)
    (tmp_path / "theatre" / "snapshot.jpg").write_bytes(encode(texture()))
    return tmp_path / "theatre"


@pytest.fixture
def images(tmp_path):
    (tmp_path / "VID01").mkdir()
    for number in (8, 9, 10):
        (tmp_path / "VID01" / f"{number}.jpg").write_bytes(encode(texture(number, (100 + number, 160))))
    return tmp_path / "VID01"


def test_a_line_is_what_rest_gives_in_process_and_through_a_server(analyze, images, http, stream_id):
    def essence(result):
        return {key: value for key, value in result.items() if key not in ("stream_id", "operation_id")}

    query = f"/detect_triplets?stream_id={stream_id}&min_score=0.001&timestamp="
    rest = [http.post(f"{query}{n - 8}", content=(images / f"{n}.jpg").read_bytes()).json() for n in (8, 9, 10)]
    for remote in (False, True):
        printed = analyze(images, "--min-score", 0.001, remote=remote).stdout
        assert [essence(json.loads(line)) for line in printed.splitlines()] == [essence(each) for each in rest]


def test_every_frame_is_taken_unless_told_otherwise(analyze, video, http, stream_id):
    analyze(video, "--out", "all.jsonl", "--stream-id", stream_id)
    assert [line["timestamp"] for line in lines("all.jsonl")] == [index / 25 for index in range(100)]
    assert http.get(f"/streams/{stream_id}").status_code == 404
    analyze(video, "--out", "few.jsonl", "--fps", 1, "--duration-s", 3)
    assert [line["timestamp"] for line in lines("few.jsonl")] == [0, 1, 2]


def test_parts_join_in_natural_order(analyze, video):
    shutil.copy(video, "part 2.mp4")
    ffmpeg("-t", 1, "-i", video, "-s", "160x120", "part 10.mp4")
    analyze("part*.mp4", "--join", "--fps", 1, "--out", "one.jsonl")
    results = lines("one.jsonl")
    assert [(line["anticipation"]["history_s"], line["width"]) for line in results][2:] == [
        (2, 320),
        (3, 320),
        (4, 160),
    ]


@pytest.mark.parametrize(
    ("typed", "taken"),
    [((1, 10, 2), (1, 2, 10)), ((10, 1, 2), (1, 2, 10)), ((2, 10, 1), (2, 10, 1))],
    ids=["C locale", "English locale", "own order"],
)
def test_a_glob_that_the_shell_expanded_is_in_natural_order_too(analyze, typed, taken):
    for number in typed:
        Path(f"f{number}.jpg").write_bytes(encode(texture(number, (100 + number, 160))))
    analyze(*(f"f{number}.jpg" for number in typed), "--out", "x.jsonl")
    assert tuple(line["height"] - 100 for line in lines("x.jsonl")) == taken


def test_parts_after_one_that_lost_more_than_the_idle_limit_are_analysed(analyze, video):
    still = "-vf", "scale=64:48,setpts=500*PTS", "-fps_mode", "passthrough", "-movflags", "+faststart", "-g", 1
    ffmpeg("-i", video, *still, "whole.mp4")  # 33 minutes
    whole = Path("whole.mp4").read_bytes()
    Path("cut.mp4").write_bytes(whole[: len(whole) // 5])
    parts = shutil.copy(video, "a.mp4"), "cut.mp4", shutil.copy(video, "z.mp4")
    assert "is cut off" in analyze(*parts, "--join", "--fps", 1, "--out", "x.jsonl", code=1).stderr
    results = lines("x.jsonl")
    assert (results[-1]["error"], results[-1]["width"]) == (None, 320)


def test_a_bad_file_does_not_stop_a_folder_and_a_second_run_skips_what_is_done(analyze, recordings, video):
    (recordings / "a.mp4").write_bytes(video.read_bytes()[: video.stat().st_size * 2 // 3])
    arguments = recordings, "--fps", 1, "--out", "results.jsonl"
    assert "a.mp4 is cut off" in analyze(*arguments, code=1).stderr
    counts = {path.as_posix(): len(lines(path)) for path in Path("results").rglob("*.jsonl")}
    assert 0 < counts.pop("results/a.jsonl") < 4
    assert counts == {"results/é 1.jsonl": 4, "results/day 2/z.jsonl": 4}

    shutil.copy(video, recordings / "a.mp4")
    before = lines("results/é 1.jsonl")
    assert analyze(*arguments).stderr.count("skipped") == 2
    assert (len(lines("results/a.jsonl")), lines("results/é 1.jsonl")) == (4, before)

    Path("results/a.jsonl").write_text("")
    assert analyze(*arguments).stderr.count("skipped") == 2
    assert "skipped" not in analyze(*arguments, "--force").stderr
    assert "skipped" not in analyze(*arguments, "--min-score", 0.9).stderr


def test_annotated_videos_inside_the_folder_are_not_taken_for_recordings(analyze, recordings):
    arguments = recordings, "--fps", 1, "--video", recordings / "annotated"
    analyze(*arguments)
    again = analyze(*arguments).stderr
    assert again.count("skipped") == 2
    assert "wrote" not in again


def test_outputs_stay_in_their_folder_wherever_the_recordings_are(analyze, recordings, monkeypatch):
    monkeypatch.chdir(recordings / "day 2")
    analyze("z.mp4", "../é 1.MP4", "--fps", 1, "--out", "results")
    assert {path.as_posix() for path in Path().rglob("*.jsonl")} == {"results/day 2/z.jsonl", "results/é 1.jsonl"}


def test_no_output_overwrites_an_input(analyze, recordings, video):
    own = recordings / "day 2" / "z.mp4"
    os.link(own, "linked.mp4")
    for arguments in ([own, "--video", own], [own, "--video", "linked.mp4"], [own.parent, "--video", own.parent]):
        assert "would be overwritten" in analyze(*arguments, code=1).stderr
    assert "Two outputs" in analyze(own, "--coco", "x.json", "--challenge", "x.json", code=1).stderr
    assert own.read_bytes() == video.read_bytes()


def test_video_replaces_only_an_annotated_video(analyze, video):
    shutil.copy(video, "a.mp4")
    assert "may be a recording" in analyze("--video", "a.mp4", video, code=1).stderr
    assert Path("a.mp4").read_bytes() == video.read_bytes()
    for _ in range(2):
        analyze(video, "--fps", 1, "--video", "annotated.mp4")


def test_one_recordings_annotated_video_is_not_taken_for_its_folders_content(analyze, images):
    analyze(images, "--video", images / "annotated.mp4")
    analyze(images, "--out", "x.jsonl")
    assert [line["height"] for line in lines("x.jsonl")] == [108, 109, 110]


def test_a_folder_of_saved_frames_can_be_named(analyze, recordings):
    analyze(recordings / "day 2", "--fps", 1, "--frames", "pictures")
    analyze("pictures/z", "--out", "x.jsonl")
    assert len(lines("x.jsonl")) == 4


def test_a_source_that_cannot_be_read_leaves_an_earlier_output_alone(analyze):
    Path("bad.mp4").write_text("no video")
    Path("earlier.jsonl").write_text("{}\n")
    assert "bad.mp4 cannot be read" in analyze("bad.mp4", "--out", "earlier.jsonl", code=1).stderr
    assert lines("earlier.jsonl") == [{}]


def test_a_bad_image_is_named_and_the_rest_go_on(analyze, images):
    (images / "9.jpg").write_bytes((images / "9.jpg").read_bytes()[:900])
    assert "9.jpg was refused" in analyze(images, "--out", "x.jsonl", "--image-fps", 2, code=1).stderr
    assert [(line["timestamp"], bool(line["error"])) for line in lines("x.jsonl")] == [
        (0, False),
        (0.5, True),
        (1, False),
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing.mp4"], "no file or folder missing.mp4"),
        (["VID01", "--out", "x.xlsx"], ".jsonl or"),
        (["VID01", "--stream-id", "=1+1"], "--stream-id must be"),
        (["VID01", "--out", "VID01/8.jpg/x.csv"], "8.jpg"),
        (["ftp://nurse:hunter2@127.0.0.1/a.mp4"], "ftp://127.0.0.1 is not an rtsp:// feed"),
        pytest.param(["camera:no-such-camera"], "cannot be opened", id="camera"),
    ],
)
def test_mistakes_are_named(analyze, images, arguments, words):
    assert words in analyze(*arguments, code=1).stderr


@pytest.mark.parametrize("option", ["--fps", "--image-fps"])
def test_an_endless_rate_is_refused(analyze, images, option):
    assert "1000" in analyze(images, option, "inf", code=2).stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_leaves_valid_files(number, server, video, tmp_path):
    ffmpeg("-stream_loop", 500, "-i", video, "-c", "copy", tmp_path / "long.mp4")
    outputs = "--out", "r.jsonl", "--video", "v.mp4", "--report", "r.html", "--coco", "c.json", "--challenge", "h.json"
    place = ["--server", server.grpc_address] if number == signal.SIGTERM else []
    command = [sys.executable, "-m", "trocar", "analyze", "long.mp4", *outputs, *place]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        try:
            eventually(lambda: (tmp_path / "r.jsonl").exists() and (tmp_path / "r.jsonl").stat().st_size, 120)
            process.send_signal(number)
            assert "Traceback" not in process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert process.returncode == 130
    count = len(lines(tmp_path / "r.jsonl"))
    with av.open(tmp_path / "v.mp4") as annotated:
        assert sum(1 for _ in annotated.decode(video=0)) == count > 0
    assert len(json.loads((tmp_path / "c.json").read_text())["images"]) == count
    assert "0" in json.loads((tmp_path / "h.json").read_text())
    assert "was interrupted" in (tmp_path / "r.html").read_text()


def test_in_process_analysis_connects_to_nothing_and_keeps_no_journal(video, tmp_path):
    # An audit hook is inherited by forked children, where telemetry is sent from. It stops what it records.
    script = f"""
import sys
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto", "urllib.Request"):
        open("connections", "a").write(event)
        raise OSError(event)
sys.addaudithook(watch)
from trocar.cli.main import app
app(["analyze", {str(video)!r}, "--fps", "1", "--out", "r.jsonl", "--report", "r.html"])
"""
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path / "home")}
    (tmp_path / "home").mkdir()
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True, timeout=120)
    assert len(lines(tmp_path / "r.jsonl")) == 4
    assert not (tmp_path / "connections").exists()
    assert not list(tmp_path.rglob("*.sqlite3"))
