"""Clients that each stream an operation at 25 fps, and keep what came back."""

import itertools
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from benchmarks.cluster import wait_until
from trocar.client import Client
from trocar.frames import Frame
from trocar.results import Result

FPS = 25


def looped(jpegs: Sequence[bytes]) -> Iterator[Frame]:
    return (Frame(jpeg, index / FPS) for index, jpeg in enumerate(itertools.cycle(jpegs)))


class Room:
    """A lossless stream, paced by the wall clock."""

    def __init__(self, address: str, stream_id: str, jpegs: Sequence[bytes], threads: ThreadPoolExecutor) -> None:
        self.stream_id, self.sent = stream_id, 0
        self.results: list[Result] = []
        self.arrivals: list[float] = []  # of the results, on the monotonic clock
        self.closing = threading.Event()
        self.outcome = threads.submit(self._run, address, jpegs)

    def _frames(self, jpegs: Sequence[bytes]) -> Iterator[Frame]:
        started = time.monotonic()
        for frame in looped(jpegs):
            if self.closing.wait(started + self.sent / FPS - time.monotonic()):
                return
            self.sent += 1
            yield frame

    def _run(self, address: str, jpegs: Sequence[bytes]) -> None:
        with Client(address, retry_s=60) as client:
            for result in client.stream(self._frames(jpegs), stream_id=self.stream_id):
                self.arrivals.append(time.monotonic())
                self.results.append(result)

    def wait_for(self, count: int) -> None:
        """Until it has that many results. Raises what the client raised."""
        wait_until(lambda: len(self.results) >= count or self.outcome.done(), f"results of {self.stream_id}")
        if self.outcome.done():
            self.outcome.result()


def play(rooms: Sequence[Room], seconds: float) -> None:
    """Until every room has results for that much more video."""
    for room, count in [(room, room.sent + round(seconds * FPS)) for room in rooms]:
        room.wait_for(count)


@contextmanager
def streaming_rooms(address: str, name: str, count: int, jpegs: Sequence[bytes]) -> Iterator[list[Room]]:
    """At the end, each has all its results and has ended its operation."""
    with ThreadPoolExecutor(count) as threads:
        rooms = [Room(address, f"{name}-{number}", jpegs, threads) for number in range(count)]
        try:
            yield rooms
        finally:
            for room in rooms:
                room.closing.set()
    for room in rooms:
        room.outcome.result()
