"""Reports and worksheets, written as files and opened for printing."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

from tabinet.learning.attempts import Attempt
from tabinet.learning.progress import Progress
from tabinet.learning.report import Report, make_report
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.learning.variety import own_puzzles, varied_puzzles
from tabinet.people.profile import Profile
from tabinet.reports.class_page import class_page
from tabinet.reports.labels import PupilLabel, written_class
from tabinet.reports.overview import PupilRow, from_each_log
from tabinet.reports.report_page import report_page
from tabinet.reports.worksheet import LENGTHS, Difficulty, Worksheet, without_repeats, worksheets
from tabinet.resources.texts import _
from tabinet.storage.classes import Classes
from tabinet.ui.app import App
from tabinet.ui.exporting import open_with_system, tell_saved
from tabinet.ui.parts import Bookmark, Button, Column, Grid, Panel, Part, Row, Text, Tile, choices, overlay
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.skill_tiles import skill_tiles
from tabinet.ui.scenes.players.working import WorkScene

FileSteps = Generator[float, None, bytes]  # Yields the share that is done.
Pupils = Sequence[Profile | None]  # None is the guest.


def _hand_over(app: App, about: tuple[str, str], suffix: str, content: FileSteps) -> None:
    def write() -> Generator[float, None, Path]:
        data = yield from content
        return app.store.exports.write(" - ".join(filter(None, about)), suffix, data)

    def opened(path: Path) -> None:
        tell_saved(app, path)
        open_with_system(app, path)

    app.push(WorkScene(app, _("Preparing the pages…"), write(), opened))


def print_reports(app: App, pupils: Pupils, whose: str) -> None:
    def sheet(pupil: Profile | None, label: PupilLabel, attempts: Sequence[Attempt]) -> tuple[str, Report]:
        return str(label), make_report(Progress(attempts), pupil.tasks if pupil else ())

    def content() -> FileSteps:
        return report_page((yield from from_each_log(app.store, pupils, sheet)), date.today())

    _hand_over(app, (_("Progress in addition"), whose), ".html", content())


class ExportClassScene(Scene):
    is_overlay = True

    def __init__(self, app: App, class_name: str, pupil_rows: Sequence[PupilRow]) -> None:
        super().__init__(app)
        self.title, self.rows = written_class(class_name), pupil_rows
        self.tasks = Classes(app.store.profiles).tasks(class_name)

    def build(self) -> Part:
        def tile(title: str, line: str, icon: str, action: Callable[[], None], name: str) -> Part:
            return Tile(title, icon, action, line, wide=True, height=92, name=name)

        for_excel = _("An .xlsx file, for Excel or LibreOffice.")
        tiles = Column(
            tile(_("Everyone on one page"), _("To print, or to keep as a PDF."), "print", self._page, "page"),
            tile(_("Spreadsheet"), for_excel, "table", self._xlsx, "xlsx"),
            tile(_("A page for each child"), _("To hand to the parents."), "people", self._reports, "each"),
        )
        return overlay(self.title, tiles, Button(_("Cancel"), "cancel", self.back, width=260, name="cancel"))

    def _page(self) -> None:
        self._export(".html", partial(class_page, self.title, self.rows, self.tasks, date.today()))

    def _xlsx(self) -> None:
        def make() -> bytes:
            from tabinet.reports.spreadsheet import class_workbook  # openpyxl is slow to load.

            return class_workbook(self.rows, self.tasks)

        self._export(".xlsx", make)

    def _export(self, suffix: str, make: Callable[[], bytes]) -> None:
        def content() -> FileSteps:
            yield 0.5
            return make()

        self.app.pop()
        _hand_over(self.app, (self.title, ""), suffix, content())

    def _reports(self) -> None:
        self.app.pop()
        print_reports(self.app, [row.pupil for row in self.rows], self.title)


class WorksheetScene(Scene):
    """For one child or a class. Without a skill, each child's sheet practises her own weak sums."""

    def __init__(self, app: App, pupils: Pupils, whose: str) -> None:
        super().__init__(app)
        self.pupils, self.whose = pupils, whose
        self.skill: Skill | None = None
        self.bookmark = Bookmark()
        self.difficulty, self.length, self.is_for_each = Difficulty.EASY, LENGTHS[0], True

    def build(self) -> Part:
        choose, skills = partial(setattr, self, "skill"), (each for each in SKILLS.values() if each.on_paper)
        label = _("Each child's own weak sums") if self.pupils[1:] else _("The child's own weak sums")
        own = Tile(
            label,
            "person",
            partial(choose, None),
            style="caption",
            look="paper",
            chosen=not self.skill,
            name="weak",
        )
        print_it = Button(_("Print"), "print", self._print, look="go", stacked=True, width=190, name="print")
        return self.page(
            _("Worksheets") + f" · {self.whose}",
            skill_tiles(self.bookmark, skills, self.skill, choose, own),
            Panel(Row(Grid(self._options(), across=(0, 1), gap="tight", grow=1), print_it), pad="normal"),
        )

    def _options(self) -> Iterator[Part]:
        levels = zip(Difficulty, (_("Easy"), _("Medium"), _("Hard")), strict=True)
        yield from self._option(_("Level"), "difficulty", levels)
        yield from self._option(_("Exercises"), "length", ((length, str(length)) for length in LENGTHS))
        if self.skill and self.pupils[1:]:
            copies = (True, _("One for each pupil")), (False, _("One, to copy"))
            yield from self._option(_("Sheets"), "is_for_each", copies)

    def _option(self, label: str, field: str, values: Iterable[tuple[object, str]]) -> Iterator[Part]:
        options = [(value, words, "") for value, words in values]
        yield Row(Text(label, "strong"), justify="start", pad="tight")
        yield choices(field, options, getattr(self, field), partial(setattr, self, field), size="small")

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

        def content() -> FileSteps:
            pupils = self.pupils if self.is_for_each or not skill else [None]
            return worksheets(title, (yield from from_each_log(self.app.store, pupils, sheet)))

        _hand_over(self.app, (_("Worksheet"), f"{title} - {self.whose}"), ".html", content())
