"""Frames and results to and from their protobuf messages."""

from typing import Any

import msgspec
from google.protobuf.message import Message

from trocar.frames import Codec, Frame, Picture, PixelFormat, RawImage, Unreadable, VideoPacket
from trocar.results import Anticipation, Detection, Model, Phase, Remaining, Result, Triplet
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


class ResultReader:
    """One for each call. As with `ResultWriter`, the frames of one second share their forecast."""

    def __init__(self) -> None:
        self._message: pb.Anticipation | None = None
        self._forecast: Anticipation | None = None

    def __call__(self, message: pb.Result) -> Result:
        forecast = _optional(message, "anticipation")
        if forecast != self._message:
            self._message, self._forecast = forecast, None if forecast is None else _read_forecast(forecast)
        return Result(
            stream_id=_optional(message, "stream_id"),
            operation_id=_optional(message, "operation_id"),
            timestamp=_optional(message, "timestamp"),
            resume_after=_optional(message, "resume_after"),
            width=message.width,
            height=message.height,
            detections=[_read_detection(detection) for detection in message.detections],
            anticipation=self._forecast,
            model=Model(message.model.id, message.model.backend),
            dropped=message.dropped,
            error=_optional(message, "error"),
        )


def _optional(message: Message, field: str) -> Any:
    return getattr(message, field) if message.HasField(field) else None


def _read_detection(message: pb.Detection) -> Detection:
    x1, y1, x2, y2 = (round(edge, 1) for edge in message.box)  # tenths of a pixel, which float32 has blurred
    action = _optional(message, "triplet")
    triplet = None if action is None else Triplet(action.id, action.verb, action.target, action.score)
    return Detection(message.instrument, message.score, (x1, y1, x2, y2), _optional(message, "track_id"), triplet)


def _read_forecast(message: pb.Anticipation) -> Anticipation:
    # A protobuf map has no order, so sorting keeps a client's output the same from run to run.
    instruments, phases, probabilities = (
        {name: list(each.values) for name, each in sorted(getattr(message, field).items())} for field in _MAPS
    )
    left = _optional(message, "remaining_min")
    return Anticipation(
        message.history_s,
        Phase(message.phase.name, message.phase.score),
        list(message.horizons_min),
        instruments,
        phases,
        probabilities or None,
        None if left is None else Remaining(left.median, left.low, left.high),
    )
