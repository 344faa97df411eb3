"""A turning point on the review page: the position, what was played, why it mattered, and what to do next."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tabinet.learning.coaching.luck import StrokeOfLuck
from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.words import move_label
from tabinet.learning.naming import cards_called
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.rules import Card, Game
from tabinet.ui.parts import (
    Action,
    Button,
    Column,
    Drawing,
    Face,
    Labelled,
    Panel,
    Part,
    ReadAs,
    Row,
    Text,
    detailed,
)
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import card_box
from tabinet.ui.render.theme import BLUE, INK
from tabinet.ui.scenes.coach.marks import COACH, colour_of, mark

_MOST_CARDS_SHOWN = 10


def turning_point(
    number: int, place: str, game: Game, remark: Remark, retry: Action, show: Action, *, wide: bool
) -> Part:
    """Nothing on a mistake gives the better move away. A `wide` one has the page's width to itself."""
    rules, button = game.rules, partial(Button, size="small")
    played = Text(f"{place}: {move_label(remark.verdict.played, rules)}", "small")
    headline = Text(remark.headline, "strong" if wide else "caption", colour_of(remark))
    heading = Labelled(mark(remark, number), headline, played, gap="tight")
    title = ReadAs(as_sentences(played.label, remark.headline), heading, name=f"point:{number}")
    why = remark.reason(rules) if remark.is_right else remark.clue(rules)
    reason = Text(why, "small", INK, align="left", grow=1)
    again = button(_("Try again"), "replay", retry, look="gold", name=f"retry:{number}", default=True, grow=1)
    watch = button(_("Show me"), "eye", show, name=f"watch:{number}", grow=0.9)
    detailed(again, place, _("Look for the better move yourself"))
    detailed(watch, place, "" if remark.is_right else _("It tells the better move too"))
    buttons = Row(None if remark.is_right else again, watch, gap="tight")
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
        Button(_("Show me"), "eye", partial(watch, stroke.moves), size="small", name="luck", width=220),
        gap="tight",
    )


def _position(game: Game, remark: Remark, card_width: float) -> Part:
    """On a crowded table, the cards that the moves are about stay in sight."""
    named = {*remark.verdict.played.taken, *remark.verdict.best.taken}
    shown = sorted(game.table, key=lambda card: card not in named)[:_MOST_CARDS_SHOWN]
    table, hand = [card for card in game.table if card in shown], sorted(game.hands[game.turn])
    more = Text(f"+{len(game.table) - len(table)}", "small") if len(table) < len(game.table) else None

    def row(title: str, cards: Sequence[Card], all_cards: Sequence[Card], *after: Part | None) -> Part:
        words = Text(title if cards else "", "small", align="left", width=card_width + 28)
        said = f"{title}: {cards_called(all_cards, game.rules)}" if cards else ""
        return ReadAs(said, Row(words, _cards(cards, remark, card_width), after, gap="tight"))

    rows = row(_("On the table"), table, game.table, more), row(_("In your hand"), hand, hand)
    return Column(rows, gap="none", width=card_width * 8.3)


def _cards(cards: Sequence[Card], remark: Remark, width: float) -> Part:
    """Those of the move that was played are ringed."""
    played = remark.verdict.played

    def paint(canvas: Canvas, box: FRect) -> None:
        step = min(width + 3, (box.w - width - 3) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            centre = (box.x + 3 + width / 2 + place * step, box.centery)
            if card in (played.card, *played.taken):
                canvas.panel(card_box(centre, width).inflate(6, 6), colour_of(remark), 7)
            canvas.card(card, centre, width)

    return Drawing(paint, "", height=card_box((0, 0), width).h + 5, grow=1)
