"""`trocar serve` as a child process on free loopback ports, for benchmarks and tests."""

import os
import re
import subprocess
import sys
import threading
from collections.abc import Mapping
from typing import Self

_READY = re.compile(r"Ready at (https?://\S+:(\d+)), gRPC on port (\d+)")
_STOP_S = 30


class LocalServer:
    """Returns once the server is ready. It has no journal unless `arguments` name one."""

    def __init__(self, *arguments: object, env: Mapping[str, str] | None = None) -> None:
        defaults = ["--host", "127.0.0.1", "--port", "0", "--grpc-port", "0", "--journal", "none"]
        command = [sys.executable, "-m", "trocar", "serve", *defaults, *map(str, arguments)]
        environment = os.environ | dict(env or {})
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment)
        self.log: list[str] = []
        assert self.process.stderr
        for line in self.process.stderr:
            self.log.append(line)
            if ready := _READY.search(line):
                break
        else:
            self.process.communicate()
            raise OSError(f"The server did not start: {''.join(self.log)}")
        self.url, self.port, self.grpc_port = ready[1], int(ready[2]), int(ready[3])
        self.grpc_address = f"127.0.0.1:{self.grpc_port}"
        self._reader = threading.Thread(target=self.log.extend, args=[self.process.stderr], daemon=True)
        self._reader.start()

    def stop(self) -> int:
        """SIGTERM, and the exit code."""
        self.process.terminate()
        try:
            return self.process.wait(_STOP_S)
        finally:
            self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._reader.join()
        assert self.process.stderr
        self.process.stderr.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
