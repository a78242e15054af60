"""Every form of a picture that an operating room produces gives the same instruments in the same place."""

import fractions

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from tests.support import encode, texture
from trocar.decoding import decode
from trocar.v1 import trocar_pb2 as pb
from trocar_models.preprocessing import prepare

UNDO_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def raw(pixels, format):
    height, width = pixels.shape[:2]
    if format == "NV12":
        pixels = av.VideoFrame.from_ndarray(pixels, "rgb24").to_ndarray(format="nv12")
    data = (pixels[..., ::-1] if format == "BGR" else pixels).tobytes()
    return pb.Frame(raw=pb.RawImage(data=data, width=width, height=height, format=format))


def file(pixels, format, mode="RGB", **options):
    return pb.Frame(image=encode(Image.fromarray(pixels).convert(mode), format, **options))


def sixteen_bit(pixels, ending):
    return pb.Frame(image=cv2.imencode(ending, pixels[..., ::-1].astype(np.uint16) * 257)[1].tobytes())


FORMS = {
    "jpeg": lambda pixels: file(pixels, "JPEG"),
    "progressive": lambda pixels: file(pixels, "JPEG", progressive=True),
    "cmyk": lambda pixels: file(pixels, "JPEG", "CMYK"),
    "alpha": lambda pixels: file(pixels, "PNG", "RGBA"),
    "bmp": lambda pixels: file(pixels, "BMP"),
    "tiff": lambda pixels: file(pixels, "TIFF", compression="tiff_lzw"),
    "webp": lambda pixels: file(pixels, "WEBP", quality=95),
    "16-bit png": lambda pixels: sixteen_bit(pixels, ".png"),
    "16-bit tiff": lambda pixels: sixteen_bit(pixels, ".tiff"),
    "bgr": lambda pixels: raw(pixels, "BGR"),
    "nv12": lambda pixels: raw(pixels, "NV12"),
}


@pytest.fixture(scope="module")
def surest(stub, clip_frames):
    """The frame with the clearest instrument, and that detection."""
    found = [(pixels, stub.DetectTriplets(raw(pixels, "RGB")).detections) for pixels in clip_frames[::10]]
    return max(((pixels, each[0]) for pixels, each in found if each), key=lambda pair: pair[1].score)


def assert_holds(result, expected, scale=1.0, offset=(0, 0)):
    box = np.array(expected.box) * scale + np.tile(offset, 2)
    same = [each for each in result.detections if each.instrument == expected.instrument]
    # The detector is unsure where a tip ends and its shaft begins, so one edge may move further than the rest.
    errors = np.abs(np.array(same[0].box) - box) / scale
    assert errors.mean() < 9 and errors.max() < 30
    assert same[0].score == pytest.approx(expected.score, abs=0.12)


@pytest.mark.parametrize("form", FORMS)
def test_each_format_gives_the_same_detection(stub, surest, form):
    pixels, expected = surest
    assert_holds(stub.DetectTriplets(FORMS[form](pixels)), expected)


@pytest.mark.parametrize("size", [(720, 576), (1440, 1080), (1920, 1080), (3840, 2160)])
def test_black_bars_change_only_where_the_boxes_are(stub, surest, size):
    pixels, expected = surest
    scale = 0.8 * size[0] / pixels.shape[1]
    picture, canvas = cv2.resize(pixels, None, fx=scale, fy=scale), np.full((*size[::-1], 3), 4, np.uint8)
    left, top = (size[0] - picture.shape[1]) // 2, (size[1] - picture.shape[0]) // 2
    canvas[top : top + picture.shape[0], left : left + picture.shape[1]] = picture
    result = stub.DetectTriplets(raw(canvas, "RGB"))
    assert (result.width, result.height) == size
    assert_holds(result, expected, scale, (left, top))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", UNDO_ORIENTATION)
def test_exif_orientation_gives_the_picture_as_displayed(format, orientation):
    upright, exif = texture(), Image.Exif()
    exif[0x0112] = orientation
    stored = Image.fromarray(upright).transpose(UNDO_ORIENTATION[orientation])
    pixels, width, height = decode(encode(stored, format, exif=exif), (224, 288))
    assert (width, height) == (320, 240)
    assert np.abs(pixels.astype(int) - upright).mean() < 3


@pytest.mark.parametrize("level", [0, 24])
def test_captions_in_the_bars_are_cut_off_with_them_and_alone_are_blank(level):
    screen = np.full((1080, 1920, 3), level, np.uint8)
    for row, text in enumerate(["DOE, JANE", "12:03:44", "CO2 12", "NO SIGNAL"] * 3):
        cv2.putText(screen, text, (10, 60 + 80 * row), cv2.FONT_HERSHEY_SIMPLEX, 1.2, (255, 255, 255), 3)
    assert prepare(screen, (224, 288)).blank
    screen[:, 240:1680] = texture(size=(1080, 1440))
    assert prepare(screen, (224, 288)).content == pytest.approx((0.125, 0, 0.875, 1), abs=0.02)


def test_harmless_oddities_of_cameras_are_read():
    jpeg = encode(texture())
    expected = decode(jpeg, (224, 288)).pixels
    for odd in (jpeg[:-2] + bytes(64), jpeg[:-2] + b"\1" * 40 + jpeg[-2:], encode(texture(), exif=b"Exif\0\0junk")):
        assert np.abs(decode(odd, (224, 288)).pixels.astype(int) - expected).max() <= 2
    assert decode(encode(texture(), "PNG", exif=b"junk junk junk"), (224, 288)).width == 320


@pytest.mark.parametrize("depth", [np.uint8, np.uint16])
def test_grey_keeps_its_levels(depth):
    grey = texture()[..., 0]
    png = cv2.imencode(".png", grey.astype(depth) * (np.iinfo(depth).max // 255))[1].tobytes()
    assert (decode(png, (224, 288)).pixels == grey[..., None]).all()


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        (pb.Frame(), "empty"),
        (pb.Frame(raw=pb.RawImage(data=bytes(12), width=2, height=2)), "pixel format"),
        (pb.Frame(raw=pb.RawImage(data=bytes(11), width=2, height=2, format="RGB")), "12 bytes"),
        (pb.Frame(raw=pb.RawImage(width=30_000, height=30_000, format="RGB")), "limit"),
        (pb.Frame(packet=pb.VideoPacket(data=b"not video")), "keyframe"),
        *((pb.Frame(image=encode(texture(), format)[:900]), "whole") for format in ("PNG", "BMP", "TIFF", "WEBP")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_frame_gets_an_error_and_the_stream_goes_on(stub, frame, cause):
    bad, good = stub.StreamVideo(iter([frame, pb.Frame(image=encode(texture()))]))
    assert cause in bad.error
    assert (good.HasField("error"), good.anticipation.history_s, good.width) == (False, 0, 320)


def packets_of(pictures, codec):
    """With B-frames, so that decode order is not display order."""
    encoder = av.CodecContext.create({"H264": "libx264", "HEVC": "libx265"}[codec], "w")
    encoder.height, encoder.width = pictures[0].shape[:2]
    encoder.pix_fmt, encoder.time_base, encoder.gop_size = "yuv420p", fractions.Fraction(1, 25), 10
    settings = "bframes=2:b-adapt=0:scenecut=0:open-gop=0:repeat-headers=1"
    own = {"x264-params": settings} if codec == "H264" else {"x265-params": f"{settings}:log-level=none"}
    encoder.options = {"preset": "ultrafast", "crf": "12"} | own
    packets = []
    for index, pixels in enumerate(pictures):
        picture = av.VideoFrame.from_ndarray(pixels, "rgb24")
        picture.pts = index
        packets += encoder.encode(picture)
    packets += encoder.encode(None)
    return [pb.Frame(timestamp=each.pts / 25, packet=pb.VideoPacket(data=bytes(each), codec=codec)) for each in packets]


@pytest.mark.parametrize("codec", ["H264", "HEVC"])
def test_packets_give_one_result_a_picture_in_display_order(stub, codec):
    packets = packets_of([np.roll(texture(), shift, 1) for shift in range(20)], codec)
    assert [packet.timestamp for packet in packets] != [index / 25 for index in range(20)]
    assert [result.timestamp for result in stub.StreamVideo(iter(packets))] == [index / 25 for index in range(20)]
    joined_late = [result for result in stub.StreamVideo(iter(packets[3:])) if not result.error]
    assert [result.timestamp for result in joined_late] == [index / 25 for index in range(10, 20)]


def test_a_cut_off_packet_is_refused_and_not_half_read(stub):
    (frame,) = packets_of([np.random.default_rng(0).integers(0, 256, (240, 320, 3), np.uint8)], "H264")
    frame.packet.data = frame.packet.data[: len(frame.packet.data) // 2]
    assert "cut off" in next(stub.StreamVideo(iter([frame]))).error


def test_packets_give_the_same_detection(stub, surest):
    pixels, expected = surest
    assert_holds(next(stub.StreamVideo(iter(packets_of([pixels] * 2, "H264")))), expected)
