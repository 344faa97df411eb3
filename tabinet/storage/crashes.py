"""The log of an unexpected error."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from tabinet.storage.disk import write_new
from tabinet.version import VERSION


def log_crash(home: Path | None, error: BaseException) -> Path | None:
    """Write the log in the data folder, or failing that in the temporary one, and say where."""
    heading = f"Tabinet {VERSION}, Python {sys.version.split()[0]}, {sys.platform}\n\n"
    data = (heading + "".join(traceback.format_exception(error))).encode(errors="backslashreplace")
    stem = time.strftime("tabinet-error-%Y-%m-%d-%H%M%S")
    if home:
        with suppress(OSError):
            return write_new(home / "logs", stem, ".log", data)
    with suppress(OSError):
        with tempfile.NamedTemporaryFile(suffix=".log", prefix=f"{stem}-", delete=False) as file:
            file.write(data)
        return Path(file.name)
    return None
