"""Who is playing, by picture."""

from functools import partial

from tabinet.people.portraits import Portrait
from tabinet.people.profile import Profile
from tabinet.resources.texts import _
from tabinet.storage.classes import Classes
from tabinet.ui.app import App
from tabinet.ui.parts import (
    Bookmark,
    Button,
    Panel,
    Part,
    Row,
    Space,
    Text,
)
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.editor import NewPlayerScene
from tabinet.ui.scenes.players.portraits import picture_choice
from tabinet.ui.scenes.players.roster import class_tabs, player_grid

_MANY = 24  # More pictures than this get a wide page.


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
        self._bookmark = Bookmark(pupils.index(current) if current in pupils else 0)
        self._follows_classes = class_name is None and current is None

    def enter(self) -> None:
        self.classes.tell_apart()
        names = self.classes.names() or [""]
        if self.class_name not in names or self._follows_classes:
            self.class_name, self._follows_classes = names[0], False

    def build(self) -> Part:
        app, names, pupils = self.app, self.classes.names(), self.classes.pupils(self.class_name)
        players = player_grid(
            self._bookmark,
            pupils,
            partial(play_as, app),
            [app.store.profile_id],
            large_text=app.settings.large_cards,
        )
        manage = partial(app.go.manage_players, self.class_name)
        return self.page(
            _("Who is playing?"),
            players if pupils else self._first_pictures(),
            Row(
                Button(_("New player"), "plus", self._add, look="gold", name="add", default=not pupils),
                class_tabs(names, self.class_name, self._show, most=3) if len(names) > 1 else Space(),
                Button(
                    _("Play as a guest"), "person", partial(play_as, app, None), look="dark", name="guest"
                ),
            ),
            corner=Button(_("Manage"), "lock", manage, look="dark", name="manage"),
            wide=len(pupils) > _MANY,
        )

    def _first_pictures(self) -> Part:
        return Panel(
            Text(_("Choose your own picture!"), "title"),
            picture_choice(None, (), self._add, 330),
            Text(_("The games and stars that you have so far stay yours."), "small"),
            gap="wide",
            grow=1,
        )

    def _show(self, class_name: str) -> None:
        self.class_name, self._bookmark.index = class_name, 0

    def _add(self, portrait: Portrait | None = None) -> None:
        self.app.push(NewPlayerScene(self.app, self.class_name, portrait, plays=True))
