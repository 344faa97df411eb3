"""The one place that tunes the garbage collector, and gives freed memory back to the system."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def loading_modules() -> Iterator[None]:
    """Modules are never garbage, so no collection looks at them: neither now, nor later within a frame."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def trim() -> None:
    """Card pictures of many sizes leave holes in glibc's heap, which would grow over a long sitting."""
    if sys.platform == "linux":
        # Python can be built without ctypes, and other C libraries have no such call.
        with suppress(ImportError, AttributeError):
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)
