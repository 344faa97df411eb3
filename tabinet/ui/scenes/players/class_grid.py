"""The class at a glance: a line for each pupil, and a named column for each skill that is in use."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabinet.learning.knowledge import SkillStatus, SkillVerdict, TaskWork
from tabinet.learning.skills import Skill
from tabinet.learning.tables_lacked import tables_of
from tabinet.people.profile import SetTask
from tabinet.reports.overview import (
    LEGEND,
    PupilRow,
    skills_in_use,
    task_heading,
    tasks_in_hand,
    work_in_words,
)
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.ui.parts import (
    Area,
    Bookmark,
    Drawing,
    Face,
    Grid,
    Group,
    Icon,
    Name,
    PagedGrid,
    Part,
    ReadAs,
    Row,
    Text,
)
from tabinet.ui.parts.part import Action, Content, Touch
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import CREAM, GOLD, GREEN, INK, RED, SAND, SOFT_INK, WHITE, Colour, Inks, mix

GRID = "grid"
STRIPE = mix(CREAM, SAND, 0.5)

_POINTED = mix(GOLD, WHITE, 0.6)
_FAMILY = 6  # So few get higher lines.
_TASK_WIDTH, _NARROW_TASK_WIDTH = 140, 84
_MORE_FOR_THE_LEGEND = 100
_ROOM_FOR_A_FIGURE = 96
_ROOM_FOR_TWO_LINES = 36


class PupilLine(Row):
    def __init__(self, row: PupilRow, colour: Colour, height: float, *cells: Content) -> None:
        super().__init__(cells, even=True, gap="none", height=height)
        self.row, self.colour = row, colour

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.block(self.box, self.colour)


class ClassGrid(Part):
    """Its lines are too low for buttons, so together they are one target, within which the scene points."""

    def __init__(
        self,
        bookmark: Bookmark,
        rows: Sequence[PupilRow],
        tasks: Sequence[SetTask],
        pointed: PupilRow | None,
        open_pointed: Action,
        note: Part,
    ) -> None:
        super().__init__(grow=1)
        self.bookmark, self.tasks = bookmark, tasks_in_hand(rows, tasks)
        self._headings = {task: task_heading(task, tasks) for task in self.tasks}
        self._note = note
        self._task_width: float = _TASK_WIDTH
        self.rows = sorted(rows, key=lambda row: not row.needs_help)  # Those who need help come first.
        self.pointed, self.open_pointed = pointed, open_pointed
        self.skills = skills_in_use(rows)

    def place(self, canvas: Canvas, box: FRect, inks: Inks) -> Iterator[Part]:
        words = [word for skill in self.skills for word in skill.title.split()]
        column = max((Text(word, "caption").natural_width(canvas) + 14 for word in words), default=0)
        names = 340 * canvas.text_zoom
        wide = _TASK_WIDTH * canvas.text_zoom
        spare = box.w - names - column * len(self.skills) - wide * len(self.tasks)
        is_crowded = spare < 0
        self._task_width = _NARROW_TASK_WIDTH if is_crowded else wide
        names = 0.75 * names if is_crowded else names + min(spare, _MORE_FOR_THE_LEGEND * canvas.text_zoom)
        upright = self._upright_height(canvas, box.w - names) if is_crowded else 0
        heading = [ReadAs("", self._heading(names, upright))]
        grid = PagedGrid(
            self.bookmark, self.rows, partial(self._line, names), heading=heading, foot=self._note, gap="none"
        )
        parts = list(Group(_("Progress"), grid).place(canvas, box, inks))
        yield from parts
        if lines := [part.box for part in parts if isinstance(part, PupilLine)]:
            target = Area(_("Pupils"), "button", self.open_pointed, name=GRID)
            target.detail = _("Up and Down choose a pupil, and Enter opens the report.")
            area = lines[0].unionall(lines)
            yield from target.place(canvas, FRect(area.topleft, (area.w, max(44, area.h))), inks)

    def _upright_height(self, canvas: Canvas, width: float) -> float:
        """In a column too narrow for two lines, the longest title must fit in one, in small type."""
        column = (width - self._task_width * len(self.tasks)) / max(1, len(self.skills))
        lengths = (Text(_short_title(skill), "caption").natural_width(canvas) for skill in self.skills)
        in_one_line = (
            0.75 * max(lengths, default=0) + 8 if column < _ROOM_FOR_TWO_LINES * canvas.text_zoom else 0
        )
        return max(124 * canvas.text_zoom, in_one_line)

    def _heading(self, names: float, upright: float) -> Part:
        """With a height for `upright` titles, they read from the bottom up, and the legend is one column."""

        def title(skill: Skill) -> Part:
            def paint(canvas: Canvas, box: FRect) -> None:
                if not self.skills.index(skill) % 2:  # Titles of two lines would run into each other.
                    canvas.block(box, STRIPE)
                canvas.write_upward(_short_title(skill), box.inflate(0, -4), "caption", RED)

            if upright:
                return Drawing(paint, skill.title, height=upright)
            return Row(Text(skill.title, "caption", RED), pad="tight")

        def task_title(heading: str) -> Part:
            def paint(canvas: Canvas, box: FRect) -> None:
                canvas.write_upward(heading, box.inflate(-4, -4), "caption", INK)

            if upright:
                return Drawing(paint, heading, width=self._task_width, height=upright)
            return Row(Text(heading, "caption", INK), pad="tight", width=self._task_width)

        def key(status: SkillStatus) -> Part:
            sign = Drawing(partial(_draw_sign, status), "", width=24)
            return Row(sign, Text(status.title, "small", align="left", grow=1), Part(width=12), gap="none")

        legend = Grid(map(key, LEGEND), across=1 if upright else (0, 1), gap="none", width=names)
        tasks = [task_title(self._headings[task]) for task in self.tasks]
        return Row(legend, [*map(title, self.skills)] or Part(), tasks, even=True, gap="none")

    def _line(self, names: float, row: PupilRow) -> Part:
        height = 44 if len(self.rows) <= _FAMILY else 24
        face = Face(row.pupil.portrait if row.pupil else "", height - 2)
        name = Name(row.label.name, "small", RED if row.needs_help else INK, align="left", grow=1)
        who, cells = Row(face, name, gap="tight", width=names), [_cell(row, skill) for skill in self.skills]
        colour = _POINTED if row is self.pointed else CREAM if self.rows.index(row) % 2 else STRIPE
        tasks = [self._task_cell(row, task) for task in self.tasks]
        return ReadAs(self._said(row), PupilLine(row, colour, height, who, cells or Part(), tasks))

    def _said(self, row: PupilRow) -> str:
        def titles(status: SkillStatus) -> str:
            return "; ".join(skill.title for skill in self.skills if row.verdicts[skill].status is status)

        works = ((task, row.work_on(task)) for task in self.tasks)
        return as_sentences(
            row.label.name,
            *(f"{status.title}: {skills}" for status in LEGEND if (skills := titles(status))),
            *(self._work_said(task, work) for task, work in works if work),
        )

    def _task_cell(self, row: PupilRow, task: SetTask) -> Part:
        if (work := row.work_on(task)) is None:
            return Part(width=self._task_width)
        sign = Icon("check", 20, GREEN) if work.is_finished else Icon("triangle", 20, RED)
        shown = Row(sign if work.is_at_end else None, Text(row.written_task(task), "small"), gap="none")
        return Row(ReadAs(self._work_said(task, work), shown), width=self._task_width)

    def _work_said(self, task: SetTask, work: TaskWork) -> str:
        return f"{self._headings[task]}: {work_in_words(work)}"


def _short_title(skill: Skill) -> str:
    """Times tables are as plain by their sign: "× 3, 4"."""
    if tables := tables_of(skill):
        return f"{skill.numbers.facts[0].equation.sign} {', '.join(map(str, tables))}"
    return skill.title


def _cell(row: PupilRow, skill: Skill) -> Part:
    verdict = row.verdicts[skill]
    return Drawing(partial(_draw_verdict, verdict), f"{skill.title}: {verdict.status.title}")


def _draw_verdict(verdict: SkillVerdict, canvas: Canvas, box: FRect) -> None:
    if verdict.tried and box.w >= _ROOM_FOR_A_FIGURE:
        _draw_sign(verdict.status, canvas, box.move(-32, 0))
        canvas.write(f"{verdict.percent}%", box_at(box.move(16, 0).center, 64, box.h), "small", align="left")
    else:
        _draw_sign(verdict.status, canvas, box)


def _draw_sign(status: SkillStatus, canvas: Canvas, box: FRect) -> None:
    """Each has a shape as well as a colour."""
    if status is SkillStatus.SURE:
        canvas.panel(box_at(box.center, 16, 16), mix(GREEN, WHITE, 0.3), 3)
    elif status is SkillStatus.COMING_ALONG:
        canvas.disc(box.center, 17, mix(GOLD, INK, 0.08))
    elif status is SkillStatus.NEEDS_HELP:
        canvas.icon("triangle", box.center, 22, RED)
    elif status is SkillStatus.TOO_EARLY:
        canvas.ring(box_at(box.center, 13, 13), SOFT_INK, 13, 1.5)
    else:
        canvas.disc(box.center, 4, mix(SAND, INK, 0.25))
