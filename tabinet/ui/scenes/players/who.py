"""Who is playing, by picture."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.storage.profiles import Profile
from tabinet.ui.app import App
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scenes.players.choosing import RosterScene
from tabinet.ui.scenes.players.roster import picture_buttons
from tabinet.ui.widgets.controls import Button, Label, Widget
from tabinet.ui.widgets.page_parts import corner_button


class WhoScene(RosterScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, app.store.profile_id)

    def enter(self) -> None:
        self.marked = self.app.store.profile_id

    def title(self) -> str:
        return _("Who is playing?")

    def nobody(self, box: FRect) -> Iterator[Widget]:
        inner = box.inflate(-64, -48)
        yield Label(FRect(inner.topleft, (inner.w, 56)), _("Choose your own picture!"), 34, bold=True)
        yield from picture_buttons(FRect(inner.x, inner.y + 84, inner.w, 320), "", self.app.go.new_player)
        line = _("The games and stars that you have so far stay yours.")
        yield Label(FRect(inner.x, inner.bottom - 56, inner.w, 48), line, 21, SOFT_INK)

    def choose(self, profile: Profile | None) -> None:
        self.app.store.profiles.choose(profile.id if profile else None)
        self.app.apply_settings()
        self.app.go_home()

    def buttons(self, left: FRect, right: FRect) -> Iterator[Widget]:
        is_first = not self.profiles()
        yield Button(
            left,
            _("New player"),
            "plus",
            look="gold",
            action=self.app.go.new_player,
            name="add",
            default=is_first,
        )
        as_guest = partial(self.choose, None)
        yield Button(right, _("Play as a guest"), "person", look="dark", action=as_guest, name="guest")
        yield corner_button(
            self.app.canvas.stage, _("Manage"), "settings", self.app.go.manage_players, "manage"
        )
