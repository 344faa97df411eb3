"""A player's name and picture: for a new player, and for one who exists."""

from collections.abc import Iterable, Iterator
from functools import partial

import pygame
from pygame import FRect

from tabinet.resources.texts import _
from tabinet.storage.names import LONGEST_NAME, clean_name
from tabinet.storage.profiles import Profile
from tabinet.ui.app import App
from tabinet.ui.exporting import export
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.roster import picture_buttons, written_name
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Widget
from tabinet.ui.widgets.dialog import Answer, Dialog
from tabinet.ui.widgets.focus import ENTER_KEYS
from tabinet.ui.widgets.text_field import TextField


class _Form(Scene):
    def __init__(self, app: App, name: str, picture: str, own_id: str | None = None) -> None:
        super().__init__(app)
        self.name, self.picture, self.own_id = name, picture, own_id

    def save(self) -> None:
        raise NotImplementedError

    def more(self, row: FRect) -> Iterable[Widget]:
        return ()

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Name and picture") if self.own_id else _("New player"))
        yield Panel(self.body)
        inner = self.body.inflate(-64, -48)
        yield Drawing(FRect(inner.topleft, (144, 144)), self._draw_portrait)
        words = FRect(inner.x + 172, inner.y, inner.w - 172, 34)
        yield Label(words, _("Name"), 23, align="left", bold=True)
        box, rename = FRect(words.x, words.y + 38, words.w, 62), partial(setattr, self, "name")
        yield TextField(box, self.name, rename, limit=LONGEST_NAME, name="name", default=True)
        yield Label(words.move(0, 106), self._remark(), 19, SOFT_INK, align="left")
        pictures = FRect(inner.x, inner.y + 168, inner.w, 304)
        yield from picture_buttons(pictures, self.picture, self._choose)
        yield from self.more(FRect(inner.x, inner.bottom - 72, inner.w - 340, 72))
        done = FRect(inner.right - 310, inner.bottom - 72, 310, 72)
        yield Button(done, _("Done"), "check", look="go", size=28, action=self.save, name="save")

    def _choose(self, picture: str) -> None:
        self.picture = picture
        if not self.app.uses_keys:
            self.focus = "name"

    def _remark(self) -> str:
        name, others = clean_name(self.name).casefold(), self.app.store.profiles.all()
        if not name:
            return _("The picture is enough, if you like.")
        if any(other.name.casefold() == name and other.id != self.own_id for other in others):
            return _("Another player has this name. A letter more would tell them apart.")
        return ""

    def _draw_portrait(self, canvas: Canvas, box: FRect) -> None:
        canvas.portrait(self.picture, box.center, box.w)

    def type(self, letters: str) -> None:
        """Letters reach the name wherever the focus is, except a space, which presses a button."""
        if letters.strip():
            self.focus = "name"
        super().type(letters)

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_BACKSPACE:
            self.focus = "name"
        if key in ENTER_KEYS and self.name.strip() and isinstance(self.focused, TextField):
            self.save()
        else:
            super().key(key, modifiers)


class NewPlayerScene(_Form):
    """A child who adds themselves `plays` at once; a teacher who adds a class stays at the list."""

    def __init__(self, app: App, picture: str = "", *, plays: bool) -> None:
        super().__init__(app, "", picture or app.store.profiles.unused_portrait()[0])
        self.plays = plays

    def more(self, row: FRect) -> Iterator[Widget]:
        if not any(profile.was_guest for profile in self.app.store.profiles.all()):
            line = _("The games and stars of the guest go to this player.")
            yield Label(row, line, 19, SOFT_INK, align="left")

    def save(self) -> None:
        app, before = self.app, self.app.store.profile_id
        profile = app.store.profiles.create(self.name, self.picture)
        if not self.plays and (before or not profile.was_guest):
            app.store.profiles.choose(before)
        app.apply_settings()
        app.go_home() if self.plays else app.pop()


class EditPlayerScene(_Form):
    def __init__(self, app: App, profile: Profile) -> None:
        super().__init__(app, profile.name, profile.picture, profile.id)
        self.profile = profile

    def more(self, row: FRect) -> Iterator[Widget]:
        delete, save = columns(row, 2, 16)
        yield Button(delete, _("Delete"), "trash", look="danger", action=self._delete, name="delete")
        yield Button(save, _("Export to a file"), "export", action=self._export, name="export")

    def _keep(self) -> None:
        self.profile = self.app.store.profiles.edit(self.profile.id, name=self.name, picture=self.picture)

    def save(self) -> None:
        self._keep()
        self.app.pop()

    def _export(self) -> None:
        self._keep()
        export(self.app, partial(self.app.store.exports.profile, self.profile.id))

    def _delete(self) -> None:
        app, profile = self.app, self.profile
        text = _("Deleted: {name}.\nThis player can be brought back at any time, with all their progress.")
        text = text.format(name=written_name(app.store, profile))
        app.store.profiles.delete(profile.id)
        app.apply_settings()
        app.pop()
        undo = Answer(_("Bring back"), "undo", partial(bring_back, app, profile))
        app.push(Dialog(app, text, [Answer(_("OK"), "check", look="go"), undo], icon="trash"))


def bring_back(app: App, profile: Profile) -> None:
    app.store.profiles.restore(profile.id)
    app.apply_settings()  # Whoever played last is the current player again.
