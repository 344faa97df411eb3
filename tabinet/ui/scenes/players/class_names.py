"""Turning to another class, and renaming or deleting this one."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from tabinet.people.classes import LONGEST_CLASS_NAME, class_meant
from tabinet.reports.labels import written_class
from tabinet.resources.texts import _
from tabinet.storage.classes import Classes
from tabinet.ui.app import App
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.deleting import delete
from tabinet.ui.scenes.players.roster import class_tabs
from tabinet.ui.widgets.controls import Button, Label, Panel, Widget
from tabinet.ui.widgets.text_field import TextField


class ClassesScene(Scene):
    is_overlay = True

    def __init__(self, app: App, class_name: str, show: Callable[[str], object]) -> None:
        super().__init__(app)
        self.classes, self._show = Classes(app.store.profiles), show
        self.class_name = self.typed = class_name

    def build(self) -> Iterator[Widget]:
        box = box_at(self.app.canvas.box.center, 980, 420)
        inner = box.inflate(-56, -48)
        yield Panel(box)
        yield Label(FRect(inner.topleft, (inner.w, 44)), _("Classes"), 30, bold=True)
        names = self.classes.names() or [""]
        yield from class_tabs(
            FRect(inner.x, inner.y + 56, inner.w, 60), names, self.class_name, self._turn_to
        )
        row = FRect(inner.x, inner.y + 150, inner.w, 60)
        yield Label(FRect(row.topleft, (290, row.h)), _("This class's name"), 23, align="right", bold=True)
        field, change = FRect(row.x + 306, row.y, 420, row.h), partial(setattr, self, "typed")
        yield TextField(field, self.typed, change, limit=LONGEST_CLASS_NAME, name="name", default=True)
        line = _("To start another class, add its list and give it a name of its own.")
        yield Label(FRect(inner.x, row.bottom + 12, inner.w, 40), line, 20, SOFT_INK)
        done, cancel, remove = columns(FRect(inner.x, inner.bottom - 64, inner.w, 64), 3)
        yield Button(done, _("Done"), "check", look="go", action=self._rename, name="save")
        yield Button(cancel, _("Cancel"), "cancel", action=self.back, name="cancel")
        action = self._delete if self.class_name else None
        yield Button(remove, _("Delete the class"), "trash", look="danger", action=action, name="delete")

    def _turn_to(self, class_name: str) -> None:
        self.app.pop()
        self._show(class_name)

    def _rename(self) -> None:
        name = class_meant(self.app.store.profiles.all(), self.typed, renaming=self.class_name)
        self.classes.rename(self.class_name, name)
        self._turn_to(name)

    def _delete(self) -> None:
        self.app.pop()
        delete(self.app, self.classes.pupils(self.class_name), written_class(self.class_name))
