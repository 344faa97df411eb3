"""A grown-up's home: one click to play, one to learn, and the rest a step away."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from tabinet.opponents import LEVELS
from tabinet.play.naming import Pack, pack_name
from tabinet.play.next_deal import next_deal
from tabinet.play.occasions import TOGETHER
from tabinet.play.rated import can_be_rated, counts_if_finished
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting, has_company
from tabinet.resources.texts import _
from tabinet.rules.house import FULL_PACK
from tabinet.ui.app import App
from tabinet.ui.art.pictures import LARGE_HEIGHT
from tabinet.ui.parts import (
    Action,
    At,
    Button,
    Column,
    Content,
    Drawing,
    Face,
    Header,
    Icon,
    Name,
    Panel,
    Part,
    Picture,
    Pin,
    Pressable,
    Row,
    Space,
    Text,
    Tile,
)
from tabinet.ui.render.canvas import BORDER, Canvas
from tabinet.ui.render.theme import BLUE, GREEN, RED, SOFT_INK, WHITE, Colour
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.setup.language import language_choice

if TYPE_CHECKING:
    from tabinet.play.companies import LastTable


def described(sitting: Sitting, chair: int) -> str:
    """What a click on the large button leads to, as the player in this chair sees it."""
    rules, score = sitting.game.rules, Scoreboard.of(sitting)
    if sitting.target:
        return _match_so_far(score, chair)
    if len(sitting.players) > 2:
        return _("One deal, {count} players").format(count=len(sitting.players))
    words = _("One deal with {name}").format(name=score.name(score.side_of(chair + 1)))
    return _with_pack(words, rules.families or rules.highest)


def _described_table(table: "LastTable", chair: int) -> str:
    game = table.game
    if game.target and table.is_waiting:
        return _match_so_far(table.scoreboard, chair)
    words = _("A match to {target}").format(target=game.target) if game.target else _("One deal")
    may_grow = game.occasion == TOGETHER and not table.is_waiting
    return words if may_grow else _with_pack(words, game.pack)


def _match_so_far(score: Scoreboard, chair: int) -> str:
    standing = " – ".join(str(score.totals[side]) for side in score.sides_from(chair))
    return _("Match to {target}: {totals}").format(target=score.target, totals=standing)


def _with_pack(words: str, pack: Pack) -> str:
    if not isinstance(pack, int):
        return f"{words}, {pack_name(pack).lower()}"
    cards = _("cards to {highest}").format(highest=pack)
    return words if pack == FULL_PACK else f"{words}, {cards}"


link = partial(Button, look="dark", size="small", stacked=True, height=84)


def home_page(app: App, own: Part, links: Content, choices: Part) -> Iterator[Part]:
    """What the two homes share. The player's `own` corner and the `links` stand beside the title."""
    top = Header(own, Picture("logo", 100, "Tabinet"), Pin(Row(links, gap="tight"), y="start"))
    window = app.canvas.box.inflate(-2 * BORDER - 28, -28)
    yield Drawing(_draw_village, "")
    yield At(window, Column(top, Space(), choices, Space(6), gap="none"))
    if app.settings.fullscreen:  # There is no close box then.
        yield At(window, Pin(Button(_("Quit"), "quit", app.quit, look="dark"), "end", "end"))


def player_button(app: App) -> Part:
    profile, label, action = app.store.profile, _("Who is playing?"), app.go.who
    if profile is None:
        return Button(label, "people", action, size="small", width=244, height=56, name="who")
    face = Row(
        Face(profile.portrait, 46),
        Name(profile.name or label, "strong" if profile.name else "caption", align="left", grow=1),
        Icon("swap", 22),
    )
    return Pressable(face, f"{label} {profile.name}", action, width=244, name="who")


class HomeScene(Scene):
    unfinished: Sitting | None = None  # What Play continues. A game among people waits at its table.
    _game: Sitting | None = None  # What Play starts.
    _table: "LastTable | None" = None
    _task = ""  # What is left of it, for a pupil who has the plain table.
    _is_table_first = _has_looked_for_table = False

    def enter(self) -> None:
        if self.app.is_learner:  # She has become one in a scene above this.
            self.app.go_home()
            return
        self._game = self.unfinished = self.app.store.unfinished()
        self._task = ""
        if (profile := self.app.store.profile) and profile.tasks:
            from tabinet.ui.scenes.learn.homework import Homework

            self._task = homework.words if (homework := Homework.waiting(self.app.store)) else ""
        if not self.app.is_starting:  # The game's first picture does not wait for the list of all games.
            self._look_for_table()

    def update(self, seconds: float) -> bool:
        if seconds and not self._has_looked_for_table:
            self._look_for_table()
            self.refresh()
        return False

    def _look_for_table(self) -> None:
        store, latest = self.app.store, self.unfinished
        tables = store.companies().last_tables()
        table = self._table = next(tables, None)
        self._has_looked_for_table = True
        self._is_table_first = bool(table and latest and latest.id == table.game.id)
        if latest and not has_company(latest.players):
            return
        own = store.games.latest_alone(store.profile_id)
        has_a_table = self._is_table_first or any(latest and each.game.id == latest.id for each in tables)
        if own or has_a_table:  # One with no table, as when somebody was deleted, is left to Play.
            self._game = self.unfinished = own

    @property
    def page_name(self) -> str:
        return _("Home")

    def build(self) -> Iterator[Part]:
        app, canvas = self.app, self.app.canvas
        picture, line = Picture("learn", LARGE_HEIGHT), _("The game and its sums, step by step")
        line = self._task or line
        learn = _large(picture, "learn", _("Learn"), line, RED, app.go.learn, "learn")
        small = partial(Tile, wide=True, look="paper", height=108)
        animals, line = Drawing(_draw_animals, "", width=150), _("Choose who plays, one deal or a match")
        new_game = small(_("New game"), animals, app.go.new_game, line, name="cards")
        trophy, line = Picture("trophy", 80), _("Deal of the day, puzzles, my games")
        den = small(_("The Fox's den"), trophy, app.go.den, line, name="den")
        large = Row(
            self._play(), self._together(self._table) if self._table else None, learn, even=True, gap="wide"
        )
        width = canvas.page.w if self._table else 900 * canvas.text_zoom
        choices = Column(large, Row(new_game, den, even=True, gap="wide"), gap="wide", width=width)
        own = Column(player_button(app), language_choice(app, short=True), gap="tight", align="start")
        links = (
            link(_("Rules"), "rules", app.go.rules),
            link(_("Grown-ups"), "grown_up", app.go.grown_up),
            link(_("Settings"), "settings", app.go.settings),
        )
        yield from home_page(app, own, links, choices)

    def _play(self) -> Part:
        app, label = self.app, _("Continue") if self.unfinished else _("Play")
        game = self._game = self._game or app.one_click_game()
        chair = app.store.identity.chair_to_watch(game.players)
        rival = app.picture_of(game.players[(chair + 1) % len(game.players)])
        cards, face = (
            Picture("play", 140 if self._table else LARGE_HEIGHT),
            Face(rival, 96 if self._table else 124, "alert"),
        )
        pictures = Row(cards, face if rival else None, gap="none", height=LARGE_HEIGHT)
        play, name = partial(app.go.play, game), "alone" if self._is_table_first else "play"
        return _large(pictures, "play", label, described(game, chair) + self._terms(game), GREEN, play, name)

    def _terms(self, game: Sitting) -> str:
        """Of the deal that the click leads to, if it could be either rated or friendly."""
        if not can_be_rated(game.players, game.game.rules):
            return ""
        if game.game.is_over or not self.unfinished:
            game = self.app.store.seated(next_deal(game) if game.game.is_over else replace(game))
        if game.forfeit is not None:
            return " · " + _("with help")
        return " · " + (_("rated") if counts_if_finished(game) else _("friendly"))

    def _together(self, table: "LastTable") -> Part:
        from tabinet.play.result_lines import standing_in_words
        from tabinet.ui.scenes.setup.company import sit_again, standing_of

        line = _described_table(table, self.app.store.identity.chair_to_watch(table.players))
        picture = Column(standing_of(self.app, table, 280, with_names=True), height=LARGE_HEIGHT)
        label, name = (
            _("Continue") if table.is_waiting else _("Together"),
            "play" if self._is_table_first else "table",
        )
        tile = _large(picture, "people", label, line, BLUE, partial(sit_again, self.app, table), name)
        tile.label += f". {standing_in_words(table.scoreboard, table.standing)}".rstrip()
        return tile


def _large(
    picture: Part, icon: str, label: str, line: str, colour: Colour, action: Action, name: str
) -> Part:
    """The one named "play" is what Enter presses."""
    words = Row(Icon(icon, 36, WHITE), Text(label, "title", WHITE))
    ribbon = Panel(words, colour=colour, pad="tight", height=64)
    below = Text(line, "body", SOFT_INK, may_cut=True, grow=1)
    face = Column(Row(picture, height=LARGE_HEIGHT), ribbon, below, gap="tight", pad="tight")
    return Pressable(face, f"{label}: {line}", action, look="paper", name=name, default=name == "play")


def _draw_village(canvas: Canvas, window: FRect) -> None:
    height = (window.w - 2 * BORDER) / 10
    canvas.picture("village", (window.centerx, window.bottom - height / 2 + 1), height)


def _draw_animals(canvas: Canvas, box: FRect) -> None:
    for index in (0, 2, 4, 1, 3):  # The lower row is in front.
        centre = box.centerx + (index - 2) * 24, box.centery + (20 if index % 2 else -20)
        canvas.portrait(LEVELS[index], centre, 50)
