"""A real Redis, a real HAProxy and replicas on loopback, with the settings in deploy/."""

import csv
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import httpx
import redis

from trocar.local_server import LocalServer

DEPLOY = Path(__file__).parents[1] / "deploy"
HAPROXY = shutil.which("haproxy") or "/usr/sbin/haproxy"
HAPROXY_CONFIG = DEPLOY / "haproxy" / "haproxy.cfg"

_http = httpx.Client(timeout=30, headers={"Connection": "close"}, trust_env=False)


def free_port() -> int:
    """One below the range that the system hands out, so that nothing takes it while its server restarts."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", 10_000 + secrets.randbelow(20_000))) as probe:
            return probe.getsockname()[1]


def wait_until(condition: Callable[[], object], what: str, timeout_s: float = 90) -> None:
    deadline = time.monotonic() + timeout_s
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout_s:g} s in vain for {what}.")
        time.sleep(0.05)


class Daemon:
    """A child process that is killed at the end of its `with` block."""

    def __init__(self, command: Sequence[object], env: Mapping[str, str] | None = None) -> None:
        self._command, self._env = [str(part) for part in command], os.environ | dict(env or {})
        self.start()

    def start(self) -> None:
        with tempfile.TemporaryFile("w+") as output:
            self.process = subprocess.Popen(self._command, env=self._env, stdout=output, stderr=output)
            try:
                wait_until(lambda: self.process.poll() is not None or self.is_ready(), f"{self._command[0]} to start")
            except BaseException:
                self.kill()
                raise
            if self.process.poll() is not None:
                output.seek(0)
                raise OSError(f"{self._command[0]} did not start: {output.read()}")

    def is_ready(self) -> bool:
        raise NotImplementedError

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


class RedisServer(Daemon):
    def __init__(self, folder: Path, *options: object, password: str = "") -> None:
        self.port, self.password = free_port(), password or secrets.token_hex(16)
        self.url = f"redis://:{quote(self.password, safe='')}@127.0.0.1:{self.port}"
        self.client: Any = redis.Redis.from_url(self.url, protocol=2)
        place = ["--bind", "127.0.0.1", "--port", self.port, "--dir", folder, "--requirepass", self.password]
        super().__init__(["redis-server", DEPLOY / "redis" / "redis.conf", *place, *options])

    def is_ready(self) -> bool:
        with suppress(redis.RedisError):
            return self.client.ping()
        return False

    def kill(self) -> None:
        self.client.close()
        super().kill()


def backends_for(replicas: Sequence[LocalServer]) -> str:
    """The shipped list of replicas, with loopback addresses for their names."""
    backends = (DEPLOY / "haproxy" / "replicas.cfg").read_text()
    backends = backends[backends.index("\nbackend ") :].replace(" resolvers system init-addr none", "")
    for number, replica in enumerate(replicas, 1):
        backends = backends.replace(f"trocar-{number}:8000", f"127.0.0.1:{replica.port}")
        backends = backends.replace(f"trocar-{number}:50051", replica.grpc_address)
    return backends


class Balancer(Daemon):
    def __init__(self, folder: Path, backends: str, config: Path = HAPROXY_CONFIG, tls_pem: Path | None = None) -> None:
        self.port, self.grpc_port, self._status_address = free_port(), free_port(), f"127.0.0.1:{free_port()}"
        self.url, self.grpc_address = f"http://127.0.0.1:{self.port}", f"127.0.0.1:{self.grpc_port}"
        file = folder / f"replicas-{self.port}.cfg"
        file.write_text(f"{backends}\nfrontend status\n  bind {self._status_address}\n  stats uri /\n")
        env = {"TROCAR_HTTP_BIND": f"127.0.0.1:{self.port}", "TROCAR_GRPC_BIND": self.grpc_address}
        super().__init__([HAPROXY, "-db", "-f", config, "-f", file], env | {"TROCAR_TLS_PEM": str(tls_pem or "")})

    def status(self) -> list[dict[str, str]]:
        """HAProxy's own table, with a row for each frontend, backend and server."""
        return list(csv.DictReader(fetch(f"http://{self._status_address}/;csv").removeprefix("# ").splitlines()))

    def replicas_up(self) -> int:
        servers = (row for row in self.status() if row["pxname"] == "grpc_replicas" and row["svname"] != "BACKEND")
        return sum(row["status"] == "UP" for row in servers)

    def is_ready(self) -> bool:
        with suppress(httpx.TransportError):
            return self.replicas_up() > 0
        return False


def fetch(url: str) -> str:
    return _http.get(url).raise_for_status().text


def metric(server: LocalServer, series: str) -> float:
    lines = fetch(f"{server.url}/metrics").splitlines()
    return next(float(line.removeprefix(series)) for line in lines if line.startswith(f"{series} "))


class Cluster:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self._stack, self.folder = stack, folder
        self.redis = stack.enter_context(RedisServer(folder))
        self.replicas = [self._start(free_port(), free_port()) for _ in range(2)]
        self.balancer = stack.enter_context(Balancer(folder, backends_for(self.replicas)))

    def _start(self, port: int, grpc_port: int) -> LocalServer:
        journal = f"{self.redis.url}?client_name={port}"  # so that a trial can tell whose writes are whose
        replica = LocalServer("--port", port, "--grpc-port", grpc_port, "--journal", journal)
        self._stack.callback(replica.kill)
        return replica

    def restart(self, index: int) -> None:
        """Start a replica that has exited again, and wait until HAProxy uses it."""
        self.replicas[index] = self._start(self.replicas[index].port, self.replicas[index].grpc_port)
        self.wait_for_both()

    def busiest(self) -> int:
        """The replica that is answering the most frames just now."""
        series = 'trocar_frames_total{outcome="processed"}'
        before = [metric(replica, series) for replica in self.replicas]

        def gains() -> list[float]:
            return [metric(replica, series) - count for replica, count in zip(self.replicas, before, strict=True)]

        wait_until(lambda: max(gains()) >= 5, "frames to be answered")
        first, second = gains()
        return int(second > first)

    def wait_for_both(self) -> None:
        wait_until(lambda: self.balancer.replicas_up() == 2, "HAProxy to see both replicas")


@contextmanager
def running_cluster() -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        yield Cluster(Path(folder), stack)
