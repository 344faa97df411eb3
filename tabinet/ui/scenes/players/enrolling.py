"""Adding a class from the teacher's own list, which she sees before anyone is added."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabinet.class_list.columns import Choice
from tabinet.class_list.reading import ClassList, pasted_class_list, read_class_list
from tabinet.people.classes import LONGEST_CLASS_NAME, class_meant
from tabinet.people.enrolment import already_here, suggested_class
from tabinet.people.profile import Profile
from tabinet.resources.texts import _, ngettext
from tabinet.storage.classes import Classes
from tabinet.storage.errors import RecordError
from tabinet.ui import keyboard
from tabinet.ui.app import App
from tabinet.ui.parts import (
    Bookmark,
    Button,
    Entry,
    Face,
    Icon,
    Look,
    Name,
    PagedGrid,
    Panel,
    Part,
    Pressable,
    Row,
    Text,
    TextField,
    Tile,
)
from tabinet.ui.render.theme import GREEN, INK, SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.file_picker import FilePicker

Added = Callable[[str], object]  # Gets the class's name, once the list's scenes have closed.


def open_list(app: App, source: Path | str, added: Added, class_name: str = "") -> None:
    """A file, or pasted text."""
    try:
        found = read_class_list(source) if isinstance(source, Path) else pasted_class_list(source)
    except RecordError as error:
        app.tell(str(error), "warning")
        return
    if len(found.choices) > 1:
        app.push(ColumnScene(app, found, added, class_name))
    else:
        app.push(PreviewScene(app, found, added, class_name))


class ListSourceScene(Scene):
    def __init__(self, app: App, added: Added, class_name: str) -> None:
        super().__init__(app)
        self._added, self._class_name = added, class_name
        nothing = _("No .xlsx, .csv or .txt file was found here.")
        self.picker = FilePicker(app, finding.class_lists, self.paste, nothing)

    def enter(self) -> None:
        self.picker.look_again()

    def paste(self, text: Path | str) -> None:
        if text:
            open_list(self.app, text, self._added, self._class_name)
        else:
            self.app.tell(_("First copy the column of names in your list, then paste it here."))

    def build(self) -> Part:
        paste = Button(
            _("Paste the names"), "paste", lambda: self.paste(keyboard.clipboard()), look="gold", name="paste"
        )
        line = _("Or choose your list below, or drop it on this window. Only the names are kept.")
        ways = Row(paste, Text(line, "small", align="left", grow=1), gap="wide")
        return self.page(_("The class list"), Panel(ways, self.picker.part(), grow=1))


class ColumnScene(Scene):
    def __init__(self, app: App, found: ClassList, added: Added, class_name: str) -> None:
        super().__init__(app)
        self._found, self._added, self._class_name = found, added, class_name
        self._bookmark = Bookmark()

    def build(self) -> Part:
        columns = PagedGrid(self._bookmark, range(len(self._found.choices)), self._column, down=5)
        return self.page(_("Which are the pupils' names?"), Panel(columns, grow=1))

    def _column(self, index: int) -> Part:
        choice = self._found.choices[index]
        first = ", ".join(choice.names[:3]) + "…" * (len(choice.names) > 3)
        line, choose = _("Column {place}").format(place=choice.place), partial(self._choose, choice)
        return Tile(first, Icon("table", 36), choose, line, wide=True, may_cut=True, name=f"column:{index}")

    def _choose(self, choice: Choice) -> None:
        found = self._found._replace(choices=(choice,))
        self.app.push(PreviewScene(self.app, found, self._added, self._class_name))


class PreviewScene(Scene):
    def __init__(self, app: App, found: ClassList, added: Added, class_name: str) -> None:
        super().__init__(app)
        self.names, self._added = found.names, added
        suggested = suggested_class(self.players, self.names, found.class_name, class_name)
        self.class_name = Entry(suggested, LONGEST_CLASS_NAME)
        self.unticked: set[int] = set()
        self._bookmark = Bookmark()

    @property
    def players(self) -> list[Profile]:
        return self.app.store.profiles.with_deleted()

    def build(self) -> Part:
        known = already_here(self.players, class_meant(self.players, self.class_name.text), self.names)
        count = len(self.names)
        new = sum(1 for index in range(count) if not known[index] and index not in self.unticked)
        title = ngettext("{count} name in the list", "{count} names in the list", count).format(count=count)
        add = ngettext("Add {count} pupil", "Add {count} pupils", new).format(count=new) if new else _("Done")
        panel = Panel(
            Row(
                Text(_("Class"), "strong"),
                TextField(self.class_name, _("Class"), width=320, name="class", default=True),
                Text(self._advice(sum(map(bool, known))), "small", align="left", grow=1),
                align="centre",
            ),
            PagedGrid(
                self._bookmark,
                range(count),
                lambda index: self._name(index, known[index]),
                across=3 if self.app.settings.large_cards else 4,
                gap="tight",
            ),
            Row(Button(add, "check", self._add, look="go", width=380, name="add"), justify="end"),
            pad="normal",
            grow=1,
        )
        return self.page(title, panel)

    def _advice(self, known: int) -> str:
        if known:
            return _("Already here, and not added again: {count}.").format(count=known)
        line = _("Click a name to leave it out.")
        return line if self.class_name.text else _("Give the class a name, such as 2B.") + f" {line}"

    def _name(self, index: int, known: Profile | None) -> Part:
        is_ticked, name = not known and index not in self.unticked, self.names[index]
        sign: Part = Icon("check", 22, GREEN) if is_ticked else Icon("cancel", 22, SOFT_INK)
        if known:
            sign = Face(known.portrait, 32) if known.deleted is None else Icon("trash", 22, SOFT_INK)
        words = Name(name, "small", INK if is_ticked else SOFT_INK, align="left", grow=1)
        toggle = None if known else partial(self.unticked.symmetric_difference_update, {index})
        look: Look = "plain" if is_ticked else "paper"
        button = Pressable(
            Row(sign, words, gap="tight"), name, toggle, look=look, height=44, name=f"name:{index}"
        )
        if toggle:
            button.role, button.state = "switch", "on" if is_ticked else "off"
        return button

    def _add(self) -> None:
        app, class_name = self.app, class_meant(self.players, self.class_name.text)
        wanted = [name for index, name in enumerate(self.names) if index not in self.unticked]
        Classes(app.store.profiles).enrol(class_name, wanted, app.settings.language)
        while isinstance(app.scene, ListSourceScene | ColumnScene | PreviewScene):
            app.pop()
        self._added(class_name)
