"""Whether a screen reader is running. Touch keyboards and window tools read the window too, silently."""

import sys
from contextlib import suppress
from pathlib import Path

_SYNCHRONIZE = 0x100000


def is_one_running() -> bool:
    if sys.platform == "win32":
        import ctypes

        # Windows' own flag is set for some touch screens too, and not for Narrator.
        user, kernel = ctypes.windll.user32, ctypes.windll.kernel32
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
        nvda, jaws = user.FindWindowW("wxWindowClassNR", "NVDA"), user.FindWindowW("JFWUI2", None)
        return bool(narrator or nvda or jaws)
    if sys.platform == "darwin":
        import ctypes

        objc, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
        objc.objc_getClass.restype = objc.sel_registerName.restype = pointer
        get = ctypes.CFUNCTYPE(pointer, pointer, pointer)(("objc_msgSend", objc))
        ask = ctypes.CFUNCTYPE(ctypes.c_bool, pointer, pointer)(("objc_msgSend", objc))
        workspace = get(objc.objc_getClass(b"NSWorkspace"), objc.sel_registerName(b"sharedWorkspace"))
        return bool(ask(workspace, objc.sel_registerName(b"isVoiceOverEnabled")))
    for process in Path("/proc").iterdir() if sys.platform == "linux" else ():
        # The process may have ended.
        with suppress(OSError), (process / "comm").open("rb", buffering=0) as name:
            if name.read(8) == b"orca\n":
                return True
    return False
