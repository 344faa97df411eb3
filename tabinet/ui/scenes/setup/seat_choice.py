"""Who takes one seat of a new game: an animal, a stored player or a guest, each by their picture."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.opponents.characters import CHARACTERS
from tabinet.people.portraits import PICTURES
from tabinet.play.lineup import Lineup
from tabinet.play.sitting import Player
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, cells, columns
from tabinet.ui.render.theme import RED, WHITE
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.setup.tiles import Tile, marked
from tabinet.ui.widgets.controls import Action, Button, Widget
from tabinet.ui.widgets.faces import draw_face, picture_of
from tabinet.ui.widgets.paging import Pager

_ACROSS, _DOWN = 7, 2
_FEWEST_GUESTS = 4


class SeatChoiceScene(Scene):
    def __init__(self, app: App, lineup: Lineup, place: int) -> None:
        super().__init__(app)
        self._lineup, self._place = lineup, place
        self._pager = Pager(_ACROSS * _DOWN)
        self._known = {profile.id for profile in app.store.profiles.all()}

    def update(self, seconds: float) -> bool:
        """A player who has just been added takes the seat."""
        for profile in self.app.store.profiles.all():
            if profile.id not in self._known:
                self._choose(Player(profile.name, profile=profile.id))
                break
        return False

    def build(self) -> Iterator[Widget]:
        body, people = self.body, self._people()
        yield from self.heading(_("Who sits here?"))
        animals = columns(FRect(body.topleft, (body.w, 250)), len(CHARACTERS))
        for box, (level, character) in zip(animals, CHARACTERS.items(), strict=True):
            yield self._tile(box, Player(level=level), _(character.name), _(character.line), words=112)
        places = cells(FRect(body.x, body.y + 264, body.w, 280), _ACROSS, _DOWN, 10)
        for box, player in zip(places, self._pager.shown(people), strict=False):
            yield self._tile(box, player, player.name if player.profile else _("Guest"), "", words=30)
        foot = FRect(body.x, body.bottom - 60, body.w, 60)
        places = columns(FRect(foot.topleft, (700, foot.h)), 3)
        for box, (label, icon, action) in zip(places, self._other_kinds(), strict=False):
            yield Button(box, label, icon, look="dark", action=action, name=icon)
        yield from self._pager.buttons(
            FRect(foot.right - 310, foot.y, 310, foot.h), people, self.app.canvas.on_cloth
        )

    def _other_kinds(self) -> Iterator[tuple[str, str, Action]]:
        """The ways to fill a seat that have no picture, as label, icon and action. Three fit."""
        yield _("On a phone"), "phone", partial(self._choose, Player(remote=True))
        # The first stored player inherits the guest's games and stars, so that must be the guest's own seat.
        if self.app.store.profile or self._place == self._lineup.taken[0]:
            yield _("New player"), "plus", self.app.go.add_player
        if self._lineup.can_empty(self._place):
            yield _("Nobody"), "cancel", self._empty

    def _people(self) -> list[Player]:
        """The stored players, the current one first. Guests with pictures that nobody has fill the page."""
        store = self.app.store
        profiles = sorted(store.profiles.all(), key=lambda profile: profile.id != store.profile_id)
        others = {player.picture for place, player in self._lineup.seated.items() if place != self._place}
        stored = {profile.picture for profile in profiles}
        free = sorted((picture for picture in PICTURES if picture not in others), key=stored.__contains__)
        unused = sum(picture not in stored for picture in free)
        guests = max(_FEWEST_GUESTS, min(unused, self._pager.size - len(profiles)))
        return [
            *(Player(profile.name, profile=profile.id) for profile in profiles),
            *(Player(picture=picture) for picture in free[:guests]),
        ]

    def _tile(self, box: FRect, player: Player, title: str, line: str, *, words: float) -> Button:
        picture = picture_of(player, self.app.store.profiles)
        is_seated = player == self._lineup.seated.get(self._place)

        def paint(canvas: Canvas, room: FRect) -> None:
            draw_face(canvas, picture, room.center, min(room.size))
            if player.level:
                ribbon = box_at((room.centerx, room.bottom - 12), 128, 30)
                canvas.panel(ribbon, RED, 15)
                canvas.text(_(CHARACTERS[player.level].level_name), ribbon, 19, WHITE, bold=True)

        tile = Tile(
            title, line, paint, marked(is_seated, "paper" if player.level or player.profile else "plain")
        )
        name = f"player:{player.level or player.profile or player.picture}"
        button = tile.upright(box, partial(self._choose, player), name, words=words)
        button.default = is_seated
        return button

    def _choose(self, player: Player) -> None:
        self._lineup.seat(self._place, player)
        self.app.pop()

    def _empty(self) -> None:
        self._lineup.empty(self._place)
        self.app.pop()
