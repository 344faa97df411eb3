"""A child plays with someone at home: she touches a face, and the cards are dealt."""

from collections.abc import Iterator
from functools import partial

from tabinet.play.childs_games import family_game, partners
from tabinet.play.sitting import Player, Sitting
from tabinet.reports.labels import written_name
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _
from tabinet.ui.parts import Button, Column, Face, PagedGrid, Part, Picture, Row, Tile
from tabinet.ui.scenes.learn.greeting import OwlGreeting
from tabinet.ui.table.guide import Gesture

_IN_A_ROW = 4


class TogetherScene(OwlGreeting):
    _begun: Sitting | None = None

    def enter(self) -> None:
        super().enter()
        self._begun = self.app.childs_unfinished(with_people=True)

    def greeting(self) -> Line:
        return spoken("Who is playing with you?")

    def pointing(self) -> tuple[Gesture | None, float]:
        has_a_choice = any(part.name.startswith("player:") for part in self.targets)
        return self.tap("continue") or (None if has_a_choice else self.tap("visitor")), 2

    def build(self) -> Part:
        tiles = list(self._tiles())
        faces: Part = Column(Row(tiles, even=True, height=300, width=260 * len(tiles)), grow=1)
        if len(tiles) > _IN_A_ROW:
            faces = PagedGrid(self.bookmark, tiles, lambda tile: tile, across=_IN_A_ROW + 1, down=2)
        others = Row(Button(_("New game"), "cards", self.app.go.new_game, look="dark"))
        return self.page(self.bubble(), faces, others, corner=self.repeat_button())

    def _tiles(self) -> Iterator[Part]:
        app, store = self.app, self.app.store
        tile = partial(Tile, may_cut=True)
        if game := self._begun:
            faces = Row((Face(app.picture_of(player)) for player in game.players), gap="none", grow=1)
            yield tile(_("Continue"), faces, partial(app.go.play, game), look="gold", name="continue")
        start = partial(self._start, Player(_("Guest")))
        yield tile(_("Someone at home"), Picture("people/grown-ups"), start, look="paper", name="visitor")
        for player in partners(store.profile, store.profiles.all(), app.settings.players):
            title = player.name or written_name(store.profiles.get(player.profile))
            name, start = f"player:{player.profile or player.name}", partial(self._start, player)
            yield tile(title, Face(app.picture_of(player)), start, look="paper", name=name)

    def _start(self, partner: Player) -> None:
        app, store = self.app, self.app.store
        children = [store.profile_id]
        if partner.profile and store.needs(partner.profile).is_learner:
            children.append(partner.profile)
        app.go.play(family_game(app.person, partner, app.settings.rules, map(store.strength, children)))
