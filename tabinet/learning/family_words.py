"""The sums of number families in words. Each is shown as `Equation` writes it."""

from tabinet.resources.lines import S_, Line, spoken
from tabinet.resources.texts import _, ngettext
from tabinet.rules.adding import PairSum
from tabinet.rules.equations import FIRST, RESULT, SECOND, Equation
from tabinet.rules.families import Operation

# By operation, and whether it is the inverse: the left side, then with its first or its second asked for.
_WORDINGS = {
    (Operation.SUMS, False): (S_("{sum} plus {number}"), "", S_("{sum} plus what makes {number}?")),
    (Operation.SUMS, True): (
        S_("{sum} minus {number}"),
        S_("What number minus {sum} makes {number}?"),
        S_("{sum} minus what makes {number}?"),
    ),
    (Operation.PRODUCTS, False): (S_("{sum} times {number}"), "", S_("{sum} times what makes {number}?")),
    (Operation.PRODUCTS, True): (
        S_("{sum} divided by {number}"),
        S_("What number divided by {sum} makes {number}?"),
        S_("{sum} divided by what makes {number}?"),
    ),
}


def fact_line(equation: Equation) -> Line:
    """Shows "13 − 9 = 4" and says "thirteen minus nine makes four", or asks for the unknown number."""
    if equation.unknown is None:
        said = spoken("{sum} makes {number}", sum=left_side(equation), number=equation.result)
    else:
        said = question_line(equation)
    return said.written_as(str(equation))


def question_line(equation: Equation) -> Line:
    """Asks in words for the unknown number."""
    if equation.unknown in (None, RESULT):
        return spoken("What is {sum}?", sum=left_side(equation))
    _left, for_first, for_second = _WORDINGS[equation.operation, equation.is_inverse]
    words, known = (for_first, equation.second) if equation.unknown == FIRST else (for_second, equation.first)
    return spoken(words, sum=known, number=equation.result)


def left_side(equation: Equation) -> Line:
    words = _WORDINGS[equation.operation, equation.is_inverse][0]
    return spoken(words, sum=equation.first, number=equation.second)


def counting_hint(asked: Equation) -> Line:
    """How the frames or the rows of dots give the unknown number. By ear she counts without them."""
    is_whole_asked = asked.unknown == (FIRST if asked.is_inverse else RESULT)
    if asked.operation is Operation.PRODUCTS:
        return _rows_hint(asked, is_whole_asked=is_whole_asked)
    if is_whole_asked:
        return spoken("Start at {start}, and count {step} more.", start=asked.parts[0], step=asked.parts[1])
    if not asked.is_inverse:
        line = spoken("How many more make {number}? Count the white circles.", number=asked.whole)
        words = _("Start at {start}, and count on to {total}. How many steps is that?")
        return line.by_ear(words.format(start=asked.first, total=asked.whole))
    part = asked.second if asked.unknown == RESULT else asked.result
    line = spoken(
        "From {total} we take away {part}. Count the ones that are left.", total=asked.whole, part=part
    )
    return line.by_ear(_("Start at {total}, and count back {part}.").format(total=asked.whole, part=part))


def _rows_hint(asked: Equation, *, is_whole_asked: bool) -> Line:
    in_a_row, rows = asked.parts
    if is_whole_asked:
        words = ngettext("Count in steps of {step}, once.", "Count in steps of {step}, {count} times.", rows)
        return spoken("Count the dots, row by row.").by_ear(words.format(step=in_a_row, count=rows))
    is_row_asked = asked.is_inverse and asked.unknown == SECOND
    line = spoken("Count the dots in one row.") if is_row_asked else spoken("Count the rows.")
    words = _("Count in steps of {step}, up to {total}. How many steps is that?")
    return line.by_ear(words.format(step=rows if is_row_asked else in_a_row, total=asked.whole))


def rule_of(operation: Operation) -> Line:
    """The cards do not show which game it is, so this opens every deal."""
    if operation is Operation.SUMS:
        return spoken(
            "If you can, take two cards that make your card. Add them, or take one away from the other."
        )
    return spoken(
        "If you can, take two cards that make your card. Multiply them, or divide one by the other."
    )


def pair_question(played: int) -> Line:
    return spoken("Which two cards make {number}?", number=played)


def pair_line(made: PairSum) -> Line:
    """Until a card is played, nobody knows what is to be done with the picks, so they are only shown."""
    if equation := made.equation:
        return fact_line(equation)
    return (pair_question(made.target) if made.target and not made.terms else Line()).written_as(str(made))


def pair_correction(wrong: PairSum) -> Line:
    """What a wrong pair makes, or the check that it fails. A card taken alone is asked for its partner."""
    assert wrong.target
    equation, played, largest = wrong.equation, wrong.target, wrong.largest
    if len(wrong.terms) < 2:
        if equation or wrong.values in ((), (played,)):
            return spoken("You need two cards.") + (
                fact_line(equation) if equation else pair_question(played)
            )
        smaller = min(played, *wrong.values)
        return spoken("{total} does not divide exactly by {number}.", total=largest, number=smaller)
    if not equation:
        return spoken("These numbers are not a family.")
    if not wrong.is_checked:
        return spoken("{sum}, but you need {number}.", sum=fact_line(equation), number=played)
    return spoken("{sum}, not {number}.", sum=fact_line(equation), number=largest)


def what_is_wrong(wrong: PairSum) -> str:
    """The same in a few words, to be read on from the written sum."""
    if len(wrong.terms) < 2:
        return (
            _("but you need two cards") if wrong.values == (wrong.target,) else _("does not divide exactly")
        )
    if not wrong.equation:
        return _("far too much")
    if wrong.is_checked:
        return _("not {number}").format(number=wrong.largest)
    return _("but you need {number}").format(number=wrong.target)
