"""A teacher's tasks: setting one, and seeing who has finished it."""

from collections.abc import Sequence
from functools import partial

from tabinet.learning.syllabus import SKILLS, TO_TEN
from tabinet.people.classes import school_year
from tabinet.people.clock import believable_day
from tabinet.people.profile import Profile, SetTask
from tabinet.reports.overview import (
    PupilRow,
    from_each_log,
    pupil_row,
    so_many_of,
    task_heading,
    written_task,
)
from tabinet.reports.page import written_date
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.parts import Answer, Button, Content, Panel, Part, Row, Space, Text, choices
from tabinet.ui.parts.dialog import Dialog
from tabinet.ui.scene import Menu, Scene
from tabinet.ui.scenes.players.roster import between_arrows, player_grid
from tabinet.ui.scenes.players.skill_tiles import skill_tiles

_COUNTS = (5, 10, 15, 20, 30)
_MOST_NAMED = 3


def open_tasks(app: App, class_name: str, rows: Sequence[PupilRow]) -> None:
    has_any = app.store.classes.tasks(class_name)
    app.push(TasksScene(app, class_name, rows) if has_any else NewTaskScene(app, class_name, rows))


def ask_about_last_years_tasks(app: App, old_name: str, class_name: str) -> None:
    """If the class has moved up. They are kept unless the teacher says otherwise."""
    classes = app.store.classes
    tasks = classes.tasks(class_name)
    if not (tasks and old_name and school_year(class_name) > school_year(old_name)):
        return

    def withdraw() -> None:
        for task in tasks:
            classes.withdraw(task)

    text = _(
        "The class still has last year's tasks: {tasks}. They wait for whoever has not done them, "
        "new pupils too. If you withdraw them, the answers are kept."
    ).format(tasks="; ".join([*map(written_task, tasks[:_MOST_NAMED]), *["…"] * (len(tasks) > _MOST_NAMED)]))
    keep = Answer(_("Keep the tasks"), "check", look="go")
    app.push(Dialog(app, text, "flag", keep, Answer(_("Withdraw the tasks"), "cancel", withdraw, "danger")))


class TasksScene(Scene):
    """One task at a time, the newest first. `rows` has the pupils' answers."""

    def __init__(self, app: App, class_name: str, rows: Sequence[PupilRow]) -> None:
        super().__init__(app)
        self.class_name, self.rows = class_name, rows
        self.index = 0
        self._read_at = app.store.changes

    def enter(self) -> None:
        """Files may have been dropped here, or a stick may be back."""
        store = self.app.store
        if self._read_at != store.changes:
            self._read_at = store.changes
            reading = from_each_log(store, store.classes.pupils(self.class_name), pupil_row)
            self.watch(self.app.thread_worker.run(reading), partial(setattr, self, "rows"))

    def update(self, seconds: float) -> bool:
        if not self.app.store.classes.tasks(self.class_name):
            self.app.pop()
        return False

    def build(self) -> Content:
        classes = self.app.store.classes
        if not (tasks := classes.tasks(self.class_name)):
            return None
        self.index %= len(tasks)
        task = tasks[self.index]
        pupils = [each for each in classes.pupils(self.class_name) if task.id in (t.id for t in each.tasks)]
        rows = {row.pupil.id: row for row in self.rows if row.pupil}
        begun = {key: work for key, row in rows.items() if (work := row.work_on(task)) and work.answered}
        finished = [key for key, work in begun.items() if work.is_finished]
        badges = {key: rows[key].written_task(task) for key in begun if key not in finished}
        day, counts = believable_day(task.time, task.stamp), {"finished": len(finished), "count": len(pupils)}
        if day:
            line = _("Set on {day}. Finished: {finished} of {count}.").format(day=written_date(day), **counts)
        else:
            line = _("Finished: {finished} of {count}.").format(**counts)
        if pressed_through := sum(work.is_at_end and not work.is_finished for work in begun.values()):
            text = _("Others at the end, with under half right without help: {count}.")
            line += " " + text.format(count=pressed_through)
        withdraw = partial(self._ask_to_withdraw, task)
        return self.page(
            task_heading(task, tasks, written_task(task)),
            Text(line),
            player_grid(
                self, pupils, self.app.go.child_report, finished, badges, tick_means=_("Has finished")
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
        number, labels = Text(f"{self.index + 1} / {count}"), (_("Newer task"), _("Older task"))
        turn = partial(setattr, self, "index")
        return Row(between_arrows("task", number, labels, range(count), self.index, turn))

    def _new(self) -> None:
        self.app.replace(NewTaskScene(self.app, self.class_name, self.rows))

    def _ask_to_withdraw(self, task: SetTask) -> None:
        def withdraw() -> None:
            self.app.store.classes.withdraw(task)
            self.refresh()

        text = _("Withdraw this task? The answers that were given are kept.")
        self.app.confirm(text, "flag", Answer(_("Withdraw the task"), "check", withdraw, "danger"))


class NewTaskScene(Scene):
    def __init__(self, app: App, class_name: str, rows: Sequence[PupilRow]) -> None:
        super().__init__(app)
        self.class_name, self.rows = class_name, rows
        self.skill, self.count = TO_TEN, _COUNTS[1]
        self.chosen: set[str] = set()  # By id, if it is not for the whole class.

    def build(self) -> Part:
        counts = [(count, str(count), "") for count in _COUNTS]
        how_many = Row(
            Text(_("How many exercises?"), "strong"),
            choices(
                "count",
                counts,
                self.count,
                partial(setattr, self, "count"),
                grow=1,
                about=_("How many exercises?"),
            ),
            gap="wide",
        )
        for_all = partial(self._set_for, self.app.store.classes.pupils(self.class_name))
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
        """Those who need help with the skill start chosen."""
        self.chosen = {row.pupil.id for row in self.rows if row.pupil and self.skill in row.needs_help}
        self.app.push(Menu(self.app, self._pupils))

    def _pupils(self, menu: Scene) -> Part:
        pupils, count = self.app.store.classes.pupils(self.class_name), len(self.chosen)

        def toggle(pupil: Profile) -> None:
            self.chosen ^= {pupil.id}

        set_it = menu.closes(self._set_for, [pupil for pupil in pupils if pupil.id in self.chosen])
        label = ngettext("For {count} pupil", "For {count} pupils", count).format(count=count)
        button = Button(label, "check", set_it if count else None, look="go", name="set")
        foot = Row(Text(so_many_of(self.skill.title, self.count), align="left"), button, even=True)
        grid = player_grid(menu, pupils, toggle, self.chosen)
        return menu.page(_("Who gets the task?"), grid, foot, wide=True)

    def _set_for(self, pupils: Sequence[Profile]) -> None:
        self.app.store.classes.set_task(pupils, self.skill.key, self.count)
        self.app.replace(TasksScene(self.app, self.class_name, self.rows))
