"""Limits for the process that reads a workbook."""

import os
import signal
import struct
import sys
import time
from contextlib import suppress

_MOST_MEMORY = 40_000_000  # Python and a whole school's list take half of it.
_MOST_SECONDS = 1.5  # Of the processor's time, which other programs do not use up.


def confine_this_process() -> None:
    """From here on it cannot take much memory or time, and it dies without a word."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        kernel = windll.kernel32
        kernel.CreateJobObjectW.restype = c_void_p
        job, this_process = c_void_p(kernel.CreateJobObjectW(None, None)), c_void_p(-1)
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with PerProcessUserTimeLimit, LimitFlags and
        # ProcessMemoryLimit filled in.
        extended_limits, process_time, process_memory, no_crash_dialog = 9, 0x2, 0x100, 0x400
        ticks = round((time.process_time() + _MOST_SECONDS) * 10_000_000)
        limits = struct.pack(
            "q8xI92xQ24x", ticks, process_time | process_memory | no_crash_dialog, _MOST_MEMORY
        )
        kernel.SetInformationJobObject(job, extended_limits, limits, len(limits))
        kernel.AssignProcessToJobObject(job, this_process)
    else:
        import resource

        signal.setitimer(signal.ITIMER_PROF, _MOST_SECONDS)  # Its signal ends the process.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # A lower limit is set already, or this is macOS, which has none.
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
