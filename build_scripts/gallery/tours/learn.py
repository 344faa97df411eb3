"""Lessons, small games, practice, the safe card, review and the class mode."""

from collections.abc import Iterator
from random import Random

from build_scripts.robot import Robot
from tabinet.learning.evidence import Effort
from tabinet.learning.lessons import LESSONS
from tabinet.learning.progress import Progress
from tabinet.learning.puzzles import make_puzzle
from tabinet.learning.review import Missed, Retry
from tabinet.learning.skills import Skill
from tabinet.learning.staging import one_move_position
from tabinet.rules import Move, Rules
from tabinet.rules.positions import parse_cards
from tabinet.ui.scenes.learn.classroom import ProjectorScene
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.scenes.learn.guide import Gesture, Guide
from tabinet.ui.scenes.learn.memory import MemoryScene
from tabinet.ui.scenes.learn.practice import PracticeScene
from tabinet.ui.scenes.learn.review import ReviewScene


def follow_the_hand(robot: Robot) -> None:
    """Wait for the hand, and do what it shows: all that a child who cannot read has to go by."""

    def shown() -> Gesture | None:
        guide: Guide | None = getattr(robot.app.scene, "guide", None)
        return guide.shown if guide else None

    robot.wait_until(shown, 30)
    gesture = shown()
    assert gesture
    robot.drag(gesture.start, gesture.end) if gesture.end else robot.click(gesture.start)


def retry(hand: str, table: str, played: str, better: str) -> Retry:
    game = one_move_position(parse_cards(hand), parse_cards(table), Rules())
    return Retry(Missed(0, 0, Move.parse(better), 1), game, Move.parse(played))


def solve(robot: Robot, answer: Move) -> None:
    """Pick what is not picked yet, and confirm."""
    choice = robot.table.board.choice
    for card in (answer.card, *answer.taken):
        if card and card != choice.card and card not in choice.picks:
            robot.click(robot.at(card))
    if robot.table.awaits_move:
        robot.click(robot.widget("take" if answer.taken else "lay_down").box.center)


def _lessons(robot: Robot) -> Iterator[str]:
    robot.press("learn")
    robot.settle()
    robot.wait(0.8)
    yield "first-lesson"
    robot.pick("5D 3H")
    robot.press("take")
    yield "lesson-mistake"
    while isinstance(robot.app.scene, ExerciseScene):
        follow_the_hand(robot)
        robot.settle()
        robot.wait(1)
    robot.wait(3)
    yield "lesson-done"
    robot.press("back")
    yield "hub"
    robot.press("lesson:tabla")
    follow_the_hand(robot)
    follow_the_hand(robot)
    robot.wait(7)
    yield "lesson-tabla"
    robot.press("skip")
    while not robot.has("count"):
        follow_the_hand(robot)
        robot.settle()
        robot.wait(1)
    robot.press("count", "count")
    robot.wait(3)
    yield "lesson-count"
    robot.press("back", "play")
    robot.wait(5)
    yield "small-games"
    robot.press("back")


def _practice(robot: Robot) -> Iterator[str]:
    app, random = robot.app, Random(1)
    earlier = [make_puzzle(skill, 2, random).attempt(Effort()) for skill in list(Skill)[:4] * 7]
    app.store.add_attempts(None, Progress().record([*earlier, *(lesson.finished() for lesson in LESSONS)]))
    robot.press("puzzle")
    yield "path"
    robot.press("skill:missing-addend")
    robot.settle()
    robot.press("hint")
    yield "missing-number"
    robot.press("back", "skill:groups")
    practice = app.scene
    assert isinstance(practice, PracticeScene)
    while app.scene is practice:
        robot.settle()
        solve(robot, practice.puzzle.answer)
        if practice.solved == 1:
            robot.wait()
            yield "solved"
        robot.wait_until(lambda: not practice.praise)
    robot.wait(3)
    yield "new-star"
    robot.press("next", "back", "back")
    yield "hub-later"
    robot.press("memory")
    robot.settle()
    scene = app.scene
    assert isinstance(scene, MemoryScene)
    solve(robot, Move(next(card for card in scene.position.hands[0] if card != scene.puzzle.card)))
    robot.wait(2)
    yield "unsafe-card"
    robot.settle()
    solve(robot, scene.puzzle.answer)
    robot.settle()
    yield "safe-card"
    robot.press("back")


def tour(robot: Robot) -> Iterator[str]:
    app = robot.app
    yield from _lessons(robot)
    yield from _practice(robot)
    app.push(
        ReviewScene(app, [retry("QH 3S 7D 9C", "10D 3C 6H 7S KD 2S", "7D x 7S", "QH x 10D 3C 6H 7S")] * 2)
    )
    robot.settle()
    robot.make(Move.parse("QH x 6H 7S"))
    robot.settle()
    yield "review"
    robot.press("back", "projector")
    yield "class-skills"
    app.push(ProjectorScene(app, Skill.CROSSING_TEN, Random(1)))
    robot.wait()
    yield "class-question"
    app.replace(ProjectorScene(app, Skill.CLEAR_TABLE, Random(1)))
    robot.wait()
    robot.press(*["plus"] * 4, "advance")
    yield "class-answer"
