"""For the grown-up: what one child knows, how that has grown, and what to practise next."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report
from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class, written_name
from tabinet.resources.texts import _
from tabinet.storage.classes import Classes
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.printing import WorksheetScene, print_reports
from tabinet.ui.scenes.players.report_parts import draw_advice, draw_chart, draw_facts
from tabinet.ui.scenes.players.roster import CLASS_SIZE, above_foot, tiles
from tabinet.ui.scenes.players.school_class import ClassScene
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Panel, Widget
from tabinet.ui.widgets.faces import draw_face
from tabinet.ui.widgets.paging import Pager

_LARGEST_FAMILY = 10


def first_grown_up_scene(app: App) -> Scene:
    """A teacher starts at her class, and a parent at the child's report."""
    current, classes = app.store.profile, Classes(app.store.profiles)
    class_name = current.class_name if current else next(iter(classes.names()), "")
    is_a_class = class_name or len(classes.pupils("")) > _LARGEST_FAMILY
    return ClassScene(app, class_name, shows_progress=True) if is_a_class else GrownUpScene(app, current)


class GrownUpScene(Scene):
    """Looking at a child does not change who is playing. None is the guest."""

    def __init__(self, app: App, child: Profile | None) -> None:
        super().__init__(app)
        self.child = child
        self.report = make_report(Progress())
        self._guest = app.store.profiles.keys(None)

    @property
    def class_name(self) -> str:
        return self.child.class_name if self.child else ""

    @property
    def classmates(self) -> list[Profile]:
        return Classes(self.app.store.profiles).pupils(self.class_name)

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
        store, profile_id = self.app.store, child.id if child else None
        self.child, self.report = child, make_report(store.progress(profile_id))
        store.release(profile_id)

    def build(self) -> Iterator[Widget]:
        report = self.report
        yield from self.heading(_("Progress in addition"))
        sheet, foot = above_foot(self.body)
        inner = sheet.inflate(-44, -28)
        yield Panel(sheet)
        yield from self._child_row(FRect(inner.topleft, (440, 56)))
        left = FRect(inner.x, inner.y + 68, 440, inner.h - 68)
        right = FRect(left.right + 32, inner.y, inner.w - left.w - 32, inner.h)
        yield Label(FRect(right.topleft, (right.w, 84)), report.summary, 21, align="left", bold=True)
        yield Drawing(left, partial(draw_facts, report))
        yield Drawing(FRect(right.x, right.y + 90, right.w, 228), partial(draw_advice, report))
        yield Drawing(FRect(right.x, right.y + 326, right.w, right.h - 326), partial(draw_chart, report))
        entries = self._entries()
        for place, (label, icon, name, action) in zip(columns(foot, len(entries)), entries, strict=True):
            yield Button(place, label, icon, look="paper", may_cut=True, action=action, name=name)

    def _entries(self) -> list[tuple[str, str, str, Action]]:
        app, child, name = self.app, self.child, written_name(self.child)
        entries: list[tuple[str, str, str, Action]] = [
            (_("Print"), "print", "report", partial(print_reports, app, [child], name)),
            (_("Worksheets"), "edit", "sheets", lambda: app.push(WorksheetScene(app, [child], name))),
        ]
        if not any(isinstance(scene, ClassScene) for scene in app.scenes):
            label = written_class(self.class_name) if self.class_name else _("Players and classes")
            entries.append((_("Projector"), "projector", "projector", app.go.projector))
            entries.append((label, "people", "manage", lambda: app.push(ClassScene(app, self.class_name))))
        return entries

    def _child_row(self, row: FRect) -> Iterator[Widget]:
        box = FRect(row.x + 64, row.y, row.w - 128, row.h)
        if classmates := self.classmates:
            children = [*classmates, *[None] * (not self.class_name)]
            index = children.index(self.child) if self.child in children else 0
            for x, icon, step in ((row.x, "back", -1), (box.right + 8, "next", 1)):
                turn = partial(self.show, children[(index + step) % len(children)])
                yield Button(FRect(x, row.y, 56, row.h), "", icon, action=turn, name=f"child:{icon}")
            yield Button(box, paint=self._draw_child, action=self._choose_child, name="child")
        else:
            yield Drawing(FRect(row.topleft, box.size), self._draw_child)

    def _choose_child(self) -> None:
        self.app.push(WhoseScene(self.app, self.classmates, self.child, self.show))

    def _draw_child(self, canvas: Canvas, face: FRect) -> None:
        draw_face(canvas, self.child.portrait if self.child else "", (face.x + 32, face.centery), 46)
        words = FRect(face.x + 62, face.y + 2, face.w - 102, face.h - 4)
        canvas.text(written_name(self.child), words, 22, align="left", bold=True, may_cut=True)
        if self.classmates:
            canvas.icon("down", (face.right - 24, face.centery), 22)


class WhoseScene(Scene):
    def __init__(
        self,
        app: App,
        children: list[Profile],
        child: Profile | None,
        show: Callable[[Profile | None], object],
    ) -> None:
        super().__init__(app)
        self.children, self.child, self.show, self.pager = children, child, show, Pager(CLASS_SIZE)

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Choose the child"))
        room, foot = above_foot(self.body)
        marked = [self.child.id] if self.child else []
        yield from tiles(self.app.canvas, room, self.children, self.pager, self._choose, marked)
        box = FRect(foot.right - 320, foot.y, 320, foot.h)
        yield Button(box, _("Guest"), "person", look="dark", action=partial(self._choose, None), name="guest")

    def _choose(self, profile: Profile | None) -> None:
        self.app.pop()
        self.show(profile)
