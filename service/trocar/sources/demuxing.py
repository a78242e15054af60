"""Decodes the video of an open container, whether a file or a feed."""

import math
from collections.abc import Callable, Iterator

import av
from av.container import InputContainer
from av.stream import Disposition

from trocar.frames import VideoPicture
from trocar.limits import MAX_PIXELS
from trocar.sources.timing import MediaClock

_USUAL_FPS = 25
# Where timestamps may start over, a longer step is such a break, as for the ffmpeg command. Elsewhere it is a
# pause of the recorder, which is kept unless it nears the idle limit.
_MAX_BROADCAST_STEP_S = 10.0
MAX_PAUSE_S = 600.0
_BROADCAST_FORMATS = ("mpegts", "mpeg", "rtsp")


class Demuxer:
    def __init__(self, container: InputContainer, threaded: bool) -> None:
        """Threads are faster, but hold a few pictures back."""
        videos = [each for each in container.streams.video if not each.disposition & Disposition.attached_pic]
        if not videos or videos[0].cctx is None:
            raise ValueError("it has no video that can be decoded")
        self._container, self._video = container, videos[0]
        self._video.cctx.options = {"max_pixels": str(MAX_PIXELS)}
        self._video.cctx.thread_type = "AUTO" if threaded else "SLICE"
        self.period_s = 1 / float(self._video.guessed_rate or self._video.average_rate or _USUAL_FPS)
        self._reached_s = -math.inf  # the end of the latest packet of any stream

    @property
    def missing_s(self) -> float:
        """After the last picture: how much longer the container says that it is."""
        container, video = self._container, self._video
        if math.isinf(self._reached_s):  # no packet had a time
            return 0.0
        if container.format.name == "avi" and video.time_base:  # FFmpeg shortens its duration to suit a cut-off file
            return float(video.frames * video.time_base) - self._reached_s
        # Some formats count their duration from 0 and others from their start, so this errs towards whole.
        end = (container.duration or 0) + min(0, container.start_time or 0)
        return end / av.time_base - self._reached_s

    def pictures(self, clock: MediaClock, on_damage: Callable[[], None]) -> Iterator[tuple[VideoPicture, float]]:
        """Goes on past a packet that cannot be decoded."""
        video, name = self._video, self._container.format.name
        max_step_s = _MAX_BROADCAST_STEP_S if name in _BROADCAST_FORMATS else MAX_PAUSE_S
        aspect = float(video.sample_aspect_ratio or 1)
        for packet in self._container.demux():
            if (stamp := packet.dts if packet.pts is None else packet.pts) is not None and packet.time_base:
                self._reached_s = max(self._reached_s, float((stamp + (packet.duration or 0)) * packet.time_base))
            # An empty packet ends the decoder, but with a time it is only a recorder's "same picture again".
            if packet.stream_index != video.index or (not packet.size and stamp is not None):
                continue
            if packet.is_corrupt and name != "mpegts":  # where it also marks the seam of two whole recordings
                on_damage()
            try:
                frames = video.decode(packet)
            except av.FFmpegError:
                on_damage()
                continue
            for frame in frames:
                if frame.is_corrupt:
                    on_damage()
                stamp = frame.dts if name == "avi" else frame.pts  # AVI has no presentation times
                time_s = None if stamp is None or not video.time_base else float(stamp * video.time_base)
                yield _as_displayed(frame, aspect), clock.place(time_s, self.period_s, max_step_s)


def _as_displayed(frame: av.VideoFrame, aspect: float) -> VideoPicture:
    quarter_turns = round(frame.rotation / 90) % 4
    width, height = round(frame.width * aspect), frame.height
    return VideoPicture(frame, *((height, width) if quarter_turns % 2 else (width, height)), quarter_turns)
