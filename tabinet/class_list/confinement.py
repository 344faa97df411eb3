"""Limits for the process that reads a workbook."""

import os
import struct
import sys
from contextlib import suppress

_MOST_MEMORY = 40_000_000  # Python and a whole school's list take half of it.


def confine_this_process() -> None:
    """From here on it cannot take much memory, and it dies without a word."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        kernel = windll.kernel32
        kernel.CreateJobObjectW.restype = c_void_p
        job, this_process = c_void_p(kernel.CreateJobObjectW(None, None)), c_void_p(-1)
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with LimitFlags and ProcessMemoryLimit filled in.
        extended_limits, process_memory, no_crash_dialog = 9, 0x100, 0x400
        limits = struct.pack("16xI92xQ24x", process_memory | no_crash_dialog, _MOST_MEMORY)
        kernel.SetInformationJobObject(job, extended_limits, limits, len(limits))
        kernel.AssignProcessToJobObject(job, this_process)
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # A lower limit is set already, or this is macOS, which has none.
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
