"""Kills a server at random moments while four clients stream and resume, and compares them with an unbroken run."""

import itertools
import random
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import grpc
import numpy as np

from trocar.local_server import LocalServer
from trocar.v1 import trocar_pb2 as pb
from trocar.v1.trocar_pb2_grpc import TrocarStub

_FPS = 4  # a tick closes on every fourth frame, so that kills often fall on a write


@dataclass
class Room:
    """A client that follows the docs by hand, so that what the server promised is checked and not papered over."""

    name: str
    jpegs: Sequence[bytes]
    operation_id: str = ""
    acknowledged: float = -1 / _FPS
    lost_ticks: int = 0
    forecasts: dict[int, list[float]] = field(default_factory=dict)  # by frame
    answered: threading.Event = field(default_factory=threading.Event)

    def stream(self, address: str, end: int | None = None) -> None:
        first: Future[int] = Future()

        def frames() -> Iterator[pb.Frame]:
            for index in itertools.islice(itertools.count(), first.result(), end):
                yield pb.Frame(timestamp=index / _FPS, image=self.jpegs[index % len(self.jpegs)])

        with grpc.insecure_channel(address) as channel, suppress(grpc.RpcError):
            names = [("x-stream-id", self.name), ("x-operation-id", self.operation_id)]
            call = TrocarStub(channel).StreamVideo(frames(), metadata=names)
            reply = dict(call.initial_metadata())
            self.operation_id, counted = reply["x-operation-id"], float(reply.get("x-resume-after", -1 / _FPS))
            self.lost_ticks += max(0, round(self.acknowledged - counted))
            first.set_result(round(counted * _FPS) + 1)
            for result in call:
                assert not result.error, result.error
                minutes = dict(result.anticipation.instruments) | dict(result.anticipation.phases)
                values = [value for name in sorted(minutes) for value in minutes[name].values]
                self.forecasts[round(result.timestamp * _FPS)] = [result.anticipation.history_s, *values]
                self.acknowledged = result.resume_after
                self.answered.set()


def trial(jpegs: Sequence[bytes], kills: int, seed: int = 0) -> dict[str, float]:
    rng = random.Random(seed)
    rooms = [Room(f"room-{number}", jpegs[number * len(jpegs) // 4 :]) for number in range(4)]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(rooms)) as clients:
        journal = ("--journal", Path(folder) / "journal.sqlite3")
        for _ in range(kills):
            with LocalServer(*journal) as server:
                calls = [clients.submit(room.stream, server.grpc_address) for room in rooms]
                for room in rooms:
                    assert room.answered.wait(60)
                time.sleep(rng.uniform(0, 0.6))
                server.kill()
            for room, call in zip(rooms, calls, strict=True):
                call.result()
                room.answered.clear()
        differences = []
        with LocalServer(*journal) as server:
            for room in rooms:
                unbroken, end = Room(f"{room.name}-unbroken", room.jpegs), max(room.forecasts) + 5 * _FPS
                room.stream(server.grpc_address, end)
                unbroken.stream(server.grpc_address, end)
                assert end - 1 in room.forecasts
                differences += [np.subtract(got, unbroken.forecasts[index]) for index, got in room.forecasts.items()]
    return {
        "kills": kills,
        "frames_compared": len(differences),
        "acknowledged_ticks_lost": sum(room.lost_ticks for room in rooms),
        "largest_forecast_difference_min": round(float(np.abs(differences).max()), 4),
    }


if __name__ == "__main__":
    from benchmarks.inputs import clip_jpegs
    from benchmarks.records import save

    save("crashes", trial(clip_jpegs(160, every=5), kills=20))
