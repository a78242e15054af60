"""Tells the ordinary JPEG, which needs no Pillow and which a GPU can decode, from all other files."""

_START, _END, _SCAN = b"\xff\xd8", b"\xff\xd9", 0xDA
_NEEDED = {0xC0, 0xC4, 0xDB}  # a baseline frame, and Huffman and quantisation tables
_HARMLESS = {0xDD, 0xE0, 0xE2, 0xFE}  # restart interval, JFIF, colour profile and comment; EXIF is not among them
_MAX_SEGMENTS = 32


def is_plain_jpeg(data: bytes) -> bool:
    """Whether it is baseline, with its three components in one scan, and no EXIF."""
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
