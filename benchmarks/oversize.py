"""Sends input far past the limits to a server with 2 GB of address space, while another stream runs at 25 fps."""

import io
import resource
import select
import socket
import struct
import threading
import time
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import msgspec
import psutil
from PIL import Image

from benchmarks.inputs import clip_jpegs, detected_frame
from benchmarks.records import save
from trocar.local_server import LocalServer

_CAP = 2 << 30


def huge_png() -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (64, 64)).save(file, "PNG")
    png = bytearray(file.getvalue())
    png[16:24] = struct.pack(">II", 30_000, 30_000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    return bytes(png)


def send_gigabyte(port: int, chunked: bool) -> int:
    """Sends until the server answers."""
    length = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {1 << 30}"
    piece = b"100000\r\n" + bytes(1 << 20) + b"\r\n" if chunked else bytes(1 << 20)
    with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
        connection.sendall(f"POST /detect_triplets HTTP/1.1\r\nHost: localhost\r\n{length}\r\n\r\n".encode())
        with suppress(ConnectionError):
            for _ in range(1024):
                if select.select([connection], [], [], 0)[0]:
                    break
                connection.sendall(piece)
        return int(connection.recv(100).split()[1])


def bystander(url: str, jpeg: bytes, done: threading.Event) -> list[float]:
    latencies_s = []
    with httpx.Client(base_url=url) as http:
        while not done.wait(0.04):
            reply = http.post("/detect_triplets?stream_id=bystander", content=jpeg).raise_for_status()
            latencies_s.append(reply.elapsed.total_seconds())
    return latencies_s


def main() -> None:
    hook = {"instrument": "hook", "score": 1, "box": [0, 0, 1, 1]}
    million, most = (msgspec.json.encode({"frames": [detected_frame(0, [hook] * n)]}) for n in (1_000_000, 600_000))
    jpeg, png, done, figures = clip_jpegs(1)[0], huge_png(), threading.Event(), {}
    with LocalServer() as server, httpx.Client(base_url=server.url, timeout=30) as http, ThreadPoolExecutor() as pool:
        psutil.Process(server.process.pid).rlimit(resource.RLIMIT_AS, (_CAP, _CAP))
        watching = pool.submit(bystander, server.url, jpeg, done)
        attempts: dict[str, Callable[[], int]] = {
            "png_30000_square": lambda: http.post("/detect_triplets", content=png).status_code,
            "gigabyte_body": lambda: send_gigabyte(server.port, chunked=False),
            "gigabyte_body_chunked": lambda: send_gigabyte(server.port, chunked=True),
            "million_detections": lambda: http.post("/streams/big/detections", content=million).status_code,
            "600000_detections": lambda: http.post("/streams/big/detections", content=most).status_code,
        }
        try:
            for name, attempt in attempts.items():
                time.sleep(0.3)
                started = time.perf_counter()
                figures[name] = {"status": attempt(), "seconds": round(time.perf_counter() - started, 3)}
        finally:
            done.set()
        latencies_s = watching.result()
    save("oversize", figures | {"other_stream": {"frames": len(latencies_s), "slowest_s": round(max(latencies_s), 3)}})


if __name__ == "__main__":
    main()
