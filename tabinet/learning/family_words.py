"""The sums of number families in words. Each is shown as `Equation` writes it."""

from tabinet.resources.lines import S_, Line, spoken
from tabinet.rules.adding import PairSum
from tabinet.rules.equations import Equation, equation_of_pair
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
    left_side, *questions = _WORDINGS[equation.operation, equation.is_inverse]
    if equation.unknown is None:
        left = spoken(left_side, sum=equation.first, number=equation.second)
        said = spoken("{sum} makes {number}", sum=left, number=equation.result)
    else:
        known = equation.first if equation.unknown else equation.second
        said = spoken(questions[equation.unknown], sum=known, number=equation.result)
    return said.shown_as(str(equation))


def rule_of(operation: Operation) -> Line:
    """The cards do not show which game it is, so this opens every deal."""
    if operation is Operation.SUMS:
        return spoken("Take two cards that make your card. Add them, or take one away from the other.")
    return spoken("Take two cards that make your card. Multiply them, or divide one by the other.")


def pair_question(played: int) -> Line:
    return spoken("Which two cards make {number}?", number=played)


def pair_line(made: PairSum) -> Line:
    """Until a card is played, nobody knows what is to be done with the picks, so they are only shown."""
    if equation := made.equation:
        return fact_line(equation)
    return (pair_question(made.target) if made.target and not made.terms else Line()).shown_as(str(made))


def pair_correction(wrong: PairSum) -> Line:
    """What a wrong pair does make. A card that was taken alone is asked for its partner."""
    assert wrong.target
    equation = wrong.equation
    if len(wrong.terms) < 2 and not wrong.is_wrong:
        question = fact_line(equation) if equation else pair_question(wrong.target)
        return spoken("You need two cards.") + question
    if equation and equation.unknown is None:
        return spoken("{sum}, but you need {number}.", sum=fact_line(equation), number=wrong.target)
    if len(wrong.terms) > 1:  # 42 and 5 make nothing, so she is told what 5 makes with her 8.
        smaller, larger = sorted(wrong.values[:2])
        check = equation_of_pair(wrong.operation, smaller, wrong.target, larger)
        if check:
            return spoken("{sum}, not {number}.", sum=fact_line(check), number=larger)
    return spoken("These numbers are not a family.")
