"""What an answer is told. A wrong sum shows its total and how far off it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabinet.learning.hints import equation
from tabinet.learning.review import Retry
from tabinet.resources.texts import _, ngettext
from tabinet.rules import Card, Move, View
from tabinet.rules.cards import ACE_HIGH
from tabinet.rules.sums import Group, cards_of, heaviest_groups, split

_LONGEST_WRITTEN_SUM = 6


@dataclass(frozen=True, slots=True)
class Verdict:
    right: bool
    text: str
    table_cards: tuple[Card, ...] = ()  # The cards that the text speaks of.


def written(groups: Sequence[Group]) -> str:
    return ",  ".join(equation([term.value for term in group]) for group in groups)


def judge_capture(view: View, move: Move, answer: Move) -> Verdict:
    """Judge any attempted move, legal or not, in a position whose one right move is the capture `answer`."""
    picks = [card for card in view.table if card in move.taken]
    if move.card is None or not picks:
        return Verdict(False, _("You can take something. Look again!"))
    target = view.rules.target(move.card)
    groups = split(picks, target)
    if groups is None:
        return _wrong_sum(picks, target)
    if move == answer:
        return Verdict(True, written(groups), move.taken)
    left = tuple(card for card in answer.taken if card not in picks)
    if move.card == answer.card and split(left, target):
        text = _("Good so far! More cards make {number} too.").format(number=target)
    elif move.card == answer.card:
        text = _("That adds up. Group them another way to take more.")
    else:
        text = _("That adds up, but another card takes more.")
    return Verdict(False, text)


def judge_retry(retry: Retry, move: Move) -> Verdict:
    return judge_capture(retry.game.view(0), move, move if retry.accepts(move) else retry.missed.better)


def _wrong_sum(picks: Sequence[Card], target: int) -> Verdict:
    finished = cards_of(heaviest_groups(picks, target, lambda card: 1) or ())
    rest = sorted(card for card in picks if card not in finished)
    values = [card.value for card in rest]
    if rest[0].is_ace and target >= ACE_HIGH and abs(sum(values) + 10 - target) < abs(sum(values) - target):
        values[0] = ACE_HIGH
    off = sum(values) - target
    shown = equation(values) if 1 < len(values) <= _LONGEST_WRITTEN_SUM else str(sum(values))
    if off > 0:
        text = _("{sum}. That is {count} more than {number}.")
    else:
        text = ngettext(
            "{sum}. You need {count} more to make {number}.",
            "{sum}. You need {count} more to make {number}.",
            -off,
        )
    return Verdict(False, text.format(sum=shown, count=abs(off), number=target), tuple(rest))
