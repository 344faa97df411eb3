"""Gives freed memory back to the system."""

import sys
from contextlib import suppress


def trim() -> None:
    """Card pictures of many sizes leave holes in glibc's heap, which would grow over a long sitting."""
    if sys.platform == "linux":
        # Python can be built without ctypes, and other C libraries have no such call.
        with suppress(ImportError, AttributeError):
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)
