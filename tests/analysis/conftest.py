import shutil

import pytest
from PIL import Image
from typer.testing import CliRunner

from benchmarks.video_forms import ffmpeg
from tests.support import texture
from trocar import Analyzer
from trocar.cli.main import app


@pytest.fixture(scope="session")
def video(tmp_path_factory):
    """4 s of made-up 320x240 pictures at 25 fps, with a keyframe each second and the index in front."""
    if not shutil.which("ffmpeg"):
        pytest.skip("needs the ffmpeg command")
    folder = tmp_path_factory.mktemp("video")
    Image.fromarray(texture(1, (240, 640))).save(folder / "wide.png")
    pan = "-vf", "crop=320:240:n:0", "-pix_fmt", "yuv420p", "-g", 25, "-movflags", "+faststart"
    ffmpeg("-loop", 1, "-t", 4, "-i", folder / "wide.png", *pan, folder / "made-up.mp4")
    return folder / "made-up.mp4"


@pytest.fixture(scope="session")
def analyzer():
    with Analyzer() as analyzer:
        yield analyzer


@pytest.fixture
def analyze(server, tmp_path, monkeypatch):
    """`trocar analyze` in an empty folder. It uses the shared server, which is quicker than loading the model."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0, remote=True):
        options = ["--server", server.grpc_address] if remote else []
        outcome = CliRunner().invoke(app, ["analyze", *map(str, arguments), *options], catch_exceptions=False)
        assert outcome.exit_code == code, outcome.stderr
        return outcome

    return run
