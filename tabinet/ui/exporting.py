"""Files that leave the game: saying where they are, and handing them to the system's own programs."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread

from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.ui.app import App
from tabinet.ui.widgets.dialog import Answer, Dialog


def export(app: App, write: Callable[[], Path], *, opens: bool = False) -> None:
    """Write a file and say where it is, or why it could not be written."""
    try:
        path = write()
    except RecordError as error:
        app.tell(str(error), "warning")
        return
    text = _("Saved as {name}\nin the folder {folder}").format(name=path.name, folder=path.parent)
    answers = [
        Answer(_("All right"), "check", look="go"),
        Answer(_("Open the folder"), "folder", partial(open_with_system, app, path.parent)),
    ]
    app.push(Dialog(app, text, answers, icon="export"))
    if opens:
        open_with_system(app, path)


def open_with_system(app: App, path: Path) -> None:
    """Returns at once: the system's opener may run for as long as the program that it starts."""
    failure = _("No program on this computer could open {path}").format(path=path)

    def run() -> None:
        if not launch(path.absolute()):
            app.store.add_notice(failure)

    Thread(target=run, daemon=True).start()


def launch(path: Path) -> bool:
    """Wait for the system to open a file or a folder, and say whether it did."""
    from subprocess import DEVNULL, call

    try:
        if sys.platform == "win32":
            os.startfile(path)
            return True
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(path)]
        environment = _users_environment()
        return not call(
            command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, env=environment, start_new_session=True
        )
    except OSError:
        return False


def _users_environment() -> dict[str, str]:
    """An executable points the loader at its own libraries, which would break a browser."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
