"""The table's own widgets. Each is there only while it can be used."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import CREAM, GOLD, INK, MINT, MOSS, PINE, WHITE, mix
from tabinet.ui.table.board import Board
from tabinet.ui.widgets.controls import Action, Button, Touch, Widget

_TAKE, _CANCEL = 132, 54


@dataclass(eq=False, repr=False)
class RoundButton(Widget):
    """An icon alone. Its label shows while the pointer is on it."""

    icon: str
    label: str = ""
    is_bright: bool = False

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        fill, ink = (CREAM, INK) if self.is_bright else (PINE, CREAM)
        if touch is not Touch.NONE:
            fill = mix(fill, WHITE, 0.6 if self.is_bright else 0.12)
            tip = box_at((self.box.centerx, self.box.bottom + 20), canvas.text_width(self.label, 17) + 20, 32)
            tip.clamp_ip(canvas.box.inflate(-52, 0))
            canvas.panel(tip, INK, 10)
            canvas.text(self.label, tip, 17, CREAM)
        canvas.disc(self.box.center, self.box.w, fill)
        canvas.icon(self.icon, self.box.center, self.box.w * 0.5, ink)


@dataclass(eq=False, repr=False)
class Slot(Widget):
    """Where a learner lays a card down."""

    is_aimed_at: bool

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        fill, ink = (GOLD, INK) if self.is_aimed_at else (PINE if touch is Touch.NONE else MOSS, MINT)
        box = self.box
        canvas.panel(box, fill, 18)
        canvas.icon("lay_down", (box.centerx, box.y + 40), 46, ink)
        canvas.text(_("Lay down"), FRect(box.x + 8, box.bottom - 44, box.w - 16, 34), 22, ink, bold=True)


def offer_buttons(board: Board, keep: Action, refuse: Action) -> Iterator[Widget]:
    left, right = columns(box_at(board.layout.hand.center, 600, 84), 2, 24)
    yield Button(left, _("Keep them"), "check", look="gold", size=28, action=keep, name="keep", default=True)
    yield Button(right, _("Refuse them"), "cancel", look="paper", size=28, action=refuse, name="refuse")


def capture_buttons(
    board: Board, take: Action | None, cancel: Action, strip: FRect | None
) -> Iterator[Widget]:
    row = _room_for_take(board, strip)
    if take:
        box = FRect(row.topleft, (row.w - _CANCEL - 8, row.h))
        # Gold would tempt a child to offer a sum that is not finished.
        is_ready = board.options.is_unaided or board.choice.groups
        yield Button(
            box, _("Take"), "take", look="gold" if is_ready else "dark", size=26, action=take, name="take"
        )
    box = FRect(row.right - _CANCEL if take else row.x, row.y, _CANCEL, _CANCEL)
    yield RoundButton(box, "cancel", _("Cancel"), action=cancel, name="cancel")


def _room_for_take(board: Board, strip: FRect | None) -> FRect:
    """Beside the played card where that hides nothing, and otherwise in the corner."""
    layout, grid, choice = board.layout, board.grid, board.choice
    width = _TAKE + 8 + _CANCEL
    played = board.pose_of(choice.card).box if choice.card else grid.box_of(choice.picks[0])
    in_the_way = [
        *map(grid.box_of, grid.centres),
        played,
        layout.hand,
        *filter(None, (strip, layout.cards_seen)),
    ]
    for y in (grid.box.bottom + 8, layout.lane.y):
        for x in (played.right + 16, played.x - 16 - width):
            box = FRect(x, y, width, _CANCEL)
            if layout.felt.x <= x <= layout.felt.right - width and box.collidelist(in_the_way) < 0:
                return box
    return FRect(layout.area.right - width + 4, layout.corner.y + 24, width, _CANCEL)
