"""The invitation's questions: who a guest is, and which network the phones are on."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, cells
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.setup.tiles import Paint, Tile
from tabinet.ui.widgets.controls import Action, Widget
from tabinet.ui.widgets.faces import draw_face
from tabinet.ui.widgets.paging import Pager

_ACROSS, _DOWN = 3, 4


class Choice(NamedTuple):
    name: str  # The button's.
    title: str
    line: str
    picture: Paint | str
    action: Action


def face(picture: str) -> Paint:
    def paint(canvas: Canvas, room: FRect) -> None:
        draw_face(canvas, picture, room.center, min(room.size))

    return paint


class ChoosingScene(Scene):
    """The first choice is the likeliest, and has the focus."""

    def __init__(self, app: App, question: str, choices: Sequence[Choice]) -> None:
        super().__init__(app)
        self._question, self._choices = question, choices
        self._pager = Pager(_ACROSS * _DOWN)

    def build(self) -> Iterator[Widget]:
        body, shown = self.body, self._pager.shown(self._choices)
        yield from self.heading(self._question)
        across = min(_ACROSS, len(self._choices))
        down = min(_DOWN, -(-len(self._choices) // across))
        room = box_at((body.centerx, body.centery - 36), body.w * across / _ACROSS, down * 132)
        for box, choice in zip(cells(room, across, down), shown, strict=False):
            is_first = choice is self._choices[0]
            tile = Tile(choice.title, choice.line, choice.picture, "gold" if is_first else "paper")
            button = tile.wide(box, partial(self._choose, choice), choice.name, picture=88)
            button.default = is_first
            yield button
        foot = FRect(body.right - 310, body.bottom - 60, 310, 60)
        yield from self._pager.buttons(foot, self._choices, self.app.canvas.on_cloth)

    def _choose(self, choice: Choice) -> None:
        self.app.pop()
        choice.action()
