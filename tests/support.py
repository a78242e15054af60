"""Helpers that several test modules share."""

import io
import time

import msgspec
import numpy as np
from PIL import Image

from trocar.frames import DetectedFrame


def encode(pixels, format="JPEG", **options):
    image = pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)
    file = io.BytesIO()
    image.save(file, format, **({"quality": 92} if format == "JPEG" else {}) | options)
    return file.getvalue()


def texture(seed=0, size=(240, 320)):
    """A made-up picture that is not blank."""
    coarse = np.random.default_rng(seed).integers(40, 220, (6, 8, 3), np.uint8)
    return np.asarray(Image.fromarray(coarse).resize(size[::-1], Image.Resampling.BICUBIC))


def detected(timestamp, *instruments):
    """One frame for POST /streams/{id}/detections."""
    detections = [{"instrument": name, "score": 0.9, "box": [300, 120, 480, 260]} for name in instruments]
    return {"timestamp": timestamp, "width": 854, "height": 480, "detections": detections}


def eventually(condition, timeout_s=20):
    """The condition's first true value."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return value


def detected_frames(frames):
    """The same, for `Pipeline.add_detections`."""
    return msgspec.convert(frames, list[DetectedFrame])


def minutes(anticipation):
    """A forecast's minutes as one array, from a dict or a dataclass."""
    fields = msgspec.to_builtins(anticipation)
    return np.array([*fields["instruments"].values(), *fields["phases"].values()])
