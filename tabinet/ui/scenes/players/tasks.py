"""A teacher's tasks: setting one, and seeing who has finished it."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from tabinet.learning.syllabus import TO_TEN
from tabinet.people.profile import Profile
from tabinet.people.tasks import SetTask
from tabinet.reports.overview import PupilRow, written_task
from tabinet.reports.page import written_date
from tabinet.resources.texts import _, ngettext
from tabinet.storage.classes import Classes
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import GOLD, INK, WHITE
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.roster import CLASS_SIZE, above_foot, paged, tile, tile_places, tiles
from tabinet.ui.scenes.players.skill_tiles import skill_tiles
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Widget, choice
from tabinet.ui.widgets.dialog import Answer, Dialog
from tabinet.ui.widgets.paging import Pager

_COUNTS = (5, 10, 15, 20, 30)


def open_tasks(app: App, class_name: str, rows: Sequence[PupilRow]) -> None:
    has_any = Classes(app.store.profiles).tasks(class_name)
    app.push(TasksScene(app, class_name, rows) if has_any else NewTaskScene(app, class_name, rows))


class TasksScene(Scene):
    """One task at a time, the newest first. `rows` has the pupils' answers."""

    def __init__(self, app: App, class_name: str, rows: Sequence[PupilRow]) -> None:
        super().__init__(app)
        self.classes, self.class_name, self.rows = Classes(app.store.profiles), class_name, rows
        self.task_pager, self.pager = Pager(1), Pager(CLASS_SIZE)

    def update(self, seconds: float) -> bool:
        if not self.classes.tasks(self.class_name):
            self.app.pop()
        return False

    def build(self) -> Iterator[Widget]:
        canvas, tasks = self.app.canvas, self.classes.tasks(self.class_name)
        if not tasks:
            return
        (task,) = self.task_pager.shown(tasks)
        yield from self.heading(_("Task: {task}").format(task=written_task(task)))
        pupils = [pupil for pupil in self.classes.pupils(self.class_name) if task in pupil.tasks]
        answers = {row.pupil.id: row.answers_at[task.id] for row in self.rows if row.pupil}
        finished = sum(answers.get(pupil.id, 0) >= task.count for pupil in pupils)
        room, foot = above_foot(self.body)
        line = _("Set on {day}. Finished: {finished} of {count}.").format(
            day=written_date(date.fromtimestamp(task.time)), finished=finished, count=len(pupils)
        )
        yield Label(FRect(room.x, room.y - 8, room.w, 36), line, 24, canvas.on_cloth)
        room, page_buttons = paged(
            FRect(room.x, room.y + 36, room.w, room.h - 36), pupils, self.pager, canvas
        )
        for place, pupil in tile_places(room, pupils, self.pager):
            done = answers.get(pupil.id, 0)
            look_at = partial(self.app.go.child_report, pupil)
            yield tile(place, pupil, look_at, "chosen" if done >= task.count else "paper")
            if 0 < done < task.count:
                yield Drawing(FRect(place.right - 50, place.y + 4, 46, 24), partial(_draw_count, done, task))
        yield from page_buttons
        new, middle, withdraw = columns(foot, 3)
        yield Button(new, _("New task"), "plus", look="gold", action=self._new, name="new")
        yield from self._task_buttons(middle, len(tasks))
        ask = partial(self._ask_to_withdraw, task)
        yield Button(withdraw, _("Withdraw the task"), "cancel", look="dark", action=ask, name="withdraw")

    def _task_buttons(self, box: FRect, count: int) -> Iterator[Widget]:
        if count > 1:
            number = self.task_pager.number
            yield Label(box, f"{number + 1} / {count}", 22, self.app.canvas.on_cloth)
            for x, icon, step in ((box.centerx - 120, "back", -1), (box.centerx + 56, "next", 1)):
                turn = partial(setattr, self.task_pager, "number", (number + step) % count)
                yield Button(
                    FRect(x, box.y, 64, box.h), "", icon, look="dark", action=turn, name=f"task:{icon}"
                )

    def _new(self) -> None:
        self.app.replace(NewTaskScene(self.app, self.class_name, self.rows))

    def _ask_to_withdraw(self, task: SetTask) -> None:
        def withdraw() -> None:
            self.classes.withdraw(task)
            self.refresh()

        text = _("Withdraw this task? The answers that were given are kept.")
        answers = [Answer(_("Cancel"), "cancel"), Answer(_("Withdraw the task"), "check", withdraw, "danger")]
        self.app.push(Dialog(self.app, text, answers, icon="flag"))


def _draw_count(done: int, task: SetTask, canvas: Canvas, box: FRect) -> None:
    canvas.panel(box.inflate(3, 3), WHITE, 13)
    canvas.panel(box, GOLD, 12)
    canvas.text(f"{done}/{task.count}", box, 15, INK, bold=True)


class NewTaskScene(Scene):
    def __init__(self, app: App, class_name: str, rows: Sequence[PupilRow]) -> None:
        super().__init__(app)
        self.classes, self.class_name, self.rows = Classes(app.store.profiles), class_name, rows
        self.skill, self.count = TO_TEN, _COUNTS[1]

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("New task"))
        room, foot = above_foot(self.body)
        yield from skill_tiles(
            FRect(room.topleft, (room.w, room.h - 104)), self.skill, partial(setattr, self, "skill")
        )
        strip = FRect(room.x, room.bottom - 92, room.w, 88)
        yield Panel(strip)
        row = box_at(strip.center, strip.w - 48, 56)
        yield Label(FRect(row.topleft, (260, row.h)), _("How many exercises?"), 23, align="left", bold=True)
        counts, box = (
            [(count, str(count), "") for count in _COUNTS],
            FRect(row.x + 270, row.y, row.w - 270, row.h),
        )
        yield from choice(box, counts, self.count, partial(setattr, self, "count"), name="count", size=24)
        some, everyone = columns(foot, 2)
        yield Button(some, _("For some pupils…"), "person", look="dark", action=self._pick, name="some")
        for_all = partial(self.set_for, self.classes.pupils(self.class_name))
        yield Button(everyone, _("For the whole class"), "people", look="go", action=for_all, name="everyone")

    def _pick(self) -> None:
        self.app.push(PickPupilsScene(self.app, self))

    def set_for(self, pupils: Sequence[Profile]) -> None:
        self.classes.set_task(pupils, self.skill.key, self.count)
        self.app.replace(TasksScene(self.app, self.class_name, self.rows))


class PickPupilsScene(Scene):
    """Those who need help with the skill start chosen."""

    def __init__(self, app: App, task: NewTaskScene) -> None:
        super().__init__(app)
        self.task, self.pager = task, Pager(CLASS_SIZE)
        self.chosen = {row.pupil.id for row in task.rows if row.pupil and task.skill in row.needs}

    def build(self) -> Iterator[Widget]:
        pupils, count = self.task.classes.pupils(self.task.class_name), len(self.chosen)
        yield from self.heading(_("Who gets the task?"))
        room, foot = above_foot(self.body)
        yield from tiles(self.app.canvas, room, pupils, self.pager, self._toggle, list(self.chosen))
        line, done = columns(foot, 2)
        yield Label(
            line, f"{self.task.skill.title} × {self.task.count}", 24, self.app.canvas.on_cloth, align="left"
        )
        label = ngettext("For {count} pupil", "For {count} pupils", count).format(count=count)
        set_it = partial(self._set, [pupil for pupil in pupils if pupil.id in self.chosen]) if count else None
        yield Button(done, label, "check", look="go", action=set_it, name="set")

    def _toggle(self, pupil: Profile) -> None:
        self.chosen ^= {pupil.id}

    def _set(self, pupils: Sequence[Profile]) -> None:
        self.app.pop()
        self.task.set_for(pupils)
