"""A child's home: one golden button, and pictures for the few other places where she goes."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from pygame import FRect

from tabinet.play.companies import LastTable
from tabinet.play.result_lines import standing_in_words
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _
from tabinet.ui.art.pictures import LARGE_HEIGHT
from tabinet.ui.parts import (
    Button,
    Column,
    Drawing,
    Face,
    Icon,
    Part,
    Picture,
    Pressable,
    Row,
    Space,
    Text,
    Tile,
)
from tabinet.ui.parts.messages import draw_tick
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import between
from tabinet.ui.render.theme import GOLD, INK, ORANGE
from tabinet.ui.scenes.learn.greeting import OwlGreeting
from tabinet.ui.scenes.learn.homework import Homework, exercise_book
from tabinet.ui.scenes.learn.landscape import ROAD_EDGE
from tabinet.ui.scenes.setup.company import sit_again, standing_of
from tabinet.ui.scenes.setup.home import described, home_page, link, player_button
from tabinet.ui.table.guide import Gesture

_PICTURE = 108


class ChildsHomeScene(OwlGreeting):
    """What she knows is slow to work out, so her games and the den come just after the first picture."""

    _game: Sitting | None = None
    _table: LastTable | None = None
    _homework: Homework | None = None
    _is_begun = _is_ready_for_the_fox = False

    def enter(self) -> None:
        super().enter() if self.app.is_learner else self.app.go_home()

    def greeting(self) -> Line:
        news = spoken("Your teacher has left you some sums.") if self._homework else Line()
        return news + spoken("Press the yellow button!").by_ear(_("Your path is waiting!"))

    def after_first_picture(self) -> None:
        app = self.app
        self._homework = Homework.waiting(app.store)
        begun = app.childs_unfinished()
        self._game, self._is_begun = begun or app.one_click_game(), begun is not None
        self._table = next(app.store.companies().last_tables(), None)
        self._is_ready_for_the_fox = app.strength().is_ready_for_the_fox

    def pointing(self) -> tuple[Gesture | None, float]:
        return self.tap("next"), 1.2

    @property
    def page_name(self) -> str:
        return _("Home")

    def build(self) -> Iterator[Part]:
        app, go = self.app, self.app.go
        tiles = list(self._places())
        others = Button(_("Someone else"), "people", go.together, look="dark", size="small", name="together")
        below = Row((others if tile.name == "table" else Space() for tile in tiles), even=True)
        places = Column(Row(tiles, even=True), below if self._table else None, gap="tight")
        den = link(_("The Fox's den"), "trophy", partial(go.behind_gate, go.den), name="den")
        links = (
            None if self._is_ready_for_the_fox else den,
            link(_("Grown-ups"), "grown_up", go.grown_up),
            link(_("Settings"), "settings", go.settings),
        )
        own = Column(player_button(app), justify="start")
        yield from home_page(app, own, links, Column(self._golden(), places, gap="wide", width=940))

    def _golden(self) -> Part:
        label, play = _("Let's go!"), Icon("play", 84, INK)
        picture: Part = Picture("learn", LARGE_HEIGHT)
        words: Part = Row(play, Text(label, "figure"), gap="tight")
        if homework := self._homework:
            label, picture = homework.words, exercise_book(LARGE_HEIGHT)
            left = Text(_("Task: {count} to go").format(count=homework.left), "title")
            words = Row(play, Column(left, homework.dots(32), gap="none", align="centre"), gap="wide")
        face = Row(Row(picture, height=LARGE_HEIGHT), words, gap="wide", pad="tight")
        return Pressable(face, label, self.app.go.next_stop, look="gold", name="next", default=True)

    def _places(self) -> Iterator[Part]:
        go, tile = self.app.go, partial(Tile, look="paper")
        yield tile(_("The path"), Drawing(_draw_path, "", height=_PICTURE), go.learn, name="learn")
        yield tile(_("My village"), Picture("journey/house", _PICTURE), go.village, name="village")
        yield self._play()
        yield self._together()
        if self._is_ready_for_the_fox:
            yield tile(_("The Fox's den"), Picture("den/den", _PICTURE), go.den, name="den")

    def _together(self) -> Part:
        """Once she has had company, it seats the same again, and a button below it leads to others."""
        app, table, tile = self.app, self._table, partial(Tile, look="paper")
        if not table:
            return tile(
                _("Together"), Picture("people/grown-ups", _PICTURE), app.go.together, name="together"
            )
        picture = Column(standing_of(app, table, 144), height=_PICTURE)
        title = _("Continue") if table.is_waiting else _("Together")
        again = tile(title, picture, partial(sit_again, app, table), name="table")
        again.label += f". {standing_in_words(table.scoreboard, table.standing)}".rstrip()
        return again

    def _play(self) -> Part:
        app, game = self.app, self._game
        title, cards = _("Continue") if self._is_begun else _("Play"), Picture("play", 58)
        if not game:
            return Tile(title, Row(cards, height=_PICTURE), None, look="paper", name="play")
        chair = app.store.identity.chair_to_watch(game.players)
        rival = Face(app.picture_of(game.players[(chair + 1) % len(game.players)]), 72, "alert")
        picture = Row(cards, rival, gap="none", height=_PICTURE)
        tile = Tile(title, picture, partial(app.go.play, game), look="paper", name="play")
        tile.label += f": {described(game, chair)}"
        return tile


def _draw_path(canvas: Canvas, box: FRect) -> None:
    """Three stones, of which the last is golden."""
    stones = [(box.centerx + 50 * step, box.centery + (-22 if step == 0 else 20)) for step in (-1, 0, 1)]
    for start, end in pairwise(stones):
        for step in range(9):
            canvas.disc(between(start, end, step / 8), 22, ROAD_EDGE)
    for stone in stones[:-1]:
        canvas.disc(stone, 48, ROAD_EDGE)
        draw_tick(canvas, stone, 32)
    canvas.disc(stones[-1], 62, ORANGE)
    canvas.badge("flag", stones[-1], 56, GOLD, INK)
