"""A player's name and picture: for a new player, and for one who exists."""

from collections.abc import Iterable, Iterator
from functools import partial

import pygame
from pygame import FRect

from tabinet.people.classes import LONGEST_CLASS_NAME, class_meant, namesakes_of, unused_portrait
from tabinet.people.names import LONGEST_NAME, clean_name
from tabinet.people.portraits import Portrait
from tabinet.people.profile import Profile, guest_needs_an_heir
from tabinet.reports.labels import written_name
from tabinet.resources.texts import _
from tabinet.storage.classes import Classes
from tabinet.ui.app import App
from tabinet.ui.exporting import export
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.deleting import delete
from tabinet.ui.scenes.players.portraits import colour_buttons, picture_buttons
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Widget
from tabinet.ui.widgets.focus import ENTER_KEYS
from tabinet.ui.widgets.page_parts import corner_button
from tabinet.ui.widgets.text_field import TextField


class _Form(Scene):
    has_class_field = True

    def __init__(self, app: App, name: str, class_name: str, portrait: Portrait, own_id: str | None) -> None:
        super().__init__(app)
        self.name, self.class_name, self.portrait, self.own_id = name, class_name, portrait, own_id
        self.classes = Classes(app.store.profiles)

    def save(self) -> None:
        raise NotImplementedError

    def more(self, row: FRect) -> Iterable[Widget]:
        return ()

    @property
    def chosen_class(self) -> str:
        return class_meant(self.app.store.profiles.all(), self.class_name)

    @property
    def classmates(self) -> list[Profile]:
        return [each for each in self.classes.pupils(self.chosen_class) if each.id != self.own_id]

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Name and picture") if self.own_id else _("New player"))
        yield Panel(self.body)
        inner = self.body.inflate(-64, -48)
        yield Drawing(FRect(inner.topleft, (144, 144)), self._draw_portrait)
        yield from self._fields(FRect(inner.x + 172, inner.y, inner.w - 172, 34))
        taken = {(each.picture, each.colour) for each in self.classmates}
        pictures = FRect(inner.x, inner.y + 180, inner.w - 236, 270)
        yield from picture_buttons(pictures, self.portrait, taken, self._choose)
        colours = FRect(inner.right - 196, pictures.y + 52, 196, 196)
        yield Label(FRect(colours.x, pictures.y + 10, colours.w, 34), _("Colour"), 21, bold=True)
        yield from colour_buttons(colours, self.portrait, taken, self._choose)
        yield from self.more(FRect(inner.x, inner.bottom - 72, inner.w - 340, 72))
        done = FRect(inner.right - 310, inner.bottom - 72, 310, 72)
        yield Button(done, _("Done"), "check", look="go", size=28, action=self.save, name="save")

    def _fields(self, words: FRect) -> Iterator[Widget]:
        box = FRect(words.x, words.y + 38, words.w - 236 * self.has_class_field, 62)
        yield Label(FRect(words.topleft, (box.w, words.h)), _("Name"), 23, align="left", bold=True)
        rename = partial(setattr, self, "name")
        yield TextField(box, self.name, rename, limit=LONGEST_NAME, name="name", default=True)
        yield Label(words.move(0, 106), self._remark(), 19, SOFT_INK, align="left")
        if self.has_class_field:
            box, move = FRect(box.right + 16, box.y, 220, box.h), partial(setattr, self, "class_name")
            yield Label(FRect(box.x, words.y, box.w, words.h), _("Class"), 23, align="left", bold=True)
            yield TextField(box, self.class_name, move, _("none"), LONGEST_CLASS_NAME, name="class")

    def _choose(self, portrait: Portrait) -> None:
        self.portrait = portrait
        if not self.app.uses_keys:
            self.focus = "name"

    def _remark(self) -> str:
        name = clean_name(self.name)
        if not name:
            return _("The picture is enough, if you like.")
        if namesakes_of(name, self.classmates):
            return _("Another player has this name. A letter more would tell them apart.")
        return ""

    def _draw_portrait(self, canvas: Canvas, box: FRect) -> None:
        canvas.portrait(":".join(self.portrait), box.center, box.w)

    def type(self, letters: str) -> None:
        """Letters reach the name from any button, except a space, which presses it."""
        if letters.strip() and self.focus != "class":
            self.focus = "name"
        super().type(letters)

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_BACKSPACE and self.focus != "class":
            self.focus = "name"
        if key in ENTER_KEYS and self.name.strip() and isinstance(self.focused, TextField):
            self.save()
        else:
            super().key(key, modifiers)


class NewPlayerScene(_Form):
    """A child who adds herself `plays` at once; a grown-up who adds her stays at the list."""

    def __init__(
        self, app: App, class_name: str = "", portrait: Portrait | None = None, *, plays: bool
    ) -> None:
        super().__init__(
            app, "", class_name, portrait or unused_portrait(app.store.profiles.all(), class_name), None
        )
        self.plays, self.has_class_field = plays, not plays

    def more(self, row: FRect) -> Iterator[Widget]:
        if guest_needs_an_heir(self.app.store.profiles.all()) and not self.class_name:
            line = _("The games and stars of the guest go to this player.")
            yield Label(row, line, 19, SOFT_INK, align="left")

    def save(self) -> None:
        app, before = self.app, self.app.store.profile_id
        profile = app.store.profiles.create(self.name, *self.portrait, self.chosen_class)
        if not self.plays and (before or not profile.was_guest):
            app.store.profiles.choose(before)
        app.apply_settings()
        app.go_home() if self.plays else app.pop()


class EditPlayerScene(_Form):
    def __init__(self, app: App, profile: Profile) -> None:
        super().__init__(app, profile.name, profile.class_name, (profile.picture, profile.colour), profile.id)
        self.profile = profile

    def more(self, row: FRect) -> Iterator[Widget]:
        left, right = columns(row, 2, 16)
        yield Button(left, _("Delete"), "trash", look="danger", action=self._delete, name="delete")
        yield Button(right, _("Export to a file"), "export", action=self._export, name="export")
        yield corner_button(self.app.canvas.stage, _("Progress"), "chart", self._show_progress, "progress")

    def _keep(self) -> None:
        (picture, colour), class_name = self.portrait, self.chosen_class
        self.profile = self.app.store.profiles.edit(
            self.profile.id, name=self.name, picture=picture, colour=colour, class_name=class_name
        )

    def save(self) -> None:
        self._keep()
        self.app.pop()

    def _export(self) -> None:
        self._keep()
        export(self.app, partial(self.app.store.exports.profile, self.profile.id))

    def _show_progress(self) -> None:
        self.save()
        self.app.go.child_report(self.profile)

    def _delete(self) -> None:
        self.app.pop()
        delete(self.app, [self.profile], written_name(self.profile))
