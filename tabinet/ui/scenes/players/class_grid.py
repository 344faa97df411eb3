"""Draws the class at a glance: a row for each pupil, a column for each skill, and who needs help."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.people.tasks import SetTask
from tabinet.reports.overview import Going, PupilRow, SkillResult
from tabinet.resources.texts import _
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, columns
from tabinet.ui.render.theme import CREAM, GOLD, GREEN, INK, RED, SAND, SOFT_INK, WHITE, mix
from tabinet.ui.widgets.faces import draw_face

MOST_ROWS = 40
_ONE_BLOCK = 12  # More pupils than this stand in two blocks, side by side.
_HEAD, _KEY, _HELP = 24, 76, 66
_HELP_LINES = 3
_COLUMNS = (None, *SKILLS.values())
_KEY_COLUMNS = 7
_STRIPE = mix(CREAM, SAND, 0.5)


class Spot(NamedTuple):
    row: PupilRow
    skill: Skill | None  # None is her name.


class ClassGrid:
    def __init__(self, box: FRect, rows: Sequence[PupilRow], task: SetTask | None) -> None:
        self.box, self.rows, self.task = box, rows, task
        self.table = table = FRect(box.topleft, (box.w, box.h - _KEY - _HELP - 14))
        self._blocks = columns(table, 1 if len(rows) <= _ONE_BLOCK else 2, 16)
        self._down = max(1, -(-len(rows) // len(self._blocks)))
        self._height = min(44, (table.h - _HEAD) / self._down)
        self._cell = 48 if len(self._blocks) == 1 else 21.5
        self._task_width = 48 if task else 0

    def _row_boxes(self) -> Iterator[tuple[PupilRow, FRect]]:
        for index, row in enumerate(self.rows):
            block = self._blocks[index // self._down]
            yield (
                row,
                FRect(block.x, block.y + _HEAD + index % self._down * self._height, block.w, self._height),
            )

    def _skill_boxes(self, line: FRect) -> Iterator[tuple[Skill, FRect]]:
        left = line.right - self._task_width - self._cell * len(SKILLS)
        for index, skill in enumerate(SKILLS.values()):
            yield skill, FRect(left + index * self._cell, line.y, self._cell, line.h)

    def spot_at(self, point: Point) -> Spot | None:
        for row, line in self._row_boxes():
            if line.collidepoint(point):
                return Spot(
                    row,
                    next((skill for skill, box in self._skill_boxes(line) if box.collidepoint(point)), None),
                )
        return None

    def step(self, spot: Spot, across: int, down: int) -> Spot | None:
        """Where an arrow key leads. None above the first pupil and below the last."""
        row = next(index for index, each in enumerate(self.rows) if each is spot.row) + down
        column = max(0, min(len(_COLUMNS) - 1, _COLUMNS.index(spot.skill) + across))
        return Spot(self.rows[row], _COLUMNS[column]) if 0 <= row < len(self.rows) else None

    def box_of(self, spot: Spot) -> FRect:
        line = next(line for row, line in self._row_boxes() if row is spot.row)
        return dict(self._skill_boxes(line))[spot.skill] if spot.skill else line

    def draw(self, canvas: Canvas, pointed: Spot | None) -> None:
        for block in self._blocks:
            head = FRect(block.topleft, (block.w, _HEAD))
            for number, (_skill, box) in enumerate(self._skill_boxes(head), 1):
                canvas.text(str(number), box, 15, RED, bold=True)
            if self.task:
                canvas.text(_("Task"), FRect(head.right - 46, head.y, 46, head.h), 15, RED, bold=True)
        for index, (row, line) in enumerate(self._row_boxes()):
            if pointed and pointed.row is row:
                canvas.block(line, mix(GOLD, WHITE, 0.6))
            elif index % self._down % 2 == 0:
                canvas.block(line, _STRIPE)
            self._draw_row(canvas, row, line)
        box = self.box
        _draw_key(canvas, FRect(box.x, box.bottom - _HELP - _KEY - 6, box.w, _KEY))
        strip = FRect(box.x, box.bottom - _HELP, box.w, _HELP)
        canvas.panel(strip.inflate(8, 6), _STRIPE, 10)
        lines = _about(pointed) if pointed else _help_lines(self.rows)
        canvas.text("\n".join(lines), strip.inflate(-8, 2), 18, align="left", may_cut=True)

    def _draw_row(self, canvas: Canvas, row: PupilRow, line: FRect) -> None:
        size = line.h - 1
        draw_face(canvas, row.pupil.portrait if row.pupil else "", (line.x + size / 2, line.centery), size)
        width = line.w - self._task_width - self._cell * len(SKILLS) - size - 6
        name, letters = FRect(line.x + size + 4, line.y, width, line.h), min(18, line.h * 0.68 + 2)
        canvas.text(row.label.name, name, letters, RED if row.needs else INK, align="left", may_cut=True)
        for skill, box in self._skill_boxes(line):
            _draw_result(canvas, box.inflate(-3, -3), row.results[skill])
        if self.task:
            box = FRect(line.right - 46, line.y, 46, line.h)
            if row.has_finished(self.task):
                canvas.icon("check", box.center, min(22, line.h - 2), GREEN)
            else:
                canvas.text(row.written_task(self.task), box, 15, SOFT_INK)


def _draw_result(canvas: Canvas, box: FRect, result: SkillResult) -> None:
    """A wide cell has the percentage. A narrow one has a shape as well as a colour."""
    going, side = result.going, min(box.size)
    if box.w > 40 and result.tried:
        fills = {Going.GOOD: GREEN, Going.FAIR: GOLD, Going.HELP: RED}
        canvas.panel(box, fills.get(going, SAND), 6)
        ink = WHITE if going in (Going.GOOD, Going.HELP) else INK
        canvas.text(f"{result.percent}%", box, 16, ink, bold=True)
    else:
        _draw_sign(canvas, box.center, min(side, 19), going)


def _draw_sign(canvas: Canvas, centre: Point, size: float, going: Going) -> None:
    if going is Going.GOOD:
        canvas.panel(box_at(centre, size - 2, size - 2), mix(GREEN, WHITE, 0.3), 3)
    elif going is Going.FAIR:
        canvas.disc(centre, size - 2, mix(GOLD, INK, 0.08))
    elif going is Going.HELP:
        canvas.icon("triangle", centre, size + 3, RED)
    elif going is Going.EARLY:
        canvas.ring(box_at(centre, size - 6, size - 6), SOFT_INK, size, 1.5)
    else:
        canvas.disc(centre, 4, mix(SAND, INK, 0.25))


def _draw_key(canvas: Canvas, box: FRect) -> None:
    """The skills by their numbers in two rows, and in a third the signs. A column is as wide as its words."""
    titles, height = [skill.title for skill in SKILLS.values()], box.h / 3
    widths = [
        40 + max(canvas.text_width(title, 15) for title in titles[column::_KEY_COLUMNS])
        for column in range(_KEY_COLUMNS)
    ]
    edges = [box.x + box.w * edge / sum(widths) for edge in accumulate(widths, initial=0.0)]
    for index, title in enumerate(titles):
        row, column = divmod(index, _KEY_COLUMNS)
        left, right, top = edges[column], edges[column + 1], box.y + row * height
        canvas.text(str(index + 1), FRect(left, top, 20, height), 15, RED, align="right", bold=True)
        canvas.text(title, FRect(left + 25, top, right - left - 25, height), 15, align="left")
    signs = box_at((box.centerx, box.bottom - height / 2), 850, height)
    for place, going in zip(columns(signs, len(Going), 0), Going, strict=True):
        _draw_sign(canvas, (place.x + 12, place.centery), 15, going)
        words = FRect(place.x + 25, place.y, place.w - 25, place.h)
        canvas.text(_(going.value), words, 15, SOFT_INK, align="left")


def _help_lines(rows: Sequence[PupilRow]) -> list[str]:
    """By skill, the one that most pupils find hard first."""
    needs = [(str(row.label), row.needs) for row in rows]
    names = {skill: [name for name, hard in needs if skill in hard] for skill in SKILLS.values()}
    hard = sorted(filter(names.__getitem__, SKILLS.values()), key=lambda skill: -len(names[skill]))
    if not hard:
        has_answers = any(row.answers for row in rows)
        return [
            _("Nobody needs help just now.") if has_answers else _("This page fills as the children play.")
        ]
    lines = [f"{skill.title}: {', '.join(names[skill])}." for skill in hard]
    lines.insert(0, _("Who needs help, and with what:"))
    return lines if len(lines) <= _HELP_LINES else ["   ".join(lines)]


def _about(spot: Spot) -> list[str]:
    row, lines = spot.row, [str(spot.row.label)]
    if spot.skill:
        right, tried, _misses = row.results[spot.skill]
        reason = _("{right} of {tried} right without help.") if tried else _("Not tried yet.")
        lines.append(f"{spot.skill.title}: {reason.format(right=right, tried=tried)}")
    if row.needs:
        lines.append(_("Needs help with") + f": {row.written_needs}")
    return lines
