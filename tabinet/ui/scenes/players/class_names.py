"""Turning to another class, and renaming or deleting this one."""

from collections.abc import Callable

from tabinet.people.classes import LONGEST_CLASS_NAME, class_meant
from tabinet.reports.labels import written_class
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Entry, Part, Row, Text, TextField, overlay
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.deleting import delete
from tabinet.ui.scenes.players.roster import class_tabs
from tabinet.ui.scenes.players.same_child import unless_name_is_taken
from tabinet.ui.scenes.players.tasks import ask_about_last_years_tasks


class ClassesScene(Scene):
    is_overlay = True

    def __init__(self, app: App, class_name: str, show: Callable[[str], object]) -> None:
        super().__init__(app)
        self._show = show
        self.class_name, self._typed = class_name, Entry(class_name, LONGEST_CLASS_NAME)

    def build(self) -> Part:
        label, pupils = _("This class's name"), self.app.store.classes.pupils(self.class_name)
        remove = self.closes(delete, self.app, pupils, written_class(self.class_name))
        delete_class = remove if self.class_name else None
        return overlay(
            _("Classes"),
            class_tabs(self.app.store.classes.names() or [""], self.class_name, self._turn_to, most=6),
            Row(Text(label, "strong"), TextField(self._typed, label, width=420, name="name", default=True)),
            Text(_("To start another class, add its list and give it a name of its own."), "small"),
            Row(
                Button(_("Done"), "check", self._rename, look="go", name="save"),
                Button(_("Cancel"), "cancel", self.back),
                Button(_("Delete the class"), "trash", delete_class, look="danger", name="delete"),
                even=True,
            ),
            width=980,
        )

    def _turn_to(self, class_name: str) -> None:
        self.app.pop()
        self._show(class_name)

    def _rename(self) -> None:
        name = class_meant(self.app.store.profiles.all(), self._typed.text, renaming=self.class_name)
        classes = self.app.store.classes

        def rename() -> None:
            classes.rename(self.class_name, name)
            self._turn_to(name)
            ask_about_last_years_tasks(self.app, self.class_name, name)

        others = classes.pupils(name) if name and name != self.class_name else []
        unless_name_is_taken(self.app, name, len(others), rename)
