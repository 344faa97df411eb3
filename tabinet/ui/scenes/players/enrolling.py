"""Adding a class from the teacher's own list, which she sees before anyone is added."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tabinet.class_list.reading import Choice
from tabinet.people.classes import LONGEST_CLASS_NAME, class_meant
from tabinet.people.matching import already_here, suggested_class
from tabinet.people.profile import Profile
from tabinet.resources.texts import _, ngettext
from tabinet.ui import keyboard
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Checkbox, Entry, Face, Icon, PagedGrid, Part, Row, Text, TextField
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.file_picker import FilePicker
from tabinet.ui.scenes.players.which_list import choose_list


def open_list(app: App, source: Path | str, added: Callable[[str], object], class_name: str) -> None:
    """A file, or pasted text. `added` gets the class's name, once this list's scenes have closed."""
    depth = len(app.scenes)

    def close(class_name: str) -> None:
        while len(app.scenes) > depth or isinstance(app.scene, ListSourceScene):
            app.pop()
        added(class_name)

    def preview(choice: Choice) -> None:
        players = app.store.profiles.with_deleted()
        suggested = suggested_class(players, choice.names, choice.class_name, class_name)
        app.push(PreviewScene(app, choice.names, suggested, close))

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


class PreviewScene(Scene):
    def __init__(
        self, app: App, names: Sequence[str], class_name: str, added: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self.names, self._added = names, added
        self.class_name = Entry(class_name, LONGEST_CLASS_NAME)
        self.unticked: set[int] = set()

    @property
    def players(self) -> list[Profile]:
        return self.app.store.profiles.with_deleted()

    def build(self) -> Part:
        known = already_here(self.players, class_meant(self.players, self.class_name.text), self.names)
        count = len(self.names)
        new = sum(1 for index in range(count) if not known[index] and index not in self.unticked)
        title = ngettext("{count} name in the list", "{count} names in the list", count).format(count=count)
        add = ngettext("Add {count} pupil", "Add {count} pupils", new).format(count=new) if new else _("Done")
        naming = Row(
            Text(_("Class"), "strong"),
            TextField(self.class_name, _("Class"), width=320, name="class", default=True),
            Text(self._advice(sum(map(bool, known))), "small", align="left", grow=1),
            align="centre",
        )
        across, cell = 3 if self.app.settings.large_cards else 4, partial(self._name, known)
        names = PagedGrid(self.bookmark, range(count), cell, across=across, downwards=True, gap="tight")
        foot = Row(Button(add, "check", self._add, look="go", width=380, name="add"), justify="end")
        return self.sheet(title, naming, names, foot, pad="normal")

    def _advice(self, known: int) -> str:
        if known:
            return _("Already here, and not added again: {count}.").format(count=known)
        line = _("Click a name to leave it out.")
        return line if self.class_name.text else _("Give the class a name, such as 2B.") + f" {line}"

    def _name(self, already: Sequence[Profile | None], index: int) -> Part:
        name, box = self.names[index], partial(Checkbox, height=44, name=f"name:{index}")
        if known := already[index]:
            sign = Face(known.portrait, 32) if known.deleted is None else Icon("trash", 22, SOFT_INK)
            return box(name, False, None, sign)
        flip = partial(self.unticked.symmetric_difference_update, {index})
        return box(name, index not in self.unticked, flip)

    def _add(self) -> None:
        app, class_name = self.app, class_meant(self.players, self.class_name.text)
        wanted = [name for index, name in enumerate(self.names) if index not in self.unticked]
        app.store.classes.enrol(class_name, wanted, app.settings.language)
        self._added(class_name)
