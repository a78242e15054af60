"""Times each way into the server, one request at a time, on small and large pictures of the real clips."""

import re
import statistics
import struct
import tempfile
import time
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path
from queue import SimpleQueue
from secrets import token_hex
from typing import TypeVar

import av
import grpc
import httpx
import msgspec
import simplejpeg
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
    return {stage: float(seconds) for stage, seconds in sums if stage != "gpu_decode"}


def timed(http: httpx.Client, send: Callable[[T], object], inputs: Sequence[T]) -> dict[str, float]:
    """The median round trip, and the mean of each stage, in milliseconds."""
    before, times_s = _stage_totals_s(http), []
    for each in inputs:
        started = time.perf_counter()
        assert send(each)
        times_s.append(time.perf_counter() - started)
    stages_s = {stage: (total - before[stage]) / len(inputs) for stage, total in _stage_totals_s(http).items()}
    return {name: round(1000 * s, 2) for name, s in {"round_trip": statistics.median(times_s), **stages_s}.items()}


def _picture(jpeg: bytes) -> av.VideoFrame:
    return av.VideoFrame.from_ndarray(simplejpeg.decode_jpeg(jpeg), "rgb24")


def _raw(jpeg: bytes, name: "pb.RawImage.PixelFormat.ValueType", layout: str) -> pb.Frame:
    picture = _picture(jpeg)
    data = picture.to_ndarray(format=layout).tobytes()
    return pb.Frame(raw=pb.RawImage(data=data, width=picture.width, height=picture.height, format=name))


def _packets(jpegs: Sequence[bytes], size: tuple[int, int]) -> list[pb.Frame]:
    """As a live encoder makes them: each packet gives its picture at once."""
    encoder = av.CodecContext.create("libx264", "w")
    assert isinstance(encoder, av.VideoCodecContext)
    (encoder.width, encoder.height), encoder.pix_fmt, encoder.time_base = size, "yuv420p", Fraction(1, 25)
    encoder.options = {"preset": "superfast", "tune": "zerolatency"}
    packets = (packet for jpeg in jpegs for packet in encoder.encode(_picture(jpeg)))
    return [pb.Frame(packet=pb.VideoPacket(data=bytes(packet), codec=pb.VideoPacket.H264)) for packet in packets]


def _timed_in_call(http: httpx.Client, stub: TrocarStub, frames: Sequence[pb.Frame]) -> dict[str, float]:
    outbox: SimpleQueue[pb.Frame | None] = SimpleQueue()
    results = stub.StreamVideo(iter(outbox.get, None), metadata=[("x-stream-id", token_hex(8))])

    def send(frame: pb.Frame) -> int:
        outbox.put(frame)
        return next(results).width

    figures = timed(http, send, frames)
    outbox.put(None)
    assert not list(results)
    return figures


def measure(server: LocalServer, http: httpx.Client, stub: TrocarStub) -> dict[str, dict[str, float]]:
    figures: dict[str, dict[str, float]] = {}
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
            jpegs = clip_jpegs(count, size=size)
            figures |= {f"{way} {label}": timed(http, send, jpegs) for way, send in ways.items()}
            streamed = {
                "grpc_stream_jpeg": [pb.Frame(image=jpeg) for jpeg in jpegs],
                "grpc_stream_bgr": [_raw(jpeg, pb.RawImage.BGR, "bgr24") for jpeg in jpegs],
                "grpc_stream_nv12": [_raw(jpeg, pb.RawImage.NV12, "nv12") for jpeg in jpegs],
                "grpc_stream_h264": _packets(jpegs, size),
            }
            figures |= {f"{way} {label}": _timed_in_call(http, stub, frames) for way, frames in streamed.items()}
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
