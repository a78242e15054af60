"""Fixed limits on input, each set above real use. docs/settings.md lists them."""

import re

from trocar.errors import BadInputError, TooLargeError

MAX_IMAGE_BYTES = 64 << 20  # a 16-bit 4K TIFF is 50 MB
MAX_JSON_BYTES = 32 << 20
MAX_PIXELS = 7680 * 4320
MAX_BATCH_FRAMES = 10_000
MAX_BATCH_OBJECTS = 200_000  # frames and detections together
MAX_BATCH_SPAN_S = 28 * 3600  # 10,000 frames, 10 s apart
MAX_DETECTIONS = 300  # a frame
MAX_ID_LENGTH = 128
MAX_UPLOAD_BYTES_IN_FLIGHT = 512 << 20

# The same in a path, a query and a header, so that a load balancer hashes them alike; inert in HTML and spreadsheets.
_ID = re.compile(rf"[A-Za-z0-9][A-Za-z0-9._-]{{0,{MAX_ID_LENGTH - 1}}}")


def check_id(value: str | None, name: str) -> None:
    if value is not None and not _ID.fullmatch(value):
        raise BadInputError(
            f"{name} must be 1 to {MAX_ID_LENGTH} letters, digits, '.', '_' or '-', and start with a letter or digit."
        )


def check_size(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise BadInputError(f"A picture of {width} x {height} pixels is empty. Send its real width and height.")
    if width * height > MAX_PIXELS:
        raise TooLargeError(f"The picture has {width} x {height} pixels, over the limit of {MAX_PIXELS:,}. Shrink it.")
