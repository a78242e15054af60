"""Every way to install Trocar, away from the checkout.

The CPU image's own install command makes the one fresh environment. The other forms replace only Trocar in it.
"""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from benchmarks.cluster import Daemon, free_port
from benchmarks.records import DATA
from tests.deploy.programs import ROOT, run

KEY = "a-key-for-this-test"
DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", " ")
BASE_STAGE, _, CPU_STAGE = DOCKERFILE.split("\nFROM ")[1:]


def instruction(stage, name):
    return re.search(rf"^{name} (.*)$", stage, re.M)[1]


def under(root, text):
    """With the image's folders moved into `root`."""
    return re.sub(r"/(src|opt|var)\b", lambda folder: f"{root}{folder[0]}", text)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """The CPU image's files, built from what .dockerignore lets through."""
    root = tmp_path_factory.mktemp("image")
    for name in re.findall(r"^!(.*)$", (ROOT / ".dockerignore").read_text(), re.M):
        (root / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, root / "src" / name)
    command = re.sub(r"--mount=\S+", "", instruction(CPU_STAGE, "RUN"))
    # The image's PATH, with a Python and no pip after it, so that no other environment can be the one installed into.
    (base := root / "base").mkdir()
    (base / "python").symlink_to(Path(sys.executable).resolve())
    path = under(root, instruction(BASE_STAGE, "ENV").split()[0]).removeprefix("PATH=").replace("$PATH", str(base))
    run("/bin/sh", "-c", under(root, command), cwd=root, env={"PATH": path})
    source, target = instruction(BASE_STAGE, "COPY").split()
    shutil.copy(root / "src" / source, under(root, target))
    shutil.rmtree(root / "src")
    yield root
    shutil.rmtree(root)


class Container(Daemon):
    """The image's start command and health check, with the image's variables and no others."""

    def __init__(self, root):
        self.url = f"http://127.0.0.1:{(port := free_port())}"
        settings = [f"TROCAR_API_KEY={KEY}", "TROCAR_HOST=127.0.0.1", f"TROCAR_PORT={port}", "TROCAR_GRPC_PORT=0"]
        check = json.loads(under(root, instruction(BASE_STAGE, "HEALTHCHECK").partition("CMD ")[2]))
        self._check = [*self.environment(root), *settings, *check]
        assert not self.is_ready()
        super().__init__([*self.environment(root), *settings, *self.start_command()])

    @staticmethod
    def environment(root):
        return ["env", "-i", "-C", root, *under(root, instruction(BASE_STAGE, "ENV")).replace(":$PATH", "").split()]

    @staticmethod
    def start_command():
        return [word for name in ("ENTRYPOINT", "CMD") for word in json.loads(instruction(BASE_STAGE, name))]

    def is_ready(self):
        return subprocess.run(self._check, capture_output=True).returncode == 0


@contextmanager
def serving(root):
    with (
        Container(root) as container,
        httpx.Client(base_url=container.url, headers={"Authorization": f"Bearer {KEY}"}, timeout=60) as http,
    ):
        yield http


def check_it_works(http, jpegs):
    results = [http.post("/detect_triplets", content=jpeg).raise_for_status().json() for jpeg in jpegs[::20]]
    assert all(result["model"]["backend"] == "openvino" for result in results)
    if DATA.is_dir():  # made-up pictures show no instruments
        assert any(result["detections"] for result in results)
    for path in ("/", "/static/main.js", "/docs"):
        assert http.get(path).status_code == 200


def test_the_cpu_install_is_small_and_has_no_torch(root):
    environment = root / "opt" / "trocar"
    installed = " ".join(folder.name for folder in environment.glob("lib/*/site-packages/*.dist-info"))
    assert "openvino" in installed
    assert not re.search("torch|nvidia", installed)
    assert sum(file.lstat().st_size for file in environment.rglob("*")) < 900e6


def test_the_cpu_image_needs_a_key(root):
    assert "Set TROCAR_API_KEY" in run(*Container.environment(root), *Container.start_command(), fails=True)


def test_the_cpu_image_serves_and_keeps_its_journal_in_a_volume(root, jpegs):
    with serving(root) as http:
        check_it_works(http, jpegs)
        http.post("/detect_triplets?stream_id=or-1", content=jpegs[0]).raise_for_status()
    volumes = json.loads(under(root, instruction(BASE_STAGE, "VOLUME")))
    assert str(next(root.glob("var/**/journal.sqlite3")).parent) in volumes


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The source archive, the wheel that is built from it, and a git repository of its files."""
    dist = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", dist, ROOT, cwd=dist)
    with tarfile.open(archive := next(dist.glob("*.tar.gz"))) as files:
        files.extractall(dist, filter="data")
    repository = dist / archive.name.removesuffix(".tar.gz")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        run("git", *command, cwd=repository)
    return {"wheel": next(dist.glob("*.whl")), "sdist": archive, "git": f"git+{repository.as_uri()}"}


def test_the_wheel_holds_every_file_of_the_bundle_and_the_page_and_the_proto(dist):
    wanted = {"trocar/v1/trocar.proto", "trocar/py.typed"}
    for parent, folder in [("models", "trocar_models/default"), ("service", "trocar/web")]:
        wanted |= {str(file.relative_to(ROOT / parent)) for file in (ROOT / parent / folder).rglob("*.*")}
    with zipfile.ZipFile(dist["wheel"]) as wheel:
        assert {"trocar_models/default/manifest.json", "trocar/web/index.html"} < wanted <= set(wheel.namelist())


@pytest.mark.parametrize("form", ["wheel", "sdist", "git"])
def test_each_form_installs_and_detects(root, dist, jpegs, form):
    pip = root / "opt" / "trocar" / "bin" / "pip"
    run(pip, "uninstall", "--yes", "trocar", cwd=root)
    run(pip, "install", "--no-compile", dist[form], cwd=root)
    with serving(root) as http:
        check_it_works(http, jpegs)
