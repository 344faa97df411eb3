"""A puzzle from the numbers that a teacher types."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tabinet.learning.attempts import Addends
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import CROSSING_TEN, GROUPS, MISSING_ADDEND, TAKING_AWAY, skill_of
from tabinet.resources.texts import _
from tabinet.rules.house import FULL_PACK

_LEVEL = 2  # A few cards that are of no use, and one card in the hand.
_MOST_CARDS = 10
_SUM = r"\d+(\+\d+)*"


def own_puzzle(text: str, random: Random) -> Puzzle:
    """From "7 + 5", "3 + 4 = 2 + 5", "13 − 4" or "6 + ? = 9". A ValueError's text is for the teacher."""
    text = re.sub(r"\s", "", text).replace("−", "-").removesuffix("?").removesuffix("=")
    numbers = [int(number) for number in re.findall(r"[0-9]+", text)]
    if re.fullmatch(r"\d+-\d+(=\d+)?", text, re.ASCII):
        if numbers[2:] not in ([], [numbers[0] - numbers[1]]):
            raise ValueError(_("The two sides are not equal."))
        return _second_addend(TAKING_AWAY, numbers[1], numbers[0], random)
    if re.fullmatch(r"(\d+\+\?|\?\+\d+)=\d+", text, re.ASCII):
        return _second_addend(MISSING_ADDEND, numbers[0], numbers[1], random)
    if not re.fullmatch(rf"{_SUM}(={_SUM})*", text, re.ASCII):
        raise ValueError(_("Write it like one of the examples."))
    sums = [tuple(map(int, side.split("+"))) for side in text.split("=")]
    if len(set(map(sum, sums))) > 1:
        raise ValueError(_("The two sides are not equal."))
    sums = [values for values in sums if len(values) > 1] or sums[:1]  # "= 12" only names the hand card.
    return _laid_out(GROUPS if sums[1:] else skill_of(sums[0]) or CROSSING_TEN, sums, random)


def _second_addend(skill: Skill, first: int, total: int, random: Random) -> Puzzle:
    puzzle = _laid_out(skill, [(first, total - first)], random)
    given_first = sorted(puzzle.groups[0], key=lambda term: term.value != first)
    return replace(puzzle, groups=(tuple(given_first),))


def _laid_out(skill: Skill, sums: Sequence[Addends], random: Random) -> Puzzle:
    if sum(sums[0]) > FULL_PACK or min(map(min, sums)) < 1:
        raise ValueError(_("Every number must be from 1 to 14, and so must the result."))
    if sum(map(len, sums)) <= _MOST_CARDS and (puzzle := skill.puzzle_with(_LEVEL, sums, random)):
        return puzzle
    raise ValueError(_("That cannot be laid out with one pack. Try fewer cards."))
