"""A puzzle from the numbers that a teacher types."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tabinet.learning.attempts import Addends
from tabinet.learning.facts import Fact
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import (
    CROSSING_TEN,
    GROUPS,
    MISSING_ADDEND,
    TAKING_AWAY,
    family_skill_for,
    skill_of,
)
from tabinet.resources.texts import _
from tabinet.rules.equations import RESULT, SECOND, Equation
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import SUM_LIMITS, TABLES
from tabinet.rules.house import FULL_PACK

_LEVEL = 2  # A few cards that are of no use.
_MOST_CARDS = 10
_AS_TYPED = {"-": "−–—", "*": "xX×·⋅•∙", ":": "/÷∶"}
_PLAIN_SIGNS = {ord(typed): sign for sign, spellings in _AS_TYPED.items() for typed in spellings}
_SUM = r"\d+(\+\d+)*"


def own_puzzle(text: str, random: Random) -> Puzzle:
    """From "9 + 8", "13 − 4", "6 x ? = 42" or "3 + 4 = 2 + 5". A ValueError's text is for the teacher."""
    if re.search(r"\d\s+\d", text):
        raise ValueError(_("Write it like one of the examples."))
    text = re.sub(r"\s", "", text).translate(_PLAIN_SIGNS).removesuffix("=?").removesuffix("=")
    text = re.sub(r"^(\d+)=([^=]+)$", r"\2=\1", text)  # "17 = 9 + 8"
    text = re.sub(r"^\?([+*])(\d+)", r"\2\1?", text)
    if found := re.fullmatch(r"(\d+)([-+*:])(\d+)(?:=(\d+))?", text, re.ASCII):
        first, sign, second, result = found.groups()
        equation = _with_result(int(first), sign, int(second))
        if result and int(result) != equation.result:
            raise ValueError(_("The two sides are not equal."))
        return _asking(equation, random)
    if found := re.fullmatch(r"(\d+)([-+*:])\?=(\d+)", text, re.ASCII):
        return _asking(_with_second(int(found[1]), found[2], int(found[3])), random)
    if not re.fullmatch(rf"{_SUM}(={_SUM})*", text, re.ASCII):
        raise ValueError(_("Write it like one of the examples."))
    sums = [tuple(map(int, side.split("+"))) for side in text.split("=")]
    if len(set(map(sum, sums))) > 1:
        raise ValueError(_("The two sides are not equal."))
    sums = [values for values in sums if len(values) > 1] or sums[:1]  # "= 12" only names the hand card.
    _check_not_zero(*sum(sums, ()))
    if sum(sums[0]) > FULL_PACK:
        raise ValueError(_("Past 14, write two numbers with one sign between them."))
    return _laid_out(GROUPS if sums[1:] else skill_of(sums[0]) or CROSSING_TEN, sums, random)


def _with_result(first: int, sign: str, second: int) -> Equation:
    _check_not_zero(first, second)
    operation, is_inverse = Operation.SUMS if sign in "+-" else Operation.PRODUCTS, sign in "-:"
    result = operation.other_part(first, second) if is_inverse else operation.whole(first, second)
    if not result and sign == ":":
        raise ValueError(_("That division leaves a remainder."))
    _check_not_zero(result)
    return Equation(operation, first, second, result, is_inverse, RESULT)


def _with_second(first: int, sign: str, result: int) -> Equation:
    """The missing number is found by taking away, or by dividing."""
    undoing = "-" if sign in "+-" else ":"
    whole, part = (first, result) if sign == undoing else (result, first)
    second = _with_result(whole, undoing, part).result
    return replace(_with_result(first, sign, second), unknown=SECOND)


def _check_not_zero(*numbers: int) -> None:
    if min(numbers) < 1:
        raise ValueError(_("Every number must be at least 1, and so must the result."))


def _asking(equation: Equation, random: Random) -> Puzzle:
    """With Tabinet's cards where they can show it, and otherwise with number cards."""
    if equation.operation is Operation.PRODUCTS:
        if max(equation.parts) > max(TABLES):
            raise ValueError(_("Multiplying and dividing keep to the tables, up to 10 × 10."))
    elif equation.whole > max(SUM_LIMITS):
        raise ValueError(_("Adding and taking away go up to 20."))
    elif equation.whole <= FULL_PACK:
        parts = equation.parts
        if equation.unknown == RESULT and not equation.is_inverse:
            return _laid_out(skill_of(parts) or CROSSING_TEN, [parts], random)
        if equation.unknown == RESULT or not equation.is_inverse:
            return _second_addend(TAKING_AWAY if equation.is_inverse else MISSING_ADDEND, parts, random)
    return family_skill_for(Fact.of(equation)).puzzle_of(equation, _LEVEL, random)


def _second_addend(skill: Skill, parts: Addends, random: Random) -> Puzzle:
    puzzle = _laid_out(skill, [parts], random)
    given_first = sorted(puzzle.groups[0], key=lambda term: term.value != parts[0])
    return replace(puzzle, groups=(tuple(given_first),))


def _laid_out(skill: Skill, sums: Sequence[Addends], random: Random) -> Puzzle:
    if sum(map(len, sums)) <= _MOST_CARDS and (puzzle := skill.puzzle_with(_LEVEL, sums, random)):
        return puzzle
    raise ValueError(_("That cannot be laid out with one pack. Try fewer cards."))
