"""Players: who is playing, looking after them, and the grown-up's report."""

from collections.abc import Iterator
from random import Random
from unittest.mock import patch

from build_scripts.robot import Robot
from tabinet.learning.attempts import MISSED, PUZZLE, RIGHT, Attempt, write_sums
from tabinet.learning.skills import FACTS, Skill
from tabinet.learning.syllabus import skill_for
from tabinet.storage.profiles import Profile
from tabinet.storage.store import Store
from tabinet.ui.scenes.players import finding

NAMES = ("Ștefănuț", "Ana", "Мирослава", "Ioana-Alexandra Țăranu", "", "Matei", "Ilinca")


def practice(days: int, answers: int = 30) -> list[Attempt]:
    """A made-up child who moves on to larger sums, and finds crossing ten hard."""
    chance, attempts = Random(1), []
    for day in range(days):
        for answer in range(answers):
            fact = chance.choice(FACTS[: 10 + 3 * day])
            skill = skill_for(fact)
            is_right = chance.random() < (0.4 if skill is Skill.CROSSING_TEN else 0.93)
            attempts.append(
                Attempt(
                    kind=PUZZLE,
                    topic=skill.value,
                    outcome=RIGHT if is_right else MISSED,
                    sums=write_sums([fact]),
                    chance=0.15,
                    time=1.79e9 + day * 86_400 + answer,
                )
            )
    return attempts


def _export_a_namesake(robot: Robot) -> None:
    elsewhere = Store(robot.app.store.home / "elsewhere")
    elsewhere.exports.folder = robot.app.store.exports.folder
    elsewhere.exports.profile(elsewhere.profiles.create("Ana", "owl").id)
    elsewhere.close()


def tour(robot: Robot) -> Iterator[str]:
    store = robot.app.store
    robot.press("grown_up")
    yield "empty-report"
    store.add_attempts(None, practice(11))
    robot.press("back", "who")
    yield "nobody"
    robot.press("add", "picture:hedgehog")
    robot.type(NAMES[0])
    yield "new-player"
    robot.press("save", "grown_up")
    yield "report"
    robot.press("report")
    yield "export"
    robot.press("cancel", "sheets")
    yield "worksheets"
    first = store.profile_id
    for name in NAMES[1:3]:
        store.profiles.create(name)
    store.profiles.choose(first)
    robot.press("back", "back", "who")
    yield "family"
    for index in range(3, 38):
        store.profiles.add(
            Profile(f"pupil-{index}", NAMES[index % len(NAMES)], store.profiles.unused_portrait()[0]),
            store.settings,
        )
    robot.press("back", "who")
    yield "class"
    robot.press("manage", "player:pupil-3")
    yield "editing"
    robot.press("delete")
    yield "deleted"
    robot.press("check")
    yield "managing"
    robot.press("deleted")
    yield "bringing-back"
    with patch.object(finding, "usual_folders", dict):  # The tour reads none of this computer's own folders.
        robot.press("back", "import")
        yield "no-files"
        _export_a_namesake(robot)
        robot.press("search")
        yield "files"
        robot.press("file:0")
        yield "namesakes"
