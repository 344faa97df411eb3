"""A puzzle from the numbers that a teacher types."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tabinet.learning.attempts import Addends
from tabinet.learning.puzzles import Puzzle, puzzle_for, puzzle_with
from tabinet.learning.skills import Skill
from tabinet.resources.texts import _
from tabinet.rules.house import FULL_PACK

_LEVEL = 2  # A few cards that are of no use, and one card in the hand.
_LAYOUTS_TRIED = 30
_MOST_CARDS = 10
_SUM = r"\d+(\+\d+)*"


def own_puzzle(text: str, random: Random) -> Puzzle:
    """From "7 + 5", "3 + 4 = 2 + 5", "13 − 4" or "6 + ? = 9". A ValueError's text is for the teacher."""
    text = re.sub(r"\s", "", text).replace("−", "-").removesuffix("?").removesuffix("=")
    numbers = [int(number) for number in re.findall(r"[0-9]+", text)]
    if re.fullmatch(r"\d+-\d+(=\d+)?", text, re.ASCII):
        if numbers[2:] not in ([], [numbers[0] - numbers[1]]):
            raise ValueError(_("The two sides are not equal."))
        return _second_addend(Skill.TAKING_AWAY, numbers[1], numbers[0], random)
    if re.fullmatch(r"(\d+\+\?|\?\+\d+)=\d+", text, re.ASCII):
        return _second_addend(Skill.MISSING_ADDEND, numbers[0], numbers[1], random)
    if not re.fullmatch(rf"{_SUM}(={_SUM})*", text, re.ASCII):
        raise ValueError(_("Write it like one of the examples."))
    sums = [tuple(map(int, side.split("+"))) for side in text.split("=")]
    if len(set(map(sum, sums))) > 1:
        raise ValueError(_("The two sides are not equal."))
    sums = [values for values in sums if len(values) > 1] or sums[:1]  # "= 12" only names the hand card.
    _check(sums)
    try:
        return puzzle_for(sums, random, _LEVEL)
    except ValueError:
        raise _no_such_cards() from None


def _second_addend(skill: Skill, first: int, total: int, random: Random) -> Puzzle:
    _check(sums := [(first, total - first)])
    for _try in range(_LAYOUTS_TRIED):
        if puzzle := puzzle_with(skill, _LEVEL, sums, random):
            given_first = sorted(puzzle.groups[0], key=lambda term: term.value != first)
            return replace(puzzle, groups=(tuple(given_first),))
    raise _no_such_cards()


def _check(sums: Sequence[Addends]) -> None:
    if sum(sums[0]) > FULL_PACK or min(map(min, sums)) < 1:
        raise ValueError(_("Every number must be from 1 to 14, and so must the result."))
    if sum(map(len, sums)) > _MOST_CARDS:
        raise _no_such_cards()


def _no_such_cards() -> ValueError:
    return ValueError(_("That cannot be laid out with one pack. Try fewer cards."))
