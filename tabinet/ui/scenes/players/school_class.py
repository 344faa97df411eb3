"""A class, or the players who are in none: its pupils on one tab, and how they are doing on the other."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from tabinet.opponents.worker import Job
from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class
from tabinet.reports.overview import PupilRow, from_each_log, pupil_row
from tabinet.resources.texts import _
from tabinet.storage.classes import Classes
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, columns
from tabinet.ui.render.theme import INK, SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.class_grid import MOST_ROWS, ClassGrid, Spot
from tabinet.ui.scenes.players.class_names import ClassesScene
from tabinet.ui.scenes.players.deleting import DeletedScene
from tabinet.ui.scenes.players.editor import EditPlayerScene, NewPlayerScene
from tabinet.ui.scenes.players.enrolling import ListSourceScene, open_list
from tabinet.ui.scenes.players.printing import ExportClassScene, WorksheetScene
from tabinet.ui.scenes.players.roster import CLASS_SIZE, above_foot, tiles
from tabinet.ui.scenes.players.tasks import open_tasks
from tabinet.ui.scenes.players.transfer import ImportScene, save_class
from tabinet.ui.scenes.players.working import draw_progress
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Look, Panel, Widget
from tabinet.ui.widgets.focus import ARROWS
from tabinet.ui.widgets.page_parts import empty_state
from tabinet.ui.widgets.paging import Pager

_Entry = tuple[str, str, str, Action | None]  # A button's label, icon, name and action.
_GRID = "grid"


class ClassScene(Scene):
    def __init__(self, app: App, class_name: str, *, shows_progress: bool = False) -> None:
        super().__init__(app)
        self.classes, self.class_name = Classes(app.store.profiles), class_name
        self.shows_progress = shows_progress
        self.pager, self.grid_pager = Pager(CLASS_SIZE), Pager(MOST_ROWS)
        self.rows: list[PupilRow] | None = None  # None while they are being worked out.
        self._loading: Job[list[PupilRow]] | None = None
        self._loaded_at: object = None
        self._grid: ClassGrid | None = None
        self._pointed: Spot | None = None
        self._pressed_row: PupilRow | None = None

    @property
    def pupils(self) -> list[Profile]:
        return self.classes.pupils(self.class_name)

    def show(self, class_name: str, *, progress: bool = False) -> None:
        self.class_name, self.shows_progress = class_name, progress
        self.enter()
        self.refresh()

    def enter(self) -> None:
        self.classes.tell_apart()
        if not self.pupils and not self._has_guest():
            self.class_name = next(iter(self.classes.names()), "")
        state = (self.class_name, self.pupils, self.app.store.answers_added)
        if self.shows_progress and state != self._loaded_at:
            if self._loading:
                self._loading.cancel()
            everyone: list[Profile | None] = [*self.pupils, *[None] * self._has_guest()]
            self._loading = self.app.thread_worker.run(from_each_log(self.app.store, everyone, pupil_row))
            self.watch(self._loading, partial(setattr, self, "rows"))
            self.rows, self._loaded_at = None, state

    def _has_guest(self) -> bool:
        """The guest has a row among those in no class, if someone has played as one."""
        return not self.class_name and bool(self.app.store.attempts(None))

    def build(self) -> Iterator[Widget]:
        room, foot = above_foot(self.body)
        self._grid = None
        yield from self._top_row()
        yield from self._progress(room) if self.shows_progress else self._roster(room)
        entries = self._progress_entries() if self.shows_progress else self._roster_entries()
        for index, (place, entry) in enumerate(zip(columns(foot, len(entries), 8), entries, strict=True)):
            label, icon, name, action = entry
            yield Button(
                place, label, icon, look="paper" if index else "gold", size=20, action=action, name=name
            )

    def _top_row(self) -> Iterator[Widget]:
        app, stage = self.app, self.app.canvas.stage
        yield from self.heading("")
        title = FRect(stage.x + 166, stage.y, stage.w - 566, 56)
        choose = partial(app.push, ClassesScene(app, self.class_name, self._switch))
        name = written_class(self.class_name)
        yield Button(title, name, "down", look="dark", size=28, may_cut=True, action=choose, name="classes")
        tabs = (
            (_("Pupils") if self.class_name else _("Pictures"), "people", "pupils"),
            (_("Progress"), "chart", "progress"),
        )
        for index, (place, tab) in enumerate(
            zip(columns(FRect(stage.right - 384, stage.y, 384, 56), 2, 6), tabs, strict=True)
        ):
            look: Look = "paper" if index == self.shows_progress else "dark"
            action = partial(self.show, self.class_name, progress=bool(index))
            yield Button(place, tab[0], tab[1], look=look, action=action, name=tab[2])

    def _switch(self, class_name: str) -> None:
        self.show(class_name, progress=self.shows_progress)

    # The pupils' tab.

    def _roster(self, room: FRect) -> Iterator[Widget]:
        app = self.app
        if pupils := self.pupils:
            yield from tiles(
                app.canvas, room, pupils, self.pager, lambda each: app.push(EditPlayerScene(app, each))
            )
        else:
            yield Panel(room)
            line = _("Add each child, or a whole class from your own list: paste it, or drop it here.")
            yield from empty_state(room, "learn", _("No players yet"), line)

    def _roster_entries(self) -> list[_Entry]:
        app, name = self.app, self.class_name
        entries: list[_Entry] = [
            (_("Class list"), "paste", "list", lambda: app.push(ListSourceScene(app, self.show, name))),
            (_("New player"), "plus", "add", lambda: app.push(NewPlayerScene(app, name, plays=False))),
            (_("Save to a file"), "export", "save", partial(save_class, app, name) if self.pupils else None),
            (_("Bring in files"), "import", "import", lambda: app.push(ImportScene(app))),
        ]
        if app.store.profiles.deleted():
            entries.append((_("Deleted"), "trash", "deleted", lambda: app.push(DeletedScene(app))))
        return entries

    def paste(self, text: str) -> None:
        open_list(self.app, text, self.show, self.class_name)

    # The tab of progress.

    def _progress(self, room: FRect) -> Iterator[Widget]:
        window = self.app.canvas.box
        sheet = box_at(room.center, min(window.w - 72, 1260), room.h)
        yield Panel(sheet)
        if self.rows is not None:
            tasks = self.classes.tasks(self.class_name)
            inner = sheet.inflate(-32, -22)
            if len(self.rows) > MOST_ROWS:
                inner.h -= 50
                yield from self.grid_pager.buttons(FRect(inner.x, inner.bottom + 8, inner.w, 44), self.rows)
            self._grid = ClassGrid(inner, self.grid_pager.shown(self.rows), tasks[0] if tasks else None)
            if self._pointed and not any(row is self._pointed.row for row in self._grid.rows):
                self._pointed = None
            yield Drawing(inner, self._draw_grid)
            if self.rows:
                yield Widget(self._grid.table, action=self._open_pointed, name=_GRID)
        elif self._loading:
            yield Label(
                box_at((room.centerx, room.centery - 40), 700, 44), _("Reading the answers…"), 26, SOFT_INK
            )
            yield Drawing(
                box_at((room.centerx, room.centery + 16), 600, 28), partial(draw_progress, self._loading)
            )

    def _draw_grid(self, canvas: Canvas, _box: FRect) -> None:
        if self._grid:
            self._grid.draw(canvas, self._pointed)

    def _progress_entries(self) -> list[_Entry]:
        app, name, rows, pupils = self.app, self.class_name, self.rows, self.pupils
        everyone = [row.pupil for row in rows or ()]

        def worksheets() -> None:
            app.push(WorksheetScene(app, pupils or everyone, written_class(name)))

        return [
            (_("Task"), "flag", "task", partial(open_tasks, app, name, rows) if rows and pupils else None),
            (
                _("Print or export"),
                "print",
                "report",
                (lambda: app.push(ExportClassScene(app, name, rows))) if rows else None,
            ),
            (_("Worksheets"), "edit", "sheets", worksheets if rows else None),
            (_("Projector"), "projector", "projector", app.go.projector),
        ]

    # The grid's rows are too low for buttons, so it is one target, within which pointer and arrows move.

    @property
    def _grid_has_focus(self) -> bool:
        return self._grid is not None and self.focus == _GRID

    def _open_pointed(self) -> None:
        if self._pointed:
            self.app.go.child_report(self._pointed.row.pupil)

    def key(self, key: int, modifiers: int) -> None:
        grid, spot = self._grid, self._pointed
        if grid and spot and self._grid_has_focus and key in ARROWS:
            self._pointed = grid.step(spot, *ARROWS[key])
            if self._pointed:
                return
        super().key(key, modifiers)
        if not (grid and grid.rows and self._grid_has_focus):
            self._pointed = None
        elif self._pointed is None:
            self._pointed = Spot(grid.rows[-1 if key == pygame.K_UP else 0], None)

    def draw_focus(self, canvas: Canvas) -> None:
        if not (self._grid and self._pointed and self._grid_has_focus):
            super().draw_focus(canvas)
        elif self.app.uses_keys and self.app.scene is self:
            canvas.ring(self._grid.box_of(self._pointed).inflate(4, 4), INK, 5, 2.5)

    def point(self, point: Point) -> None:
        super().point(point)
        pointed = self._grid.spot_at(point) if self._grid else None
        if pointed != self._pointed:
            self._pointed = pointed
            self.app.redraw()

    def press(self, point: Point) -> None:
        super().press(point)
        self._pressed_row = self._pointed.row if self._pointed else None

    def release(self, point: Point) -> None:
        pressed, self._pressed_row = self._pressed_row, None
        self.point(point)
        if self._pointed is None or self._pointed.row is pressed:
            super().release(point)

    def interrupt(self) -> None:
        super().interrupt()
        self._pressed_row = None
        if not self.app.uses_keys:  # The keys go on from the same pupil, after a look at her report.
            self._pointed = None
