"""Sheets of puzzles with card pictures, and their answers."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from tabinet.learning.puzzles import Puzzle
from tabinet.learning.questions import COMPARISONS, Question
from tabinet.learning.skills import Skill
from tabinet.reports.cards import PaperCard
from tabinet.reports.page import render
from tabinet.resources.texts import N_, _
from tabinet.rules import Card
from tabinet.rules.adding import Sum

ROWS_ON_A_PAGE = 8
LENGTHS = (8, 16, 24)

_INSTRUCTIONS = {
    Skill.MATCHES: N_("Circle the table card that matches a card in your hand."),
    Skill.MORE_AND_LESS: N_("Read the question, and circle the card that answers it."),
    Skill.MISSING_ADDEND: N_("One card is circled. Circle the missing one, and write its number."),
    Skill.TAKING_AWAY: N_("Take away the circled card. Circle what is left, and write its number."),
    Skill.GROUPS: N_("Circle every group that makes the card in your hand. Write the sums."),
    Skill.ALL_WAYS: N_("Find all the pairs that make the card in your hand. Write the sums."),
    Skill.CLEAR_TABLE: N_("Circle the hand card that takes the whole table. Write the sums."),
}
_FIND_THE_SUM = N_("Circle the table cards that make a card in your hand. Write the sum.")
_MIXED = N_("Circle the table cards that complete the sum. Write the missing numbers.")


class Difficulty(Enum):
    """Each is two of the puzzles' levels."""

    EASY = (0, 1)
    MEDIUM = (2, 3)
    HARD = (4, 5)


class Worksheet(NamedTuple):
    name: str  # Empty for a sheet that is to be copied.
    puzzles: Sequence[Puzzle]


class _Row(NamedTuple):
    number: int
    hand: list[PaperCard]
    table: list[PaperCard]
    question: str
    sums: Sequence[str]  # A "?" is printed as a box, and an empty one as a line to write on.


class _Page(NamedTuple):
    title: str
    subtitle: str
    aside: str
    instruction: str
    rows: list[_Row]


def without_repeats(puzzles: Iterator[Puzzle], count: int) -> list[Puzzle]:
    """The first puzzles of an endless run, leaving out any whose numbers look like a row on the same page."""
    taken: list[Puzzle] = []
    while len(taken) < count:
        puzzle, on_this_page = next(puzzles), taken[len(taken) - len(taken) % ROWS_ON_A_PAGE :]
        if _look(puzzle) not in map(_look, on_this_page):
            taken.append(puzzle)
    return taken


def _look(puzzle: Puzzle) -> object:
    game = puzzle.game
    return [sorted(card.value for card in cards) for cards in (game.hands[0], game.table)]


def worksheets(title: str, sheets: Sequence[Worksheet]) -> bytes:
    """One sheet has its answers in pictures. Those of a whole class are listed at the end, to save paper."""
    pages = [page for sheet in sheets for page in _pages(title, sheet, solved=False)]
    key = []
    if len(sheets) == 1:
        pages += _pages(title, sheets[0], solved=True)
    else:
        key = [(sheet.name, [",  ".join(_answers(puzzle)) for puzzle in sheet.puzzles]) for sheet in sheets]
    words = {"key_title": _("Answer page"), "in_hand": _("In the hand"), "on_table": _("On the table")}
    return render("worksheet.html", title, pages=pages, key=key, **words)


def _pages(title: str, sheet: Worksheet, *, solved: bool) -> Iterator[_Page]:
    kind = _("Answer page") if solved else _("Worksheet")
    heading = (sheet.name, f"{kind} · {title}", "") if sheet.name else (title, kind, "")
    if not sheet.name and not solved:
        heading = (title, kind, _("Name: {name}").format(name="_" * 24))
    for first in range(0, len(sheet.puzzles), ROWS_ON_A_PAGE):
        puzzles = sheet.puzzles[first : first + ROWS_ON_A_PAGE]
        instruction, *others = {_INSTRUCTIONS.get(puzzle.skill, _FIND_THE_SUM) for puzzle in puzzles}
        rows = [_row(number, puzzle, solved) for number, puzzle in enumerate(puzzles, first + 1)]
        yield _Page(*heading, _(_MIXED if others else instruction), rows)


def _row(number: int, puzzle: Puzzle, solved: bool) -> _Row:
    game, groups = puzzle.game, puzzle.groups
    circled = {*puzzle.given, *((puzzle.card, *puzzle.answer.taken) if solved else ())}
    marks = {term.card: "abcde"[index] for index, group in enumerate(groups) for term in group if groups[1:]}

    def on_paper(cards: Sequence[Card]) -> list[PaperCard]:
        return [PaperCard(card, game.rules, card in circled, marks.get(card, "")) for card in cards]

    question = puzzle.task if puzzle.skill is Skill.MORE_AND_LESS else ""
    sums = _answers(puzzle) if solved else _blanks(puzzle)
    return _Row(number, on_paper(game.hands[0]), on_paper(game.table), question, sums)


def _answers(puzzle: Puzzle) -> list[str]:
    if puzzle.question in COMPARISONS:
        return [str(puzzle.card.value)]
    if puzzle.question in (Question.TAKE_AWAY, Question.LESS):
        return [puzzle.written.replace("?", str(puzzle.sums[0][1]))]
    return [str(Sum(group, sum(puzzle.sums[0]))) for group in puzzle.groups]


def _blanks(puzzle: Puzzle) -> list[str]:
    if puzzle.written or puzzle.question in COMPARISONS:
        return [puzzle.written or "?"]
    if len(puzzle.sums) > 1 or len(puzzle.sums[0]) > 2:
        return [""] * min(3, len(puzzle.sums))
    return [" + ".join("?" * len(puzzle.sums[0])) + " = ?"]
