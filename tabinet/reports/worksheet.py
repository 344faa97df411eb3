"""A sheet of puzzles with card pictures, and a sheet of their answers."""

from collections.abc import Sequence
from html import escape
from random import Random

from tabinet.learning.practice import fitting_level
from tabinet.learning.progress import Progress
from tabinet.learning.puzzles import Puzzle, make_puzzle
from tabinet.learning.report import make_report, weak_facts
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import skill_for
from tabinet.reports.page import document, sheet
from tabinet.reports.pictures import card_picture
from tabinet.resources.texts import N_, _

PUZZLES = 8
_HARDEST = 3  # Beyond this level the cards no longer fit in a row.
_MOST_WEAK_FACTS = 6

_INSTRUCTIONS = {
    Skill.MATCHES: N_("Circle the table card that matches a card in your hand."),
    Skill.MISSING_ADDEND: N_("One card is circled. Circle the missing one, and write its number."),
    Skill.GROUPS: N_("Circle every group that makes the card in your hand. Write the sums."),
    Skill.CLEAR_TABLE: N_("Circle the hand card that takes the whole table. Write the sums."),
}
_FIND_THE_SUM = N_("Circle the table cards that make a card in your hand. Write the sum.")

_STYLE = """
.task { font-size: 12pt; margin-bottom: 2mm }
.row { display: flex; align-items: center; gap: 2mm; height: 27.5mm; border-top: .3mm solid #d9d4c7 }
.row.labels { height: 6mm; border: 0; font-size: 9pt; color: #5d5762 }
.number { flex: 0 0 6mm; font-size: 13pt; font-weight: 700; color: #9c1c26 }
.hand, .table { display: flex; min-width: 0 }
.hand { flex: 0 0 var(--hand); justify-content: center; border-radius: 3mm }
.row:not(.labels) .hand { background: #f6eedb; padding: 0 .5mm .5mm }
.table { flex: 1; padding-left: 1mm }
.card { flex: 0 1 18.5mm; min-width: 0; height: 25mm }
.sums { flex: 0 0 auto; font-size: 14pt; font-weight: 600; text-align: right; white-space: nowrap }
.sums p { margin: 1.2mm 0 }
.box { display: inline-block; width: 9mm; height: 9mm; border: .35mm solid #5d5762; border-radius: 1.5mm;
  vertical-align: middle }
.line { width: 42mm; height: 9mm; border-bottom: .35mm solid #5d5762 }
"""


def skill_puzzles(skill: Skill, random: Random) -> list[Puzzle]:
    """From easy to harder, with no sum repeated while others are left."""
    puzzles: list[Puzzle] = []
    for index in range(PUZZLES):
        asked = [sorted(map(sorted, puzzle.sums)) for puzzle in puzzles]
        level = index * (_HARDEST + 1) // PUZZLES
        choices = [make_puzzle(skill, level, random) for _try in range(12)]
        puzzles.append(min(choices, key=lambda puzzle: asked.count(sorted(map(sorted, puzzle.sums)))))
    return puzzles


def weak_puzzles(progress: Progress, random: Random) -> list[Puzzle]:
    """The child's weak facts, filled up from the skill that is advised first."""
    puzzles = [
        make_puzzle(skill_for(fact), max(1, min(2, fitting_level(progress, skill_for(fact)))), random, fact)
        for fact in weak_facts(progress)[:_MOST_WEAK_FACTS]
    ]
    asked = [puzzle.sums for puzzle in puzzles]
    advice = make_report(progress).advice
    further = skill_puzzles(advice[0].skill if advice else Skill.CROSSING_TEN, random)
    return (puzzles + sorted(further, key=lambda puzzle: puzzle.sums in asked))[:PUZZLES]


def skill_worksheet(skill: Skill, random: Random, name: str = "") -> bytes:
    return worksheet(skill.title, skill_puzzles(skill, random), name)


def weak_facts_worksheet(name: str, progress: Progress, random: Random) -> bytes:
    return worksheet(_("Sums to practise"), weak_puzzles(progress, random), name)


def worksheet(title: str, puzzles: Sequence[Puzzle], name: str) -> bytes:
    tasks = dict.fromkeys(_(_INSTRUCTIONS.get(puzzle.skill, _FIND_THE_SUM)) for puzzle in puzzles)
    signature = _("Name: {name}").format(name=name[:30] or "_" * 24)
    sheets = (
        sheet(
            title, _("Worksheet"), signature, f'<p class="task">{escape(" ".join(tasks))}</p>{_rows(puzzles)}'
        ),
        sheet(title, _("Answer page"), name[:30], _rows(puzzles, solved=True)),
    )
    return document(title, _STYLE, sheets)


def _rows(puzzles: Sequence[Puzzle], *, solved: bool = False) -> str:
    widest_hand = max(len(puzzle.game.hands[0]) for puzzle in puzzles)
    hand, table = _("In the hand"), _("On the table")
    labels = (
        f'<div class="row labels"><i class="number"></i><div class="hand">{hand}</div>'
        f'<div class="table">&nbsp; {table}</div></div>'
    )
    rows = "".join(_row(number, puzzle, solved) for number, puzzle in enumerate(puzzles, 1))
    return f'<div style="--hand: {max(20, 15 * widest_hand + 3)}mm">{labels}{rows}</div>'


def _row(number: int, puzzle: Puzzle, solved: bool) -> str:
    game = puzzle.game
    circled = {*puzzle.given, *((puzzle.card, *puzzle.answer.taken) if solved else ())}
    marks = {
        term.card: mark
        for mark, group in zip("abc", puzzle.groups, strict=False)
        for term in group
        if len(puzzle.groups) > 1
    }
    hand, table = (
        "".join(card_picture(c, game.rules, circled=c in circled, mark=marks.get(c, "")) for c in cards)
        for cards in (game.hands[0], game.table)
    )
    return (
        f'<div class="row"><b class="number">{number}</b><div class="hand">{hand}</div>'
        f'<div class="table">{table}</div><div class="sums">{_sums(puzzle, solved)}</div></div>'
    )


def _sums(puzzle: Puzzle, solved: bool) -> str:
    if solved:
        return "".join(f"<p>{line}</p>" for line in puzzle.solution.split(",  "))
    if len(puzzle.sums) > 1 or len(puzzle.sums[0]) > 2:
        return '<p class="line"></p>' * min(2, len(puzzle.sums))
    box, values = '<i class="box"></i>', puzzle.sums[0]
    if puzzle.given:
        return f"<p>{values[0]} + {box} = {sum(values)}</p>"
    return f"<p>{' + '.join([box] * len(values))} = {box}</p>"
