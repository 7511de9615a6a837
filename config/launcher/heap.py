"""Returns freed memory to the system, which glibc's allocator seldom does by itself."""

import ctypes
import sys


def trim_heap() -> None:
    """Does nothing with another C library."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
