"""Someone gets a name and a picture where she sits down. The picture is enough."""

from collections.abc import Callable, Iterable
from functools import partial

from tabinet.people.names import LONGEST_NAME, clean_name
from tabinet.people.portraits import PICTURES, in_a_free_colour, picture_name
from tabinet.play.companies import renamed
from tabinet.play.identity import player_of
from tabinet.play.sitting import Player
from tabinet.resources.lines import spoken
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Entry, Face, Grid, Part, Row, Text, TextField, overlay
from tabinet.ui.parts.buttons import Ticked
from tabinet.ui.scene import Scene

Seat = Callable[[Player], object]


class IntroducingScene(Scene):
    """`others` are at the table or known here. Whoever is new gets a picture that none of them has."""

    is_overlay = True

    def __init__(
        self, app: App, player: Player, others: Iterable[Player], keep: Callable[[str, str], object]
    ) -> None:
        super().__init__(app)
        in_use = [self._picture_of(other) for other in others]
        self._picture = self._picture_of(player) or min(PICTURES, key=in_use.count)
        self._name, self._keep = Entry(player.name, LONGEST_NAME), keep

    def _picture_of(self, player: Player) -> str:
        return self.app.picture_of(player).partition(":")[0]

    def enter(self) -> None:
        if self.app.is_learner:
            self.app.voice.say(spoken("Choose your own picture!"))

    def build(self) -> Part:
        called = picture_name(self._picture).text
        field = TextField(self._name, _("Name"), self._done, called, grow=1, name="name", default=True)
        save = Button(_("Done"), "check", self._done, look="go", size="large", name="save")
        return overlay(
            _("What is your name?"),
            Row(Face(self._picture, 96), field),
            Text(_("The picture is enough, if you like."), "small"),
            Grid(map(self._choice, PICTURES), across=6, height=200),
            Row(Button(_("Cancel"), "cancel", self.back), save, even=True),
        )

    def _choice(self, picture: str) -> Part:
        choose, label = partial(self._choose, picture), picture_name(picture).text
        return Ticked(
            Face(picture), label, choose, chosen=picture == self._picture, name=f"picture:{picture}"
        )

    def _choose(self, picture: str) -> None:
        self._picture = picture
        if not self.app.uses_keys:
            self.focus = "name"

    def _done(self) -> None:
        self.app.pop()
        self._keep(clean_name(self._name.text), self._picture)


def introduce_visitor(app: App, others: Iterable[Player], seat: Seat) -> None:
    app.push(
        IntroducingScene(app, Player(), others, lambda name, picture: seat(Player(name, picture=picture)))
    )


def introduce_guest(app: App, others: Iterable[Player], seat: Seat) -> None:
    """He has played here without a name. He becomes a player, and keeps his games."""

    def keep(name: str, picture: str) -> None:
        store = app.store
        taken = {(each.picture, each.colour) for each in store.profiles.all()}
        portrait, is_child = in_a_free_colour(picture, None, taken), store.needs(None).is_learner
        profile = store.add_player(name, portrait, is_child=is_child, plays=False)
        app.apply_settings()
        seat(player_of(profile))

    app.push(IntroducingScene(app, Player(), others, keep))


def rename(app: App, player: Player, others: Iterable[Player], seat: Seat) -> None:
    """A stored player changes for good, and a visitor keeps her results."""
    store, profile = app.store, app.store.profiles.get(player.profile)

    def keep(name: str, picture: str) -> None:
        if not profile:
            seat(renamed(player, name, picture))
            return
        taken = {(each.picture, each.colour) for each in store.profiles.all() if each.id != profile.id}
        _picture, colour = in_a_free_colour(picture, profile.colour, taken)
        seat(player_of(store.profiles.edit(profile.id, name=name, picture=picture, colour=colour)))

    if player == store.identity.player == Player() and store.guest_can_be_named:
        introduce_guest(app, others, seat)
    else:
        app.push(IntroducingScene(app, player, others, keep))
