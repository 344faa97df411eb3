"""For the grown-up: what one child knows, and what comes next."""

from collections.abc import Iterator, Sequence
from functools import partial

from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report
from tabinet.people.classes import teachers_class
from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class, written_name
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Column, Face, Link, Name, Panel, Part, Row, Text
from tabinet.ui.scene import Menu, Scene
from tabinet.ui.scenes.players.printing import WorksheetScene, print_reports
from tabinet.ui.scenes.players.report_parts import fact_grids, next_steps
from tabinet.ui.scenes.players.roster import between_arrows, player_grid
from tabinet.ui.scenes.players.school_class import ClassScene


def first_grown_up_scene(app: App) -> Scene:
    """A teacher starts at her class, and a parent at a child's report. With nobody here, she adds them."""
    store = app.store
    players = store.profiles.all()
    if (class_name := teachers_class(players, store.profile)) is not None:
        return ClassScene(app, class_name, shows_progress=True)
    if store.profile or store.progress(None).knowledge.answers:
        return GrownUpScene(app, store.profile)
    return GrownUpScene(app, players[0]) if players else ClassScene(app, "")


class GrownUpScene(Scene):
    """Looking at a child does not change who is playing. None is the guest."""

    def __init__(self, app: App, child: Profile | None) -> None:
        super().__init__(app)
        self.child = child
        self.report = make_report(Progress())
        self.grid = self.report.leading_grid
        self._guest = app.store.profiles.keys(None)[0]

    @property
    def class_name(self) -> str:
        return self.child.class_name if self.child else ""

    @property
    def classmates(self) -> list[Profile]:
        return self.app.store.classes.pupils(self.class_name)

    def enter(self) -> None:
        """Meanwhile the child may have been renamed or deleted, or the guest may have got a name."""
        store = self.app.store
        found = store.profiles.get(self.child.id) if self.child else store.profiles.heir_of(self._guest)
        self.show(found if found is None or found.deleted is None else store.profile)
        self._guest = store.profiles.keys(None)[0]

    def show(self, child: Profile | None) -> None:
        store, profile_id = self.app.store, child.id if child else None
        self.child, self.report = child, make_report(store.progress(profile_id), child.tasks if child else ())
        self.grid = self.report.leading_grid
        store.release(profile_id)

    @property
    def page_name(self) -> str:
        return _("Progress") + f": {written_name(self.child)}"

    def build(self) -> Part:
        report = self.report
        words = Column(Text(report.sentence, "heading", align="left"), next_steps(report), grow=1)
        grids = fact_grids(report.grids, self.grid, partial(setattr, self, "grid"))
        sheet = Panel(Row(grids, words, gap="wide", grow=1), grow=1)
        return self.page(self._whose(), sheet, Row(self._buttons(), even=True))

    def _whose(self) -> Part:
        name, face = written_name(self.child), Face(self.child.portrait if self.child else "", 46)
        if not (classmates := self.classmates):
            return Row(face, Name(name, "title"))
        choose = self.opens(Menu, self._children)
        button = Link(face, Name(name, "heading"), "down", choose, look="dark", width=460, name="child")
        children: Sequence[Profile | None] = classmates if self.class_name else [*classmates, None]
        labels = _("Previous child"), _("Next child")
        return Row(between_arrows("child", button, labels, children, self.child, self.show), gap="tight")

    def _children(self, menu: Scene) -> Part:
        def choose(child: Profile | None) -> None:
            self.app.pop()
            self.show(child)

        children = player_grid(menu, self.classmates, choose, [self.child.id] if self.child else [])
        guest = Button(_("Guest"), "person", partial(choose, None), look="dark", name="guest")
        return menu.page(_("Choose the child"), children, corner=guest, wide=True)

    def _buttons(self) -> Iterator[Part]:
        app, child, name = self.app, self.child, written_name(self.child)
        button = partial(Button, look="paper", may_cut=True)
        yield button(_("Print"), "print", partial(print_reports, app, [child], name), name="report")
        yield button(_("Worksheets"), "edit", self.opens(WorksheetScene, [child], name), name="sheets")
        if not any(isinstance(scene, ClassScene) for scene in app.scenes):
            label = written_class(self.class_name) if self.class_name else _("Players and classes")
            yield button(label, "people", self.opens(ClassScene, self.class_name), name="manage")
