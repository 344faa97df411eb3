"""What a puzzle can ask about its sum. The answer is always a capture."""

from enum import Enum, auto
from random import Random

from tabinet.learning.attempts import Addends
from tabinet.learning.naming import equation_line
from tabinet.learning.skills import Skill
from tabinet.resources.lines import Line, joined, spoken


class Question(Enum):
    SUM = auto()  # Which cards make 13?
    MISSING = auto()  # 9 + ? = 13
    TAKE_AWAY = auto()  # 13 − 9 = ?
    BIGGEST = auto()
    SMALLEST = auto()
    MORE = auto()  # Which card is 2 more than 5?
    LESS = auto()  # Which card is 2 less than 7?
    DIFFERENCE = auto()  # How much more is 7 than 5?


COMPARISONS = (Question.BIGGEST, Question.SMALLEST)
# These start with the hand card chosen and the first addend picked, and ask for the second.
SECOND_ADDEND = (Question.MISSING, Question.TAKE_AWAY, Question.LESS, Question.DIFFERENCE)


def choose_question(skill: Skill, level: int, addends: Addends, random: Random) -> Question:
    if skill is not Skill.MORE_AND_LESS:
        own = {Skill.MISSING_ADDEND: Question.MISSING, Skill.TAKING_AWAY: Question.TAKE_AWAY}
        return own.get(skill, Question.SUM)
    if len(addends) == 1:
        return random.choice(COMPARISONS)
    return random.choice((Question.MORE, Question.LESS, *[Question.DIFFERENCE] * (level // 2)))


def asking(question: Question, addends: Addends) -> Line:
    """Any question but the plain SUM, which each skill words in its own way."""
    first, total = addends[0], sum(addends)
    match question:
        case Question.BIGGEST:
            return spoken("Take the biggest card.")
        case Question.SMALLEST:
            return spoken("Take the smallest card.")
        case Question.TAKE_AWAY:
            return spoken("What is {total} minus {part}?", total=total, part=first)
        case Question.MORE:
            return spoken("Which card is {step} more than {number}?", step=addends[1], number=first)
        case Question.LESS:
            return spoken("Which card is {step} less than {number}?", step=first, number=total)
        case Question.DIFFERENCE:
            return spoken("How much more is {larger} than {smaller}?", larger=total, smaller=first)
    return spoken("{sum} plus what makes {number}?", sum=first, number=total)


def in_figures(question: Question, addends: Addends) -> str:
    first, total = addends[0], sum(addends)
    if question in (Question.TAKE_AWAY, Question.LESS):
        return f"{total} − {first} = ?"
    if question is Question.MORE:
        return f"{first} + {addends[1]} = ?"
    return f"{first} + ? = {total}" if question in SECOND_ADDEND else ""


def answering(question: Question, addends: Addends) -> Line:
    """The answer to a question about two addends."""
    first, second = addends
    total = first + second
    if question is Question.TAKE_AWAY:
        return joined([equation_line(addends), subtraction_line(total, first)], ",  ")
    if question is Question.LESS:
        said = spoken("{number} is {step} less than {other}.", number=second, step=first, other=total)
        return said.shown_as(subtraction_line(total, first).text)
    if question in (Question.MORE, Question.DIFFERENCE):
        return more_line(total, first).shown_as(equation_line(addends).text)
    return equation_line(addends)


def subtraction_line(total: int, part: int) -> Line:
    said = spoken("{total} minus {part} makes {number}", total=total, part=part, number=total - part)
    return said.shown_as(f"{total} − {part} = {total - part}")


def more_line(larger: int, smaller: int) -> Line:
    return spoken(
        "{number} is {step} more than {other}.", number=larger, step=larger - smaller, other=smaller
    )
