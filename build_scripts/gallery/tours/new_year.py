"""A class moves up a year, and the grown-up is asked who is who."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing

from build_scripts.gallery.tours.players import CLASS, practice
from build_scripts.robot import Robot
from tabinet.people.classes import namesakes_of
from tabinet.storage.class_files import write_class_file
from tabinet.storage.store import Store
from tabinet.ui.scenes.players.school_class import ClassScene
from tabinet.ui.scenes.players.transfer import take_in

_OLD, _TWIN = "II B", "Pop Andrei"
_STAYING = CLASS[4:20]
_THIS_YEAR = [*_STAYING, _TWIN, _TWIN, "Ciobanu Matei", "Ene Rareș", "Toma Irina", "Lupu Vlad"]
_NEXT_YEAR = [*_STAYING, "Pop I. Andrei", "Moraru Rareș", "Zamfir Oana"]


def _bring_a_class(robot: Robot, names: Sequence[str]) -> None:
    with closing(Store(robot.app.store.home / f"elsewhere-{len(names)}")) as other:
        pupils = other.classes.enrol("III B", names, None)
        other.add_attempts(pupils[0].id, practice(1))
        deque(write_class_file(other, "III B", pupils))
    take_in(robot.app, list(other.exports.folder.iterdir()))
    robot.wait()


def tour(robot: Robot) -> Iterator[str]:
    app, classes = robot.app, robot.app.store.classes
    for index, pupil in enumerate(classes.enrol(_OLD, _THIS_YEAR, None)):
        app.store.add_attempts(pupil.id, practice(1, index))
    app.push(scene := ClassScene(app, _OLD))
    scene.paste("\n".join(["Clasa III B", *_NEXT_YEAR]))
    robot.wait()
    yield "changes"
    robot.press("check")
    yield "which-child"
    robot.press(f"player:{namesakes_of(_TWIN, classes.pupils(_OLD))[0].id}", "same")
    robot.wait(1)
    robot.press("same")
    yield "changes-checked"
    robot.press("add")
    _bring_a_class(robot, [_TWIN])
    yield "same-child"
    robot.press("cancel")
    _bring_a_class(robot, CLASS[20:])
    yield "another-class"
    robot.press("cancel")
    classes.enrol(_OLD, CLASS[20:], None)
    scene.paste("\n".join(["Clasa III B", *CLASS[20:]]))
    robot.wait()
    robot.press("add")
    yield "name-is-taken"
