import itertools
import json
import re
import signal
import subprocess
import sys

import pytest

from tests.analysis.rtsp_server import PASSWORD, RtspServer
from tests.support import eventually
from trocar.sources.live import without_secrets


@pytest.fixture
def camera():
    camera = RtspServer()
    yield camera
    camera.close()


def test_an_operation_goes_on_through_a_stall_and_ctrl_c_works_during_one(camera, tmp_path):
    def results():
        lines = out.read_text().split("\n")[:-1] if out.exists() else []
        return [json.loads(line) for line in lines]

    out, log = tmp_path / "r.jsonl", tmp_path / "log"
    outputs = "--out", out, "--out", "r.csv", "--report", "r.html", "--video", "v.mp4"
    command = [sys.executable, "-m", "trocar", "analyze", camera.url, "--stall-s", "1", *outputs]
    with log.open("w") as stderr, subprocess.Popen(command, cwd=tmp_path, stderr=stderr) as process:
        try:
            eventually(lambda: len(results()) > 5, 120)
            camera.stall()
            eventually(lambda: "Reconnecting" in log.read_text(), 60)
            before = len(results())
            camera.restart()
            eventually(lambda: len(results()) > before + 5, 60)
            camera.stall()
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0
        finally:
            process.kill()
    times = [result["timestamp"] for result in results()]
    gap_s = float(re.search(r"after a gap of ([\d.]+) s", log.read_text())[1])
    assert 1 <= gap_s <= max(b - a for a, b in itertools.pairwise(times)) + 0.1
    assert len({(result["operation_id"], result["error"]) for result in results()}) == 1
    assert results()[-1]["anticipation"]["history_s"] == int(times[-1] - times[0])
    assert f"left a gap of {gap_s} s" in (tmp_path / "r.html").read_text()
    assert not [path for path in tmp_path.iterdir() if PASSWORD.encode() in path.read_bytes()]


def test_a_wrong_password_is_reported_at_once_and_not_shown(camera, analyze):
    shown = analyze(camera.url.replace(PASSWORD, "wrong-secret"), code=1).stderr
    assert "401 Unauthorized" in shown
    assert "wrong-secret" not in shown


@pytest.mark.parametrize(
    "url",
    [
        "rtsp://u:secret@cam:554/a",
        "rtsp://u:se@cret@cam:554",
        "rtsp://cam:554/password=secret",
        "rtsp://cam:554?p=secret",
    ],
)
def test_only_the_host_of_a_feed_is_ever_shown(url):
    assert without_secrets(url) == "rtsp://cam:554"


@pytest.mark.parametrize("url", ["rtsp://cam/user=u&password=P@ssword", "rtsp://cam?p=a@b", "rtsp://u:se@cr/e#t@cam"])
def test_a_host_that_may_be_part_of_a_password_is_not_shown(url):
    assert without_secrets(url) == "rtsp://hidden"
