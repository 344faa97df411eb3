"""The table's own controls. Each is there only while it can be used."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.parts import Action, At, Button, Column, Drawing, Look, Part, ReadAs, RoundButton, Touch
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import CREAM, GOLD, INK, MINT, MOSS, PINE, mix
from tabinet.ui.table.board import Board

_TAKE, _CANCEL = 140, 54
_ROW = _TAKE + 8 + _CANCEL


class Slot(Part):
    """Lays the chosen card down, when it is pressed or the card is dropped on it."""

    def __init__(self, lay_down: Action, *, is_aimed_at: bool) -> None:
        super().__init__(name="lay_down")
        self.role, self.label, self.action, self.is_aimed_at = "button", _("Lay down"), lay_down, is_aimed_at

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        fill, ink = (GOLD, INK) if self.is_aimed_at else (PINE if touch is Touch.NONE else MOSS, MINT)
        if self.state == "unavailable":
            fill, ink = MOSS, mix(MOSS, MINT, 0.6)
        box = self.box
        canvas.panel(box, fill, 18)
        canvas.icon("lay_down", (box.centerx, box.y + 40), 46, ink)
        canvas.write(self.label, FRect(box.x + 8, box.bottom - 44, box.w - 16, 34), "strong", ink)


def take_or_lay_down(board: Board, take: Action, lay_down: Action | None) -> At:
    """In place of the slot, while a capture is proposed."""
    taking = Button(_("Take"), "take", take, look="gold", name="take", grow=1)
    laying = Button(_("Lay down"), "lay_down", lay_down, look="dark", size="small", grow=1)
    return At(board.layout.corner, Column(taking, laying if lay_down else None, gap="tight"))


def key_cap(part: Part, *, is_enter: bool) -> At:
    """On the edge of a button or card: Enter, which presses it, or the down arrow, which leads to it."""

    def draw(canvas: Canvas, box: FRect) -> None:
        canvas.panel(box.inflate(4, 4), INK, 9)
        canvas.panel(box, CREAM, 7)
        if is_enter:
            canvas.text("Enter", box, 17, bold=True)
        else:
            canvas.icon("down", box.center, 22)

    box = part.box
    centre = (box.centerx, box.bottom - 20) if part.role == "card" else (box.right - 44, box.y - 8)
    cap = Drawing(draw, "Enter" if is_enter else _("Down arrow"), name="enter" if is_enter else "down")
    return At(box_at(centre, 68 if is_enter else 34, 28), ReadAs("", cap))


def offer_buttons(board: Board, keep: Action, refuse: Action) -> Iterator[At]:
    left, right = columns(box_at(board.layout.hand.center, 600, 84), 2, 24)
    accept = Button(_("Keep them"), "check", keep, look="gold", size="large", name="keep", default=True)
    yield At(left, accept)
    yield At(right, Button(_("Refuse them"), "cancel", refuse, look="paper", size="large", name="refuse"))


def capture_buttons(
    board: Board, take: Action | None, cancel: Action, strip: FRect | None, *, is_off_the_felt: bool
) -> Iterator[At]:
    row = _row_in_corner(board) if is_off_the_felt else _room_for_take(board, strip)
    if take:
        # Gold would tempt a child to offer a sum that is not finished, or is wrong.
        is_right = board.choice.groups and not board.choice.is_wrong
        look: Look = "gold" if board.options.is_unaided or is_right else "dark"
        box = FRect(row.topleft, (row.w - _CANCEL - 8, row.h))
        yield At(box, Button(_("Take"), "take", take, look=look, size="large", name="take"))
    box = FRect(row.right - _CANCEL if take else row.x, row.y, _CANCEL, _CANCEL)
    yield At(box, RoundButton(_("Cancel"), "cancel", cancel, name="cancel"))


def _room_for_take(board: Board, strip: FRect | None) -> FRect:
    """Beside the played card where that hides nothing, and otherwise in the corner."""
    layout, grid, choice = board.layout, board.grid, board.choice
    played = board.pose_of(choice.card).box if choice.card else grid.box_of(choice.picks[0])
    in_the_way = [*map(grid.box_of, grid.centres), played, layout.hand]
    in_the_way += filter(None, (strip, layout.cards_seen))
    for y in (grid.box.bottom + 8, layout.lane.y):
        for x in (played.right + 16, played.x - 16 - _ROW):
            box = FRect(x, y, _ROW, _CANCEL)
            if layout.felt.x <= x <= layout.felt.right - _ROW and box.collidelist(in_the_way) < 0:
                return box
    return _row_in_corner(board)


def _row_in_corner(board: Board) -> FRect:
    return FRect(board.layout.area.right - _ROW + 4, board.layout.corner.y + 24, _ROW, _CANCEL)
