"""Tunes glibc's allocator for frames. Only Trocar's own commands call it, never its library."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def tune_allocator() -> None:
    if platform.libc_ver()[0] != "glibc":
        return
    mallopt = ctypes.CDLL(None).mallopt
    # By default nearly every thread reserves its own 64 MB heap, and keeps its largest frame's worth.
    mallopt(_M_ARENA_MAX, 4)
    # And the buffers of each raw frame go back to the kernel, and mapping them again costs more than the frame.
    mallopt(_M_MMAP_THRESHOLD, 32 << 20)  # a 4K frame is 25 MB
    mallopt(_M_TRIM_THRESHOLD, 128 << 20)
