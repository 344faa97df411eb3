"""Hints in steps, from what the player can see."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabinet.learning.memory import takers
from tabinet.learning.naming import card_name
from tabinet.learning.review import richest_capture
from tabinet.resources.texts import _, ngettext
from tabinet.rules import KEEP, REFUSE, Card, Move, View
from tabinet.rules.legality import objection
from tabinet.rules.sums import Group, can_capture, cards_of, split


@dataclass(frozen=True, slots=True)
class Hint:
    text: str
    card: Card | None = None  # In the hand.
    table_cards: tuple[Card, ...] = ()
    lay_down: bool = False
    move: Move | None = None  # The last step gives the whole move away.


def hints(view: View) -> tuple[Hint, ...]:
    """The steps in order, each telling more than the last. There are none once the hand is empty."""
    if not view.hand:
        return ()
    if view.offer_is_open:
        return (_offer_hint(view),)
    capture = richest_capture(view)
    if capture is None or capture.card is None:
        return (_lay_down_hint(view),)
    taken = [card for card in view.table if card in capture.taken]
    groups = split(taken, view.rules.target(capture.card)) or ()
    return (Hint(_("You can take something. Look again!")), *capture_hints(capture.card, groups))


def capture_hints(card: Card, groups: Sequence[Group]) -> tuple[Hint, ...]:
    """This card; this first table card and the missing number; the whole sum."""
    group = min(groups, key=lambda group: (len(group) == 1, len(group)))
    target = sum(term.value for term in group)
    first = max(group, key=lambda term: term.value)  # Counting on is shortest from the largest.
    whole = equation([term.value for term in sorted(group, key=lambda term: -term.value)])
    if more := len(groups) - 1:
        text = ngettext("{sum}, and {count} more group", "{sum}, and {count} more groups", more)
        whole = text.format(sum=whole, count=more)
    if len(group) == 1:
        start = Hint(_("Look for a card worth {number}.").format(number=target), card)
    else:
        start = Hint(f"{first.value}{' + ?' * (len(group) - 1)} = {target}", card, (first.card,))
    taken = cards_of(groups)
    return (
        Hint(_("Play this card. What makes {number}?").format(number=target), card),
        start,
        Hint(whole, card, taken, move=Move(card, taken)),
    )


def equation(values: Sequence[int]) -> str:
    return f"{' + '.join(map(str, values))} = {sum(values)}"


def misses_capture(view: View, move: Move) -> bool:
    """Whether the move lays a card down while some card in the hand could capture."""
    lays_down = move.card is not None and not move.taken
    return lays_down and any(can_capture(card, view.table, view.rules) for card in view.hand)


def _offer_hint(view: View) -> Hint:
    if objection(view, REFUSE):
        return Hint(_("Keep them: two or more of them score."), move=KEEP)
    if view.rules.total(view.hand):
        return Hint(_("Keep them: one of them scores."), move=KEEP)
    if sum(card.value for card in view.hand) < 20:
        return Hint(_("Refuse them: small cards take little."), move=REFUSE)
    return Hint(_("Keep them: big cards can take sums."), move=KEEP)


def _lay_down_hint(view: View) -> Hint:
    points = view.rules.points
    risks = {card: takers(view, card) for card in view.hand}

    def loss(card: Card) -> tuple[int, int, int]:
        clearing, taking = map(len, risks[card])
        return 2 * clearing + taking * points(card), taking, card.value

    card = min(view.hand, key=loss)
    clearing, taking = map(len, risks[card])
    if len(view.hand) == 1:
        text = _("Nothing to take. Lay down your last card.")
    elif not taking:
        text = _("Lay down {card}: no card left can take it.")
    elif not clearing and any(risk.clearing for risk in risks.values()):
        text = _("Lay down {card}: it gives no tablă away.")
    elif not points(card):
        text = _("Lay down {card}: it is worth no points.")
    else:
        text = _("Lay down {card}: it risks the least.")
    return Hint(text.format(card=card_name(card, view.rules)), card, lay_down=True, move=Move(card))
