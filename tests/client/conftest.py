import socket
import threading
from contextlib import suppress

import pytest

from trocar.client import Client


class Relay:
    """A loopback TCP relay that can lose the server's replies and cut every connection."""

    def __init__(self, port):
        self.target_port, self.losing_replies, self._sockets = port, False, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self._deaf = socket.socket()  # bound but not listening
        self._deaf.bind(("127.0.0.1", 0))
        self.closed_port = self._deaf.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                try:
                    far = socket.create_connection(("127.0.0.1", self.target_port))
                except ConnectionError:
                    near.close()
                    continue
                self._sockets += [near, far]
                for arguments in ((near, far, False), (far, near, True)):
                    arguments[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._carry, args=arguments, daemon=True).start()

    def _carry(self, source, sink, is_reply):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if not (is_reply and self.losing_replies):
                    sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
        source.close()

    def cut(self):
        sockets, self._sockets = self._sockets, []
        for each in sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
        self.losing_replies = False

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self._deaf.close()
        self.cut()


@pytest.fixture
def relay(server):
    relay = Relay(server.grpc_port)
    yield relay
    relay.close()


@pytest.fixture
def client(server):
    with Client(server.grpc_address) as client:
        yield client
