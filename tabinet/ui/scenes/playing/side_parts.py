"""A side as the count and the score sheet show it: its faces, and its points."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import ChairSide
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Drawing, Part, SideFaces
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.theme import CREAM, GOLD, MOSS, PINE, RED, WHITE, Colour, side_marker

TABLA_WIDTH, NARROW_TABLA_WIDTH = 84, 44


class ShownSide(NamedTuple):
    side: ChairSide
    name: str
    pictures: Sequence[str]
    mood: str
    has_won_deal: bool

    @property
    def colour(self) -> Colour:
        return side_marker(self.side).bright

    def faces(self, size: float) -> Part:
        return SideFaces(self.pictures, self.side, size, self.mood)


def shown_sides(app: App, score: Scoreboard, *, tells_result: bool = False) -> list[ShownSide]:
    def shown(side: ChairSide) -> ShownSide:
        pictures = [app.picture_of(player) for player in score.players_of(side)]
        if not tells_result:
            return ShownSide(side, score.name(side), pictures, "alert", has_won_deal=False)
        mood = "happy" if side == score.leader else "calm" if score.winner is None else "sad"
        return ShownSide(side, score.name(side), pictures, mood, side == score.deal_winner)

    return list(map(shown, score.sides))


def prize(picture: str, size: float) -> Part:
    """The trophy or a star, on a dark disc so that it shows on gold too."""

    def paint(canvas: Canvas, box: FRect) -> None:
        canvas.disc(box.center, size, PINE)
        canvas.picture(picture, box.center, round(size * 0.72))

    return Drawing(paint, "", width=size, height=size)


def draw_tabla(canvas: Canvas, centre: Point, width: float, *, is_lifted: bool, height: float = 44) -> None:
    """A narrow one has no room for the word."""
    box = box_at(centre, width, height)
    canvas.panel(box, CREAM if is_lifted else GOLD, 12)
    canvas.panel(box.inflate(-6, -6), MOSS if is_lifted else RED, 9)
    word = _("Tablă!") if width == TABLA_WIDTH else "+1"
    canvas.write(word, box_at(centre, width - 10, 38), "strong", WHITE)
    if is_lifted:
        canvas.block(box_at(centre, width + 8, 3), GOLD)
