"""Someone else at the table, who is asked for her name."""

from collections.abc import Callable

from tabinet.people.names import LONGEST_NAME, clean_name
from tabinet.play.sitting import Player
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Entry, Face, Part, Row, TextField, overlay
from tabinet.ui.scene import Scene


class VisitorScene(Scene):
    """A visitor has a name and a picture for the table, but nothing is kept of her results."""

    is_overlay = True

    def __init__(self, app: App, picture: str, seat: Callable[[Player], object]) -> None:
        super().__init__(app)
        self._name, self._picture, self._seat = Entry(limit=LONGEST_NAME), picture, seat

    def build(self) -> Part:
        done = self._done if clean_name(self._name.text) else None
        field = Row(Face(self._picture, 96), TextField(self._name, _("Name"), done, grow=1, name="name"))
        save = Button(_("Done"), "check", done, look="go", name="save")
        return overlay(
            _("What is your name?"), field, Row(Button(_("Cancel"), "cancel", self.back), save, even=True)
        )

    def _done(self) -> None:
        self.app.pop()
        self._seat(Player(clean_name(self._name.text), picture=self._picture))
