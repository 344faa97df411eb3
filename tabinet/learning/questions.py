"""The ways in which a puzzle asks for its capture."""

from dataclasses import replace

from tabinet.learning.feedback import Feedback, too_many_or_few
from tabinet.learning.hints import Hint
from tabinet.learning.laying_out import PuzzleCards
from tabinet.learning.naming import equation_line, more_line, subtraction_line
from tabinet.learning.puzzles import Puzzle, Question
from tabinet.resources.lines import Line, joined, spoken

_HIGHEST_COMPARED = 7


def _ask_for_the_sum(puzzle: Puzzle) -> Line:
    if len(puzzle.game.hands[0]) > 1:
        return spoken("One of your cards can take a sum. Find it!")
    return spoken("Which cards make {number} together?", number=puzzle.total)


def _count_what_is_missing(puzzle: Puzzle) -> Hint:
    """The track has a white circle for each. Counting "from 6 to 9" would give one too many."""
    return Hint(spoken("How many more make {number}? Count the white circles.", number=puzzle.total))


def _count_what_is_left(puzzle: Puzzle) -> Hint:
    total, part = puzzle.total, puzzle.part
    return Hint(
        spoken("From {total} we take away {part}. Count the ones that are left.", total=total, part=part)
    )


def _count_on_a_step(puzzle: Puzzle) -> Hint:
    return Hint(spoken("Start at {start}, and count {step} more.", start=puzzle.part, step=puzzle.rest))


def _say_what_is_left(puzzle: Puzzle) -> Line:
    """With the addition that checks it, which is also why the cards may be taken."""
    check = equation_line((puzzle.rest, puzzle.part))
    return joined([subtraction_line(puzzle.total, puzzle.part), check], ",  ")


def _say_how_much_less(puzzle: Puzzle) -> Line:
    total, step = puzzle.total, puzzle.part
    said = spoken("{number} is {step} less than {other}.", number=puzzle.rest, step=step, other=total)
    return said.written_as(subtraction_line(total, step).text)


def _say_how_much_more(puzzle: Puzzle) -> Line:
    return more_line(puzzle.total, puzzle.part).written_as(puzzle.addition.text)


def _say_which_way_it_is_off(puzzle: Puzzle, number: int) -> Feedback:
    return Feedback(False, too_many_or_few(number, puzzle.number_asked) + puzzle.hints()[0].line)


def _compare_with_the_answer(puzzle: Puzzle, number: int) -> Feedback:
    smaller, larger = sorted((number, puzzle.total))
    return Feedback(False, more_line(larger, smaller) + puzzle.asking, puzzle.answer.taken)


SUM = Question(add_other_cards=PuzzleCards.add_useless_and_idle_cards, asking=_ask_for_the_sum)
ACE_SUM = replace(SUM, asking=lambda puzzle: spoken("Find the sum. The ace is 1 or 11."))
MATCH = Question(
    add_other_cards=lambda layout: layout.add_useless_and_idle_cards(extra=1),
    asking=lambda puzzle: spoken("Find the card with the same number."),
)
EVERY_GROUP = Question(
    add_other_cards=PuzzleCards.add_useless_table_cards,
    asking=lambda puzzle: spoken("Take every group that makes {number}.", number=puzzle.total),
)
ALL_PAIRS = Question(
    add_other_cards=PuzzleCards.add_unpaired_table_cards,
    asking=lambda puzzle: spoken("Find all the pairs that make {number}.", number=puzzle.total),
    order="as chosen",
)
WHOLE_TABLE = Question(
    add_other_cards=lambda layout: layout.add_rival_hand_cards(may_take_some=True),
    asking=lambda puzzle: spoken("Take the whole table with one card."),
    is_hand_card_asked=True,
)

MISSING_NUMBER = Question(
    add_other_cards=lambda layout: layout.add_useless_table_cards(extra=1),
    asking=lambda puzzle: spoken("{sum} plus what makes {number}?", sum=puzzle.part, number=puzzle.total),
    written="{part} + ? = {total}",
    order="mixed when hard",
    given_cards=1,
    hint=_count_what_is_missing,
    is_one_tap=True,
)
TAKE_AWAY = replace(
    MISSING_NUMBER,
    asking=lambda puzzle: spoken("What is {total} minus {part}?", total=puzzle.total, part=puzzle.part),
    written="{total} − {part} = ?",
    order="smallest first when easy",
    answering=_say_what_is_left,
    hint=_count_what_is_left,
    wrong_card=_say_which_way_it_is_off,
    step="taken away",
    is_inverse=True,
)
SO_MANY_LESS = replace(
    TAKE_AWAY,
    asking=lambda puzzle: spoken(
        "Which card is {step} less than {number}?", step=puzzle.part, number=puzzle.total
    ),
    order="reversed",
    answering=_say_how_much_less,
    is_inverse=False,  # Its skill compares the numbers of a sum, whichever way it asks.
    is_printed_in_words=True,
)
DIFFERENCE = replace(
    MISSING_NUMBER,
    asking=lambda puzzle: spoken(
        "How much more is {larger} than {smaller}?", larger=puzzle.total, smaller=puzzle.part
    ),
    order="as chosen",
    answering=_say_how_much_more,
    is_printed_in_words=True,
)
SO_MANY_MORE = Question(
    add_other_cards=lambda layout: layout.add_rival_hand_cards(may_take_some=False),
    asking=lambda puzzle: spoken(
        "Which card is {step} more than {number}?", step=puzzle.rest, number=puzzle.part
    ),
    written="{part} + {rest} = ?",
    order="as chosen",
    given_cards=2,
    answering=_say_how_much_more,
    hint=_count_on_a_step,
    wrong_card=_say_which_way_it_is_off,
    is_hand_card_asked=True,
    is_one_tap=True,
    step="added",
    is_printed_in_words=True,
)

# Each of the three table cards has its match in the hand.
BIGGEST = Question(
    add_other_cards=lambda layout: layout.add_two_matches(range(1, layout.total)),
    asking=lambda puzzle: spoken("Take the biggest card."),
    answering=lambda puzzle: spoken("The biggest is {number}.", number=puzzle.total),
    hint=lambda puzzle: Hint(spoken("Count from 1. Which card do you reach last?")),
    wrong_card=_compare_with_the_answer,
    is_hand_card_asked=True,
    is_one_tap=True,
    is_unaided=True,
    is_printed_in_words=True,
)
SMALLEST = replace(
    BIGGEST,
    add_other_cards=lambda layout: layout.add_two_matches(range(layout.total + 1, _HIGHEST_COMPARED + 1)),
    asking=lambda puzzle: spoken("Take the smallest card."),
    hint=lambda puzzle: Hint(spoken("Count from 1. Which card do you reach first?")),
    answering=lambda puzzle: spoken("The smallest is {number}.", number=puzzle.total),
)
