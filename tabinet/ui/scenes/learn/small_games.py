"""The way from the lessons to the whole pack: real games with fewer cards, against any opponent."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.opponents.characters import CHARACTERS
from tabinet.resources.texts import _
from tabinet.rules import Rules
from tabinet.rules.house import FULL_PACK
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns
from tabinet.ui.render.theme import CREAM, GREEN, INK, MINT, WHITE
from tabinet.ui.scenes.learn.guide import GuidedScene
from tabinet.ui.scenes.learn.pictures import draw_fan, draw_tick
from tabinet.ui.widgets.controls import Button, Label, Look, Widget

SMALL_GAMES = (5, 10)
_FANS = {5: "3S 4D 5C", 10: "8S 9D 10C", FULL_PACK: "JS QD KC"}


class SmallGamesScene(GuidedScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.level = "beginner"
        played = {outcome.highest for outcome in app.store.statistics(app.store.profile_id).outcomes}
        self.suggested = next((f"up-to:{size}" for size in SMALL_GAMES if size not in played), "")

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Small games"))
        body = self.body
        places = columns(FRect(body.x, body.y + 14, body.w, 366), len(_FANS), 24)
        for place, highest in zip(places, _FANS, strict=True):
            name, paint = f"up-to:{highest}", partial(_draw_game, highest)
            action = partial(self.app.go.duel, self.level, Rules(highest=highest))
            yield Button(place, look="paper", paint=paint, action=action, name=name, default=highest == 5)
        line = FRect(body.x, body.y + 404, body.w, 40)
        yield Label(line, _("Whom will you play?"), 26, self.app.canvas.on_cloth, bold=True)
        places = columns(FRect(body.x, line.bottom + 10, body.w, 156), len(CHARACTERS))
        for place, level in zip(places, CHARACTERS, strict=True):
            look: Look = "chosen" if level == self.level else "dark"
            paint, action = partial(self._draw_opponent, level), partial(setattr, self, "level", level)
            yield Button(place, look=look, paint=paint, action=action, name=f"level:{level}")

    def _draw_opponent(self, level: str, canvas: Canvas, face: FRect) -> None:
        character, is_chosen = CHARACTERS[level], level == self.level
        canvas.portrait(level, (face.centerx, face.y + 50), 80, "happy" if is_chosen else "calm")
        canvas.text(_(character.name), FRect(face.x, face.y + 92, face.w, 28), 22, CREAM, bold=True)
        canvas.text(_(character.level_name), FRect(face.x, face.y + 120, face.w, 24), 18, MINT)
        if is_chosen:
            draw_tick(canvas, (face.right - 26, face.y + 26), 26)


def _draw_game(highest: int, canvas: Canvas, face: FRect) -> None:
    draw_fan(canvas, (face.centerx, face.y + 104), _FANS[highest], 102, 0.88)
    canvas.text(f"1 – {highest}", FRect(face.x, face.y + 204, face.w, 72), 56, INK, bold=True)
    ribbon = FRect(face.x + 14, face.bottom - 74, face.w - 28, 60)
    canvas.panel(ribbon, GREEN, 14)
    canvas.icon("play", (ribbon.x + 34, ribbon.centery), 30, WHITE)
    label = _("Cards up to {number}").format(number=highest) if highest in SMALL_GAMES else _("All the cards")
    canvas.text(label, FRect(ribbon.x + 58, ribbon.y, ribbon.w - 70, ribbon.h), 25, WHITE, bold=True)
