"""H.264 and HEVC packets of a streaming call to pictures, in display order."""

import asyncio
from collections.abc import AsyncIterator

import av

from trocar.frames import Codec, Frame, Unreadable, VideoPacket, VideoPicture
from trocar.limits import MAX_PIXELS

_MAX_PENDING = 256  # timestamps of packets that have given no picture yet; a decoder holds at most 16


class _Decoder:
    def __init__(self, codec: Codec) -> None:
        self.codec = codec
        self._context = av.CodecContext.create(codec, "r")
        self._context.options = {"max_pixels": str(MAX_PIXELS)}
        self._context.thread_count = 1  # frame threads would hold pictures back
        self._timestamps: dict[int, float | None] = {}
        self._count = 0

    def decode(self, data: bytes | None, timestamp: float | None = None) -> list[Frame]:
        """The pictures that this packet completes. None flushes those that are held for reordering."""
        packet = None
        if data is not None:
            # The packet's number travels through the decoder, so a timestamp comes out exactly as it went in.
            packet = av.Packet(data)
            packet.pts = self._count = self._count + 1
            self._timestamps[self._count] = timestamp
            self._timestamps.pop(self._count - _MAX_PENDING, None)
        try:
            pictures = self._context.decode(packet)
        except av.FFmpegError:
            detail = (
                f"This packet is not {self.codec} that can be decoded. Send Annex B access units of at most "
                f"{MAX_PIXELS:,} pixels, starting at a keyframe with its parameter sets."
            )
            return [Frame(Unreadable(detail), timestamp)]
        return [Frame(_checked(picture), self._timestamps.pop(picture.pts or 0, None)) for picture in pictures]


def _checked(picture: av.VideoFrame) -> VideoPicture | Unreadable:
    if picture.is_corrupt:
        return Unreadable("This picture's packet is cut off or damaged. Send whole access units.")
    return VideoPicture(picture, picture.width, picture.height)


async def decode_packets(frames: AsyncIterator[Frame]) -> AsyncIterator[Frame]:
    """Passes other frames through."""
    decoder = None
    async for frame in frames:
        packet = frame.picture
        if not isinstance(packet, VideoPacket):
            yield frame
        elif not packet.data:  # the decoder would take it for the end of the video
            yield Frame(Unreadable("The video packet is empty. Send one access unit in each."), frame.timestamp)
        elif decoder and decoder.codec != packet.codec:
            yield Frame(Unreadable(f"This call carries {decoder.codec}. Open another for {packet.codec}."))
        else:
            decoder = decoder or _Decoder(packet.codec)
            for picture in await asyncio.to_thread(decoder.decode, packet.data, frame.timestamp):
                yield picture
    if decoder:
        for picture in await asyncio.to_thread(decoder.decode, None):
            yield picture
