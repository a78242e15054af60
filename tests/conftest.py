import itertools
import os
from pathlib import Path

import av
import grpc
import httpx
import pytest

from tests.support import encode
from trocar.local_server import LocalServer
from trocar.v1.trocar_pb2_grpc import TrocarStub

_names = itertools.count()


def pytest_configure():
    # A developer's own settings must not reach the servers under test.
    for name in [name for name in os.environ if name.startswith("TROCAR_") and name != "TROCAR_DATA"]:
        del os.environ[name]


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("TROCAR_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("needs the surgical data; set TROCAR_DATA")
    return folder


@pytest.fixture(scope="session")
def clip(data):
    """32 s of an operation that the default weights never saw, with a grasper and a hook."""
    return data / "clips" / "video26_0660s.mp4"


@pytest.fixture(scope="session")
def clip_frames(clip):
    """The clip's first 4 s as RGB arrays, at 25 fps."""
    with av.open(clip) as video:
        return [frame.to_ndarray(format="rgb24") for frame in itertools.islice(video.decode(video=0), 100)]


@pytest.fixture(scope="session")
def clip_jpegs(clip_frames):
    return [encode(frame) for frame in clip_frames]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server with default settings, shared by all tests. Use `stream_id` to keep out of the others' way."""
    with LocalServer("--journal", tmp_path_factory.mktemp("journal") / "journal.sqlite3") as running:
        yield running
    assert "Traceback" not in "".join(running.log)


@pytest.fixture(scope="session")
def http(server):
    with httpx.Client(base_url=server.url, timeout=60) as client:
        yield client


@pytest.fixture(scope="session")
def stub(server):
    with grpc.insecure_channel(server.grpc_address) as channel:
        yield TrocarStub(channel)


@pytest.fixture
def stream_id():
    return f"room-{next(_names)}"
