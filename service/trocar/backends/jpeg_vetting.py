"""Decides which JPEGs a GPU may decode. The rest go the CPU's way, which alone turns pictures and words errors.

nvJPEG promises no error for damaged data, and one that it does raise fails the whole batch. So libjpeg first reads
every coefficient, for a thumbnail, which spares it the transforms and the colours.
"""

import numpy as np
import simplejpeg

from trocar.backends.base import SoundJpeg
from trocar.jpeg_headers import is_plain_jpeg
from trocar.limits import MAX_PIXELS

_MAX_GPU_PIXELS = min(MAX_PIXELS, 4096 * 2160)  # bounds the memory of a batch


def vet(picture: object) -> SoundJpeg | None:
    if not isinstance(picture, bytes) or not is_plain_jpeg(picture):
        return None
    try:
        height, width, colours, subsampling = simplejpeg.decode_jpeg_header(picture)
        if colours != "YCbCr" or subsampling not in ("420", "422", "444") or width * height > _MAX_GPU_PIXELS:
            return None
        thumbnail = simplejpeg.decode_jpeg(picture, "GRAY", min_width=1, min_height=1, strict=True)
    except (ValueError, KeyError):  # the latter for a subsampling that simplejpeg has no name for
        return None
    return SoundJpeg(picture, width, height, np.asarray(thumbnail))
