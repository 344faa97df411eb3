"""Whether a seat may make a move, judged from what it sees."""

from tabinet.rules.moves import Move, Reason
from tabinet.rules.sums import can_capture, takes_all
from tabinet.rules.view import View


def must_keep(view: View) -> bool:
    """Whether this seat holds an offer that it may not refuse."""
    return view.offer_is_open and sum(view.rules.points(card) > 0 for card in view.hand) >= 2


def objection(view: View, move: Move) -> Reason | None:
    """Why the seat to move may not make this move, or None if it may."""
    rules = view.rules
    if not view.hand:
        return Reason.GAME_OVER
    if move.card is None:
        if not view.offer_is_open:
            return Reason.NO_OFFER
        return Reason.MUST_KEEP if must_keep(view) and not move.keeps else None
    if view.offer_is_open:
        return Reason.OFFER_OPEN
    if move.card not in view.hand:
        return Reason.NOT_IN_HAND
    if not move.taken:
        barred = rules.must_capture and any(can_capture(card, view.table, rules) for card in view.hand)
        return Reason.MUST_CAPTURE if barred else None
    if len(set(move.taken)) < len(move.taken):
        return Reason.TAKEN_TWICE
    if not set(move.taken) <= set(view.table):
        return Reason.NOT_ON_TABLE
    if takes_all(move.card, move.taken, rules):
        return None
    return Reason.NO_FAMILY if rules.families else Reason.WRONG_SUM
