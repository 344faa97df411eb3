"""Reports and worksheets, written as files and opened for printing."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from random import Random

from pygame import FRect

from tabinet.learning.progress import Progress
from tabinet.learning.report import weak_facts
from tabinet.learning.skills import Skill
from tabinet.reports.report_page import report_page
from tabinet.reports.spreadsheet import report_csv
from tabinet.reports.worksheet import skill_worksheet, weak_facts_worksheet
from tabinet.resources.texts import _
from tabinet.storage.profiles import Profile
from tabinet.ui.app import App
from tabinet.ui.exporting import export
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, cells, columns
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.roster import written_name
from tabinet.ui.widgets.controls import Button, Label, Panel, Widget
from tabinet.ui.widgets.page_parts import explained_button

Children = list[tuple[str, Progress]]


def _hand_over(app: App, about: tuple[str, str], suffix: str, content: bytes) -> None:
    title = " - ".join(filter(None, about))
    export(app, partial(app.store.exports.write, title, suffix, content), opens=True)


class ExportReportScene(Scene):
    is_overlay = True

    def __init__(self, app: App, child: Profile | None, progress: Progress) -> None:
        super().__init__(app)
        self.name, self.progress = written_name(app.store, child), progress

    def build(self) -> Iterator[Widget]:
        box = box_at(self.app.canvas.box.center, 760, 470)
        inner = box.inflate(-64, -48)
        yield Panel(box)
        yield Label(FRect(inner.topleft, (inner.w, 46)), _("Print or export the report"), 30, bold=True)
        groups: dict[str, tuple[str, Callable[[], Children]]] = {
            "one": (self.name, lambda: [(self.name, self.progress)]),
            "all": (_("All players"), self._everyone),
        }
        for index, (key, (title, children)) in enumerate(groups.items()):
            words = FRect(inner.x, inner.y + 62 + index * 138, inner.w, 34)
            yield Label(words, title, 23, align="left", bold=True, may_cut=True)
            page, table = columns(FRect(inner.x, words.bottom + 6, inner.w, 76), 2, 16)
            printing, listing = (partial(self._write, title, kind, children) for kind in (".html", ".csv"))
            yield Button(page, _("Page to print"), "print", action=printing, name=f"page:{key}")
            yield Button(table, _("Spreadsheet (CSV)"), "table", action=listing, name=f"csv:{key}")
        cancel = box_at((box.centerx, inner.bottom - 30), 260, 58)
        yield Button(cancel, _("Cancel"), "cancel", action=self.back, name="cancel")

    def _everyone(self) -> Children:
        """The guest is left out of a class unless someone has played as one."""
        store = self.app.store
        children: list[Profile | None] = [*store.profiles.all()]
        if not children or store.attempts(None):
            children.append(None)
        return [(written_name(store, c), Progress(store.attempts(c.id if c else None))) for c in children]

    def _write(self, who: str, suffix: str, children: Callable[[], Children]) -> None:
        content = report_csv(children()) if suffix == ".csv" else report_page(children(), date.today())
        self.app.pop()
        _hand_over(self.app, (_("Progress in addition"), who), suffix, content)


class WorksheetScene(Scene):
    def __init__(self, app: App, child: Profile | None, progress: Progress) -> None:
        super().__init__(app)
        self.name, self.progress = child.name if child else "", progress
        self.weak = weak_facts(progress)[:6]

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Worksheets"))
        yield Panel(self.body)
        inner = self.body.inflate(-56, -48)
        line = ",   ".join(f"{b} + {a}" for a, b in self.weak)
        line = line or _("Nothing has been missed lately, so the sheet practises the next skill.")
        title = _("Sums to practise") + (f" · {self.name}" if self.name else "")
        yield explained_button(FRect(inner.topleft, (inner.w, 104)), title, line, "print", self._weak, "weak")
        words = FRect(inner.x, inner.y + 124, inner.w, 36)
        yield Label(words, _("Or a sheet for one skill"), 23, align="left", bold=True)
        for place, skill in zip(cells(FRect(inner.x, inner.y + 168, inner.w, 340), 5, 2), Skill, strict=True):
            paint, action = partial(self._draw_skill, skill), partial(self._for_skill, skill)
            yield Button(place, paint=paint, action=action, name=f"skill:{skill.value}")
        note = _(
            "Every sheet has new puzzles, and a page of answers. It opens in your browser, ready to print."
        )
        yield Label(FRect(inner.x, inner.bottom - 48, inner.w, 52), note, 19, SOFT_INK)

    @staticmethod
    def _draw_skill(skill: Skill, canvas: Canvas, face: FRect) -> None:
        canvas.icon("print", (face.centerx, face.y + 30), 30, SOFT_INK)
        canvas.text(skill.example, FRect(face.x + 8, face.y + 54, face.w - 16, 34), 24, bold=True)
        canvas.text(skill.title, FRect(face.x + 8, face.y + 92, face.w - 16, 56), 19)

    def _weak(self) -> None:
        content = weak_facts_worksheet(self.name, self.progress, Random())
        _hand_over(self.app, (_("Worksheet"), self.name), ".html", content)

    def _for_skill(self, skill: Skill) -> None:
        """It bears no name, so that it can be copied for a class."""
        _hand_over(self.app, (_("Worksheet"), skill.title), ".html", skill_worksheet(skill, Random()))
