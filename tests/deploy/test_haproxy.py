"""The shipped HAProxy configuration, in front of two real replicas."""

import json
import queue
import re
import socketserver
import ssl
import struct
import sys
import threading
import time
from contextlib import ExitStack, contextmanager

import grpc
import httpx
import pytest
import trustme
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.cluster import DEPLOY, HAPROXY_CONFIG, Balancer, backends_for, metric
from tests.deploy.programs import run
from tests.support import detected, encode, eventually, texture
from trocar.client import Client
from trocar.local_server import LocalServer
from trocar.v1 import trocar_pb2 as pb
from trocar.v1.trocar_pb2_grpc import TrocarStub

JPEG = encode(texture())


@contextmanager
def grpc_call(balancer, stream_id, operation_id=""):
    """Gives a function that sends a frame and returns its result."""
    frames = queue.SimpleQueue()
    with grpc.insecure_channel(balancer.grpc_address) as channel:
        metadata = [("x-stream-id", stream_id), ("x-operation-id", operation_id)]
        call = TrocarStub(channel).StreamVideo(iter(frames.get, None), metadata=metadata)
        try:
            yield lambda timestamp: frames.put(pb.Frame(image=JPEG, timestamp=timestamp)) or next(call)
        finally:
            call.cancel()
            frames.put(None)


@contextmanager
def websocket_call(balancer, stream_id, operation_id=""):
    with connect(f"ws://127.0.0.1:{balancer.port}/ws?stream_id={stream_id}", ping_interval=None) as socket:
        socket.send(json.dumps({"x-operation-id": operation_id}))
        assert json.loads(socket.recv())["ready"]
        yield lambda timestamp: socket.send(struct.pack("<d", timestamp) + JPEG) or json.loads(socket.recv())


@pytest.fixture(scope="module")
def http(cluster):
    with httpx.Client(base_url=cluster.balancer.url, timeout=60) as client:
        yield client


def check_streams_have_one_home(cluster, balancer, http):
    series, homes = 'trocar_frames_total{outcome="processed"}', set()
    for stream_id in (f"home-{number}" for number in range(8)):
        before = [metric(replica, series) for replica in cluster.replicas]
        first = http.post(f"{balancer.url}/detect_triplets?timestamp=0&stream_id={stream_id}", content=JPEG)
        operation_id = first.json()["operation_id"]
        # Inside a tick, so it stays in the final count only if no other replica takes the stream.
        batch = {"frames": [detected(0.5, "hook")]}
        http.post(f"{balancer.url}/streams/{stream_id}/detections", json=batch).raise_for_status()
        with grpc_call(balancer, stream_id, operation_id) as send:
            assert send(1).anticipation.history_s == 1
        with websocket_call(balancer, stream_id, operation_id) as send:
            assert send(2)["anticipation"]["history_s"] == 2
        gains = [metric(replica, series) - count for replica, count in zip(cluster.replicas, before, strict=True)]
        assert sorted(gains) == [0, 3]
        assert http.post(f"{balancer.url}/streams/{stream_id}/end").json()["frames"] == 4
        homes.add(gains.index(3))
    assert homes == {0, 1}


def test_a_stream_has_one_replica_on_every_interface(cluster, http):
    cluster.wait_for_both()
    check_streams_have_one_home(cluster, cluster.balancer, http)


def test_replicas_are_found_by_name_as_in_compose(cluster, http, tmp_path):
    class NameServer(socketserver.BaseRequestHandler):
        def handle(self):
            query, socket = self.request
            question = query[12 : query.index(0, 12) + 5]
            answer = b"\xc0\x0c" + struct.pack(">HHIH4B", 1, 1, 1, 4, 127, 0, 0, 1)
            socket.sendto(query[:2] + struct.pack(">5H", 0x8180, 1, 1, 0, 0) + question + answer, self.client_address)

    with socketserver.UDPServer(("127.0.0.1", 0), NameServer) as names, ExitStack() as stack:
        threading.Thread(target=names.serve_forever, args=[0.05], daemon=True).start()
        stack.callback(names.shutdown)
        backends = (DEPLOY / "haproxy" / "replicas.cfg").read_text()
        backends = backends.replace("parse-resolv-conf", f"nameserver test 127.0.0.1:{names.server_address[1]}")
        for replica in cluster.replicas:
            backends = backends.replace(":8000", f":{replica.port}", 1).replace(":50051", f":{replica.grpc_port}", 1)
        balancer = stack.enter_context(Balancer(tmp_path, backends))
        eventually(lambda: balancer.replicas_up() == 2)
        check_streams_have_one_home(cluster, balancer, http)


def test_any_replica_lists_reads_and_watches_a_stream_but_only_one_writes(cluster, http, stream_id):
    with grpc_call(cluster.balancer, stream_id) as send, ExitStack() as stack:
        operation_id = send(0).operation_id
        watchers = []
        for url in (replica.url for replica in cluster.replicas):
            assert stream_id in [each["stream_id"] for each in http.get(f"{url}/streams").json()]
            assert http.get(f"{url}/streams/{stream_id}").json()["operation_id"] == operation_id
            rival = http.post(f"{url}/detect_triplets?stream_id={stream_id}&timestamp=0.5", content=JPEG)
            assert rival.status_code == 409
            watchers.append(stack.enter_context(http.stream("GET", f"{url}/streams/{stream_id}/events")))
        assert send(1).anticipation.history_s == 1
        for watcher in watchers:
            lines = (line for _, line in zip(range(100), watcher.iter_lines(), strict=False))
            assert any('"history_s":1' in line for line in lines)


def test_a_cancelled_call_lets_go_of_its_stream(cluster, http, stream_id):
    with grpc_call(cluster.balancer, stream_id) as send:
        send(0)
    eventually(lambda: http.post(f"/detect_triplets?stream_id={stream_id}&timestamp=1", content=JPEG).is_success)


def test_raw_4k_frames_pass(cluster):
    with Client(cluster.balancer.grpc_address) as client:
        assert client.detect(texture(size=(2160, 3840))).width == 3840


def test_only_time_outs_of_hours_can_cut_a_silent_stream(cluster, tmp_path):
    """Hours cannot be waited for. So one proxy has every shorter time-out at 1 s, and a control has the hours so."""
    shipped, backends = HAPROXY_CONFIG.read_text(), backends_for(cluster.replicas)
    hours = dict(re.findall(r"timeout (\S+) (\d+)h$", shipped, re.M))
    assert all(int(hours[name]) >= 8 for name in ("client", "server", "tunnel"))
    with ExitStack() as stack:
        senders = {}
        for name, shortened in [("patient", r"(timeout (?!check)\S+) \d+s$"), ("control", r"(timeout \S+) \d+h$")]:
            (config := tmp_path / f"{name}.cfg").write_text(re.sub(shortened, r"\1 1s", shipped, flags=re.M))
            balancer = stack.enter_context(Balancer(tmp_path, backends, config))
            for call in (grpc_call, websocket_call):
                senders[name, call] = stack.enter_context(call(balancer, f"{name}-{call.__name__}"))
                senders[name, call](0)
        time.sleep(3)
        assert senders["patient", grpc_call](3).anticipation.history_s == 3
        assert senders["patient", websocket_call](3)["anticipation"]["history_s"] == 3
        with pytest.raises(grpc.RpcError):
            senders["control", grpc_call](3)
        with pytest.raises(ConnectionClosed):
            senders["control", websocket_call](3)


def test_one_pem_file_gives_tls_at_the_proxy_or_the_server(cluster, tmp_path):
    authority, trusted, pem = trustme.CA(), tmp_path / "ca.pem", tmp_path / "tls.pem"
    authority.cert_pem.write_to_path(trusted)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    with (
        Balancer(tmp_path, backends_for(cluster.replicas), tls_pem=pem) as balancer,
        LocalServer("--tls-cert", pem, "--tls-key", pem) as server,
    ):
        for each in (balancer, server):
            origin = f"https://127.0.0.1:{each.port}"
            verify = ssl.create_default_context(cafile=trusted)
            assert httpx.get(f"{origin}/streams", headers={"Origin": origin}, verify=verify, timeout=60).is_success
            with Client(each.grpc_address, tls=trusted) as client:
                assert client.detect(JPEG).width == 320
        run(sys.executable, DEPLOY / "healthcheck.py", env={"TROCAR_PORT": str(server.port), "TROCAR_TLS_CERT": "set"})
