"""How a card is dragged and laid down, shown once each to a newcomer at the plain table."""

from collections.abc import Sequence

from tabinet.resources.texts import _
from tabinet.rules import Move, View

GESTURES = _CAPTURE, _LAY_DOWN = "capture", "lay_down"  # Stored in settings.


def _gesture_of(move: Move) -> str:
    return _CAPTURE if move.taken else _LAY_DOWN


def example_move(view: View, to_show: Sequence[str]) -> Move | None:
    """The plainest move of this turn, if its gesture is still to be shown. It is not advice."""
    if not to_show or view.offer_is_open or not view.hand:
        return None
    from tabinet.learning.captures import best_captures

    captures = best_captures(view.hand, view.table, view.rules)
    cheapest = Move(min(view.hand, key=lambda card: (view.rules.points(card), card.value)))
    move = min(captures, key=lambda capture: len(capture.taken), default=cheapest)
    return move if _gesture_of(move) in to_show else None


def caption(example: Move) -> str:
    if not example.taken:
        return _("To lay a card down, drag it to a free place.")
    if example.taken[1:]:
        return _("To take, drag your card onto one card, then click the others.")
    return _("To take, drag your card onto a card on the table.")


def still_to_show(to_show: Sequence[str], example: Move | None, made: Move) -> tuple[str, ...]:
    """Neither what was just shown, nor what the player has done by herself."""
    known = {_gesture_of(move) for move in (example, made) if move and move.card}
    return tuple(gesture for gesture in to_show if gesture not in known)
