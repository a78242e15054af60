"""Keys, TLS, origins, slow uploads, and what the server keeps to itself."""

import json
import socket
import ssl
import subprocess
import sys

import grpc
import httpx
import psutil
import pytest
import trustme
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support import encode, texture
from trocar.local_server import LocalServer
from trocar.v1 import trocar_pb2 as pb
from trocar.v1.trocar_pb2_grpc import TrocarStub

JPEG = encode(texture())
KEY, VIEWER, WRONG = "writer-secret", "viewer-secret", "wrong-secret"


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


@pytest.fixture(scope="module")
def tls(authority):
    context = ssl.create_default_context()
    authority.configure_trust(context)
    return context


@pytest.fixture(scope="module")
def guarded(authority, tmp_path_factory):
    pem = tmp_path_factory.mktemp("tls") / "server.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    keys = {"TROCAR_API_KEY": KEY, "TROCAR_VIEWER_KEY": VIEWER, "TROCAR_UPLOAD_TIMEOUT_S": "2"}
    with LocalServer("--tls-cert", pem, "--tls-key", pem, "--max-calls", 8, env=keys) as server:
        yield server
    assert "secret" not in "".join(server.log)


@pytest.mark.parametrize(
    ("key", "write", "watch"), [(None, 401, 401), (WRONG, 401, 401), (VIEWER, 403, 200), (KEY, 200, 200)]
)
def test_each_key_opens_what_it_should_on_every_interface(guarded, authority, tls, stream_id, key, write, watch):
    headers = {"authorization": f"Bearer {key}"} if key else {}
    with httpx.Client(base_url=guarded.url, verify=tls, headers=headers, timeout=60) as http:
        http.post(f"/detect_triplets?stream_id={stream_id}", content=JPEG, headers={"authorization": f"Bearer {KEY}"})
        assert http.post("/detect_triplets", content=JPEG).status_code == write
        for path in ("/streams", f"/streams/{stream_id}/events", "/operations", "/model"):
            with http.stream("GET", path) as reply:
                assert reply.status_code == watch
        assert http.post(f"/streams/{stream_id}/end").status_code == write
        assert all(http.get(path).is_success for path in ("/healthz", "/readyz", "/metrics", "/docs", "/openapi.json"))

    with connect(f"wss://127.0.0.1:{guarded.port}/ws", ssl=tls) as socket:
        socket.send(json.dumps({"key": key}))
        assert json.loads(socket.recv()).get("status", 200) == write

    codes = {200: grpc.StatusCode.OK, 401: grpc.StatusCode.UNAUTHENTICATED, 403: grpc.StatusCode.PERMISSION_DENIED}
    with grpc.secure_channel(guarded.grpc_address, grpc.ssl_channel_credentials(authority.cert_pem.bytes())) as channel:
        stub, frame, metadata = TrocarStub(channel), pb.Frame(image=JPEG), list(headers.items())
        assert stub.DetectTriplets.future(frame, metadata=metadata).code() == codes[write]
        assert stub.StreamVideo(iter([]), metadata=metadata).code() == codes[write]
        assert health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest()).status == 1
        with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
            ProtoReflectionDescriptorDatabase(channel).get_services()


def test_slow_uploads_time_out_and_too_many_calls_are_refused(guarded, tls):
    head = f"POST /detect_triplets HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {KEY}\r\nContent-Length: 9\r\n\r\n1"
    address = "127.0.0.1", guarded.port
    uploads = [tls.wrap_socket(socket.create_connection(address, 30), server_hostname=address[0]) for _ in range(10)]
    for upload in uploads:
        upload.sendall(head.encode())
    statuses = []
    for upload in uploads:
        with upload:
            statuses.append(int(upload.recv(100).split()[1]))
    assert (set(statuses), statuses.count(408) <= 8) == ({408, 503}, True)


def test_a_connection_that_never_finishes_its_headers_is_closed(guarded, tls):
    with tls.wrap_socket(
        socket.create_connection(("127.0.0.1", guarded.port), 30), server_hostname="127.0.0.1"
    ) as slow:
        slow.sendall(b"POST /detect_triplets HTTP/1.1\r\nHost: a\r\n")
        assert slow.recv(100) == b""


def test_other_origins_and_other_host_names_are_kept_out(http, server):
    for headers in ({"origin": "https://example.org"}, {"origin": "null"}, {"host": "example.org"}):
        assert http.get("/streams", headers=headers).status_code == 403
        assert http.post("/detect_triplets", content=JPEG, headers=headers).status_code == 403
    assert http.post("/detect_triplets", content=JPEG, headers={"origin": server.url}).status_code == 200
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}/ws", origin="https://example.org")


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["--host", "0.0.0.0"], "TROCAR_API_KEY"),
        (["--backend", "fastest"], "openvino"),
        (["--tls-key", "a"], "--tls-cert"),
    ],
)
def test_unsafe_or_wrong_settings_stop_the_start(arguments, remedy):
    with pytest.raises(OSError, match=remedy):
        LocalServer(*arguments)


def test_the_server_calls_nobody_and_never_imports_torch(tmp_path):
    # The hook refuses as well as records, so a failure of this test sends nothing.
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "def watch(event, arguments):\n"
        "    outbound = event in ('socket.connect', 'socket.getaddrinfo', 'urllib.Request')\n"
        "    if outbound or (event == 'import' and arguments[0] == 'torch'):\n"
        "        print('FORBIDDEN', event, arguments[:2], file=sys.stderr)\n"
        "        raise OSError(event)\n"
        "sys.addaudithook(watch)\n"
    )
    env = {"PYTHONPATH": str(tmp_path), "CI": "", "HOME": str(tmp_path), "OPENVINO_TELEMETRY_OPTOUT": ""}
    assert (
        "FORBIDDEN"
        in subprocess.run([sys.executable, "-c", "import torch"], env=env, capture_output=True, text=True).stderr
    )
    with LocalServer(env=env) as server:
        httpx.post(f"{server.url}/detect_triplets?stream_id=room", content=JPEG, timeout=60).raise_for_status()
        ports = {each.laddr.port for each in psutil.Process(server.process.pid).net_connections()}
        assert ports == {server.port, server.grpc_port}
    assert "FORBIDDEN" not in "".join(server.log)
