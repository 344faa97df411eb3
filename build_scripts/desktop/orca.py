"""Runs the game beside Orca on a virtual screen, presses the given keys, and prints what Orca says.

usage: python -m build_scripts.desktop.orca [ARGUMENTS OF TABINET] < lines

A line is keys by their X names ("Tab Tab Return"), "type WORDS", "wait SECONDS" or "tree".
Set LANGUAGE for the language, and TABINET_HOME to keep the game's data. Orca runs only once for each user.
"""

import os
import re
import sys
import time

from build_scripts.desktop.atspi import Accessibility
from build_scripts.desktop.screen import Screen, missing_programs, wait_until

_QUIET_SECONDS = 0.8
# Orca writes its log in blocks, unless it is told otherwise. Its echo of keys would only clutter it.
_CUSTOMISATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
"""


class Orca:
    def __init__(self, screen: Screen, accessibility: Accessibility) -> None:
        folder = accessibility.folder
        self._log, self._told = folder / "orca.log", 0
        (folder / "orca-customizations.py").write_text(_CUSTOMISATIONS)
        # It logs its speech also when it finds no synthesiser.
        silent = {"HOME": str(folder), "SPEECHD_CMD": "/bin/false", "PYTHONPATH": None}
        program = screen.start(["orca", "--user-prefs", folder, "--debug-file", self._log], silent)

        def has_started() -> bool:
            if program.process.poll() is not None:
                raise RuntimeError(f"Orca did not start:\n{program.output()}")
            return self._log.exists() and bool(self._speech())

        wait_until(has_started, "Orca")

    def _speech(self) -> list[str]:
        log = self._log.read_text(encoding="utf-8", errors="replace")
        return re.findall(r"SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:{.*|None)?$", log, re.MULTILINE)

    def heard(self) -> list[str]:
        """What it has said since the last call, once it has fallen silent."""
        speech = None
        while speech != (speech := self._speech()):
            time.sleep(_QUIET_SECONDS)
        told, self._told = self._told, len(speech)
        return speech[told:]


def main() -> None:
    if missing := missing_programs("orca", "dbus-daemon", "openbox"):
        sys.exit(f"Install these first: {', '.join(missing)}.")
    with Screen((1366, 768)) as screen, Accessibility(screen) as accessibility:
        screen.start_desktop(panel_height=30)
        orca = Orca(screen, accessibility)
        home = os.environ.get("TABINET_HOME", str(accessibility.folder / "data"))
        window = screen.open([sys.executable, "-m", "tabinet", *sys.argv[1:]], {"TABINET_HOME": home})
        print(*orca.heard(), sep=" | ", flush=True)
        for line in sys.stdin:
            match line.split():
                case ["tree"]:
                    print(*accessibility.window().lines(), sep="\n", flush=True)
                case ["type", *words]:
                    window.xdotool("type", "--delay", 150, " ".join(words))
                    print(f"[{line.strip()}]", " | ".join(orca.heard()), flush=True)
                case ["wait", seconds]:
                    time.sleep(float(seconds))
                    print("[…]", " | ".join(orca.heard()), flush=True)
                case keys:
                    for key in keys:
                        window.press(key)
                        print(f"[{key}]", " | ".join(orca.heard()), flush=True)
        print(window.program.output(), end="")


if __name__ == "__main__":
    main()
