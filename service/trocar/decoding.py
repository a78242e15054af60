"""Any picture to RGB bytes, as small as the frame network allows."""

import io
from typing import NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from trocar.errors import BadInputError, TooLargeError, TrocarError
from trocar.frames import Picture, RawImage, Unreadable, VideoPacket, VideoPicture
from trocar.limits import MAX_PIXELS, check_size
from trocar_models.preprocessing import Pixels, reduction

_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP")
_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations


class Decoded(NamedTuple):
    pixels: Pixels  # perhaps reduced
    width: int  # of the picture as displayed
    height: int


def decode(picture: Picture, input_size: tuple[int, int]) -> Decoded:
    match picture:
        case bytes():
            return _decode_file(picture, input_size)
        case RawImage():
            return _decode_raw(picture)
        case VideoPicture():
            return _convert_video(picture, input_size)
        case np.ndarray() if picture.dtype == np.uint8 and picture.ndim == 3 and picture.shape[2] == 3:
            check_size(picture.shape[1], picture.shape[0])
            return Decoded(picture, picture.shape[1], picture.shape[0])
        case VideoPacket():
            raise BadInputError("A video packet needs the packets around it. Send it on a streaming call.")
        case Unreadable():
            raise BadInputError(picture.detail)
        case _:
            raise BadInputError("A picture must be an image file's bytes, or a uint8 array of [height, width, RGB].")


def _decode_file(data: bytes, input_size: tuple[int, int]) -> Decoded:
    if not data:
        raise BadInputError("The image is empty. Send the bytes of an image file.")
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        check_size(*image.size)
        width, height = image.size
        shrink = reduction((height, width), input_size)
        image.draft("RGB", (width // shrink, height // shrink))
        if image.format != "JPEG" or "exif" in image.info:
            # Pillow itself turns a TIFF as it loads it.
            if image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS:
                width, height = height, width
            ImageOps.exif_transpose(image, in_place=True)
        return Decoded(_to_rgb(image), width, height)
    except TrocarError:
        raise
    except Image.DecompressionBombError as error:
        raise TooLargeError(f"The picture is over the limit of {MAX_PIXELS:,} pixels. Shrink it.") from error
    except UnidentifiedImageError as error:
        raise BadInputError("These bytes are not a whole JPEG, PNG, BMP, TIFF or WebP image. Send one.") from error
    except Exception as error:  # Pillow's decoders raise many types
        raise BadInputError(f"The image is cut off or damaged ({error}). Send the whole file.") from error


def _to_rgb(image: Image.Image) -> Pixels:
    if image.mode.startswith("I;16"):  # `convert` would clip it at 255
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.mode in ("I", "F"):
        raise BadInputError("The image has 32-bit samples, whose range is unknown. Save it with 8 or 16 bits.")
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def _decode_raw(raw: RawImage) -> Decoded:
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
        pixels = samples.reshape(raw.height, raw.width, 3)
        pixels = pixels if raw.format == "rgb" else cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)
    return Decoded(np.asarray(pixels), raw.width, raw.height)


def _convert_video(picture: VideoPicture, input_size: tuple[int, int]) -> Decoded:
    frame = picture.frame
    check_size(frame.width, frame.height)
    shrink = reduction((frame.height, frame.width), input_size)
    # Halving the rows also blends an interlaced picture's two fields.
    width, height = frame.width // shrink, frame.height // shrink
    pixels = np.asarray(frame.to_ndarray(format="rgb24", interpolation="AREA", threads=1, width=width, height=height))
    return Decoded(np.ascontiguousarray(np.rot90(pixels, picture.quarter_turns)), picture.width, picture.height)
