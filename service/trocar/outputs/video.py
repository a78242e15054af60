"""The annotated video: H.264 in MP4, which browsers play."""

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter
from av.video.stream import VideoStream

from trocar.outputs.base import Output, Subject, fitted, pixels_of
from trocar.outputs.drawing import Painter
from trocar.results import Result
from trocar.sources.base import Sample
from trocar.sources.videos import ANNOTATED_COMMENT

_TICKS_PER_S = 90_000
_MAX_HEIGHT = 1080
_NOMINAL_FPS = 25  # only steers the encoder: each frame carries its own time
_BT709 = 1  # FFmpeg's number for its matrix, primaries and transfer alike
_ENCODER_OPTIONS = {"preset": "veryfast", "crf": "22", "g": "50"}


class AnnotatedVideo(Output):
    def __init__(self, path: Path, subject: Subject) -> None:
        super().__init__(path, subject)
        self._container = av.open(str(path.absolute()), "w", "mp4", container_options={"movflags": "+faststart"})
        self._container.metadata["comment"] = ANNOTATED_COMMENT
        self._video: VideoStream | None = None
        self._painter, self._reformatter = Painter(subject.vocabulary.instruments), VideoReformatter()
        self._last_pts: int | None = None
        self._step = _TICKS_PER_S

    def add(self, sample: Sample, result: Result) -> None:
        if (pixels := pixels_of(sample, result)) is None:
            return
        video = self._video = self._video or self._open(result.width, result.height)
        image = fitted(pixels, (video.cctx.width, video.cctx.height))
        self._painter.paint(image, result)
        frame = self._reformatter.reformat(
            av.VideoFrame.from_numpy_buffer(np.asarray(image), format="rgb24"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
        )
        pts = round(sample.timestamp * _TICKS_PER_S)
        frame.pts, frame.time_base = pts, Fraction(1, _TICKS_PER_S)
        self._step, self._last_pts = self._step if self._last_pts is None else pts - self._last_pts, pts
        self._write(video.encode(frame))

    def close(self) -> None:
        with self._container:
            if self._video:
                self._write(self._video.encode(None))

    def _open(self, width: int, height: int) -> VideoStream:
        video = self._container.add_stream("libx264", _NOMINAL_FPS, options=_ENCODER_OPTIONS)
        assert isinstance(video, VideoStream)
        scale = min(1, _MAX_HEIGHT / min(width, height))
        context = video.cctx
        context.width, context.height = (
            max(2, round(side * scale) & ~1) for side in (width, height)
        )  # 4:2:0 needs even
        context.pix_fmt, context.thread_type = "yuv420p", "AUTO"
        video.time_base = context.time_base = Fraction(1, _TICKS_PER_S)
        context.max_b_frames = 0  # with an uneven rate, reordered frames give MP4 a wrong length
        context.colorspace = context.color_primaries = context.color_trc = _BT709
        return video

    def _write(self, packets: list[av.Packet]) -> None:  # type: ignore[type-arg]
        for packet in packets:
            packet.duration = self._step  # the muxer uses only the last frame's
            self._container.mux(packet)
