"""Restarts a server whose journal holds 64 running two-hour streams."""

import itertools
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import msgspec

from benchmarks.inputs import clip_jpegs, detected_frame, recorded_detections
from benchmarks.records import save
from trocar.local_server import LocalServer

_STREAMS, _SECONDS = 64, 7200


def main() -> None:
    seconds = itertools.islice(itertools.cycle(recorded_detections("01")), _SECONDS)
    batch = msgspec.json.encode({"frames": list(itertools.starmap(detected_frame, enumerate(seconds)))})
    jpeg = clip_jpegs(1)[0]
    with tempfile.TemporaryDirectory() as folder:
        journal = Path(folder) / "journal.sqlite3"
        with LocalServer("--journal", journal) as server, httpx.Client(base_url=server.url, timeout=120) as http:
            for number in range(_STREAMS):
                http.post(f"/streams/room-{number}/detections", content=batch).raise_for_status()
            server.kill()
        started = time.perf_counter()
        with LocalServer("--journal", journal) as server, httpx.Client(base_url=server.url, timeout=120) as http:
            http.get("/readyz").raise_for_status()
            ready_s = time.perf_counter() - started

            def first_reply_s(number: int) -> float:
                reply = http.post(f"/detect_triplets?stream_id=room-{number}&timestamp={_SECONDS}", content=jpeg)
                assert reply.json()["anticipation"]["history_s"] == _SECONDS
                return reply.elapsed.total_seconds()

            alone = [first_reply_s(number) for number in range(_STREAMS // 2)]
            with ThreadPoolExecutor(_STREAMS) as clients:
                together = list(clients.map(first_reply_s, range(_STREAMS // 2, _STREAMS)))
        figures = {
            "ready_s": ready_s,
            "slowest_first_reply_s": max(alone),
            "slowest_first_reply_of_32_at_once_s": max(together),
            "journal_mb": journal.stat().st_size / 1e6,
        }
    save("restart", {name: round(value, 3) for name, value in figures.items()})


if __name__ == "__main__":
    main()
