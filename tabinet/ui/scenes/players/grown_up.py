"""For the grown-up: what one child knows, how that has grown, and what to practise next."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report
from tabinet.resources.texts import _
from tabinet.storage.profiles import Profile
from tabinet.ui.app import App
from tabinet.ui.old_table.furniture import Sitter, draw_face
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.choosing import RosterScene
from tabinet.ui.scenes.players.manage import ManageScene
from tabinet.ui.scenes.players.printing import ExportReportScene, WorksheetScene
from tabinet.ui.scenes.players.report_parts import draw_advice, draw_chart, draw_facts
from tabinet.ui.scenes.players.roster import written_name
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Panel, Widget


class GrownUpScene(Scene):
    """Looking at a child does not change who is playing. None is the guest."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.child = app.store.profile
        self.progress = Progress()
        self.report = make_report(self.progress)
        self._guest = app.store.profiles.keys(None)

    def enter(self) -> None:
        """Meanwhile the child may have been renamed or deleted, or the guest may have got a name."""
        store = self.app.store
        present = store.profiles.all()
        if self.child:
            self.show(next((each for each in present if each.id == self.child.id), store.profile))
        else:
            self.show(next((each for each in present if each.was_guest in self._guest), None))
        self._guest = store.profiles.keys(None)

    def show(self, child: Profile | None) -> None:
        self.child = child
        self.progress = Progress(self.app.store.attempts(child.id if child else None))
        self.report = make_report(self.progress)

    def build(self) -> Iterator[Widget]:
        app, body, report = self.app, self.body, self.report
        yield from self.heading(_("Progress in addition"))
        sheet = FRect(body.topleft, (body.w, body.h - 72))
        inner = sheet.inflate(-44, -28)
        yield Panel(sheet)
        yield from self._child_row(FRect(inner.topleft, (inner.w, 56)))
        left = FRect(inner.x, inner.y + 68, 440, inner.h - 68)
        right = FRect(left.right + 32, left.y, inner.w - left.w - 32, left.h)
        yield Drawing(left, partial(draw_facts, report))
        yield Drawing(FRect(right.topleft, (right.w, 232)), partial(draw_advice, report))
        yield Drawing(FRect(right.x, right.y + 244, right.w, right.h - 244), partial(draw_chart, report))
        entries: list[tuple[str, str, str, Action]] = [
            (
                _("Report"),
                "print",
                "report",
                lambda: app.push(ExportReportScene(app, self.child, self.progress)),
            ),
            (
                _("Worksheets"),
                "edit",
                "sheets",
                lambda: app.push(WorksheetScene(app, self.child, self.progress)),
            ),
            (_("In class"), "projector", "classroom", self.app.go.classroom),
            (_("Players"), "people", "manage", lambda: app.push(ManageScene(app))),
        ]
        places = columns(FRect(body.x, body.bottom - 58, body.w, 58), len(entries))
        for place, (label, icon, name, action) in zip(places, entries, strict=True):
            yield Button(place, label, icon, look="paper", action=action, name=name)

    def _child_row(self, row: FRect) -> Iterator[Widget]:
        present = self.app.store.profiles.all()
        box = FRect(row.x + 64, row.y, 312, row.h)
        if present:
            children = [*present, None]
            index = next((n for n, each in enumerate(present) if self.child and each.id == self.child.id), -1)
            for x, icon, step in ((row.x, "back", -1), (box.right + 8, "next", 1)):
                turn = partial(self.show, children[(index + step) % len(children)])
                yield Button(FRect(x, row.y, 56, row.h), "", icon, action=turn, name=f"child:{icon}")
            yield Button(box, paint=self._draw_child, action=self._choose_child, name="child")
        else:
            yield Drawing(FRect(row.topleft, box.size), self._draw_child)
        yield Label(
            FRect(row.x + 472, row.y, row.w - 472, row.h), self._in_brief(), 19, SOFT_INK, align="left"
        )

    def _choose_child(self) -> None:
        self.app.push(WhoseScene(self.app, self.child, self.show))

    def _in_brief(self) -> str:
        days = self.progress.days.values()
        if not days:
            return _("This page fills as the child plays and practises.")
        right, tried = sum(day.right for day in days), sum(day.tried for day in days)
        answers = _("{right} of {tried} right without help.").format(right=right, tried=tried)
        return answers + " " + _("Stars") + f": {self.progress.stars}."

    def _draw_child(self, canvas: Canvas, face: FRect) -> None:
        draw_face(
            canvas, Sitter("", self.child.picture if self.child else ""), (face.x + 32, face.centery), 46
        )
        words = FRect(face.x + 64, face.centery - 16, face.w - 106, 32)
        canvas.text(
            written_name(self.app.store, self.child), words, 23, align="left", bold=True, may_cut=True
        )
        if self.app.store.profiles.all():
            canvas.icon("down", (face.right - 24, face.centery), 22)


class WhoseScene(RosterScene):
    def __init__(self, app: App, child: Profile | None, show: Callable[[Profile | None], object]) -> None:
        super().__init__(app, child.id if child else None)
        self.show = show

    def title(self) -> str:
        return _("Whose progress?")

    def choose(self, profile: Profile | None) -> None:
        self.app.pop()
        self.show(profile)

    def buttons(self, left: FRect, right: FRect) -> Iterator[Widget]:
        yield Button(
            right, _("Guest"), "person", look="dark", action=partial(self.choose, None), name="guest"
        )
