"""Streaming calls on gRPC and WebSocket: flow, the one writer, watchers and shutdown."""

import json
import queue
import struct
from contextlib import closing

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase
from websockets.sync.client import connect

from tests.support import detected, encode, eventually, texture
from trocar.journal.sqlite import SqliteJournal
from trocar.local_server import LocalServer
from trocar.v1 import trocar_pb2 as pb
from trocar.v1.trocar_pb2_grpc import TrocarStub

JPEG = encode(texture())


def frames(count, start=0):
    return (pb.Frame(timestamp=index / 25, image=JPEG) for index in range(start, start + count))


class OpenCall:
    def __init__(self, stub, stream_id, operation_id=None):
        self._frames = queue.Queue()
        metadata = [("x-stream-id", stream_id)] + [("x-operation-id", operation_id)] * bool(operation_id)
        self.call = stub.StreamVideo(iter(self._frames.get, None), metadata=metadata, timeout=60)

    def send(self, timestamp):
        self._frames.put(pb.Frame(timestamp=timestamp, image=JPEG))
        return next(self.call)

    def refusal(self):
        with pytest.raises(grpc.RpcError) as refusal:
            next(self.call)
        self._frames.put(None)
        return refusal.value


def test_lossless_answers_every_frame_in_order(stub):
    results = list(stub.StreamVideo(frames(500)))
    assert [(result.timestamp, result.dropped) for result in results] == [(index / 25, 0) for index in range(500)]


def test_live_drops_old_frames_and_accounts_for_each(stub, http, stream_id):
    slow = encode(texture(size=(1080, 1920)), "PNG", compress_level=1)
    sent = [pb.Frame(timestamp=index / 25, image=JPEG if index % 30 else slow) for index in range(60)]
    results = list(stub.StreamVideo(iter(sent), metadata=[("x-mode", "live"), ("x-stream-id", stream_id)]))
    dropped = sum(result.dropped for result in results)
    assert (dropped > 0, len(results) + dropped, results[-1].timestamp) == (True, 60, 59 / 25)
    counts = http.get(f"/streams/{stream_id}").json()
    assert (counts["frames"], counts["dropped"]) == (len(results), dropped)


def test_only_the_operations_own_client_can_replace_its_call(stub, http, stream_id):
    first = OpenCall(stub, stream_id)
    operation = [first.send(timestamp) for timestamp in (0, 1, 1.5)][-1].operation_id
    assert dict(first.call.initial_metadata())["x-operation-id"] == operation
    for other in (None, "another"):
        assert OpenCall(stub, stream_id, other).refusal().code() == grpc.StatusCode.FAILED_PRECONDITION
    assert http.post(f"/detect_triplets?stream_id={stream_id}&timestamp=2", content=JPEG).status_code == 409
    assert first.send(1.6).anticipation.history_s == 1

    second = OpenCall(stub, stream_id, operation)
    assert float(dict(second.call.initial_metadata())["x-resume-after"]) == 1
    assert "Another writer" in first.refusal().details()
    assert [second.send(timestamp).anticipation.history_s for timestamp in (1.5, 2)] == [1, 2]

    second.call.cancel()
    eventually(lambda: http.post(f"/detect_triplets?stream_id={stream_id}&timestamp=3", content=JPEG).is_success)
    assert "running operation" in OpenCall(stub, stream_id).refusal().details()


def test_ending_a_held_stream_starts_its_call_afresh(stub, http, stream_id):
    call = OpenCall(stub, stream_id)
    before = [call.send(timestamp) for timestamp in (0, 1, 2)][-1]
    assert "backwards" in call.send(0).error
    http.post(f"/streams/{stream_id}/end").raise_for_status()
    after = call.send(0)
    assert (after.anticipation.history_s, after.operation_id != before.operation_id) == (0, True)
    call.call.cancel()


def test_four_streams_that_start_at_once_each_equal_a_solo_run(stub):
    calls = [stub.StreamVideo(frames(60)) for _ in range(4)]
    cancelled = stub.StreamVideo(frames(500))
    next(cancelled)
    cancelled.cancel()
    together = [[result.anticipation for result in call] for call in calls]
    assert together == [[result.anticipation for result in stub.StreamVideo(frames(60))]] * 4


def test_websocket_behaves_as_stream_video(server, stream_id):
    with connect(f"ws://127.0.0.1:{server.port}/ws?stream_id={stream_id}") as socket:
        socket.send(json.dumps({"x-mode": "lossless", "x-min-score": 0.5}))
        ready = json.loads(socket.recv())
        for timestamp, image in enumerate([JPEG, b"text", JPEG]):
            socket.send(struct.pack("<d", timestamp) + image)
        socket.send("end")
        first, bad, last = map(json.loads, socket)
    assert (first["operation_id"], first["error"]) == (ready["operation_id"], None)
    assert ("JPEG" in bad["error"], last["anticipation"]["history_s"]) == (True, 2)
    with connect(f"ws://127.0.0.1:{server.port}/ws?stream_id={stream_id}") as socket:
        socket.send("{}")
        assert json.loads(socket.recv())["status"] == 409


def test_a_watcher_sees_results_and_one_that_never_reads_holds_nothing_up(http, stub, stream_id):
    path = f"/streams/{stream_id}"
    assert http.get(f"{path}/events").status_code == 404
    http.post(f"{path}/detections", json={"frames": [detected(0, "hook")]})
    with http.stream("GET", f"{path}/events") as watching, http.stream("GET", f"{path}/events"):
        results = (json.loads(line[6:]) for line in watching.iter_lines() if line.startswith("data: "))
        assert next(results)["detections"][0]["instrument"] == "hook"
        for second in range(1, 100):
            http.post(f"{path}/detections", json={"frames": [detected(second, *["hook"] * 300)]})
            assert next(results)["anticipation"]["history_s"] == second


def test_health_and_reflection(server):
    with grpc.insecure_channel(server.grpc_address) as channel:
        request = health_pb2.HealthCheckRequest(service="trocar.v1.Trocar")
        assert health_pb2_grpc.HealthStub(channel).Check(request).status == health_pb2.HealthCheckResponse.SERVING
        assert "trocar.v1.Trocar" in ProtoReflectionDescriptorDatabase(channel).get_services()


def test_sigterm_answers_what_was_taken_and_flushes(tmp_path):
    journal = ("--journal", tmp_path / "journal.sqlite3")
    with LocalServer(*journal) as server, grpc.insecure_channel(server.grpc_address) as channel:
        results = []
        with pytest.raises(grpc.RpcError) as ending:
            for result in TrocarStub(channel).StreamVideo(frames(100_000), metadata=[("x-stream-id", "room")]):
                results.append(result)
                if len(results) == 30:
                    server.process.terminate()
        assert ending.value.code() == grpc.StatusCode.UNAVAILABLE
        assert server.process.wait(60) == 0
    assert "Traceback" not in "".join(server.log)
    with closing(SqliteJournal(journal[1])) as stored:
        record = stored.running("room")
    assert (record.frames, record.held_until) == (len(results), 0)
