"""Trocar and its peers in turns, on the same cores and the same shuffled JPEGs. Run it with `make speed`."""

import asyncio
import http.client
import multiprocessing
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from secrets import token_hex

import grpc
import httpx
import psutil

from benchmarks.inputs import clip_jpegs
from benchmarks.peers import yolo
from benchmarks.records import save
from trocar.calls import CallOptions, open_call
from trocar.frames import Frame
from trocar.local_server import LocalServer
from trocar.pipeline import open_pipeline
from trocar.settings import Settings
from trocar.v1 import trocar_pb2 as pb
from trocar.v1.trocar_pb2_grpc import TrocarStub

_STREAMS, _ROUNDS = 4, 5
_RATIOS = (
    ("trocar_in_process", "yolo_at_its_best"),
    ("trocar_grpc", "yolo_at_its_best"),
    ("trocar_grpc", "yolo_as_exported"),
    ("trocar_rest", "litserve_eager"),
)
_BOUNDARY = token_hex(16)


def in_process(folder: Path, jpegs: Sequence[bytes]) -> float:
    async def frames(share: Sequence[bytes]) -> AsyncIterator[Frame]:
        for index, jpeg in enumerate(share):
            yield Frame(jpeg, index / 25)

    async def run() -> float:
        async with open_pipeline(Settings(journal=str(folder / "own.sqlite3"), backend="openvino")) as pipeline:

            async def stream(share: Sequence[bytes]) -> int:
                async with open_call(pipeline, CallOptions(token_hex(8))) as call:
                    return sum([result.anticipation is not None async for result in call.results(frames(share))])

            await stream(jpegs[:20])  # to warm up, as the peer does
            started = time.perf_counter()
            answered = await asyncio.gather(*(stream(jpegs[index::_STREAMS]) for index in range(_STREAMS)))
            return sum(answered) / (time.perf_counter() - started)

    return asyncio.run(run())


def from_threads(client: Callable[[Sequence[bytes]], int], jpegs: Sequence[bytes]) -> float:
    started = time.perf_counter()
    with ThreadPoolExecutor(_STREAMS) as pool:
        answered = sum(pool.map(client, [jpegs[index::_STREAMS] for index in range(_STREAMS)]))
    assert answered == len(jpegs)
    return answered / (time.perf_counter() - started)


def over_grpc(address: str, jpegs: Sequence[bytes]) -> float:
    def client(share: Sequence[bytes]) -> int:
        with grpc.insecure_channel(address) as channel:
            frames = (pb.Frame(timestamp=index / 25, image=jpeg) for index, jpeg in enumerate(share))
            results = TrocarStub(channel).StreamVideo(frames, metadata=[("x-stream-id", token_hex(8))])
            return sum(result.HasField("anticipation") for result in results)

    return from_threads(client, jpegs)


def over_rest(port: int, jpegs: Sequence[bytes]) -> float:
    """Multipart, which both servers take."""
    head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="a.jpg"\r\n\r\n'.encode()
    tail, headers = f"\r\n--{_BOUNDARY}--\r\n".encode(), {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}

    def client(share: Sequence[bytes]) -> int:
        path, answered = f"/detect_triplets?stream_id={token_hex(8)}&timestamp=", 0
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            for index, jpeg in enumerate(share):
                connection.request("POST", f"{path}{index / 25}", head + jpeg + tail, headers)
                reply = connection.getresponse()
                answered += bool(reply.read()) and reply.status == 200
        return answered

    return from_threads(client, jpegs)


@contextmanager
def litserve_server() -> Iterator[tuple[int, int]]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = psutil.Popen([sys.executable, "-m", "benchmarks.peers.litserve_app", str(port)], stdout=subprocess.DEVNULL)
    try:
        for _ in range(240):
            with suppress(httpx.TransportError):
                if httpx.get(f"http://127.0.0.1:{port}/health").is_success:
                    break
            time.sleep(0.5)
        yield port, server.pid
    finally:
        for process in (*server.children(recursive=True), server):
            process.kill()


@contextmanager
def awake(pid: int) -> Iterator[None]:
    """A server is stopped outside its turn, so that its polling costs the others nothing."""
    family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    for process in family:
        process.resume()
    yield
    for process in family:
        process.suspend()


def main() -> None:
    jpegs, spawn = clip_jpegs(), multiprocessing.get_context("spawn")
    random.Random(0).shuffle(jpegs)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        with ProcessPoolExecutor(1, spawn) as exporter:
            exporter.submit(yolo.export, folder, jpegs[:60]).result()
        with litserve_server() as (peer_port, peer_pid), LocalServer("--journal", folder / "served.sqlite3") as server:

            def litserve_eager() -> float:
                with awake(peer_pid):
                    return over_rest(peer_port, jpegs[:300])

            litserve_eager()
            contenders: dict[str, Callable[[], float]] = {
                "trocar_in_process": lambda: in_process(folder, jpegs),
                "yolo_at_its_best": lambda: yolo.at_its_best(folder, jpegs[:1000]),
                "trocar_grpc": lambda: over_grpc(server.grpc_address, jpegs),
                "yolo_as_exported": lambda: yolo.as_exported(folder, jpegs[:500]),
                "trocar_rest": lambda: over_rest(server.port, jpegs[:1200]),
                "litserve_eager": litserve_eager,
            }
            rounds = [{name: run() for name, run in contenders.items()} for _ in range(_ROUNDS)]
    fps = {name: round(statistics.median(each[name] for each in rounds)) for name in contenders}
    ratios = {f"{a} / {b}": round(statistics.median(each[a] / each[b] for each in rounds), 2) for a, b in _RATIOS}
    save("speed", {"rounds": _ROUNDS, "fps": fps, "ratios": ratios})


if __name__ == "__main__":
    main()
