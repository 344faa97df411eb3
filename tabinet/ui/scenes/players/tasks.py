"""A teacher's tasks: setting one, and seeing who has finished it."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from tabinet.learning.syllabus import SKILLS, TO_TEN
from tabinet.people.profile import Profile
from tabinet.people.tasks import SetTask
from tabinet.reports.overview import PupilRow, written_task
from tabinet.reports.page import written_date
from tabinet.resources.texts import _, ngettext
from tabinet.storage.classes import Classes
from tabinet.ui.app import App
from tabinet.ui.parts import Answer, Bookmark, Button, Content, Dialog, Panel, Part, Row, Space, Text, choices
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.roster import player_grid
from tabinet.ui.scenes.players.skill_tiles import skill_tiles

_COUNTS = (5, 10, 15, 20, 30)


def open_tasks(app: App, class_name: str, rows: Sequence[PupilRow]) -> None:
    has_any = Classes(app.store.profiles).tasks(class_name)
    app.push(TasksScene(app, class_name, rows) if has_any else NewTaskScene(app, class_name, rows))


class TasksScene(Scene):
    """One task at a time, the newest first. `rows` has the pupils' answers."""

    def __init__(self, app: App, class_name: str, rows: Sequence[PupilRow]) -> None:
        super().__init__(app)
        self.classes, self.class_name, self.rows = Classes(app.store.profiles), class_name, rows
        self.index, self.bookmark = 0, Bookmark()

    def update(self, seconds: float) -> bool:
        if not self.classes.tasks(self.class_name):
            self.app.pop()
        return False

    def build(self) -> Content:
        app, tasks = self.app, self.classes.tasks(self.class_name)
        if not tasks:
            return None
        self.index %= len(tasks)
        task = tasks[self.index]
        pupils = [pupil for pupil in self.classes.pupils(self.class_name) if task in pupil.tasks]
        left = {row.pupil.id: row.knowledge.puzzles_left(task) for row in self.rows if row.pupil}
        finished = [pupil.id for pupil in pupils if left.get(pupil.id) == 0]
        begun = {key: f"{task.count - n}/{task.count}" for key, n in left.items() if 0 < n < task.count}
        line = _("Set on {day}. Finished: {finished} of {count}.").format(
            day=written_date(date.fromtimestamp(task.time)), finished=len(finished), count=len(pupils)
        )
        withdraw, is_large = partial(self._ask_to_withdraw, task), app.settings.large_cards
        return self.page(
            _("Task: {task}").format(task=written_task(task)),
            Text(line),
            player_grid(
                self.bookmark, pupils, app.go.child_report, finished, badges=begun, large_text=is_large
            ),
            Row(
                Button(_("New task"), "plus", self._new, look="gold", name="new"),
                self._other_tasks(len(tasks)) if tasks[1:] else Space(),
                Button(_("Withdraw the task"), "cancel", withdraw, look="dark", name="withdraw"),
                even=True,
            ),
            wide=True,
        )

    def _other_tasks(self, count: int) -> Part:
        def arrow(label: str, icon: str, step: int) -> Part:
            turn = partial(setattr, self, "index", self.index + step)
            return Button(label, icon, turn, hidden=True, look="dark", name=f"task:{icon}")

        number = Text(f"{self.index + 1} / {count}")
        return Row(arrow(_("Newer task"), "back", -1), number, arrow(_("Older task"), "next", 1))

    def _new(self) -> None:
        self.app.replace(NewTaskScene(self.app, self.class_name, self.rows))

    def _ask_to_withdraw(self, task: SetTask) -> None:
        def withdraw() -> None:
            self.classes.withdraw(task)
            self.refresh()

        text = _("Withdraw this task? The answers that were given are kept.")
        answers = [Answer(_("Cancel"), "cancel"), Answer(_("Withdraw the task"), "check", withdraw, "danger")]
        self.app.push(Dialog(self.app, text, answers, icon="flag"))


class NewTaskScene(Scene):
    def __init__(self, app: App, class_name: str, rows: Sequence[PupilRow]) -> None:
        super().__init__(app)
        self.classes, self.class_name, self.rows = Classes(app.store.profiles), class_name, rows
        self.skill, self.count, self.bookmark = TO_TEN, _COUNTS[1], Bookmark()

    def build(self) -> Part:
        counts = [(count, str(count), "") for count in _COUNTS]
        how_many = Row(
            Text(_("How many exercises?"), "strong"),
            choices("count", counts, self.count, partial(setattr, self, "count"), grow=1),
            gap="wide",
        )
        for_all = partial(self.set_for, self.classes.pupils(self.class_name))
        return self.page(
            _("New task"),
            skill_tiles(self.bookmark, SKILLS.values(), self.skill, partial(setattr, self, "skill")),
            Panel(how_many, pad="normal"),
            Row(
                Button(_("For some pupils…"), "person", self._pick, look="dark", name="some"),
                Button(_("For the whole class"), "people", for_all, look="go", name="everyone"),
                even=True,
            ),
        )

    def _pick(self) -> None:
        self.app.push(PickPupilsScene(self.app, self))

    def set_for(self, pupils: Sequence[Profile]) -> None:
        self.classes.set_task(pupils, self.skill.key, self.count)
        self.app.replace(TasksScene(self.app, self.class_name, self.rows))


class PickPupilsScene(Scene):
    """Those who need help with the skill start chosen."""

    def __init__(self, app: App, task: NewTaskScene) -> None:
        super().__init__(app)
        self.task, self.bookmark = task, Bookmark()
        self.chosen = {row.pupil.id for row in task.rows if row.pupil and task.skill in row.needs_help}

    def build(self) -> Part:
        pupils, count = self.task.classes.pupils(self.task.class_name), len(self.chosen)
        label = ngettext("For {count} pupil", "For {count} pupils", count).format(count=count)
        set_it = partial(self._set, [pupil for pupil in pupils if pupil.id in self.chosen]) if count else None
        return self.page(
            _("Who gets the task?"),
            player_grid(
                self.bookmark, pupils, self._toggle, self.chosen, large_text=self.app.settings.large_cards
            ),
            Row(
                Text(f"{self.task.skill.title} × {self.task.count}", align="left"),
                Button(label, "check", set_it, look="go", name="set"),
                even=True,
            ),
            wide=True,
        )

    def _toggle(self, pupil: Profile) -> None:
        self.chosen ^= {pupil.id}

    def _set(self, pupils: Sequence[Profile]) -> None:
        self.app.pop()
        self.task.set_for(pupils)
