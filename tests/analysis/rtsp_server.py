"""A small RTSP camera on loopback: H.264 over interleaved TCP, behind a password."""

import base64
import itertools
import random
import re
import socket
import struct
import threading
import time
from contextlib import suppress

import av

from tests.support import texture

FPS = 10
PASSWORD = "hunter2"
_SDP = b"v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=camera\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\n"


def _access_unit():
    """The NAL units of one keyframe, each small enough for one packet."""
    encoder = av.CodecContext.create("libx264", "w")
    encoder.width, encoder.height, encoder.pix_fmt = 160, 120, "yuv420p"
    encoder.options = {"profile": "baseline", "tune": "zerolatency", "x264-params": "slice-max-size=1200"}
    (packet,) = encoder.encode(av.VideoFrame.from_ndarray(texture(size=(120, 160)), format="rgb24"))
    return [unit for unit in re.split(b"\0?\0\0\1", bytes(packet)) if unit]


class RtspServer:
    """Each session starts at a new timestamp. `stall` silences the current one, and leaves its connection open."""

    def __init__(self):
        self._listener, self._units = socket.create_server(("127.0.0.1", 0)), _access_unit()
        self.url = f"rtsp://nurse:{PASSWORD}@127.0.0.1:{self._listener.getsockname()[1]}/live?token={PASSWORD}"
        self.down, self._stalled, self._closed = False, threading.Event(), threading.Event()
        self._random = random.Random(0)
        threading.Thread(target=self._accept, daemon=True).start()

    def stall(self):
        self.down = True
        self._stalled.set()

    def restart(self):
        self._stalled, self.down = threading.Event(), False

    def close(self):
        self._closed.set()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=[self._listener.accept()[0]], daemon=True).start()

    def _serve(self, connection):
        with suppress(OSError), connection, connection.makefile("rb") as lines:
            while not self.down and (request := b"".join(itertools.takewhile(bytes.strip, lines))):
                connection.sendall(self._reply(request))
                if request.startswith(b"PLAY"):
                    self._play(connection, self._stalled)
                    self._closed.wait()

    def _reply(self, request):
        status, headers, body = b"200 OK", b"Session: 1\r\n", b""
        if base64.b64encode(f"nurse:{PASSWORD}".encode()) not in request:
            status, headers = b"401 Unauthorized", b'WWW-Authenticate: Basic realm="camera"\r\n'
        elif request.startswith(b"DESCRIBE"):
            headers, body = b"Content-Type: application/sdp\r\n", _SDP
        elif request.startswith(b"SETUP"):
            headers += b"Transport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n"
        sequence = re.search(rb"CSeq: \d+", request)[0]
        return b"RTSP/1.0 %s\r\n%s\r\n%sContent-Length: %d\r\n\r\n%s" % (status, sequence, headers, len(body), body)

    def _play(self, connection, stalled):
        numbers, origin, started = itertools.count(), self._random.getrandbits(31), time.monotonic()
        for index in itertools.count():
            if stalled.wait(started + index / FPS - time.monotonic()):
                return
            for unit in self._units:
                kind = 96 | 128 * (unit is self._units[-1])
                packet = struct.pack(">BBHII", 0x80, kind, next(numbers), origin + index * 90_000 // FPS, 1) + unit
                connection.sendall(struct.pack(">cBH", b"$", 0, len(packet)) + packet)
