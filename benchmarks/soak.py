"""Four hours of media time on one stream, then 1,000 streams opened and ended. Nothing should grow."""

import statistics
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

import grpc
import httpx
import psutil

from benchmarks.inputs import clip_jpegs
from benchmarks.records import save
from trocar.local_server import LocalServer
from trocar.v1 import trocar_pb2 as pb
from trocar.v1.trocar_pb2_grpc import TrocarStub

_FRAMES, _WINDOW, _STREAMS = 360_000, 10_000, 1000
_IN_FLIGHT = 3


class Soak:
    def __init__(self, server: LocalServer, stub: TrocarStub, http: httpx.Client, jpegs: Sequence[bytes]) -> None:
        self.process, self.stub, self.http, self.jpegs = psutil.Process(server.process.pid), stub, http, jpegs

    def latencies_s(self, stream_id: str, count: int) -> Iterator[float]:
        room, sent = threading.Semaphore(_IN_FLIGHT), deque[float]()

        def frames() -> Iterator[pb.Frame]:
            for index in range(count):
                room.acquire()
                sent.append(time.perf_counter())
                yield pb.Frame(timestamp=index / 25, image=self.jpegs[index % len(self.jpegs)])

        for index, result in enumerate(self.stub.StreamVideo(frames(), metadata=[("x-stream-id", stream_id)])):
            assert result.anticipation.history_s == index // 25
            yield time.perf_counter() - sent.popleft()
            room.release()

    def reading(self, latencies_s: Sequence[float]) -> dict[str, float]:
        series = sum(not line.startswith("#") for line in self.http.get("/metrics").text.splitlines())
        return {
            "median_latency_ms": round(1000 * statistics.median(latencies_s), 3),
            "memory_mb": round(self.process.memory_info().rss / 1e6, 1),
            "threads": self.process.num_threads(),
            "files": self.process.num_fds(),
            "metric_series": series,
        }

    def run(self) -> dict[str, object]:
        windows, window = [], []
        for latency_s in self.latencies_s("long", _FRAMES):
            window.append(latency_s)
            if len(window) == _WINDOW:
                windows.append(self.reading(window))
                window.clear()
        for number in range(_STREAMS):
            assert len(list(self.latencies_s(f"short-{number}", 3))) == 3
            self.http.post(f"/streams/short-{number}/end").raise_for_status()
        return {
            "first_10000_frames": windows[0],
            "last_10000_frames": windows[-1],
            "10000_frames_after_1000_streams": self.reading(list(self.latencies_s("after", _WINDOW))),
            "median_latency_ms_of_each_10000": [each["median_latency_ms"] for each in windows],
        }


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        LocalServer("--journal", Path(folder) / "journal.sqlite3") as local,
        grpc.insecure_channel(local.grpc_address) as channel,
        httpx.Client(base_url=local.url, timeout=60) as client,
    ):
        save("soak", Soak(local, TrocarStub(channel), client, clip_jpegs(200, every=4)).run())
