"""The seats round New game's table: a face above a name plate."""

from pygame import FRect

from tabinet.opponents.characters import CHARACTERS
from tabinet.play.sitting import Player
from tabinet.resources.texts import _
from tabinet.ui.parts import (
    Action,
    Column,
    Content,
    Drawing,
    Icon,
    Name,
    Panel,
    Pin,
    ReadAs,
    Row,
    Stack,
    Text,
    Touch,
)
from tabinet.ui.parts.faces import draw_side
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, INK, MINT, MOSS, PINE, WHITE, side_marker

_FACE = 108


class FreeSeat(Column):
    def __init__(self, choose: Action, name: str, plate: Content = None, over_face: Content = None) -> None:
        face = Stack(Drawing(self._draw_face, ""), over_face, height=_FACE + 4)
        words = Panel(plate or Text(_("Free seat"), "small"), colour=PINE, pad="tight", gap="none", height=60)
        super().__init__(ReadAs("", face), ReadAs("", words), gap="none", width=156, name=name)
        self.role, self.label, self.action = "button", _("Free seat"), choose
        self.touch = Touch.NONE

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        self.touch = touch

    def _draw_face(self, canvas: Canvas, box: FRect) -> None:
        canvas.disc(box.center, _FACE + 10, PINE if self.touch is Touch.NONE else WHITE)
        canvas.disc(box.center, _FACE, MOSS)
        canvas.icon("plus", box.center, 48, MINT)


class TakenSeat(FreeSeat):
    def __init__(
        self, player: Player, called: str, picture: str, side: int, given: int, choose: Action, name: str
    ) -> None:
        """`given` is the head start."""
        colour, caption = side_marker(side).bright, _caption(player)
        plate = Name(called, colour=colour), Text(caption, "small") if caption else None
        points = Row(Icon("gift", 22), Text(str(given), "caption"), gap="tight")
        gift = Panel(points, colour=colour, pad="tight")
        super().__init__(choose, name, plate, Pin(gift, "end", "start") if given else None)
        self.label, self._picture, self._side = ", ".join(filter(None, (called, caption))), picture, side
        self._badge = "phone" if player.remote else "swap"

    def _draw_face(self, canvas: Canvas, box: FRect) -> None:
        (x, y), is_touched = box.center, self.touch is not Touch.NONE
        canvas.disc((x, y), _FACE + 10, WHITE if is_touched else PINE)
        draw_side(canvas, [self._picture], self._side, (x, y), _FACE, "alert" if is_touched else "calm")
        canvas.badge(self._badge, (x - 40, y + 37), 34, CREAM, INK)


def _caption(player: Player) -> str:
    if player.level:
        return _(CHARACTERS[player.level].level_name)
    if player.remote:
        return _("On a phone")
    return "" if player.name else _("No name yet")
