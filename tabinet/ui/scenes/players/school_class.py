"""A class, or the players who are in none: its pupils on one tab, and how they are doing on the other."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

import pygame

from tabinet.learning.knowledge import Knowledge
from tabinet.learning.sentence import sentence
from tabinet.opponents.worker import Job
from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class
from tabinet.reports.overview import PupilRow, from_each_log, pupil_row, who_needs_help
from tabinet.reports.wrong_clocks import doubt_about_dates
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Panel, Part, ProgressBar, Row, Text, nothing_yet
from tabinet.ui.render.geometry import Point
from tabinet.ui.render.theme import INK, RED
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.class_grid import GRID, STRIPE, ClassGrid, PupilLine
from tabinet.ui.scenes.players.class_names import ClassesScene
from tabinet.ui.scenes.players.deleting import DeletedScene
from tabinet.ui.scenes.players.editor import PlayerScene
from tabinet.ui.scenes.players.enrolling import ListSourceScene, open_list
from tabinet.ui.scenes.players.printing import WorksheetScene, offer_exports
from tabinet.ui.scenes.players.projector import ProjectorMenuScene
from tabinet.ui.scenes.players.roster import player_grid
from tabinet.ui.scenes.players.tasks import open_tasks
from tabinet.ui.scenes.players.transfer import ImportScene, save_class


class ClassScene(Scene):
    def __init__(self, app: App, class_name: str, *, shows_progress: bool = False) -> None:
        super().__init__(app)
        self.classes, self.class_name = app.store.classes, class_name
        self.shows_progress = shows_progress
        self.rows: list[PupilRow] | None = None  # None while they are being worked out.
        self._loading: Job[list[PupilRow]] | None = None
        self._loaded_at: object = None
        self._pointed: PupilRow | None = None
        self._doubt = ""

    @property
    def pupils(self) -> list[Profile]:
        return self.classes.pupils(self.class_name)

    def show(self, class_name: str, *, progress: bool = False) -> None:
        self.class_name, self.shows_progress = class_name, progress
        self.bookmark.index = 0
        self.enter()
        self.refresh()

    def enter(self) -> None:
        self.classes.tell_apart()
        if not self.pupils and not self._has_guest():
            self.class_name = next(iter(self.classes.names()), "")
        self._doubt = doubt_about_dates(self.app.store.clock, self.pupils)
        state = (self.class_name, self.pupils, self.app.store.changes)
        if self.shows_progress and state != self._loaded_at:
            if self._loading:
                self._loading.cancel()
            everyone: list[Profile | None] = [*self.pupils, *[None] * self._has_guest()]
            self._loading = self.app.thread_worker.run(from_each_log(self.app.store, everyone, pupil_row))
            self.watch(self._loading, partial(setattr, self, "rows"))
            self.rows, self._pointed, self._loaded_at = None, None, state

    def _has_guest(self) -> bool:
        """The guest has a row among those in no class, if someone has answered as one."""
        return not self.class_name and Knowledge(self.app.store.attempts(None)).answers > 0

    @property
    def page_name(self) -> str:
        return written_class(self.class_name)

    def build(self) -> Part:
        def switch(class_name: str) -> None:
            self.show(class_name, progress=self.shows_progress)

        def tab(label: str, icon: str, name: str, progress: bool) -> Part:
            action = partial(self.show, self.class_name, progress=progress)
            return Button(label, icon, action, look="dark", chosen=progress == self.shows_progress, name=name)

        choose = self.opens(ClassesScene, self.class_name, switch)
        return self.page(
            Button(written_class(self.class_name), "down", choose, look="dark", may_cut=True, name="classes"),
            self._progress() if self.shows_progress else self._roster(),
            corner=[
                tab(_("Pupils") if self.class_name else _("Pictures"), "people", "pupils", False),
                tab(_("Progress"), "chart", "progress", True),
            ],
            wide=True,
        )

    # The pupils' tab.

    def _roster(self) -> Iterator[Part]:
        if pupils := self.pupils:
            yield player_grid(self, pupils, self._edit)
        else:
            line = _("Add each child, or a whole class from your own list: paste it, or drop it here.")
            yield Panel(nothing_yet("learn", _("No players yet"), line), grow=1)
        yield Row(self._roster_buttons(), even=True, gap="tight")

    def _edit(self, pupil: Profile) -> None:
        self.app.push(PlayerScene(self.app, pupil, self.class_name))

    def _roster_buttons(self) -> Iterator[Part]:
        app, name, button = self.app, self.class_name, partial(Button, look="paper")
        save = partial(save_class, app, name) if self.pupils else None
        from_list = self.opens(ListSourceScene, self.paste)
        yield Button(_("Class list"), "paste", from_list, look="gold", name="list")
        yield button(_("New player"), "plus", self.opens(PlayerScene, None, name), name="add")
        yield button(_("Save to a file"), "export", save, name="save")
        yield button(_("Bring in files"), "import", self.opens(ImportScene))
        if app.store.profiles.deleted():
            yield button(_("Deleted"), "trash", self.opens(DeletedScene), name="deleted")

    def paste(self, text: Path | str) -> None:
        open_list(self.app, text, self.show, self.class_name)

    # The tab of progress.

    def _progress(self) -> Iterator[Part]:
        if self.rows is None:
            label, share = _("Reading the answers…"), self._loading.share_done if self._loading else 0
            yield Panel(Text(label, "heading"), ProgressBar(share, label, width=600), grow=1)
        else:
            row, tasks = self._pointed, self.classes.tasks(self.class_name)
            words = f"{row.label}\n{sentence(row.knowledge)}" if row else who_needs_help(self.rows)
            note = Text(words, "small", INK, align="left", lines=2, may_cut=True)
            doubt = (
                Text(self._doubt, "small", RED, align="left", lines=2, may_cut=True) if self._doubt else None
            )
            foot = Panel(note, doubt, colour=STRIPE, gap="none", pad="tight", grow=1)
            yield Panel(
                ClassGrid(self.bookmark, self.rows, tasks, row, self._open_pointed, foot),
                pad="tight",
                grow=1,
            )
        yield Row(self._progress_buttons(), even=True, gap="tight")

    def _progress_buttons(self) -> Iterator[Part]:
        app, name, rows, pupils = self.app, self.class_name, self.rows or [], self.pupils
        button = partial(Button, look="paper")
        worksheets = self.opens(WorksheetScene, pupils or [row.pupil for row in rows], written_class(name))
        export = partial(offer_exports, app, name, rows)
        tasks = partial(open_tasks, app, name, rows) if rows and pupils else None
        yield Button(_("Task"), "flag", tasks, look="gold", name="task")
        yield button(_("Print or export"), "print", export if rows else None, grow=1.25, name="report")
        yield button(_("Worksheets"), "edit", worksheets if rows else None, name="sheets")
        yield button(_("Projector"), "projector", self.opens(ProjectorMenuScene))

    # Pointing at a pupil's line, with the pointer or the arrows.

    @property
    def _lines(self) -> list[PupilLine]:
        return [part for part in self.parts if isinstance(part, PupilLine)]

    def _open_pointed(self) -> None:
        if self._pointed:
            self.app.go.child_report(self._pointed.pupil)

    def key(self, key: int, modifiers: int) -> None:
        """Up and Down go from line to line, and past the last one they leave the grid."""
        way = -1 if key == pygame.K_UP else 1
        following = dict(pairwise(line.row for line in self._lines[::way]))
        if key in (pygame.K_UP, pygame.K_DOWN) and self.focus == GRID and self._pointed in following:
            self._pointed = following[self._pointed]
            return
        super().key(key, modifiers)
        self.refresh()  # The key may have turned the page.
        first = next((line.row for line in self._lines[::way]), None)
        self._pointed = (self._pointed or first) if self.focus == GRID else None

    def point(self, point: Point) -> None:
        pointed = next((line.row for line in self._lines if line.box.collidepoint(point)), None)
        if pointed is not self._pointed:
            self.interrupt()  # A press that slides to another line opens neither.
            self._pointed = pointed
            self.refresh()
        super().point(point)

    def wheel(self, way: int) -> None:
        super().wheel(way)
        self._pointed = None

    def interrupt(self) -> None:
        super().interrupt()
        if not self.app.uses_keys:  # The keys go on from the same pupil, after a look at her report.
            self._pointed = None
