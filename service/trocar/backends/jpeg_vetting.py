"""Decides which JPEGs a GPU may decode. The rest go the CPU's way, which alone turns pictures and words errors.

nvJPEG promises no error for damaged data, and one that it does raise fails the whole batch. So libjpeg first reads
every coefficient, for a thumbnail, which spares it the transforms and the colours.
"""

import numpy as np
import simplejpeg

from trocar.backends.base import SoundJpeg
from trocar.limits import MAX_PIXELS

_MAX_GPU_PIXELS = min(MAX_PIXELS, 4096 * 2160)  # bounds the memory of a batch
_START, _END, _SCAN = b"\xff\xd8", b"\xff\xd9", 0xDA
_NEEDED = {0xC0, 0xC4, 0xDB}  # a baseline frame, and Huffman and quantisation tables
_HARMLESS = {0xDD, 0xE0, 0xE2, 0xFE}  # restart interval, JFIF, colour profile and comment; EXIF is not among them
_MAX_SEGMENTS = 32


def _is_plain(data: bytes) -> bool:
    """Whether it is what hardware decoders take: baseline, with its three components in one scan, and no EXIF."""
    if not (data.startswith(_START) and data.endswith(_END)):
        return False
    markers, at = set[int](), len(_START)
    for _ in range(_MAX_SEGMENTS):
        head = data[at : at + 5]
        if len(head) < 5 or head[0] != 0xFF:
            break
        if head[1] == _SCAN:
            return head[4] == 3 and markers - _HARMLESS == _NEEDED
        markers.add(head[1])
        at += 2 + int.from_bytes(head[2:4])
    return False


def vet(picture: object) -> SoundJpeg | None:
    if not isinstance(picture, bytes) or not _is_plain(picture):
        return None
    try:
        height, width, colours, subsampling = simplejpeg.decode_jpeg_header(picture)
        if colours != "YCbCr" or subsampling not in ("420", "422", "444") or width * height > _MAX_GPU_PIXELS:
            return None
        thumbnail = simplejpeg.decode_jpeg(picture, "GRAY", min_width=1, min_height=1, strict=True)
    except (ValueError, KeyError):  # the latter for a subsampling that simplejpeg has no name for
        return None
    return SoundJpeg(picture, width, height, np.asarray(thumbnail))
