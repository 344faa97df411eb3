"""A turning point on the review page: the position, what was played, why it mattered, and what to do next."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tabinet.learning.coaching.luck import StrokeOfLuck
from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.words import move_label
from tabinet.learning.naming import card_name
from tabinet.resources.texts import _
from tabinet.rules import Card, Game, Rules
from tabinet.ui.parts import Action, Button, Column, Drawing, Face, Labelled, Name, Panel, Part, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import card_box
from tabinet.ui.render.theme import BLUE, INK
from tabinet.ui.scenes.coach.marks import COACH, colour_of, mark

_MOST_CARDS_SHOWN = 10


def turning_point(
    number: int, game: Game, remark: Remark, retry: Action, watch: Action, *, wide: bool
) -> Part:
    """A `wide` one has the page's width to itself, with larger cards beside the words."""
    verdict = remark.verdict
    move = move_label(verdict.played, game.rules)
    played = _("Move {number}: {move}").format(number=verdict.move + 1, move=move)
    headline = Text(remark.headline, "strong" if wide else "caption", colour_of(remark))
    title = Labelled(mark(remark, number), headline, Name(played, "small"), gap="tight")
    reason = Text(remark.reason(game.rules), "small", INK, align="left", grow=1)
    button = partial(Button, size="small")
    again = button(_("Try again"), "replay", retry, look="gold", name=f"retry:{number}", default=True, grow=3)
    buttons = Row(again, button(_("See it"), "eye", watch, name=f"watch:{number}", grow=2), gap="tight")
    if wide:
        words = Column(title, reason, buttons, gap="tight", grow=1)
        return Panel(Row(_position(game, remark, 56), words, gap="wide", grow=1), pad="normal")
    return Panel(title, _position(game, remark, 40), reason, buttons, gap="tight", pad="normal")


def few_mistakes(praise: str, stroke: StrokeOfLuck | None, watch: Callable[[int], object], grow: int) -> Part:
    """Fills the place of missing turning points: she is told so, and what the cards did."""
    panel = partial(Panel, pad="normal", grow=grow)
    if not stroke:
        return panel(Face(COACH, 130, "happy"), Text(praise, "strong"))
    return panel(
        Labelled(Face(COACH, 64, "happy"), Text(praise, "caption")),
        Text(stroke.headline, "caption", BLUE, align="left"),
        Text(stroke.story, "small", INK, align="left", top=True, grow=1),
        Button(_("See it"), "eye", partial(watch, stroke.moves), size="small", name="luck", width=200),
        gap="tight",
    )


def _position(game: Game, remark: Remark, card_width: float) -> Part:
    """On a crowded table, the cards that the moves are about stay in sight."""
    named = {*remark.verdict.played.taken, *remark.verdict.best.taken}
    shown = sorted(game.table, key=lambda card: card not in named)[:_MOST_CARDS_SHOWN]
    table, hand = [card for card in game.table if card in shown], sorted(game.hands[game.turn])
    more = Text(f"+{len(game.table) - len(table)}", "small") if len(table) < len(game.table) else None

    def row(title: str, cards: Sequence[Card], *after: Part | None) -> Part:
        words = Text(title if cards else "", "small", align="left", width=card_width + 28)
        return Row(words, _cards(cards, game.rules, remark, card_width), after, gap="tight")

    rows = row(_("On the table"), table, more), row(_("In your hand"), hand)
    return Column(rows, gap="none", width=card_width * 8.3)


def _cards(cards: Sequence[Card], rules: Rules, remark: Remark, width: float) -> Part:
    """Those of the move that was played are ringed."""
    played = remark.verdict.played

    def paint(canvas: Canvas, box: FRect) -> None:
        step = min(width + 3, (box.w - width - 3) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            centre = (box.x + 3 + width / 2 + place * step, box.centery)
            if card in (played.card, *played.taken):
                canvas.panel(card_box(centre, width).inflate(6, 6), colour_of(remark), 7)
            canvas.card(card, centre, width)

    label = ", ".join(card_name(card, rules) for card in cards)
    return Drawing(paint, label, height=card_box((0, 0), width).h + 5, grow=1)
