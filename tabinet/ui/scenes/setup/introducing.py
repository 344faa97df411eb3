"""Someone gets a name and a picture where she sits down, and so becomes a player of this computer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from tabinet.people.classes import namesakes_of
from tabinet.people.names import LONGEST_NAME, clean_name
from tabinet.people.portraits import PICTURES, Portrait, in_a_free_colour, picture_name
from tabinet.people.profile import Profile
from tabinet.play.identity import player_of
from tabinet.play.sitting import Player
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import (
    Button,
    Column,
    Entry,
    Face,
    Grid,
    Part,
    Picture,
    Row,
    Text,
    TextField,
    Tile,
    overlay,
)
from tabinet.ui.parts.buttons import Ticked
from tabinet.ui.scene import Scene

Seat = Callable[[Player], object]


class NamingScene(Scene):
    """For a stored player, or for the guest, who becomes one and keeps his games."""

    is_overlay = True

    def __init__(self, app: App, player: Player, seat: Seat, known: Sequence[Player] = ()) -> None:
        """Whoever is new gets a picture that nobody stored or `known` has."""
        super().__init__(app)
        self._player, self._seat, self._known = player, seat, known
        self._others = [each for each in app.store.profiles.all() if each.id != player.profile]
        in_use = [self._picture_of(each) for each in {*known, *map(player_of, self._others)}]
        self._picture = self._picture_of(player) or min(PICTURES, key=in_use.count)
        self._name = Entry(player.name, LONGEST_NAME)

    def _picture_of(self, player: Player) -> str:
        return self.app.picture_of(player).partition(":")[0]

    def enter(self) -> None:
        if self.app.is_learner:
            self.app.voice.say(self._question())

    def _question(self) -> Line:
        return spoken("Choose your own picture!")

    def build(self) -> Part:
        called = picture_name(self._picture).text
        field = TextField(self._name, _("Name"), self._submit, called, grow=1, name="name", default=True)
        remark = _("The picture is enough, if you like.")
        if self._namesakes():
            remark = _("Another player has this name. A letter more would tell them apart.")
        return overlay(
            _("What is your name?"),
            Row(Face(self._picture, 96), Column(field, Text(remark, "small", lines=1), gap="tight", grow=1)),
            Grid(map(self._choice, PICTURES), across=6, height=180),
            self._answers(),
            width=860,
        )

    def _answers(self) -> Part:
        save = Button(_("Done"), "check", self._submit, look="go", size="large", name="save")
        return Row(Button(_("Cancel"), "cancel", self.back), save, even=True)

    def _namesakes(self) -> list[Profile]:
        return namesakes_of(
            clean_name(self._name.text), (each for each in self._others if not each.class_name)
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

    def _portrait(self, colour: str | None = None) -> Portrait:
        return in_a_free_colour(self._picture, colour, {(each.picture, each.colour) for each in self._others})

    def _submit(self) -> None:
        store, name = self.app.store, self._name.text
        if profile := store.profiles.get(self._player.profile):
            picture, colour = self._portrait(profile.colour)
            profile = store.profiles.edit(profile.id, name=name, picture=picture, colour=colour)
        else:
            profile = store.add_player(
                name, self._portrait(), is_child=store.needs(None).is_learner, plays=False
            )
            self.app.apply_settings()
        self._sit_down(player_of(profile))

    def _sit_down(self, player: Player) -> None:
        self.app.pop()
        self._seat(player)


class NewcomerScene(NamingScene):
    """She says whether she is a child or a grown-up, unless she is only visiting."""

    def _question(self) -> Line:
        return super()._question() + spoken("A child, or a grown-up?")

    def _meant(self) -> list[Player]:
        return [player for player in map(player_of, self._namesakes()) if player in self._known]

    def _answers(self) -> Part:
        """A name that is known here leads to its player, so that nobody is stored twice."""
        tile = partial(Tile, wide=True, look="gold", may_cut=True)
        people = [
            tile(
                player.name, Face(self.app.picture_of(player), 72), partial(self._sit_down, player), name=name
            )
            for player, name in zip(self._meant(), ("namesake", "namesake:2"), strict=False)
        ] or [
            tile(
                _("A child"),
                Picture("people/children", 72),
                partial(self._store, is_child=True),
                name="child",
            ),
            tile(
                _("A grown-up"),
                Picture("people/grown-ups", 72),
                partial(self._store, is_child=False),
                name="adult",
            ),
        ]
        visit = Button(_("Only visiting"), "person", self._visit, name="visiting")
        others = Row(Button(_("Cancel"), "cancel", self.back), visit, even=True)
        return Column(Row(people, even=True), others, gap="tight")

    def _submit(self) -> None:
        """Enter leads to the question, and does not answer it."""
        self.focus = "namesake" if self._meant() else "child"

    def _store(self, *, is_child: bool) -> None:
        name = clean_name(self._name.text)
        profile = self.app.store.add_companion(
            name, self._portrait(), is_child=is_child, was_visitor=self._player.name or name
        )
        self._sit_down(player_of(profile))

    def _visit(self) -> None:
        self._sit_down(replace(self._player, name=clean_name(self._name.text), picture=self._picture))


def introduce(app: App, known: Iterable[Player], seat: Seat) -> None:
    app.push(NewcomerScene(app, Player(), seat, list(known)))


def introduce_guest(app: App, seat: Seat) -> None:
    app.push(NamingScene(app, Player(), seat))


def rename(app: App, player: Player, known: Iterable[Player], seat: Seat) -> None:
    """It is kept at once. A visitor who becomes a player brings her wins along."""
    store = app.store
    is_guest = player == store.identity.player == Player() and store.guest_can_be_named
    scene = NamingScene if is_guest or store.profiles.get(player.profile) else NewcomerScene
    app.push(scene(app, player, seat, list(known)))
