"""Reports and worksheets, written as files and opened for printing."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from tabinet.learning.attempts import Attempt
from tabinet.learning.progress import Progress
from tabinet.learning.report import Report, make_report
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.people.profile import Profile
from tabinet.reports.labels import PupilLabel, written_class
from tabinet.reports.overview import PupilRow, from_each_log
from tabinet.reports.progress_pages import class_page, report_page
from tabinet.reports.worksheet import LENGTHS, Difficulty, Worksheet, puzzles_for, worksheets
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.exporting import open_with_system, tell_saved
from tabinet.ui.parts import Button, Column, Grid, Panel, Part, Row, Text, Tile, choices, overlay
from tabinet.ui.scene import Menu, Scene
from tabinet.ui.scenes.players.skill_tiles import skill_tiles, small_tile
from tabinet.ui.scenes.players.working import WorkScene, in_one_step

FileSteps = Generator[float, None, bytes]  # Yields the share that is done.
Pupils = Sequence[Profile | None]  # None is the guest.


def _hand_over(app: App, name: str, suffix: str, content: FileSteps) -> None:
    def write() -> Generator[float, None, Path]:
        data = yield from content
        return app.store.exports.write(name, suffix, data)

    def opened(path: Path) -> None:
        tell_saved(app, path)
        open_with_system(app, path)

    app.push(WorkScene(app, _("Preparing the pages…"), write(), opened))


def print_reports(app: App, pupils: Pupils, whose: str) -> None:
    def sheet(pupil: Profile | None, label: PupilLabel, attempts: Sequence[Attempt]) -> tuple[str, Report]:
        return str(label), make_report(Progress(attempts), pupil.tasks if pupil else ())

    def content() -> FileSteps:
        return report_page((yield from from_each_log(app.store, pupils, sheet)), app.store.clock.today)

    _hand_over(app, _("Progress in arithmetic") + f" - {whose}", ".html", content())


def offer_exports(app: App, class_name: str, rows: Sequence[PupilRow]) -> None:
    whose, tasks = written_class(class_name), app.store.classes.tasks(class_name)

    def workbook() -> bytes:
        from tabinet.reports.spreadsheet import class_workbook  # openpyxl is slow to load.

        return class_workbook(rows, tasks)

    def export(suffix: str, make: Callable[[], bytes]) -> None:
        _hand_over(app, whose, suffix, in_one_step(make))

    def describe(menu: Scene) -> Part:
        page = menu.closes(export, ".html", partial(class_page, whose, rows, tasks, app.store.clock.today))
        reports = menu.closes(print_reports, app, [row.pupil for row in rows], whose)
        xlsx, tile = menu.closes(export, ".xlsx", workbook), partial(Tile, wide=True, height=92)
        tiles = Column(
            tile(_("Everyone on one page"), "print", page, _("To print, or to keep as a PDF."), name="page"),
            tile(_("Spreadsheet"), "table", xlsx, _("An .xlsx file, for Excel or LibreOffice."), name="xlsx"),
            tile(_("A page for each child"), "people", reports, _("To hand to the parents."), name="each"),
        )
        return overlay(whose, tiles, Button(_("Cancel"), "cancel", menu.back, width=260))

    app.push(Menu(app, describe, is_overlay=True))


class WorksheetScene(Scene):
    """For one child or a class. Without a skill, each child's sheet practises her own weak sums."""

    def __init__(self, app: App, pupils: Pupils, whose: str) -> None:
        super().__init__(app)
        self.pupils, self.whose = pupils, whose
        self.skill: Skill | None = None
        self.difficulty, self.length, self.is_for_each = Difficulty.EASY, LENGTHS[0], True

    def build(self) -> Part:
        choose, skills = partial(setattr, self, "skill"), (each for each in SKILLS.values() if each.on_paper)
        label = _("Each child's own weak sums") if self.pupils[1:] else _("The child's own weak sums")
        own = small_tile(label, "person", partial(choose, None), chosen=not self.skill, name="weak")
        print_it = Button(_("Print"), "print", self._print, look="go", stacked=True, width=190)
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
        yield choices(
            field, options, getattr(self, field), partial(setattr, self, field), size="small", about=label
        )

    def _print(self) -> None:
        skill, difficulty, length = self.skill, self.difficulty, self.length
        title = skill.title if skill else _("Sums to practise")

        def sheet(pupil: Profile | None, label: PupilLabel, attempts: Sequence[Attempt]) -> Worksheet:
            return Worksheet(str(label) if pupil else "", puzzles_for(skill, attempts, difficulty, length))

        def content() -> FileSteps:
            pupils = self.pupils if self.is_for_each or not skill else [None]
            return worksheets(title, (yield from from_each_log(self.app.store, pupils, sheet)))

        _hand_over(self.app, _("Worksheet") + f" - {title} - {self.whose}", ".html", content())
