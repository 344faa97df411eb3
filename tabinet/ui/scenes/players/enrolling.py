"""Adding a class from the teacher's own list, which she sees before anyone is added."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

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
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import cells, rows
from tabinet.ui.render.theme import GREEN, INK, SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.file_picker import FilePicker
from tabinet.ui.scenes.players.roster import above_foot
from tabinet.ui.widgets.controls import Button, Label, Panel, Widget
from tabinet.ui.widgets.page_parts import explained_button
from tabinet.ui.widgets.paging import Pager
from tabinet.ui.widgets.text_field import TextField

Added = Callable[[str], object]  # Gets the class's name, once the list's scenes have closed.

_ACROSS, _DOWN = 4, 9
_CHOICES_ON_A_PAGE = 5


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

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("The class list"))
        yield Panel(self.body)
        inner = self.body.inflate(-48, -36)
        paste = FRect(inner.topleft, (340, 64))
        yield Button(
            paste,
            _("Paste the names"),
            "paste",
            look="gold",
            action=lambda: self.paste(keyboard.clipboard()),
            name="paste",
        )
        line = _("Or choose your list below, or drop it on this window. Only the names are kept.")
        yield Label(
            FRect(paste.right + 24, inner.y, inner.w - paste.w - 24, 64), line, 21, SOFT_INK, align="left"
        )
        yield from self.picker.widgets(FRect(inner.x, inner.y + 80, inner.w, inner.h - 80))


class ColumnScene(Scene):
    def __init__(self, app: App, found: ClassList, added: Added, class_name: str) -> None:
        super().__init__(app)
        self._found, self._added, self._class_name = found, added, class_name
        self.pager = Pager(_CHOICES_ON_A_PAGE)

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Which are the pupils' names?"))
        yield Panel(self.body)
        page, foot = above_foot(self.body.inflate(-48, -48))
        shown = self.pager.shown(self._found.choices)
        for index, (place, choice) in enumerate(zip(rows(page, _CHOICES_ON_A_PAGE, 8), shown, strict=False)):
            first = ", ".join(choice.names[:3]) + "…" * (len(choice.names) > 3)
            line = _("Column {place}").format(place=choice.place)
            yield explained_button(
                place, first, line, "table", partial(self._choose, choice), f"column:{index}"
            )
        yield from self.pager.buttons(foot, self._found.choices)

    def _choose(self, choice: Choice) -> None:
        found = self._found._replace(choices=(choice,))
        self.app.push(PreviewScene(self.app, found, self._added, self._class_name))


class PreviewScene(Scene):
    def __init__(self, app: App, found: ClassList, added: Added, class_name: str) -> None:
        super().__init__(app)
        self.names, self._added = found.names, added
        self.class_name = suggested_class(self.players, self.names, found.class_name, class_name)
        self.unticked: set[int] = set()
        self.pager = Pager(_ACROSS * _DOWN)

    @property
    def players(self) -> list[Profile]:
        return self.app.store.profiles.with_deleted()

    def build(self) -> Iterator[Widget]:
        known = already_here(self.players, class_meant(self.players, self.class_name), self.names)
        count = len(self.names)
        title = ngettext("{count} name in the list", "{count} names in the list", count).format(count=count)
        yield from self.heading(title)
        yield Panel(self.body)
        inner = self.body.inflate(-40, -32)
        yield Label(FRect(inner.topleft, (90, 56)), _("Class"), 23, align="left", bold=True)
        field, rename = FRect(inner.x + 90, inner.y, 330, 56), partial(setattr, self, "class_name")
        yield TextField(field, self.class_name, rename, limit=LONGEST_CLASS_NAME, name="class", default=True)
        line = _("Click a name to leave it out.")
        if not self.class_name:
            line = _("Give the class a name, such as 2B.") + f" {line}"
        if here := sum(map(bool, known)):
            line = _("Already here, and not added again: {count}.").format(count=here)
        yield Label(
            FRect(field.right + 24, inner.y, inner.right - field.right - 24, 56),
            line,
            21,
            SOFT_INK,
            align="left",
        )
        places = cells(FRect(inner.x, inner.y + 68, inner.w, inner.h - 144), _ACROSS, _DOWN, 4)
        shown = self.pager.shown(range(count))
        down = -(-len(shown) // _ACROSS) if len(shown) > _DOWN else _DOWN
        for order, index in enumerate(shown):
            yield self._name_button(places[order % down * _ACROSS + order // down], index, known[index])
        new = sum(1 for index in range(count) if not known[index] and index not in self.unticked)
        label = (
            ngettext("Add {count} pupil", "Add {count} pupils", new).format(count=new) if new else _("Done")
        )
        foot = FRect(inner.x, inner.bottom - 64, inner.w, 64)
        yield from self.pager.buttons(FRect(foot.topleft, (340, foot.h)), self.names)
        box = FRect(foot.right - 380, foot.y, 380, foot.h)
        yield Button(box, label, "check", look="go", size=26, action=self._add, name="add")

    def _name_button(self, box: FRect, index: int, known: Profile | None) -> Button:
        is_ticked = not known and index not in self.unticked

        def paint(canvas: Canvas, face: FRect) -> None:
            mark = (face.x + 21, face.centery)
            if known and known.deleted is None:
                canvas.portrait(known.portrait, mark, 32)
            else:
                icon = "trash" if known else "check" if is_ticked else "cancel"
                canvas.icon(icon, mark, 22, GREEN if is_ticked else SOFT_INK)
            words = FRect(face.x + 42, face.y, face.w - 46, face.h)
            canvas.text(
                self.names[index], words, 19, INK if is_ticked else SOFT_INK, align="left", may_cut=True
            )

        toggle = None if known else partial(self.unticked.symmetric_difference_update, {index})
        return Button(
            box, look="plain" if is_ticked else "paper", paint=paint, action=toggle, name=f"name:{index}"
        )

    def type(self, letters: str) -> None:
        if letters.strip():
            self.focus = "class"
        super().type(letters)

    def _add(self) -> None:
        app, class_name = self.app, class_meant(self.players, self.class_name)
        wanted = [name for index, name in enumerate(self.names) if index not in self.unticked]
        Classes(app.store.profiles).enrol(class_name, wanted, app.settings.language)
        while isinstance(app.scene, ListSourceScene | ColumnScene | PreviewScene):
            app.pop()
        self._added(class_name)
