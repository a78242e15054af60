"""Frames and results to and from their protobuf messages."""

import msgspec

from trocar.frames import Codec, Frame, Picture, PixelFormat, RawImage, Unreadable, VideoPacket
from trocar.results import Anticipation, Result
from trocar.v1 import trocar_pb2 as pb

_FORMATS: dict[int, PixelFormat] = {pb.RawImage.RGB: "rgb", pb.RawImage.BGR: "bgr", pb.RawImage.NV12: "nv12"}
_CODECS: dict[int, Codec] = {pb.VideoPacket.H264: "h264", pb.VideoPacket.HEVC: "hevc"}
_MAPS = ("instruments", "phases", "probabilities")


def read_frame(message: pb.Frame) -> Frame:
    return Frame(_read_picture(message), message.timestamp if message.HasField("timestamp") else None)


def _read_picture(message: pb.Frame) -> Picture:
    match message.WhichOneof("picture"):
        case "image":
            return message.image
        case "raw":
            raw = message.raw
            if raw.format not in _FORMATS:
                return Unreadable("The raw image has no pixel format. Set `format` to RGB, BGR or NV12.")
            return RawImage(raw.data, raw.width, raw.height, _FORMATS[raw.format])
        case "packet":
            if message.packet.codec not in _CODECS:
                return Unreadable("The packet's codec is unknown. Set `codec` to H264 or HEVC.")
            return VideoPacket(message.packet.data, _CODECS[message.packet.codec])
        case _:
            return Unreadable("The frame is empty. Set one of `image`, `raw` and `packet`.")


class ResultWriter:
    """One for each call. A forecast lasts a second, so its message is built once for all that second's frames."""

    def __init__(self) -> None:
        self._forecast: Anticipation | None = None
        self._message: pb.Anticipation | None = None

    def __call__(self, result: Result) -> pb.Result:
        if result.anticipation is not self._forecast:
            self._forecast, self._message = result.anticipation, _write_forecast(result.anticipation)
        return pb.Result(
            stream_id=result.stream_id,
            operation_id=result.operation_id,
            timestamp=result.timestamp,
            resume_after=result.resume_after,
            width=result.width,
            height=result.height,
            detections=msgspec.to_builtins(result.detections),
            anticipation=self._message,
            model=msgspec.to_builtins(result.model),
            dropped=result.dropped,
            error=result.error,
        )


def _write_forecast(forecast: Anticipation | None) -> pb.Anticipation | None:
    if forecast is None:
        return None
    fields = msgspec.to_builtins(forecast)
    for field in _MAPS:
        fields[field] = {name: pb.PerHorizon(values=values) for name, values in (fields[field] or {}).items()}
    return pb.Anticipation(**fields)
