"""The title scene: one click to play, one to learn, and the rest a step away."""

from functools import partial

from pygame import FRect

from tabinet.opponents import LEVELS
from tabinet.play.fair_game import fair_game
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player, Sitting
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
    Grid,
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
from tabinet.ui.parts.faces import picture_of
from tabinet.ui.render.canvas import BORDER, Canvas
from tabinet.ui.render.theme import GREEN, RED, SOFT_INK, WHITE, Colour
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.setup.language import language_choice


def one_click_game(app: App) -> Sitting:
    """Always a single deal: a match is chosen in New game, which says so. A child gets an even game."""
    store, rules = app.store, app.settings.rules
    if not app.is_learner:
        return Sitting.start((app.person, Player(level=app.settings.level)), rules)
    return fair_game(app.person, rules, store.statistics(store.profile_id).duels)


def described(sitting: Sitting, chair: int) -> str:
    """What a click on the large button leads to, as the player in this chair sees it."""
    rules, score = sitting.game.rules, Scoreboard.of(sitting)
    own, totals = score.side_of(chair), score.totals
    if sitting.target:
        standing = " – ".join(map(str, totals[own:] + totals[:own]))
        return _("Match to {target}: {totals}").format(target=sitting.target, totals=standing)
    if len(sitting.players) > 2:
        return _("One deal, {count} players").format(count=len(sitting.players))
    parts = [_("One deal with {name}").format(name=score.name(score.side_of(chair + 1)))]
    if rules.highest != FULL_PACK:
        parts.append(_("cards to {highest}").format(highest=rules.highest))
    return ", ".join(parts)


class HomeScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.unfinished: Sitting | None = None
        self._fresh: Sitting | None = None

    def enter(self) -> None:
        self.unfinished, self._fresh = self.app.store.unfinished(), None

    def build(self) -> Content:
        app, canvas = self.app, self.app.canvas
        learn = _large("learn", _("Learn"), _("The game and its sums, step by step"), RED, app.go.learn)
        small = partial(Tile, wide=True, look="paper", height=108)
        animals, trophy = Drawing(_draw_animals, "", width=150), Picture("trophy", 80)
        line = _("Choose who plays, one deal or a match")
        new_game = small(_("New game"), animals, app.go.new_game, line, name="cards")
        den = small(
            _("The Fox's den"), trophy, app.go.den, _("Deal of the day, puzzles, my games"), name="den"
        )
        choices = Grid(self._play(), learn, new_game, den, across=2, gap="wide", width=900 * canvas.text_zoom)
        window = canvas.box.inflate(-2 * BORDER - 28, -28)
        top = Header(self._player_and_language(), Picture("logo", 100, "Tabinet"), self._links())
        quit_button = Button(_("Quit"), "quit", app.quit, look="dark", name="quit")
        in_full_screen = (
            Pin(quit_button, "end", "end") if app.settings.fullscreen else None
        )  # It has no close box.
        return Drawing(_draw_village, ""), At(
            window, Column(top, Space(), choices, Space(6), gap="none"), in_full_screen
        )

    def _play(self) -> Part:
        app = self.app
        if (game := self.unfinished or self._fresh) is None:
            game = self._fresh = one_click_game(app)
        chair, label = (
            app.store.identity.chair_to_watch(game.players),
            _("Continue") if self.unfinished else _("Play"),
        )
        rival = picture_of(game.players[(chair + 1) % len(game.players)], app.store.profiles)
        return _large("play", label, described(game, chair), GREEN, partial(app.go.play, game), rival)

    def _links(self) -> Part:
        go, link = self.app.go, partial(Button, look="dark", size="small", stacked=True, height=84)
        links = Row(
            link(_("Rules"), "rules", go.rules, name="rules"),
            link(_("Grown-ups"), "grown_up", go.grown_up, name="grown_up"),
            link(_("Settings"), "settings", go.settings, name="settings"),
            gap="tight",
        )
        return Pin(links, y="start")

    def _player_and_language(self) -> Part:
        return Column(self._player(), language_choice(self.app, short=True), gap="tight", align="start")

    def _player(self) -> Part:
        profile, label, action = self.app.store.profile, _("Who is playing?"), self.app.go.who
        if profile is None:
            return Button(label, "people", action, size="small", width=244, height=56, name="who")
        face = Row(Face(profile.portrait, 46), Name(profile.name, align="left", grow=1), Icon("swap", 22))
        return Pressable(face, f"{label} {profile.name}", action, width=244, name="who")


def _large(name: str, label: str, line: str, colour: Colour, action: Action, rival: str = "") -> Part:
    pictures = Row(Picture(name, LARGE_HEIGHT), Face(rival, 124, "alert") if rival else None, gap="none")
    ribbon = Panel(
        Row(Icon(name, 36, WHITE), Text(label, "title", WHITE)), colour=colour, pad="tight", height=64
    )
    face = Column(pictures, ribbon, Name(line, "body", SOFT_INK), gap="tight", pad="tight")
    return Pressable(face, f"{label}: {line}", action, look="paper", name=name, default=name == "play")


def _draw_village(canvas: Canvas, window: FRect) -> None:
    height = (window.w - 2 * BORDER) / 10
    canvas.picture("village", (window.centerx, window.bottom - height / 2 + 1), height)


def _draw_animals(canvas: Canvas, box: FRect) -> None:
    for index in (0, 2, 4, 1, 3):  # The lower row is in front.
        canvas.portrait(
            LEVELS[index], (box.centerx + (index - 2) * 24, box.centery + (20 if index % 2 else -20)), 50
        )
