"""The title scene: one click to play, one to learn."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.opponents.characters import CHARACTERS
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.art.pictures import LARGE_HEIGHT
from tabinet.ui.render.canvas import BORDER, Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import CREAM, GREEN, INK, MINT, RED, WHITE, Colour
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.language import language_buttons
from tabinet.ui.widgets.controls import Action, Button, Drawing, Look, Widget


class HomeScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.unfinished: Sitting | None = None

    def enter(self) -> None:
        self.unfinished = self.app.store.unfinished()

    def build(self) -> Iterator[Widget]:
        app, stage = self.app, self.app.canvas.stage
        yield Drawing(app.canvas.box, self._draw_scenery)
        play, learn = columns(box_at((stage.centerx, stage.y + 268), 760, 292), 2, 32)
        if self.unfinished:
            yield self._picture(play, "play", _("Continue"), GREEN, partial(app.go.play, self.unfinished))
        else:
            yield self._picture(play, "play", _("Play"), GREEN, partial(self._challenge, app.settings.level))
        yield self._picture(learn, "learn", _("Learn"), RED, app.go.learn)
        for place, level in zip(
            columns(FRect(stage.x, stage.y + 434, stage.w, 84), 5), CHARACTERS, strict=True
        ):
            look: Look = "chosen" if level == app.settings.level else "dark"
            paint, action = partial(self._draw_opponent, level), partial(self._challenge, level)
            yield Button(place, look=look, paint=paint, action=action, name=f"level:{level}")
        entries = [
            (_("New game"), "cards", self.app.go.new_game),
            (_("Rules"), "rules", self.app.go.rules),
            (_("My games"), "history", self.app.go.history),
            (_("Grown-ups"), "grown_up", self.app.go.grown_up),
            (_("Settings"), "settings", self.app.go.settings),
        ]
        places = columns(FRect(stage.x, stage.y + 530, stage.w, 56), len(entries))
        for place, (label, icon, link) in zip(places, entries, strict=True):
            yield Button(place, label, icon, look="paper", size=21, action=link, name=icon)
        yield self._player_button(FRect(stage.x, stage.y, 216, 60))
        yield from language_buttons(app, FRect(stage.right - 216, stage.y, 216, 52))
        if app.settings.fullscreen:  # There is no close box then.
            box = FRect(stage.right - 110, stage.y + 64, 110, 80)
            yield Button(
                box, _("Quit"), "quit", look="dark", size=18, stacked=True, action=app.quit, name="quit"
            )

    def _challenge(self, level: str) -> None:
        self.app.change_settings(level=level)
        self.app.go.duel(level)

    def _draw_scenery(self, canvas: Canvas, window: FRect) -> None:
        stage = canvas.stage
        canvas.picture("logo", (stage.centerx, stage.y + 52), 108)
        height = (window.w - 2 * BORDER) / 10
        canvas.picture("village", (window.centerx, window.bottom - height / 2 + 1), height)

    @staticmethod
    def _picture(box: FRect, name: str, label: str, colour: Colour, action: Action) -> Button:
        def paint(canvas: Canvas, face: FRect) -> None:
            canvas.picture(name, (face.centerx, face.y + 110), LARGE_HEIGHT)
            ribbon = FRect(face.x + 14, face.bottom - 74, face.w - 28, 62)
            canvas.panel(ribbon, colour, 14)
            half = (canvas.text_width(label, 36, bold=True) + 48) / 2
            canvas.icon(name, (ribbon.centerx - half + 18, ribbon.centery), 36, WHITE)
            canvas.text(label, ribbon.move(24, 0).inflate(-60, 0), 36, WHITE, bold=True)

        return Button(box, look="paper", paint=paint, action=action, name=name, default=name == "play")

    @staticmethod
    def _draw_opponent(level: str, canvas: Canvas, face: FRect) -> None:
        character = CHARACTERS[level]
        canvas.portrait(level, (face.x + 42, face.centery), 64)
        words = FRect(face.x + 82, face.y + 12, face.w - 88, 30)
        canvas.text(_(character.name), words, 23, CREAM, align="left", bold=True)
        canvas.text(
            _(character.level_name), FRect(words.x, words.bottom, words.w, 24), 18, MINT, align="left"
        )

    def _player_button(self, box: FRect) -> Button:
        profile, action = self.app.store.profile, self.app.go.who
        if profile is None:
            return Button(
                box.inflate(0, -8).move(0, -4),
                _("Who is playing?"),
                "people",
                size=20,
                action=action,
                name="who",
            )

        def paint(canvas: Canvas, face: FRect) -> None:
            canvas.portrait(profile.picture, (face.x + 32, face.centery), 48)
            words = FRect(face.x + 64, face.centery - 16, face.w - 100, 32)
            canvas.text(profile.name, words, 22, INK, align="left", bold=True, may_cut=True)
            canvas.icon("swap", (face.right - 22, face.centery), 22)

        return Button(box, paint=paint, action=action, name="who")
