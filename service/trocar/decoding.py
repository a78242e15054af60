"""Any picture to RGB bytes, as small as the frame network allows."""

import io
import struct
import threading
from typing import Any, NamedTuple

import cv2
import numpy as np
import simplejpeg
from av.video.reformatter import VideoReformatter
from PIL import ExifTags, Image, UnidentifiedImageError

from trocar.errors import BadInputError, TooLargeError, TrocarError
from trocar.frames import Picture, RawImage, Unreadable, VideoPacket, VideoPicture
from trocar.jpeg_headers import is_plain_jpeg
from trocar.limits import MAX_PIXELS, check_size
from trocar_models.preprocessing import Pixels, reduced, reduction

_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP")
# To show each EXIF orientation: swap the axes, then mirror the rows, then the columns.
_ORIENTATIONS = {
    2: (False, False, True),
    3: (False, True, True),
    4: (False, True, False),
    5: (True, False, False),
    6: (True, False, True),
    7: (True, True, True),
    8: (True, True, False),
}


class _Colours(threading.local):
    def __init__(self) -> None:
        self.converter = VideoReformatter()  # costs more to set up than to run


_colours = _Colours()


class Decoded(NamedTuple):
    pixels: Pixels  # perhaps reduced
    width: int  # of the picture as displayed
    height: int


def decode(picture: Picture, input_size: tuple[int, int]) -> Decoded:
    match picture:
        case bytes():
            return _decode_plain_jpeg(picture, input_size) or _decode_file(picture, input_size)
        case RawImage():
            return _decode_raw(picture, input_size)
        case VideoPicture():
            return _convert_video(picture)
        case np.ndarray() if picture.dtype == np.uint8 and picture.ndim == 3 and picture.shape[2] == 3:
            check_size(picture.shape[1], picture.shape[0])
            return Decoded(picture, picture.shape[1], picture.shape[0])
        case VideoPacket():
            raise BadInputError("A video packet needs the packets around it. Send it on a streaming call.")
        case Unreadable():
            raise BadInputError(picture.detail)
        case _:
            raise BadInputError("A picture must be an image file's bytes, or a uint8 array of [height, width, RGB].")


def _decode_plain_jpeg(data: bytes, input_size: tuple[int, int]) -> Decoded | None:
    """Spares the usual frame Pillow's parsing. None for anything else, and at libjpeg's first complaint."""
    if not is_plain_jpeg(data):
        return None
    try:
        height, width, _, _ = simplejpeg.decode_jpeg_header(data)
        check_size(width, height)
        return Decoded(_decode_strictly(data, width, height, reduction((height, width), input_size)), width, height)
    except (ValueError, KeyError):  # the latter for a subsampling that simplejpeg has no name for
        return None


def _decode_strictly(jpeg: bytes, width: int, height: int, shrink: int) -> Pixels:
    return simplejpeg.decode_jpeg(jpeg, min_width=width // shrink, min_height=height // shrink, strict=True)


def _decode_file(data: bytes, input_size: tuple[int, int]) -> Decoded:
    if not data:
        raise BadInputError("The image is empty. Send the bytes of an image file.")
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        check_size(*image.size)
        width, height = image.size
        shrink = reduction((height, width), input_size)
        pixels = _decode_jpeg(image, data, shrink) if image.format in ("JPEG", "MPO") else _to_rgb(image)
        sideways, mirror_rows, mirror_columns = _ORIENTATIONS.get(_orientation(image), (False, False, False))
        if sideways:
            pixels, width, height = pixels.swapaxes(0, 1), height, width
        return Decoded(np.ascontiguousarray(pixels[:: 1 - 2 * mirror_rows, :: 1 - 2 * mirror_columns]), width, height)
    except TrocarError:
        raise
    except Image.DecompressionBombError as error:
        raise TooLargeError(f"The picture is over the limit of {MAX_PIXELS:,} pixels. Shrink it.") from error
    except UnidentifiedImageError as error:
        raise BadInputError("These bytes are not a whole JPEG, PNG, BMP, TIFF or WebP image. Send one.") from error
    except Exception as error:  # Pillow's decoders raise many types
        raise BadInputError(f"The image is cut off or damaged ({error}). Send the whole file.") from error


def _orientation(image: Image.Image) -> Any:
    if image.format == "TIFF" or "exif" not in image.info:  # Pillow turns a TIFF as it loads it
        return None
    try:
        return image.getexif().get(ExifTags.Base.Orientation)
    except (SyntaxError, ValueError, struct.error):  # viewers show such a picture as it is stored
        return None


def _decode_jpeg(image: Image.Image, data: bytes, shrink: int) -> Pixels:
    """libjpeg fills in what a damaged JPEG lacks and only warns, and Pillow does not pass its warnings on."""
    try:
        if image.mode != "CMYK":
            return _decode_strictly(data, *image.size, shrink)
    except ValueError as warning:
        # Cameras do write stray bytes or leave out the end marker, and those pictures are whole.
        if "Corrupt JPEG data" in str(warning) and "extraneous" not in str(warning):
            raise
    image.draft("RGB", (image.width // shrink, image.height // shrink))
    return _to_rgb(image)


def _to_rgb(image: Image.Image) -> Pixels:
    if image.mode.startswith("I;16"):  # `convert` would clip it at 255
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.mode in ("I", "F"):
        raise BadInputError("The image has 32-bit samples, whose range is unknown. Save it with 8 or 16 bits.")
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def _decode_raw(raw: RawImage, input_size: tuple[int, int]) -> Decoded:
    check_size(raw.width, raw.height)
    if raw.format == "nv12" and (raw.width % 2 or raw.height % 2):
        raise BadInputError(f"NV12 needs an even width and height, not {raw.width} x {raw.height}.")
    expected = raw.width * raw.height * 3 // (2 if raw.format == "nv12" else 1)
    if len(raw.data) != expected:
        raise BadInputError(
            f"A {raw.width} x {raw.height} {raw.format} image has {expected:,} bytes, not {len(raw.data):,}. "
            "Check its size and format, and send rows without padding."
        )
    samples = np.frombuffer(raw.data, np.uint8)
    if raw.format == "nv12":
        pixels = cv2.cvtColor(samples.reshape(-1, raw.width), cv2.COLOR_YUV2RGB_NV12)
    else:
        pixels = reduced(samples.reshape(raw.height, raw.width, 3), input_size)
        pixels = pixels if raw.format == "rgb" else cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)
    return Decoded(np.asarray(pixels), raw.width, raw.height)


def _convert_video(picture: VideoPicture) -> Decoded:
    check_size(picture.frame.width, picture.frame.height)
    # At full size, which is swscale's fast path. `prepare` then halves it, which also blends interlaced fields.
    pixels = np.asarray(_colours.converter.reformat(picture.frame, format="rgb24", threads=1).to_ndarray())
    turned = np.ascontiguousarray(np.rot90(pixels, picture.quarter_turns)) if picture.quarter_turns else pixels
    return Decoded(np.asarray(turned, np.uint8), picture.width, picture.height)
