"""Sheets of puzzles with card pictures, and their answers."""

from collections.abc import Iterator, Sequence
from enum import Enum
from random import Random
from typing import NamedTuple

from tabinet.learning.attempts import Attempt
from tabinet.learning.progress import Progress
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import FILL_IN, SKILLS
from tabinet.learning.variety import own_puzzles, varied_puzzles
from tabinet.reports.cards import PaperCard
from tabinet.reports.page import render
from tabinet.resources.texts import _
from tabinet.rules import Card

ROWS_ON_A_PAGE = 8
LENGTHS = (8, 16, 24)

_WIDTH_OF_CARDS = 130  # Millimetres, for all of a row.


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

    @property
    def hand_width(self) -> float:
        """In millimetres. Beside a small table, the hand's cards are as large as the table's."""
        hand, table = max(len(row.hand) for row in self.rows), max(len(row.table) for row in self.rows)
        return round(max(12 + 8.5 * hand, hand * min(18.5, _WIDTH_OF_CARDS / (hand + table))), 1)


def puzzles_for(
    skill: Skill | None, log: Sequence[Attempt], difficulty: Difficulty, count: int
) -> list[Puzzle]:
    """Without a skill, they practise the weak sums in this child's log."""
    levels, random = difficulty.value, Random()
    run = varied_puzzles(skill, levels, random) if skill else own_puzzles(Progress(log), levels, random)
    return without_repeats(run, count)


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
        key = [
            (sheet.name, [",  ".join(puzzle.paper_answers) for puzzle in sheet.puzzles]) for sheet in sheets
        ]
    words = {"key_title": _("Answer page"), "in_hand": _("In the hand"), "on_table": _("On the table")}
    return render("worksheet.html", title, pages=pages, key=key, **words)


def _pages(title: str, sheet: Worksheet, *, solved: bool) -> Iterator[_Page]:
    kind = _("Answer page") if solved else _("Worksheet")
    heading = (sheet.name, f"{kind} · {title}", "") if sheet.name else (title, kind, "")
    if not sheet.name and not solved:
        heading = (title, kind, _("Name: {name}").format(name="_" * 24))
    for first in range(0, len(sheet.puzzles), ROWS_ON_A_PAGE):
        puzzles = sheet.puzzles[first : first + ROWS_ON_A_PAGE]
        instruction, *others = {SKILLS[puzzle.topic].on_paper or FILL_IN for puzzle in puzzles}
        rows = [_row(number, puzzle, solved) for number, puzzle in enumerate(puzzles, first + 1)]
        yield _Page(*heading, _(FILL_IN if others else instruction), rows)


def _row(number: int, puzzle: Puzzle, solved: bool) -> _Row:
    game, groups = puzzle.game, puzzle.groups
    circled = {*puzzle.given, *((puzzle.card, *puzzle.answer.taken) if solved else ())}
    marks = {term.card: "abcde"[index] for index, group in enumerate(groups) for term in group if groups[1:]}

    def on_paper(cards: Sequence[Card]) -> list[PaperCard]:
        return [PaperCard(card, game.rules, card in circled, marks.get(card, "")) for card in cards]

    sums = puzzle.paper_answers if solved else puzzle.paper_blanks
    return _Row(number, on_paper(game.hands[0]), on_paper(game.table), puzzle.paper_question, sums)
