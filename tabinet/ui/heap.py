"""Gives freed memory back to the system."""

import sys
from contextlib import suppress


def trim() -> None:
    """Card pictures of many sizes leave holes in glibc's heap, which would grow over a long sitting."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # Other C libraries have no such call.
            ctypes.CDLL(None).malloc_trim(0)
