"""RTSP feeds and cameras, reconnected whenever they stall."""

import itertools
import logging
import re
import sys
import threading
import time
from collections.abc import Iterator

import av

from trocar.sources.base import Sample, Source, clock_time
from trocar.sources.demuxing import Demuxer
from trocar.sources.timing import MediaClock

log = logging.getLogger(__name__)

_PAUSE_S = 0.5
_OPENING_S = 10.0  # which includes the wait for a keyframe
_FEED_OPTIONS = {
    "rtsp_transport": "tcp",  # UDP loses packets, which smears pictures
    "allowed_media_types": "video",
    "fpsprobesize": "0",  # or the first pictures are a second old
}


def without_secrets(url: str) -> str:
    """Cameras take their password before the host, or somewhere in the path or the query."""
    scheme, _, rest = url.partition("://")
    authority = re.split(r"[/?#]", rest)[0]
    # After a later @ comes either the host or the rest of a password, and nothing tells which.
    host = "hidden" if "@" in rest.removeprefix(authority) else authority.rpartition("@")[2]
    return f"{scheme}://{host}"


class LiveSource(Source):
    """Once it has given a frame, it is tried again until `stop`. A gap stays a gap in media time."""

    live = True

    def __init__(self, name: str, address: str, format: str, options: dict[str, str], stall_s: float) -> None:
        super().__init__(name)
        self._address, self._format, self._options, self._stall_s = address, format, options, stall_s
        self._stopped = threading.Event()

    def stop(self) -> None:
        self._stopped.set()

    def samples(self) -> Iterator[Sample]:
        clock, numbers, last_at, lost = MediaClock(), itertools.count(), None, False
        while not self._stopped.is_set():
            cause, timeouts = "the feed ended", (max(_OPENING_S, self._stall_s), self._stall_s)
            try:
                with av.open(self._address, "r", self._format, self._options, timeout=timeouts) as container:
                    if last_at is not None:
                        clock.restart(time.monotonic() - last_at)
                    before_s = clock.last_s or 0.0
                    for picture, timestamp in Demuxer(container, threaded=False).pictures(clock, lambda: None):
                        if lost:
                            self._note_gap(before_s, timestamp)
                        last_at, lost = time.monotonic(), False
                        yield Sample(picture, timestamp, next(numbers))
            except av.FFmpegError as error:  # its text holds the URL, and so the password
                cause = f"no data for {self._stall_s:g} s" if isinstance(error, av.ExitError) else str(error.strerror)
            except ValueError:
                cause = "it has no video that can be decoded"
            if last_at is None:
                self.problems.append(f"{self.name} cannot be opened: {cause}. Check its address and any password.")
                return
            if not lost and not self._stopped.is_set():
                log.warning("Lost %s at %s: %s. Reconnecting.", self.name, clock_time(clock.last_s or 0), cause)
            lost = True
            self._stopped.wait(_PAUSE_S)

    def _note_gap(self, start_s: float, end_s: float) -> None:
        self.notes.append(f"The source was lost at {clock_time(start_s)}, which left a gap of {end_s - start_s:.1f} s.")
        log.warning("%s is back, after a gap of %.1f s.", self.name, end_s - start_s)


def rtsp_feed(url: str, stall_s: float) -> LiveSource:
    return LiveSource(without_secrets(url), url, "rtsp", _FEED_OPTIONS, stall_s)


def camera(device: str, stall_s: float) -> LiveSource:
    """`device` is a number, or the system's own name for it."""
    address, format = {
        "darwin": (device, "avfoundation"),
        "win32": (f"video={device}", "dshow"),
    }.get(sys.platform, (f"/dev/video{device}" if device.isdecimal() else device, "v4l2"))
    options = {"framerate": "30"} if format == "avfoundation" else {}  # few cameras have its default of 29.97
    return LiveSource(f"camera {device}", address, format, options, stall_s)
