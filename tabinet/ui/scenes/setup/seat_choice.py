"""Who takes one seat of a new game: an animal, a person of this computer, or someone else."""

from functools import partial

from tabinet.opponents.characters import CHARACTERS
from tabinet.play.identity import player_of
from tabinet.play.lineup import Lineup
from tabinet.play.naming import own_name
from tabinet.play.sitting import Player
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Column, Face, Icon, PagedGrid, Part, Row, Stack, Tile, tag
from tabinet.ui.render.theme import RED, WHITE
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.setup.introducing import introduce, rename


class SeatChoiceScene(Scene):
    def __init__(self, app: App, lineup: Lineup, place: int) -> None:
        super().__init__(app)
        self._lineup, self._place = lineup, place
        store = app.store
        stored = map(player_of, store.profiles.all())
        self._known = lineup.people_to_offer(app.person, stored)

    def build(self) -> Part:
        other, can_empty = partial(Button, look="dark", width=300), self._lineup.can_empty(self._place)
        others = Row(
            other(_("Name and picture"), "edit", self._rename, look="gold") if self._can_rename else None,
            other(_("On a phone"), "phone", partial(self._choose, Player(remote=True))),
            other(_("Nobody"), "cancel", self.closes(self._lineup.empty, self._place)) if can_empty else None,
        )
        animals = Row(map(self._animal, CHARACTERS), even=True)
        return self.page(_("Who sits here?"), animals, self._people(), others)

    def _people(self) -> Part:
        """A family stands in a row, as the animals do. A class is a list."""
        people = self._known
        is_list = len(people) >= len(CHARACTERS)
        size = 44 if is_list else 124
        plus = Icon("plus", size * 0.6, height=size)
        ask = partial(introduce, self.app, people, self._choose)
        new = Tile(_("Someone else"), plus, ask, wide=is_list, look="gold", name="plus")
        tiles = [*(self._person(player, size, wide=is_list) for player in people), new]
        if is_list:
            return PagedGrid(self.bookmark, tiles, lambda tile: tile, across=4, gap="tight")
        return Column(Row(tiles, even=True, width=206 * len(tiles)), grow=1)

    def _animal(self, level: str) -> Part:
        character = CHARACTERS[level]
        ribbon = tag(_(character.level_name), RED, WHITE, pad="none", width=132, height=30)
        picture = Stack(Face(level), Column(ribbon, justify="end"), height=124)
        return self._tile(Player(level=level), _(character.name), picture, _(character.line))

    def _person(self, player: Player, size: float, *, wide: bool) -> Part:
        title = own_name(player) or _("You")
        return self._tile(player, title, Face(self.app.picture_of(player), size), wide=wide)

    def _tile(self, player: Player, title: str, picture: Part, line: str = "", *, wide: bool = False) -> Part:
        is_seated = player == self._lineup.seated.get(self._place)
        return Tile(
            title,
            picture,
            partial(self._choose, player),
            line,
            wide=wide,
            may_cut=True,
            look="paper",
            chosen=is_seated,
            default=is_seated,
            name=f"player:{player.level or player.profile or own_name(player)}",
        )

    @property
    def _can_rename(self) -> bool:
        """A guest on a phone does it there, and a pupil's name is her teacher's business."""
        player = self._lineup.seated.get(self._place)
        profile = player and self.app.store.profiles.get(player.profile)
        return bool(
            player and player.is_person and not player.remote and not (profile and profile.class_name)
        )

    def _rename(self) -> None:
        def keep(player: Player) -> None:
            if player in self._lineup.players:  # The name was that of someone at the table.
                self._lineup.seat(self._place, player)
            self._lineup.seated[self._place] = player
            self.app.pop()

        rename(self.app, self._lineup.seated[self._place], self._known, keep)

    def _choose(self, player: Player) -> None:
        self._lineup.seat(self._place, player)
        self.app.pop()
