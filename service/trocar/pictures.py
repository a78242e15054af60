"""Pictures at the size that a viewer sees, for sending and for drawing on."""

import cv2
import numpy as np

from trocar.frames import VideoPicture
from trocar_models.preprocessing import Pixels


def displayed_pixels(picture: VideoPicture) -> Pixels:
    sideways = picture.quarter_turns % 2
    width, height = (picture.height, picture.width) if sideways else (picture.width, picture.height)
    pixels = picture.frame.to_ndarray(format="rgb24", threads=1, width=width, height=height)
    return np.ascontiguousarray(np.rot90(pixels, picture.quarter_turns), np.uint8)


def to_jpeg(pixels: Pixels, quality: int = 92) -> bytes:
    _, data = cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, quality])
    return data.tobytes()
