"""Starts a packaged game on this system's own desktop, and sees that it opens a record and plays on.

usage: python -m build_scripts.downloads.smoke COMMAND...
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.storage.reading import encode
from tabinet.storage.records import read_record, to_record

_PATIENCE = 90


def _stop(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        # A one-file executable runs the game as its child, which would outlive it.
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)], capture_output=True)
    process.terminate()
    process.wait(_PATIENCE)


def _fault(command: Sequence[str | Path], folder: Path, env: Mapping[str, str]) -> str | None:
    home, record = folder / "data", folder / "game.json"
    autosave = home / "autosave.json"
    # The computer moves first, so a move in the autosave needs no pointer.
    sitting = Sitting.start((Player(level="master"), Player()), Rules(), number=1)
    record.write_bytes(encode(to_record(sitting)))
    process = subprocess.Popen([*command, record.name], cwd=folder, env={**env, "TABINET_HOME": str(home)})
    deadline = time.monotonic() + _PATIENCE
    try:
        while process.poll() is None and time.monotonic() < deadline:
            if autosave.exists() and len(read_record(autosave).game.history) >= 2:
                break
            time.sleep(0.5)
        else:
            logs = "".join(log.read_text(encoding="utf-8") for log in home.rglob("*.log"))
            return f"The computer did not play; the exit status is {process.poll()}.\n{logs}"
    finally:
        _stop(process)
    return "".join(log.read_text(encoding="utf-8") for log in home.rglob("*.log")) or None


def fault(command: Sequence[str | Path], env: Mapping[str, str] = os.environ) -> str | None:
    """What went wrong, if anything did."""
    with tempfile.TemporaryDirectory(prefix="Ștefăniță ", ignore_cleanup_errors=True) as folder:
        return _fault(command, Path(folder), env)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if found := fault([Path(word).resolve() if Path(word).is_file() else word for word in sys.argv[1:]]):
        sys.exit(found)
    print("The game opened a record, and the computer played.")
