"""A turning point on the review page: the position, what was played, why it mattered, and what to do next."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.words import move_label
from tabinet.resources.texts import _
from tabinet.rules import Card, Game
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import card_box
from tabinet.ui.render.theme import SOFT_INK, Colour
from tabinet.ui.scenes.coach.graph import colour_of, draw_mark
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Panel, Widget

_CARD = 41
_MOST_CARDS_SHOWN = 10


def turning_point(
    box: FRect, number: int, game: Game, remark: Remark, retry: Action, watch: Action
) -> Iterator[Widget]:
    inner, verdict = box.inflate(-24, -20), remark.verdict
    yield Panel(box)
    title = FRect(inner.x + 42, inner.y, inner.w - 42, 28)
    yield Drawing(
        title, lambda canvas, _box: draw_mark(canvas, remark, (inner.x + 17, inner.y + 24), 32, number)
    )
    yield Label(title, remark.headline, 21, colour_of(remark), align="left", bold=True)
    played = _("Move {number}: {move}").format(
        number=verdict.move + 1, move=move_label(verdict.played, game.rules)
    )
    yield Label(title.move(0, 24), played, 16, SOFT_INK, align="left", may_cut=True)
    yield Drawing(FRect(inner.x, inner.y + 56, inner.w, 126), partial(_draw_position, game, remark))
    row = FRect(inner.x, inner.bottom - 48, inner.w, 48)
    words = FRect(inner.x, inner.y + 186, inner.w, row.y - inner.y - 190)
    yield Label(words, remark.reason(game.rules), 18, align="left")
    again = FRect(row.topleft, (row.w * 0.58, row.h))
    yield Button(
        again,
        _("Try again"),
        "replay",
        look="gold",
        size=19,
        action=retry,
        name=f"retry:{number}",
        default=True,
    )
    rest = FRect(again.right + 8, row.y, row.w - again.w - 8, row.h)
    yield Button(rest, _("See it"), "eye", size=19, action=watch, name=f"watch:{number}")


def _draw_position(game: Game, remark: Remark, canvas: Canvas, box: FRect) -> None:
    """The cards of the move that was played are ringed."""
    move = remark.verdict.played
    hand = sorted(game.hands[game.turn])
    # On a crowded table, the cards that the moves are about stay in sight.
    named = {*move.taken, *remark.verdict.best.taken}
    shown = sorted(game.table, key=lambda card: card not in named)[:_MOST_CARDS_SHOWN]
    table = [card for card in game.table if card in shown]
    more = f"\n+{len(game.table) - len(table)}" if len(table) < len(game.table) else ""
    for place, (title, cards) in enumerate(((_("On the table") + more, table), (_("In your hand"), hand))):
        row = FRect(box.x, box.y + place * box.h / 2, box.w, box.h / 2)
        canvas.text(title if cards else "", FRect(row.topleft, (48, row.h)), 14, SOFT_INK, align="left")
        _draw_row(
            canvas,
            FRect(row.x + 50, row.y, row.w - 50, row.h),
            cards,
            {move.card, *move.taken},
            colour_of(remark),
        )


def _draw_row(
    canvas: Canvas, row: FRect, cards: Sequence[Card], ringed: set[Card | None], colour: Colour
) -> None:
    step = min(_CARD + 3, (row.w - _CARD) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        centre = (row.x + _CARD / 2 + place * step, row.centery)
        if card in ringed:
            canvas.panel(card_box(centre, _CARD).inflate(6, 6), colour, 7)
        canvas.card(card, centre, _CARD)
