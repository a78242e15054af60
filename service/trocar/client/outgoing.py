"""Frames as they go on the wire."""

import time
from collections.abc import AsyncIterable, Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from trocar.frames import Frame, Picture, RawImage, Unreadable, VideoPacket, VideoPicture
from trocar.limits import MAX_IMAGE_BYTES
from trocar.pictures import displayed_pixels, to_jpeg
from trocar.v1 import trocar_pb2 as pb

Mode = Literal["lossless", "live"]
Frames = Iterable[Frame | Picture] | AsyncIterable[Frame | Picture]

_MICROSECOND = 1e-6


@dataclass(slots=True)
class Outgoing:
    message: pb.Frame
    size: int
    refusal: str | None = None  # why it has no picture. It is sent all the same, so that its answer keeps its place
    answered: bool = False

    def is_at(self, timestamp: float | None) -> bool:
        """The server rounds to microseconds."""
        return timestamp is not None and abs(self.message.timestamp - timestamp) < _MICROSECOND


def outgoing(frame: Frame) -> Outgoing:
    refusal = None
    match picture := frame.picture:
        case bytes():
            message = pb.Frame(image=picture)
        case RawImage():
            message = _raw(picture)
        case np.ndarray() if picture.dtype == np.uint8 and picture.ndim == 3 and picture.shape[2] == 3:
            message = _raw(RawImage(picture.tobytes(), picture.shape[1], picture.shape[0], "rgb"))
        case VideoPicture():
            message = pb.Frame(image=to_jpeg(displayed_pixels(picture)))
        case VideoPacket():
            codec = pb.VideoPacket.Codec.Value(picture.codec.upper())
            message = pb.Frame(packet=pb.VideoPacket(data=picture.data, codec=codec))
        case Unreadable():
            message, refusal = pb.Frame(), picture.detail
        case _:
            refusal = "A picture must be an image file's bytes, or a uint8 array of [height, width, RGB]."
            message = pb.Frame()
    if frame.timestamp is not None:
        message.timestamp = frame.timestamp
    if (size := message.ByteSize()) > MAX_IMAGE_BYTES:
        message.ClearField("picture")
        return Outgoing(
            message, 0, f"The picture has {size:,} bytes, over the limit of {MAX_IMAGE_BYTES:,}. Shrink it."
        )
    return Outgoing(message, size, refusal)


def _raw(image: RawImage) -> pb.Frame:
    format = pb.RawImage.PixelFormat.Value(image.format.upper())
    return pb.Frame(raw=pb.RawImage(data=image.data, width=image.width, height=image.height, format=format))


class Stamper:
    """Gives a frame without a timestamp the time at which it was taken, since resuming goes by timestamps."""

    def __init__(self) -> None:
        self._epoch, self._last = time.time() - time.monotonic(), 0.0

    def __call__(self, item: Frame | Picture) -> Outgoing:
        frame = item if isinstance(item, Frame) else Frame(item)
        if frame.timestamp is None:
            self._last = max(self._epoch + time.monotonic(), self._last + 10 * _MICROSECOND)
            frame = Frame(frame.picture, self._last)
        return outgoing(frame)
