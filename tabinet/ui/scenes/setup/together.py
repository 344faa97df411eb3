"""A child plays with someone at home: she touches a face, and the cards are dealt."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from tabinet.play.childs_games import family_game, partners
from tabinet.play.companies import LastTable
from tabinet.play.head_starts import HeadStarts
from tabinet.play.identity import player_of
from tabinet.play.naming import own_name
from tabinet.play.result_lines import standing_in_words
from tabinet.play.sitting import Player
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _
from tabinet.ui.parts import Button, Column, Face, PagedGrid, Part, Picture, Row, Tile
from tabinet.ui.scenes.learn.greeting import OwlGreeting
from tabinet.ui.scenes.setup.company import sit_again, standing_of
from tabinet.ui.scenes.setup.introducing import introduce, introduce_guest
from tabinet.ui.table.guide import Gesture

_IN_A_ROW = 4
_MOST_TABLES = 8

_tile = partial(Tile, may_cut=True, look="paper")


class TogetherScene(OwlGreeting):
    def enter(self) -> None:
        super().enter()
        store = self.app.store
        self._tables = list(islice(store.companies().last_tables(), _MOST_TABLES))
        self._partners = partners(store.profile, store.profiles.all())
        self._offers_guest = bool(store.profile) and store.guest_can_be_named and store.has_grown_up_guest

    @property
    def _is_crowded(self) -> bool:
        return len(self._tables) + len(self._partners) >= _IN_A_ROW

    def greeting(self) -> Line:
        return spoken("Who is playing with you?")

    def pointing(self) -> tuple[Gesture | None, float]:
        has_a_choice = self._tables or self._partners or self._offers_guest
        return None if has_a_choice else self.tap("visitor"), 2

    def build(self) -> Part:
        tiles = list(self._tiles())
        faces: Part = Column(Row(tiles, even=True, height=300, width=260 * len(tiles)), grow=1)
        if len(tiles) > _IN_A_ROW:
            faces = PagedGrid(self.bookmark, tiles, lambda tile: tile, across=_IN_A_ROW + 1, down=2)
        others = Row(Button(_("New game"), "cards", self.app.go.new_game, look="dark"))
        return self.page(self.bubble(), faces, others, corner=self.repeat_button())

    def _tiles(self) -> Iterator[Part]:
        """Her last tables, those with whom she has not played alone, and someone new."""
        app, me = self.app, self.app.person
        yield from map(self._table, self._tables)
        at_tables = [set(table.players) for table in self._tables]
        for player in self._partners:
            if {me, player} not in at_tables:
                face, name = Face(app.picture_of(player)), f"player:{player.profile or own_name(player)}"
                yield _tile(own_name(player), face, partial(self._start, player), name=name)
        grown_ups = Picture("people/grown-ups")
        if self._offers_guest:
            ask = partial(introduce_guest, app, self._start)
            yield _tile(_("A grown-up"), grown_ups, ask, name="guest")
        known = [player_of(each) for each in app.store.profiles.all() if each != app.store.profile]
        title = _("Someone else") if self._partners or self._offers_guest else _("Someone at home")
        picture = "plus" if self._partners or self._offers_guest else grown_ups
        yield _tile(title, picture, partial(introduce, app, known, self._start), name="visitor")

    def _table(self, table: LastTable) -> Part:
        app = self.app
        others = ", ".join(own_name(player) or _("Guest") for player in table.players if player != app.person)
        picture = Column(standing_of(app, table, 176 if self._is_crowded else 224), grow=1)
        title, name = _("Continue") if table.is_waiting else others, f"table:{self._tables.index(table)}"
        tile = _tile(title, picture, partial(sit_again, app, table), name=name)
        tile.look = "gold" if table.is_waiting else "paper"
        tile.label += f": {standing_in_words(table.scoreboard, table.standing) or others}"
        return tile

    def _start(self, partner: Player) -> None:
        app, players = self.app, (self.app.person, partner)
        children = HeadStarts(app.store).children(players).values()
        app.go.play(family_game(players, app.settings.rules, children))
