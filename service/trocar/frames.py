"""What callers send: a frame in one of several forms, or the output of their own detector."""

from dataclasses import dataclass
from typing import Literal

from av import VideoFrame

from trocar_models.preprocessing import Pixels

PixelFormat = Literal["rgb", "bgr", "nv12"]
Codec = Literal["h264", "hevc"]


@dataclass(frozen=True, slots=True)
class RawImage:
    data: bytes
    width: int
    height: int
    format: PixelFormat


@dataclass(frozen=True, slots=True)
class VideoPacket:
    """One Annex B access unit."""

    data: bytes
    codec: Codec = "h264"


@dataclass(frozen=True, slots=True)
class VideoPicture:
    """A decoded picture. Its colours are converted later, on a worker thread, and only if it is not dropped."""

    frame: VideoFrame
    width: int  # as displayed: after turning, and with square pixels
    height: int
    quarter_turns: int = 0  # anticlockwise


@dataclass(frozen=True, slots=True)
class Unreadable:
    """Stands for a frame that an adapter could not make sense of, so that its error is answered in order."""

    detail: str


Picture = bytes | RawImage | Pixels | VideoPicture | VideoPacket | Unreadable  # bytes are an image file; Pixels, RGB


@dataclass(frozen=True, slots=True)
class Frame:
    picture: Picture
    timestamp: float | None = None  # seconds of media time


@dataclass(slots=True)
class OwnDetection:
    instrument: str
    score: float
    box: tuple[float, float, float, float]


@dataclass(slots=True)
class DetectedFrame:
    timestamp: float
    width: int
    height: int
    detections: list[OwnDetection]


@dataclass(slots=True)
class DetectionBatch:
    frames: list[DetectedFrame]
