"""Reports and worksheets, written as files and opened for printing."""

from collections.abc import Generator, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

from pygame import FRect

from tabinet.learning.attempts import Attempt
from tabinet.learning.progress import Progress
from tabinet.learning.skills import Skill
from tabinet.learning.variety import own_puzzles, varied_puzzles
from tabinet.people.profile import Profile
from tabinet.reports.class_page import class_page
from tabinet.reports.labels import PupilLabel, written_class
from tabinet.reports.overview import PupilRow, from_each_log
from tabinet.reports.report_page import ChildSheet, report_page
from tabinet.reports.worksheet import LENGTHS, Difficulty, Worksheet, without_repeats, worksheets
from tabinet.resources.texts import _
from tabinet.storage.classes import Classes
from tabinet.ui.app import App
from tabinet.ui.exporting import export
from tabinet.ui.render.geometry import box_at, rows
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.skill_tiles import skill_places, skill_tiles
from tabinet.ui.scenes.players.working import WorkScene
from tabinet.ui.widgets.controls import Button, Label, Look, Panel, Widget, choice
from tabinet.ui.widgets.page_parts import explained_button

Content = Generator[float, None, bytes]
Pupils = Sequence[Profile | None]  # None is the guest.


def _hand_over(app: App, about: tuple[str, str], suffix: str, content: Content) -> None:
    def write() -> Generator[float, None, Path]:
        data = yield from content
        return app.store.exports.write(" - ".join(filter(None, about)), suffix, data)

    app.push(
        WorkScene(app, _("Preparing the pages…"), write(), lambda path: export(app, lambda: path, opens=True))
    )


def print_reports(app: App, pupils: Pupils, whose: str) -> None:
    def sheet(_pupil: Profile | None, label: PupilLabel, attempts: Sequence[Attempt]) -> ChildSheet:
        return ChildSheet.of(str(label), Progress(attempts))

    def content() -> Content:
        return report_page((yield from from_each_log(app.store, pupils, sheet)), date.today())

    _hand_over(app, (_("Progress in addition"), whose), ".html", content())


class ExportClassScene(Scene):
    is_overlay = True

    def __init__(self, app: App, class_name: str, pupil_rows: Sequence[PupilRow]) -> None:
        super().__init__(app)
        self.title, self.rows = written_class(class_name), pupil_rows
        self.tasks = Classes(app.store.profiles).tasks(class_name)

    def build(self) -> Iterator[Widget]:
        box = box_at(self.app.canvas.box.center, 760, 500)
        inner = box.inflate(-64, -48)
        yield Panel(box)
        yield Label(FRect(inner.topleft, (inner.w, 46)), self.title, 30, bold=True, may_cut=True)
        entries = (
            (_("Everyone on one page"), _("To print, or to keep as a PDF."), "print", self._page, "page"),
            (
                _("Spreadsheet"),
                _("An .xlsx file, for Excel or LibreOffice."),
                "table",
                self._workbook,
                "xlsx",
            ),
            (_("A page for each child"), _("To hand to the parents."), "people", self._reports, "each"),
        )
        for place, entry in zip(rows(FRect(inner.x, inner.y + 62, inner.w, 310), 3), entries, strict=True):
            yield explained_button(place, *entry)
        cancel = box_at((box.centerx, inner.bottom - 30), 260, 58)
        yield Button(cancel, _("Cancel"), "cancel", action=self.back, name="cancel")

    def _page(self) -> None:
        def content() -> Content:
            yield 0.5
            return class_page(self.title, self.rows, self.tasks, date.today())

        self.app.pop()
        _hand_over(self.app, (self.title, ""), ".html", content())

    def _workbook(self) -> None:
        def content() -> Content:
            from tabinet.reports.spreadsheet import class_workbook  # openpyxl is slow to load.

            yield 0.5
            return class_workbook(self.rows, self.tasks)

        self.app.pop()
        _hand_over(self.app, (self.title, ""), ".xlsx", content())

    def _reports(self) -> None:
        self.app.pop()
        print_reports(self.app, [row.pupil for row in self.rows], self.title)


class WorksheetScene(Scene):
    """For one child or a class. Without a skill, each child's sheet practises her own weak sums."""

    def __init__(self, app: App, pupils: Pupils, whose: str) -> None:
        super().__init__(app)
        self.pupils, self.whose = pupils, whose
        self.skill: Skill | None = None
        self.difficulty, self.length, self.is_for_each = Difficulty.EASY, LENGTHS[0], True

    def build(self) -> Iterator[Widget]:
        body = self.body
        yield from self.heading(_("Worksheets") + f" · {self.whose}")
        skills = FRect(body.topleft, (body.w, 384))
        yield from skill_tiles(skills, self.skill, partial(setattr, self, "skill"))
        look: Look = "paper" if self.skill else "chosen"
        label = _("Each child's own weak sums") if self.pupils[1:] else _("The child's own weak sums")
        own = partial(setattr, self, "skill", None)
        yield Button(
            skill_places(skills)[1], label, "person", look=look, stacked=True, action=own, name="weak"
        )
        sheet = FRect(body.x, skills.bottom + 14, body.w, body.bottom - skills.bottom - 14)
        yield Panel(sheet)
        inner = sheet.inflate(-40, -32)
        yield from self._options(FRect(inner.topleft, (inner.w - 230, inner.h)))
        box = FRect(inner.right - 210, inner.y, 210, inner.h)
        yield Button(
            box, _("Print"), "print", look="go", size=26, stacked=True, action=self._print, name="print"
        )

    def _options(self, box: FRect) -> Iterator[Widget]:
        names = (_("Easy"), _("Medium"), _("Hard"))
        options: list[tuple[str, str, list[tuple[object, str, str]]]] = [
            (
                _("Level"),
                "difficulty",
                [(level, name, "") for level, name in zip(Difficulty, names, strict=True)],
            ),
            (_("Exercises"), "length", [(length, str(length), "") for length in LENGTHS]),
        ]
        if self.skill and self.pupils[1:]:
            copies: list[tuple[object, str, str]] = [
                (True, _("One for each pupil"), ""),
                (False, _("One, to copy"), ""),
            ]
            options.append((_("Sheets"), "is_for_each", copies))
        for row, (label, field, values) in zip(rows(box, max(2, len(options)), 10), options, strict=True):
            row = box_at(row.center, row.w, 54)
            yield Label(FRect(row.topleft, (130, row.h)), label, 22, align="left", bold=True)
            buttons = FRect(row.x + 134, row.y, row.w - 134, row.h)
            yield from choice(
                buttons, values, getattr(self, field), partial(setattr, self, field), name=field
            )

    def _print(self) -> None:
        skill, levels, length, random = self.skill, self.difficulty.value, self.length, Random()
        title = skill.title if skill else _("Sums to practise")

        def sheet(pupil: Profile | None, label: PupilLabel, attempts: Sequence[Attempt]) -> Worksheet:
            run = (
                varied_puzzles(skill, levels, random)
                if skill
                else own_puzzles(Progress(attempts), levels, random)
            )
            return Worksheet(str(label) if pupil else "", without_repeats(run, length))

        def content() -> Content:
            pupils = self.pupils if self.is_for_each or not skill else [None]
            return worksheets(title, (yield from from_each_log(self.app.store, pupils, sheet)))

        _hand_over(self.app, (_("Worksheet"), f"{title} - {self.whose}"), ".html", content())
