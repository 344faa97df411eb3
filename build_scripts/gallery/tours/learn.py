"""The path, lessons, puzzles, adding up, the safe card, the village and a review."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from build_scripts.bench._children import LEARNERS, travel
from build_scripts.robot import Robot
from tabinet.learning.attempts import Attempt
from tabinet.learning.journey import ERRAND, SAFE_CARD_STOP, STOPS
from tabinet.learning.review import Missed, Retry
from tabinet.learning.syllabus import CROSSING_TEN
from tabinet.people.profile import SetTask
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move, Rules
from tabinet.rules.positions import one_move_position, parse_cards
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.scenes.learn.opening import open_stop
from tabinet.ui.table.guide import Gesture, Guide

STOP_AT = {stop.key: stop for stop in (*STOPS, ERRAND, SAFE_CARD_STOP)}


def follow_the_hand(robot: Robot) -> None:
    """Wait for the hand, and do what it shows: all that a child who cannot read has to go by."""

    def shown() -> Gesture | None:
        guide: Guide | None = getattr(robot.app.scene, "guide", None)
        return guide.shown if guide else None

    robot.wait_until(shown, 60)
    gesture = shown()
    assert gesture
    robot.drag(gesture.start, gesture.end, 3) if gesture.end else robot.click(gesture.start)
    robot.wait()


def visit(robot: Robot, key: str) -> Any:
    """Open a stop, and return its scene."""
    open_stop(robot.app, STOP_AT[key])
    robot.settle()
    return robot.app.scene


def retry(hand: str, table: str, played: str, better: str, seat: int = 0) -> Retry:
    game = one_move_position(parse_cards(hand), parse_cards(table), Rules())
    return Retry(Missed(0, seat, Move.parse(better), 1), game, Move.parse(played))


def solve(robot: Robot, answer: Move) -> None:
    """Pick what is not picked yet, and confirm."""
    for card in (answer.card, *answer.taken):
        choice = robot.table.selection
        if card and card != choice.card and card not in choice.picks:
            robot.click(robot.at(card))
    if robot.table.awaits_move:
        robot.click(robot.part("take" if answer.taken else "lay_down").box.center)


def _first_steps(robot: Robot) -> Iterator[str]:
    robot.press("learn")
    robot.wait(1.5)
    yield "path-at-first"
    follow_the_hand(robot)
    robot.settle()
    robot.wait(1)
    yield "first-lesson"
    robot.pick("3H 5D")
    robot.wait()
    yield "wrong-card"
    while isinstance(robot.app.scene, ExerciseScene):
        follow_the_hand(robot)
        robot.settle()
        robot.wait(1)
    robot.wait(3)
    yield "present"
    robot.press("village")
    yield "village-at-first"
    robot.press("back")


def _stops(robot: Robot) -> Iterator[str]:
    for key in ("more-and-less", "taking-away", "all-ways"):
        scene = visit(robot, key)
        yield key
        solve(robot, scene.exercise.problem.answer)
        robot.wait()
        yield f"{key}-solved"
        robot.press("back")
    visit(robot, "lesson-tabla")
    yield "lesson-tabla"
    robot.press("back")
    scene = visit(robot, "memory")
    robot.wait(1)
    yield "safe-card-shown"
    solve(robot, scene.exercise.problem.answer)
    robot.settle()
    yield "safe-card"
    robot.press("back")
    for key, gestures in (("lesson-cows", 10), ("score", 4)):
        visit(robot, key)
        for _gesture in range(gestures):
            follow_the_hand(robot)
        yield key
        robot.press("back")


def _later(robot: Robot) -> Iterator[str]:
    store = robot.app.store
    child = store.profiles.create("Ana", "rabbit")
    store.profiles.choose(child.id)
    log = travel(LEARNERS["average"], 40, 1)[1]
    store.add_attempts(child.id, [*(stop.finished() for stop in STOPS[:12]), STOPS[12].made_next()])
    store.add_attempts(child.id, log)
    robot.app.go_home()
    robot.app.go.learn()
    robot.wait(2)
    yield "path-later"
    robot.press("previous")
    yield "path-behind"
    store.add_attempts(child.id, [stop.finished() for stop in STOPS[12:]])
    store.profiles.set_tasks(child.id, (SetTask("a1", CROSSING_TEN.key, 10, 0),))
    robot.press("village")
    yield "village"
    robot.press("back", "stretch:4")
    yield "path-with-a-task"
    store.profiles.set_tasks(child.id, (SetTask("a2", CROSSING_TEN.key, 30, 0),))
    answer = partial(Attempt, kind="puzzle", topic=CROSSING_TEN.key, outcome="right", occasion="a2")
    store.add_attempts(child.id, [answer() for _done in range(13)])
    robot.app.go_home()
    robot.wait()
    yield "home-with-a-task"
    robot.press("next")
    robot.settle()
    yield "in-a-task"


def tour(robot: Robot) -> Iterator[str]:
    yield from _first_steps(robot)
    yield from _stops(robot)
    sitting = Sitting.start(
        (Player("Ana", picture="cat"), Player("Bunicul", picture="dog")), Rules(), number=1
    )
    missed = retry("QH 3S 7D 9C", "10D 3C 6H 7S KD 2S", "7D x 7S", "QH x 10D 3C 6H 7S", seat=1)
    robot.app.go.review(sitting, [missed] * 2)
    robot.settle()
    yield "review"
    robot.press("back")
    yield from _later(robot)
