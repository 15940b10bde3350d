"""Keeping a window that is open for hours no larger than it need be."""

import ctypes
import gc
import sys

_GARBAGE_THRESHOLDS = (20_000, 5, 5)
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # glibc's names for its options
_SMALLEST_PICTURE = 40_000  # bytes
_SPARE_HEAP = 4 * 2**20


def settle_in() -> None:
    """Once the window has been loaded."""
    # What has been loaded stays for good, and looking through it again would stall the window.
    gc.freeze()
    gc.set_threshold(*_GARBAGE_THRESHOLDS)
    gc.enable()
    # Pictures get pages of their own. In the heap, each new size of them would leave holes.
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _SMALLEST_PICTURE)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, _SPARE_HEAP)


def give_back() -> None:
    """Another size, activity or language leaves much behind, which would keep its room."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
