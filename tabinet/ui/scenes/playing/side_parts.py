"""A side as the count and the score sheet show it: its faces, and its points."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import ChairSide
from tabinet.ui.app import App
from tabinet.ui.parts import Drawing, Part, SideFaces
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import PINE, Colour, side_marker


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
