"""Runs the manual's examples against a real server, and follows its links."""

import os
import re
import subprocess
import sys
from pathlib import Path

import av
import pytest

from tests.support import encode, texture

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(*example, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, example in enumerate(re.findall(r"<!-- test -->\n```(\w+)\n(.*?)```", page.read_text(), re.DOTALL))
]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "frame.jpg").write_bytes(encode(texture()))
    with av.open(tmp_path / "clip.mp4", "w") as clip:
        track = clip.add_stream("libx264", rate=25, width=320, height=240)
        for seed in range(30):
            clip.mux(track.encode(av.VideoFrame.from_ndarray(texture(seed), "rgb24")))
        clip.mux(track.encode(None))
    return tmp_path


@pytest.mark.parametrize(("language", "code"), EXAMPLES)
def test_example_runs(server, http, folder, language, code):
    code = code.replace("localhost:8000", f"127.0.0.1:{server.port}").replace("localhost:50051", server.grpc_address)
    command = {"python": [sys.executable, "-c"], "sh": ["bash", "-euo", "pipefail", "-c"]}[language]
    path = os.pathsep.join([str(Path(sys.executable).parent), *map(str, ROOT.glob(".tools/*/bin")), os.environ["PATH"]])
    before = {stream["stream_id"] for stream in http.get("/streams").json()}
    done = subprocess.run([*command, code], cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    for name in {stream["stream_id"] for stream in http.get("/streams").json()} - before:
        http.delete(f"/streams/{name}")  # examples share their rooms' names
    assert done.returncode == 0, done.stderr


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
