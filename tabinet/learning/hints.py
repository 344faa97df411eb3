"""Hints in steps, from what the player can see."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabinet.learning.captures import richest_capture, takers
from tabinet.learning.naming import card_line, sum_line
from tabinet.resources.lines import S_, Line, spoken, spoken_plural
from tabinet.rules import KEEP, REFUSE, Card, Move, View
from tabinet.rules.adding import Sum, capture_sums
from tabinet.rules.legality import objection
from tabinet.rules.sums import can_capture


@dataclass(frozen=True, slots=True)
class Hint:
    line: Line
    card: Card | None = None  # In the hand.
    table_cards: tuple[Card, ...] = ()
    move: Move | None = None  # The last step gives the whole move away.

    @property
    def text(self) -> str:
        return self.line.text


def hint_for(move: Move, line: Line) -> Hint:
    """The step that gives a whole move away."""
    return Hint(line, move.card, move.taken, move=move)


def hints(view: View) -> tuple[Hint, ...]:
    """The steps in order, each telling more than the last. There are none once the hand is empty."""
    if not view.hand:
        return ()
    if view.offer_is_open:
        return (_offer_hint(view),)
    capture = richest_capture(view)
    if capture is None or capture.card is None:
        return (_lay_down_hint(view),)
    look_again = Hint(spoken("You can take something. Look again!"))
    return (look_again, *capture_hints(capture.card, capture_sums(capture, view.rules)))


def capture_hints(card: Card, sums: Sequence[Sum]) -> tuple[Hint, ...]:
    """This card; this first table card and what it lacks; the whole sum."""
    shortest = min(sums, key=lambda made: (len(made.terms) == 1, len(made.terms)))
    terms = tuple(sorted(shortest.terms, key=lambda term: -term.value))  # Count on from the largest.
    target = shortest.total
    whole = sum_line(Sum(terms, target))
    if more := len(sums) - 1:
        whole = spoken_plural(
            "{sum}, and {count} more group", "{sum}, and {count} more groups", more, sum=whole
        )
    if len(terms) == 1:
        question = spoken("Play this card. Which one is like it?")
        start = Hint(spoken("Look for a card worth {number}.", number=target), card)
    else:
        question = spoken("Play this card. Which cards make {number} together?", number=target)
        start = Hint(sum_line(Sum(terms[:1], target)), card, (terms[0].card,))
    taken = tuple(each for made in sums for each in made.cards)
    return (Hint(question, card), start, Hint(whole, card, taken, move=Move(card, taken)))


def misses_capture(view: View, move: Move) -> bool:
    """Whether the move lays a card down while some card in the hand could capture."""
    lays_down = move.card is not None and not move.taken
    return lays_down and any(can_capture(card, view.table, view.rules) for card in view.hand)


def _offer_hint(view: View) -> Hint:
    if objection(view, REFUSE):
        return Hint(spoken("Keep them: two or more of them score."), move=KEEP)
    if view.rules.total(view.hand):
        return Hint(spoken("Keep them: one of them scores."), move=KEEP)
    if sum(card.value for card in view.hand) < 20:
        return Hint(spoken("Refuse them: small cards take little."), move=REFUSE)
    return Hint(spoken("Keep them: big cards can take sums."), move=KEEP)


def _lay_down_hint(view: View) -> Hint:
    points = view.rules.points
    risks = {card: takers(view, card) for card in view.hand}

    def loss(card: Card) -> tuple[int, int, int]:
        clearing, taking = map(len, risks[card])
        return 2 * clearing + taking * points(card), taking, card.value

    card = min(view.hand, key=loss)
    clearing, taking = map(len, risks[card])
    if len(view.hand) == 1:
        text = S_("Nothing to take. Lay down your last card.")
    elif not taking:
        text = S_("Lay down {card}: no card left can take it.")
    elif not clearing and any(risk.clearing for risk in risks.values()):
        text = S_("Lay down {card}: it gives no tablă away.")
    elif not points(card):
        text = S_("Lay down {card}: it is worth no points.")
    else:
        text = S_("Lay down {card}: it risks the least.")
    return hint_for(Move(card), spoken(text, card=card_line(card, view.rules)))
