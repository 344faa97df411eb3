"""Files that leave the game: saying where they are, and handing them to the system's own programs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread

from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.ui.app import App
from tabinet.ui.other_programs import launch
from tabinet.ui.parts.dialog import Answer


def export(app: App, write: Callable[[], Path]) -> None:
    """Write a file and say where it is, or why it could not be written."""
    try:
        path = write()
    except RecordError as error:
        app.tell(str(error), "warning")
    else:
        tell_saved(app, path)


def tell_saved(app: App, path: Path, *more: Answer) -> None:
    text = _("Saved as {name}\nin the folder {folder}").format(name=path.name, folder=path.parent)
    open_folder = Answer(_("Open the folder"), "folder", partial(open_with_system, app, path.parent))
    app.tell(text, "export", open_folder, *more)


def open_with_system(app: App, path: Path) -> None:
    """Returns at once: the system's opener may run for as long as the program that it starts."""
    failure = _("No program on this computer could open {path}").format(path=path)

    def run() -> None:
        if not launch(path.absolute()):
            app.store.add_notice(failure)

    Thread(target=run, daemon=True).start()
