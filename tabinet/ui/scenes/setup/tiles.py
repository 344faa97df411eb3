"""The large choices of the menus: a picture, a title and a line that explains it."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from tabinet.rules import Card
from tabinet.ui.render.canvas import Align, Canvas
from tabinet.ui.render.theme import GOLD, INK, MINT, SOFT_INK, WHITE
from tabinet.ui.widgets.controls import Action, Button, Look

Paint = Callable[[Canvas, FRect], object]


@dataclass(frozen=True, slots=True)
class Tile:
    title: str
    line: str
    picture: Paint | str  # Or an icon's name.
    look: Look = "plain"

    def upright(self, box: FRect, action: Action, name: str, *, words: float = 64) -> Button:
        """The picture stands above the words, which get this much height."""

        def paint(canvas: Canvas, face: FRect) -> None:
            below = FRect(face.x + 8, face.bottom - words - 6, face.w - 16, words)
            self._draw(canvas, face, FRect(face.x + 8, face.y + 8, face.w - 16, below.y - face.y - 10), below)

        return Button(box, look=self.look, paint=paint, action=action, name=name)

    def wide(self, box: FRect, action: Action, name: str, *, picture: float = 72) -> Button:
        """The picture gets this much width, left of the words."""

        def paint(canvas: Canvas, face: FRect) -> None:
            left = FRect(face.x + 8, face.y + 6, picture, face.h - 12)
            room = face.right - left.right - 18
            height = 84 if canvas.text_width(self.line, 19) > room else 62
            words = FRect(left.right + 6, face.centery - height / 2, room, height)
            self._draw(canvas, face, left, words)

        return Button(box, look=self.look, paint=paint, action=action, name=name)

    def _draw(self, canvas: Canvas, face: FRect, picture: FRect, words: FRect) -> None:
        is_chosen, is_beside = self.look == "chosen", words.x >= picture.right
        ink, soft = (WHITE, MINT) if is_chosen else (INK, SOFT_INK)
        if isinstance(self.picture, str):
            canvas.icon(self.picture, picture.center, min(64, min(picture.size) * 0.66), ink)
        else:
            self.picture(canvas, picture)
        title = FRect(words.topleft, (words.w, min(36, words.h * 0.56) if self.line else words.h))
        line = FRect(words.x, title.bottom, words.w, words.h - title.h)
        align: Align = "left" if is_beside else "centre"
        canvas.text(self.title, title, 24 if words.w > 150 else 20, ink, align=align, bold=True, may_cut=True)
        canvas.text(self.line, line, 19, soft, align=align, top=True)
        if is_chosen:
            canvas.disc((face.right - 10, face.y + 10), 30, GOLD)
            canvas.icon("check", (face.right - 10, face.y + 10), 20)


def marked(is_chosen: bool, otherwise: Look = "plain") -> Look:
    return "chosen" if is_chosen else otherwise


def draw_cards(names: str, canvas: Canvas, box: FRect) -> None:
    """A few cards side by side, as large as fit."""
    cards = names.split()
    width = int(min(box.h / 1.46, box.w / len(cards) / 1.1))
    for index, name in enumerate(cards):
        x = box.centerx + (index - (len(cards) - 1) / 2) * width * 1.1
        canvas.image(canvas.cards.still(Card.parse(name), width, ornate=True), (x, box.centery))
