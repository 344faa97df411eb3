"""Who is playing, by picture."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.people.portraits import Portrait
from tabinet.people.profile import Profile
from tabinet.resources.texts import _
from tabinet.storage.classes import Classes
from tabinet.ui.app import App
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.editor import NewPlayerScene
from tabinet.ui.scenes.players.portraits import picture_buttons
from tabinet.ui.scenes.players.roster import CLASS_SIZE, above_foot, class_tabs, tiles
from tabinet.ui.widgets.controls import Button, Label, Panel, Widget
from tabinet.ui.widgets.page_parts import corner_button
from tabinet.ui.widgets.paging import Pager

_MANY, _WIDEST = 24, 1240  # So many pictures get the width of the window, up to this.


def play_as(app: App, profile: Profile | None) -> None:
    app.store.profiles.choose(profile.id if profile else None)
    app.apply_settings()
    app.go_home()


class WhoScene(Scene):
    def __init__(self, app: App, class_name: str | None = None) -> None:
        super().__init__(app)
        self.classes, current = Classes(app.store.profiles), app.store.profile
        self.class_name = current.class_name if class_name is None and current else class_name or ""
        pupils = self.classes.pupils(self.class_name)
        self.pager = Pager(CLASS_SIZE, pupils.index(current) // CLASS_SIZE if current in pupils else 0)
        self._follows_classes = class_name is None and current is None

    def enter(self) -> None:
        self.classes.tell_apart()
        names = self.classes.names() or [""]
        if self.class_name not in names or self._follows_classes:
            self.class_name, self._follows_classes = names[0], False

    def build(self) -> Iterator[Widget]:
        app, names, pupils = self.app, self.classes.names(), self.classes.pupils(self.class_name)
        yield from self.heading(_("Who is playing?"))
        room, foot = above_foot(self.body)
        if len(pupils) > _MANY:
            room = box_at(room.center, min(app.canvas.box.w - 80, _WIDEST), room.h)
        if len(names) > 1:
            yield from class_tabs(foot.inflate(-496, 0), names, self.class_name, self._show)
        if pupils:
            yield from tiles(
                app.canvas, room, pupils, self.pager, partial(play_as, app), [app.store.profile_id]
            )
        else:
            yield from self._first_pictures(room)
        left, right = FRect(foot.topleft, (240, foot.h)), FRect(foot.right - 240, foot.y, 240, foot.h)
        yield Button(
            left, _("New player"), "plus", look="gold", action=self._add, name="add", default=not pupils
        )
        as_guest = partial(play_as, app, None)
        yield Button(right, _("Play as a guest"), "person", look="dark", action=as_guest, name="guest")
        manage = partial(app.go.manage_players, self.class_name)
        yield corner_button(app.canvas.stage, _("Manage"), "lock", manage, "manage")

    def _first_pictures(self, box: FRect) -> Iterator[Widget]:
        yield Panel(box)
        inner = box.inflate(-64, -48)
        yield Label(FRect(inner.topleft, (inner.w, 56)), _("Choose your own picture!"), 34, bold=True)
        yield from picture_buttons(FRect(inner.x, inner.y + 84, inner.w, 320), None, (), self._add)
        line = _("The games and stars that you have so far stay yours.")
        yield Label(FRect(inner.x, inner.bottom - 56, inner.w, 48), line, 21, SOFT_INK)

    def _show(self, class_name: str) -> None:
        self.class_name, self.pager.number = class_name, 0

    def _add(self, portrait: Portrait | None = None) -> None:
        self.app.push(NewPlayerScene(self.app, self.class_name, portrait, plays=True))
