"""What an answer is told. A wrong sum shows its total and how far off it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabinet.learning.family_words import pair_correction
from tabinet.learning.naming import equation_line, sum_line, sums_line
from tabinet.resources.lines import Line, spoken, spoken_plural
from tabinet.rules import Card, Move, View
from tabinet.rules.adding import PairSum, Sum, read_picks
from tabinet.rules.sums import takes_all

_MOST_TERMS_SHOWN = 6


@dataclass(frozen=True, slots=True)
class Feedback:
    right: bool
    line: Line
    table_cards: tuple[Card, ...] = ()  # The cards that the line speaks of.

    @property
    def text(self) -> str:
        return self.line.text


def judge_capture(view: View, move: Move, answer: Move) -> Feedback:
    """Judge any attempted move, legal or not, in a position whose one right move is the capture `answer`."""
    picks = [card for card in view.table if card in move.taken]
    if move.card is None or not picks:
        return Feedback(False, spoken("You can take something. Look again!"))
    target = view.rules.target(move.card)
    sums = read_picks(picks, move.card, view.rules, view.table)
    if not sums[-1].is_complete:
        return Feedback(False, correction(sums[-1]), sums[-1].cards)
    if move == answer:
        return Feedback(True, sums_line(sums), move.taken)
    left = tuple(card for card in answer.taken if card not in picks)
    if move.card == answer.card and takes_all(move.card, left, view.rules):
        line = spoken("Good so far! More cards make {number}.", number=target)
    elif view.rules.families:
        line = spoken("That is right, but you can take more cards.")
    elif move.card == answer.card:
        line = spoken("That adds up. Group them another way to take more.")
    else:
        line = spoken("That adds up, but another card takes more.")
    return Feedback(False, line)


def too_many_or_few(given: int, answer: int) -> Line:
    """Says which way a number is off, but not how far, which would do the counting."""
    return spoken("That is too many.") if given > answer else spoken("That is too few.")


def as_it_is_made(sums: Sequence[Sum]) -> Line:
    """What is said after a pick: the sum that is still open, or else the last one finished."""
    return correction(sums[-1]) if sums[-1].is_wrong else sum_line(sums[-1])


def correction(wrong: Sum) -> Line:
    """What a sum that misses its target comes to, and how far off that is."""
    if isinstance(wrong, PairSum):
        return pair_correction(wrong)
    target = wrong.total + wrong.missing - wrong.excess
    if 1 < len(wrong.terms) <= _MOST_TERMS_SHOWN:
        line = spoken("{sum}, but you need {number}.", sum=equation_line(wrong.values), number=target)
    else:
        line = spoken("You picked {total}, but you need {number}.", total=wrong.total, number=target)
    if wrong.excess:
        return line + spoken("That is {count} too many.", count=wrong.excess)
    return line + spoken_plural("{count} is missing.", "{count} are missing.", wrong.missing)
