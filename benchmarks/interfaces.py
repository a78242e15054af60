"""Times each way into the server, one request at a time, on small and large pictures of the real clips."""

import re
import statistics
import struct
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import cv2
import grpc
import httpx
import msgspec
import numpy as np
from websockets.sync.client import connect

from benchmarks.inputs import clip_jpegs, detected_frame, recorded_detections
from benchmarks.records import save
from trocar.local_server import LocalServer
from trocar.v1 import trocar_pb2 as pb
from trocar.v1.trocar_pb2_grpc import TrocarStub

T = TypeVar("T")

_SIZES = {"480p": ((854, 480), 60), "1080p": ((1920, 1080), 15), "4k": ((3840, 2160), 5)}  # and frames a clip


def _stage_totals_s(http: httpx.Client) -> dict[str, float]:
    sums = re.findall(r'^trocar_stage_seconds_sum\{stage="(\w+)"\} (\S+)', http.get("/metrics").text, re.MULTILINE)
    return {stage: float(seconds) for stage, seconds in sums}


def timed(http: httpx.Client, send: Callable[[T], object], inputs: Sequence[T]) -> dict[str, float]:
    """The median round trip, and the mean of each stage, in milliseconds."""
    before, times_s = _stage_totals_s(http), []
    for each in inputs:
        started = time.perf_counter()
        assert send(each)
        times_s.append(time.perf_counter() - started)
    stages_s = {stage: (total - before[stage]) / len(inputs) for stage, total in _stage_totals_s(http).items()}
    return {name: round(1000 * s, 2) for name, s in {"round_trip": statistics.median(times_s), **stages_s}.items()}


def _raw(jpeg: bytes) -> pb.Frame:
    pixels = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))
    return pb.Frame(raw=pb.RawImage(data=pixels.tobytes(), width=pixels.shape[1], height=pixels.shape[0], format="BGR"))


def measure(server: LocalServer, http: httpx.Client, stub: TrocarStub) -> dict[str, dict[str, float]]:
    figures = {}
    with connect(f"ws://127.0.0.1:{server.port}/ws?stream_id=socket") as socket:
        socket.send("{}")
        socket.recv()

        def over_socket(jpeg: bytes) -> bool:
            socket.send(struct.pack("<d", time.time()) + jpeg)
            return msgspec.json.decode(socket.recv())["error"] is None

        path, named = "/detect_triplets?stream_id=rest", [("x-stream-id", "grpc")]
        ways: dict[str, Callable[[bytes], object]] = {
            "rest_body": lambda jpeg: http.post(path, content=jpeg).is_success,
            "rest_multipart": lambda jpeg: http.post(path, files={"file": jpeg}).is_success,
            "websocket": over_socket,
            "grpc_jpeg": lambda jpeg: stub.DetectTriplets(pb.Frame(image=jpeg), metadata=named).width,
        }
        for label, (size, count) in _SIZES.items():
            jpegs = clip_jpegs(count, every=10, size=size)
            figures |= {f"{way} {label}": timed(http, send, jpegs) for way, send in ways.items()}
            raws = list(map(_raw, jpegs))
            figures[f"grpc_raw {label}"] = timed(http, lambda raw: stub.DetectTriplets(raw, metadata=named).width, raws)
    seconds = recorded_detections("01")
    batch = msgspec.json.encode({"frames": [detected_frame(n, seconds[n % len(seconds)]) for n in range(10_000)]})
    figures["batch of 10000"] = timed(
        http, lambda n: http.post(f"/streams/{n}/detections", content=batch).is_success, "abc"
    )
    return figures


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        LocalServer("--journal", Path(folder) / "journal.sqlite3") as local,
        grpc.insecure_channel(local.grpc_address) as channel,
        httpx.Client(base_url=local.url, timeout=60) as client,
    ):
        save("interfaces", measure(local, client, TrocarStub(channel)))
