"""The title scene: one click to play, one to learn, and the rest a step away."""

from collections.abc import Iterator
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
from tabinet.ui.render.canvas import BORDER, Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import GREEN, INK, RED, SOFT_INK, WHITE, Colour
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.language import language_buttons
from tabinet.ui.scenes.setup.tiles import Tile
from tabinet.ui.widgets.controls import Action, Button, Drawing, Widget
from tabinet.ui.widgets.faces import draw_face, picture_of


def one_click_game(app: App) -> Sitting:
    """Always a single deal: a match is chosen in New game, which says so. A child gets an even game."""
    store, rules = app.store, app.settings.rules
    if not store.uses_learner_table:
        return Sitting.start((app.person, Player(level=app.settings.level)), rules)
    return fair_game(app.person, rules, store.duels(store.profile_id))


def own_chair(sitting: Sitting, profile_id: str | None) -> int:
    """The current player's chair, or else the first person's."""
    players = sitting.players
    return min(
        range(len(players)), key=lambda at: (not players[at].is_person, players[at].profile != profile_id)
    )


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

    def build(self) -> Iterator[Widget]:
        app, stage = self.app, self.app.canvas.stage
        yield Drawing(app.canvas.box, self._draw_scenery)
        play, learn = columns(box_at((stage.centerx, stage.y + 288), 900, 332), 2, 28)
        yield self._play(play)
        yield _large(learn, "learn", _("Learn"), _("The game and its sums, step by step"), RED, app.go.learn)
        new_game = Tile(_("New game"), _("Choose who plays, one deal or a match"), _draw_animals, "paper")
        yield new_game.wide(
            FRect(play.x, play.bottom + 20, play.w, 108), app.go.new_game, "cards", picture=150
        )
        history = Tile(_("The Fox's den"), _("Deal of the day, puzzles, my games"), _draw_trophy, "paper")
        yield history.wide(FRect(learn.x, learn.bottom + 20, learn.w, 108), app.go.den, "den", picture=96)
        yield from self._corners(app.canvas.box.inflate(-2 * BORDER - 28, -28))

    def _play(self, box: FRect) -> Button:
        app = self.app
        if (game := self.unfinished or self._fresh) is None:
            game = self._fresh = one_click_game(app)
        chair, label = own_chair(game, app.store.profile_id), _("Continue") if self.unfinished else _("Play")
        rival = picture_of(game.players[(chair + 1) % len(game.players)], app.store.profiles)
        return _large(box, "play", label, described(game, chair), GREEN, partial(app.go.play, game), rival)

    def _corners(self, window: FRect) -> Iterator[Widget]:
        app = self.app
        yield self._player_button(FRect(window.topleft, (244, 60)))
        yield from language_buttons(app, FRect(window.x, window.y + 66, 190, 46))
        links = [
            (_("Settings"), "settings", 90, app.go.settings),
            (_("Grown-ups"), "grown_up", 128, app.go.grown_up),
            (_("Rules"), "rules", 84, app.go.rules),
        ]
        right = window.right
        for label, icon, width, link in links:
            place = FRect(right - width, window.y, width, 84)
            yield Button(place, label, icon, look="dark", size=19, stacked=True, action=link, name=icon)
            right = place.x - 4
        if app.settings.fullscreen:  # There is no close box then.
            box = FRect(window.right - 150, window.bottom - 56, 150, 56)
            yield Button(box, _("Quit"), "quit", look="dark", action=app.quit, name="quit")

    def _draw_scenery(self, canvas: Canvas, window: FRect) -> None:
        stage = canvas.stage
        canvas.picture("logo", (stage.centerx, stage.y + 52), 100)
        height = (window.w - 2 * BORDER) / 10
        canvas.picture("village", (window.centerx, window.bottom - height / 2 + 1), height)

    def _player_button(self, box: FRect) -> Button:
        profile, action = self.app.store.profile, self.app.go.who
        if profile is None:
            return Button(
                box,
                _("Who is playing?"),
                "people",
                size=20,
                action=action,
                name="who",
            )

        def paint(canvas: Canvas, face: FRect) -> None:
            canvas.portrait(profile.portrait, (face.x + 32, face.centery), 48)
            words = FRect(face.x + 64, face.centery - 16, face.w - 100, 32)
            canvas.text(profile.name, words, 22, INK, align="left", bold=True, may_cut=True)
            canvas.icon("swap", (face.right - 22, face.centery), 22)

        return Button(box, paint=paint, action=action, name="who")


def _large(
    box: FRect, name: str, label: str, line: str, colour: Colour, action: Action, rival: str = ""
) -> Button:
    def paint(canvas: Canvas, face: FRect) -> None:
        canvas.picture(name, (face.centerx - (44 if rival else 0), face.y + 110), LARGE_HEIGHT)
        if rival:
            draw_face(canvas, rival, (face.centerx + 128, face.y + 140), 124, "alert")
        ribbon = FRect(face.x + 14, face.bottom - 110, face.w - 28, 64)
        canvas.panel(ribbon, colour, 14)
        half = (canvas.text_width(label, 38, bold=True) + 48) / 2
        canvas.icon(name, (ribbon.centerx - half + 18, ribbon.centery), 36, WHITE)
        canvas.text(label, ribbon.move(24, 0).inflate(-60, 0), 38, WHITE, bold=True)
        canvas.text(line, FRect(ribbon.x, ribbon.bottom + 4, ribbon.w, 36), 22, SOFT_INK, may_cut=True)

    return Button(box, look="paper", paint=paint, action=action, name=name, default=name == "play")


def _draw_animals(canvas: Canvas, box: FRect) -> None:
    for index in (0, 2, 4, 1, 3):  # The lower row is in front.
        canvas.portrait(
            LEVELS[index], (box.centerx + (index - 2) * 24, box.centery + (20 if index % 2 else -20)), 50
        )


def _draw_trophy(canvas: Canvas, box: FRect) -> None:
    canvas.picture("trophy", box.center, box.h - 12)
