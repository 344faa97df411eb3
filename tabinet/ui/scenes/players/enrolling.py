"""Adding a class from the teacher's own list, which she sees before anyone is added."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabinet.class_list.reading import Choice
from tabinet.resources.texts import _
from tabinet.ui import keyboard
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Part, Row, Text
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.file_picker import FilePicker
from tabinet.ui.scenes.players.list_preview import PreviewScene
from tabinet.ui.scenes.players.which_list import choose_list


def open_list(app: App, source: Path | str, added: Callable[[str], object], class_name: str) -> None:
    """A file, or pasted text. `added` gets the class's name, once this list's scenes have closed."""
    depth = len(app.scenes)

    def close(class_name: str) -> None:
        while len(app.scenes) > depth or isinstance(app.scene, ListSourceScene):
            app.pop()
        added(class_name)

    def preview(choice: Choice) -> None:
        compare = partial(
            app.store.classes.compare, choice.names, choice.class_name, class_name, choice.full_names
        )
        remarks = {place: pupil.remark for place, pupil in enumerate(choice.pupils) if pupil.remark}
        app.push(PreviewScene(app, compare, close, remarks))

    choose_list(app, source, preview)


class ListSourceScene(FilePicker):
    def __init__(self, app: App, take_list: Callable[[Path | str], object]) -> None:
        super().__init__(app, finding.class_lists, take_list)
        self._take_list = take_list

    def paste(self, text: str) -> None:
        if text:
            self._take_list(text)
        else:
            self.app.tell(_("First copy the column of names in your list, then paste it here."))

    def build(self) -> Part:
        paste = Button(_("Paste the names"), "paste", lambda: self.paste(keyboard.clipboard()), look="gold")
        line = _("Or choose your list below, or drop it on this window. Only the names are kept.")
        ways = Row(paste, Text(line, "small", align="left", grow=1), gap="wide")
        files = self.listing(_("No spreadsheet or text file was found here."))
        return self.sheet(_("The class list"), ways, files)
