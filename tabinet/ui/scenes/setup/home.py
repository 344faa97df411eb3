"""A grown-up's home: one click to play, one to learn, and the rest a step away."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.opponents import LEVELS
from tabinet.play.naming import pack_name
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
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
from tabinet.ui.render.canvas import BORDER, Canvas
from tabinet.ui.render.theme import GREEN, RED, SOFT_INK, WHITE, Colour
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.setup.language import language_choice


def described(sitting: Sitting, chair: int) -> str:
    """What a click on the large button leads to, as the player in this chair sees it."""
    rules, score = sitting.game.rules, Scoreboard.of(sitting)
    if sitting.target:
        standing = " – ".join(str(score.totals[side]) for side in score.sides_from(chair))
        return _("Match to {target}: {totals}").format(target=sitting.target, totals=standing)
    if len(sitting.players) > 2:
        return _("One deal, {count} players").format(count=len(sitting.players))
    parts = [_("One deal with {name}").format(name=score.name(score.side_of(chair + 1)))]
    if rules.families:
        parts.append(pack_name(rules.families).lower())
    elif rules.highest != FULL_PACK:
        parts.append(_("cards to {highest}").format(highest=rules.highest))
    return ", ".join(parts)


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
    unfinished: Sitting | None = None
    _game: Sitting | None = None  # What the large button starts.

    def enter(self) -> None:
        if self.app.is_learner:  # She has become one in a scene above this.
            self.app.go_home()
        else:
            self._game = self.unfinished = self.app.store.unfinished()

    def build(self) -> Iterator[Part]:
        app, canvas = self.app, self.app.canvas
        learn = _large("learn", _("Learn"), _("The game and its sums, step by step"), RED, app.go.learn)
        small = partial(Tile, wide=True, look="paper", height=108)
        animals, line = Drawing(_draw_animals, "", width=150), _("Choose who plays, one deal or a match")
        new_game = small(_("New game"), animals, app.go.new_game, line, name="cards")
        trophy, line = Picture("trophy", 80), _("Deal of the day, puzzles, my games")
        den = small(_("The Fox's den"), trophy, app.go.den, line, name="den")
        choices = Grid(self._play(), learn, new_game, den, across=2, gap="wide", width=900 * canvas.text_zoom)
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
        return _large("play", label, described(game, chair), GREEN, partial(app.go.play, game), rival)


def _large(name: str, label: str, line: str, colour: Colour, action: Action, rival: str = "") -> Part:
    pictures = Row(Picture(name, LARGE_HEIGHT), Face(rival, 124, "alert") if rival else None, gap="none")
    words = Row(Icon(name, 36, WHITE), Text(label, "title", WHITE))
    ribbon = Panel(words, colour=colour, pad="tight", height=64)
    face = Column(pictures, ribbon, Name(line, "body", SOFT_INK), gap="tight", pad="tight")
    return Pressable(face, f"{label}: {line}", action, look="paper", name=name, default=name == "play")


def _draw_village(canvas: Canvas, window: FRect) -> None:
    height = (window.w - 2 * BORDER) / 10
    canvas.picture("village", (window.centerx, window.bottom - height / 2 + 1), height)


def _draw_animals(canvas: Canvas, box: FRect) -> None:
    for index in (0, 2, 4, 1, 3):  # The lower row is in front.
        centre = box.centerx + (index - 2) * 24, box.centery + (20 if index % 2 else -20)
        canvas.portrait(LEVELS[index], centre, 50)
