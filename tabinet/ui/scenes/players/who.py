"""Who is playing, by picture."""

from functools import partial

from tabinet.people.classes import is_whole_class
from tabinet.people.profile import Profile
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Part, Row, Space
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.joining import JoiningScene, ways_to_join
from tabinet.ui.scenes.players.roster import class_tabs, player_grid
from tabinet.ui.scenes.setup.welcome import question

_MANY = 24  # More pictures than this get a wide page.


def play_as(app: App, profile: Profile | None) -> None:
    app.store.profiles.choose(profile.id if profile else None)
    app.apply_settings()
    app.go_home()


class WhoScene(Scene):
    def __init__(self, app: App, class_name: str | None = None) -> None:
        super().__init__(app)
        classes, current = app.store.classes, app.store.profile
        if class_name is None:
            class_name = current.class_name if current else next(iter(classes.names()), "")
        self._has_grown_up_guest = False
        self.class_name, pupils = class_name, classes.pupils(class_name)
        self.bookmark.index = pupils.index(current) if current in pupils else 0

    def enter(self) -> None:
        self.app.store.classes.tell_apart()
        self._has_grown_up_guest = self.app.store.has_grown_up_guest
        names = self.app.store.classes.names() or [""]
        if self.class_name not in names:
            self.class_name = names[0]
        if not self.app.store.profiles.all():
            self.app.voice.say(question())

    def show(self, class_name: str) -> None:
        self.class_name, self.bookmark.index = class_name, 0
        self.refresh()

    def build(self) -> Part:
        store, choose = self.app.store, partial(play_as, self.app)
        names, pupils = store.classes.names(), store.classes.pupils(self.class_name)
        manage = partial(self.app.go.manage_players, self.class_name)
        as_guest = partial(choose, None)
        is_guest_listed = self._has_grown_up_guest and pupils and not self.class_name
        grid = player_grid(
            self, pupils, choose, [store.profile_id], choose_guest=as_guest if is_guest_listed else None
        )
        guest = Button(_("Play as a guest"), "person", as_guest, look="dark", name="guest")
        # Whoever adds herself is in no class: a class's pupils are added behind the gate.
        add = Button(_("New player"), "plus", self.opens(JoiningScene), look="gold", name="add")
        return self.page(
            _("Who is playing?"),
            grid if pupils else ways_to_join(self.app),
            Row(
                add if pupils and not is_whole_class(pupils) else None,
                class_tabs(names, self.class_name, self.show, most=3) if len(names) > 1 else Space(),
                None if is_guest_listed else guest,
            ),
            corner=Button(_("Manage"), "lock", manage, look="dark", name="manage"),
            wide=len(pupils) > _MANY,
        )
