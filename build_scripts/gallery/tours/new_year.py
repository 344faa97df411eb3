"""A class moves up a year, and the grown-up is asked who is who."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import cycle
from pathlib import Path

import pygame

from build_scripts.gallery.tours.players import CLASS, practice
from build_scripts.robot import Robot
from tabinet.people.classes import namesakes_of
from tabinet.people.portraits import COLOURS
from tabinet.storage.arrivals import Arrivals
from tabinet.storage.class_files import write_class_file
from tabinet.storage.store import Store
from tabinet.ui.scenes.players.editor import PlayerScene
from tabinet.ui.scenes.players.school_class import ClassScene
from tabinet.ui.scenes.players.transfer import take_in

_OLD, _TWIN = "II B", "Pop Andrei"
_STAYING = CLASS[4:20]
_THIS_YEAR = [*_STAYING, _TWIN, _TWIN, "Ciobanu Matei", "Ene Rareș", "Toma Irina", "Lupu Vlad"]
_NEXT_YEAR = [*_STAYING, "Pop I. Andrei", "Moraru Rareș", "Zamfir Oana"]


def _class_file(store: Store, class_name: str) -> Path:
    deque(write_class_file(store, class_name, store.classes.carried(class_name)))
    return next(store.exports.folder.iterdir())


def _bring_a_class(robot: Robot, names: Sequence[str]) -> None:
    with closing(Store(robot.app.store.home / f"elsewhere-{len(names)}")) as other:
        pupils = other.classes.enrol("III B", names, None)
        other.add_attempts(pupils[0].id, practice(1))
        path = _class_file(other, "III B")
    take_in(robot.app, [path])
    robot.wait()


def tour(robot: Robot) -> Iterator[str]:
    app, classes = robot.app, robot.app.store.classes
    for index, pupil in enumerate(classes.enrol(_OLD, _THIS_YEAR, None)):
        app.store.add_attempts(pupil.id, practice(1, index))
    app.push(scene := ClassScene(app, _OLD))
    classes.set_task(classes.pupils(_OLD), "to-ten", 10)
    scene.paste("\n".join(["Clasa III B", *_NEXT_YEAR]) + " - transferată")
    robot.wait()
    yield "changes"
    robot.press("check")
    yield "which-child"
    robot.press(f"player:{namesakes_of(_TWIN, classes.pupils(_OLD))[0].id}", "same")
    robot.wait(1)
    robot.press("same")
    yield "changes-checked"
    robot.press("add")
    yield "last-years-tasks"
    robot.press("check")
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
    robot.press("cancel", "back")
    yield from _mix_ups(robot)


def _mix_ups(robot: Robot) -> Iterator[str]:
    store = robot.app.store
    pupils = store.classes.enrol("I A", CLASS[:24], None)
    robot.app.push(ClassScene(robot.app, "I A"))
    with closing(Store(store.home / "next-door")) as other:
        deque(Arrivals(other, [_class_file(store, "I A")]).merge())
        for pupil, colour in zip(pupils[:6], cycle(COLOURS)):
            other.profiles.edit(pupil.id, picture=pupils[-1].picture, colour=colour)
        other.profiles.edit(pupils[6].id, left=True)
        other.profiles.edit(pupils[7].id, name="Moraru Ioana")
        other.add_attempts(pupils[0].id, practice(1))
        for pupil in pupils[8:14]:
            store.profiles.delete(pupil.id)
        take_in(robot.app, [_class_file(other, "I A")])
        robot.wait()
    yield "who-was-left-out"
    robot.press("check")
    yield "new-pictures"
    robot.press("check")
    robot.app.push(PlayerScene(robot.app, pupils[2], "I A"))
    robot.wait()
    robot.key(pygame.K_a, pygame.KMOD_CTRL)
    robot.type(pupils[3].name)
    yield "a-classmates-name"
    robot.press("save")
    yield "renamed-or-the-same"
    robot.press("cancel")
    spare = store.profiles.create(pupils[0].name, class_name="I A", plays=False)
    robot.app.push(PlayerScene(robot.app, spare, "I A"))
    robot.wait()
    robot.press("delete")
    yield "one-child-twice"
    robot.press("cancel")
    store.profiles.delete(pupils[1].id)
    robot.app.scene.paste(pupils[1].name)
    robot.wait()
    yield "deleted-namesake"
    robot.press("check")
    yield "is-it-the-deleted-one"
    robot.app.go_home()
    with closing(Store(store.home / "at-home")) as other:
        path = other.exports.profile(other.profiles.create(spare.name).id)
    robot.app.go.open_files([path])
    robot.wait()
    yield "gate-before-a-question"
    robot.press("back")
    yield "not-brought-in"
