"""Players: who is playing, the grown-up's report, and a teacher's class."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random
from unittest.mock import patch

from build_scripts.bench._children import LEARNERS, travel
from build_scripts.robot import Robot
from tabinet.learning.attempts import HINTED, MISSED, PUZZLE, RIGHT, Attempt, Effort
from tabinet.learning.choosing_sums import TABINET_SUMS
from tabinet.learning.syllabus import CROSSING_TEN, SKILLS, skill_for
from tabinet.rules.families import Operation
from tabinet.storage.classes import Classes
from tabinet.storage.errors import FolderGone, system_cause
from tabinet.storage.store import Store
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.projector import ProjectorMenuScene

NAMES = ("Ștefănuț", "Ana", "Мирослава", "Ioana-Alexandra Țăranu", "", "Matei", "Ilinca")
_SURNAMES = ("Albu", "Constantinescu", "Dinu", "Ionescu", "Munteanu", "Pop", "Șerban")
_FIRST_NAMES = ("Ana-Maria", "Luca", "Alexandra Ioana", "Ștefan")
CLASS = [f"{surname} {name}" for surname in _SURNAMES for name in _FIRST_NAMES]


def practice(days: int, answers: int = 30, seed: int = 1, occasion: str = "") -> list[Attempt]:
    """A made-up child who moves on to larger sums, and finds crossing ten hard."""
    chance, attempts = Random(seed), []
    for day in range(days):
        for answer in range(answers):
            fact = chance.choice(TABINET_SUMS[: 10 + 3 * day])
            skill = skill_for(fact)
            is_right = chance.random() < (0.4 if skill is CROSSING_TEN else 0.93)
            attempts.append(
                Attempt(
                    kind=PUZZLE,
                    topic=skill.key,
                    outcome=RIGHT if is_right else MISSED,
                    sums=fact.logged,
                    chance=0.15,
                    occasion=occasion,
                    time=1.79e9 + day * 86_400 + answer,
                )
            )
    return attempts


def schooling(lacking: Collection[int] = (7, 8), skills: int = len(SKILLS), seed: int = 1) -> list[Attempt]:
    """A made-up child who has worked through the first skills with few slips, but lacks some times tables."""
    chance, attempts = Random(seed), []
    for skill in [*SKILLS.values()][:skills]:
        if not skill.families:
            attempts += [skill.make_puzzle(3, chance).attempt(Effort()) for _puzzle in range(10)]
            continue
        facts, lacked = skill.numbers.facts, lacking if skill.operation is Operation.PRODUCTS else ()
        hard = [fact for fact in facts if {*fact.parts} & {*lacked} and not {*fact.parts} & {2, 5, 10}]
        slips = chance.sample(facts, 2)
        for lap in range(4):
            for fact in chance.sample(facts, len(facts)):
                missed = chance.random() < 0.85 if fact in hard else fact in slips[lap : lap + 1]
                attempts.append(skill.make_puzzle(3, chance, fact).attempt(Effort(), missed=missed))
    return attempts


def _export_a_namesake(robot: Robot) -> None:
    elsewhere = Store(robot.app.store.home / "elsewhere")
    elsewhere.exports.folder = robot.app.store.exports.folder
    elsewhere.exports.profile(elsewhere.profiles.create("Ana", "owl").id)
    elsewhere.close()


def _family(robot: Robot) -> Iterator[str]:
    store = robot.app.store
    robot.press("grown_up")
    yield "gate"
    robot.pass_gate()
    yield "no-players"
    robot.app.go.child_report(None)
    robot.wait()
    yield "empty-report"
    store.add_attempts(None, practice(11))
    robot.press("back", "back", "who")
    yield "nobody"
    robot.press("back", "grown_up")
    robot.pass_gate()
    robot.press("manage", "add", "picture:hedgehog")
    robot.type(NAMES[0])
    yield "new-player"
    robot.press("save", "back")
    yield "report"
    first = store.profile_id
    store.add_attempts(first, schooling())
    robot.press("sheets", "back")
    yield "report-of-tables"
    robot.press("grid:1")
    yield "report-of-differences"
    for name in NAMES[1:5]:
        last = store.profiles.create(name)
    store.profiles.choose(first)
    robot.press("manage", "progress")
    yield "family-progress"
    robot.press("back", "back", "who")
    yield "family"
    robot.press("manage")
    robot.pass_gate()
    robot.press(f"player:{last.id}")
    yield "editing"
    robot.press("delete")
    yield "deleted"
    robot.press("check", "deleted", f"player:{last.id}", "trash")
    yield "erasing"
    robot.press("cancel", "back", "import")
    yield "no-files"
    _export_a_namesake(robot)
    robot.press("search")
    yield "files"
    robot.press("file:0")
    yield "namesakes"
    robot.press("cancel", "check", "back")


def _teacher(robot: Robot) -> Iterator[str]:
    app, classes = robot.app, Classes(robot.app.store.profiles)
    robot.press("list")
    yield "list-sources"
    school = (f"{name};{('a II-a A', 'a II-a B', '')[place % 3]}" for place, name in enumerate(CLASS))
    app.scene.paste("\n".join(("Nume;Clasa", *school)))
    robot.wait()
    yield "which-class"
    robot.press("back")
    app.scene.paste("\n".join(f"{name};{name.split()[0]} Elena" for name in CLASS))
    robot.wait()
    yield "which-column"
    robot.press("column:0")
    robot.type("II B")
    yield "preview"
    robot.press("add")
    yield "pupils"
    robot.press("progress", "task", "skill:crossing-ten")
    yield "new-task"
    robot.press("everyone", "back")
    (task,) = classes.tasks("II B")
    for index, pupil in enumerate(classes.pupils("II B")[2:]):
        app.store.add_attempts(pupil.id, practice(index % 13, 12, index))
        app.store.add_attempts(pupil.id, practice(1, index % 16, index, task.id))
    robot.press("progress")
    yield "class-progress"
    robot.press("task")
    yield "who-has-finished"
    pupils = classes.pupils("II B")
    classes.set_task(pupils[:9], "tables-6-9", 30)
    newest = classes.set_task(pupils, "taking-away", 5)
    hinted = [replace(answer, outcome=HINTED) for answer in practice(1, 5, 0, newest.id)]
    app.store.add_attempts(pupils[0].id, hinted)
    robot.press("back")
    yield "three-tasks"
    robot.press("task")
    yield "pressed-through"
    with patch.object(app.store, "why_unsaved", lambda: system_cause(FolderGone())):
        app.quit()
    robot.wait()
    yield "closing-unsaved"
    robot.press("cancel")
    robot.press("new", "skill:crossing-ten", "some")
    yield "some-pupils"
    robot.press("back", "back", "report")
    yield "export"
    robot.press("cancel", "sheets", "skill:to-five")
    yield "worksheets"
    robot.press("back", "classes")
    yield "classes"
    classes.enrol("II B", [f"{name} {NAMES[index % 4]}" for index, name in enumerate(CLASS[:12])], None)
    robot.press("cancel")
    yield "progress-of-forty"
    for index, pupil in enumerate(classes.pupils("II B")[:4]):
        app.store.add_attempts(pupil.id, travel(LEARNERS["weak"], 90, index)[1])
    for index, pupil in enumerate(classes.pupils("II B")[4:8]):
        app.store.add_attempts(pupil.id, schooling((6 + index,), len(SKILLS) - 2 * index, index))
    robot.press("progress")
    yield "progress-in-every-skill"
    for index, pupil in enumerate(classes.pupils("II B")[:6]):
        wrong = 1_262_340_000 if index else 4e9
        app.store.clock.compare_with(pupil.id, [replace(practice(1)[0], time=wrong)])
    robot.press("progress")
    yield "progress-with-a-wrong-date"
    robot.press("back", "class=II B")
    yield "class-of-forty"


def _projector(robot: Robot) -> Iterator[str]:
    robot.app.push(ProjectorMenuScene(robot.app))
    robot.wait()
    yield "projector-skills"
    robot.press("own")
    robot.type("42 : 5")
    robot.press("show")
    yield "own-numbers"
    robot.press("erase", "key:6", "show")
    robot.settle()
    yield "projector-question"
    robot.press("teams", "team:1:plus")
    robot.settle()
    robot.press("advance")
    robot.settle()
    yield "projector-teams"


def tour(robot: Robot) -> Iterator[str]:
    # The tour reads none of this computer's own folders.
    with patch.object(finding, "usual_folders", dict), patch.object(finding, "sticks", list):
        yield from _family(robot)
        yield from _teacher(robot)
    yield from _projector(robot)
