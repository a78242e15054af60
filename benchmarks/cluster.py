"""A real Redis, a real HAProxy and replicas on loopback, with the settings in deploy/."""

import os
import re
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

import httpx
import redis

from trocar.local_server import LocalServer

DEPLOY = Path(__file__).parents[1] / "deploy"
HAPROXY = shutil.which("haproxy") or "/usr/sbin/haproxy"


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
        time.sleep(0.02)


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
        self.url = f"redis://:{self.password}@127.0.0.1:{self.port}"
        self.client: Any = redis.Redis("127.0.0.1", self.port, password=self.password, retry=None, protocol=2)
        place = ["--bind", "127.0.0.1", "--port", self.port, "--dir", folder, "--requirepass", self.password]
        super().__init__(["redis-server", DEPLOY / "redis" / "redis.conf", *place, *options])

    def is_ready(self) -> bool:
        with suppress(redis.RedisError):
            return self.client.ping()
        return False

    def kill(self) -> None:
        self.client.close()
        super().kill()


class Balancer(Daemon):
    """The shipped configuration, with loopback addresses for the replicas' names."""

    def __init__(self, folder: Path, replicas: Sequence[LocalServer], tls_pem: Path | None = None) -> None:
        self.port, self.grpc_port, self._admin = free_port(), free_port(), f"127.0.0.1:{free_port()}"
        self.url, self.grpc_address = f"http://127.0.0.1:{self.port}", f"127.0.0.1:{self.grpc_port}"
        backends = (DEPLOY / "haproxy" / "replicas.cfg").read_text()
        backends = re.sub(r" resolvers system init-addr none", "", backends[backends.index("\nbackend ") :])
        for number, replica in enumerate(replicas, 1):
            backends = backends.replace(f"trocar-{number}:8000", f"127.0.0.1:{replica.port}")
            backends = backends.replace(f"trocar-{number}:50051", replica.grpc_address)
        status_page = f"frontend status\n  bind {self._admin}\n  stats uri /\n"
        file = folder / f"replicas-{self.port}.cfg"
        file.write_text(backends + status_page)
        env = {"TROCAR_HTTP_BIND": f"127.0.0.1:{self.port}", "TROCAR_GRPC_BIND": self.grpc_address}
        command = [HAPROXY, "-db", "-f", DEPLOY / "haproxy" / "haproxy.cfg", "-f", file]
        super().__init__(command, env | {"TROCAR_TLS_PEM": str(tls_pem or "")})

    def replicas_up(self) -> int:
        status = httpx.get(f"http://{self._admin}/;csv", timeout=30, verify=False).text
        return len(re.findall(r"^grpc_replicas,trocar-.*,UP,", status, re.M))

    def is_ready(self) -> bool:
        with suppress(httpx.TransportError):
            return self.replicas_up() > 0
        return False


def metric(server: LocalServer, series: str) -> float:
    lines = httpx.get(f"{server.url}/metrics", timeout=30, verify=False).text.splitlines()
    return next(float(line.removeprefix(series)) for line in lines if line.startswith(f"{series} "))


class Cluster:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self._stack, self.folder = stack, folder
        self.redis = stack.enter_context(RedisServer(folder))
        self.replicas = [self._start(free_port(), free_port()) for _ in range(2)]
        self.balancer = stack.enter_context(Balancer(folder, self.replicas))

    def _start(self, port: int, grpc_port: int) -> LocalServer:
        replica = LocalServer("--port", port, "--grpc-port", grpc_port, "--journal", self.redis.url)
        self._stack.callback(replica.kill)
        return replica

    def restart(self, index: int) -> None:
        """Start a replica that has exited again, and wait until HAProxy uses it."""
        self.replicas[index] = self._start(self.replicas[index].port, self.replicas[index].grpc_port)
        self.wait_for_both()

    def wait_for_both(self) -> None:
        wait_until(lambda: self.balancer.replicas_up() == 2, "HAProxy to see both replicas")


@contextmanager
def running_cluster() -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        yield Cluster(Path(folder), stack)
