"""Questions that one card answers, as asked, answered wrongly and solved; and a sum in columns."""

from collections.abc import Iterator
from itertools import count
from random import Random

from build_scripts.robot import Robot
from tabinet.learning import questions
from tabinet.learning.counting import ColumnSum
from tabinet.learning.own_numbers import own_puzzle
from tabinet.learning.puzzles import Puzzle, Question
from tabinet.learning.syllabus import MORE_AND_LESS, SKILLS
from tabinet.play.adding_up import AddingUp
from tabinet.play.courses import OwnTallies
from tabinet.play.projector import ProjectorCourse
from tabinet.rules import Card
from tabinet.ui.scenes.learn.adding_up import AddingUpScene
from tabinet.ui.scenes.learn.exercise import ExerciseScene


def wrong_card(puzzle: Puzzle) -> Card:
    cards = (*puzzle.game.table, *puzzle.game.hands[0])
    return next(card for card in cards if puzzle.move_with(card) and card.value != puzzle.number_asked)


def _more_or_less(question: Question, level: int) -> Puzzle:
    puzzles = (MORE_AND_LESS.make_puzzle(level, Random(seed)) for seed in count())
    return next(puzzle for puzzle in puzzles if puzzle.question is question)


def tour(robot: Robot) -> Iterator[str]:
    app = robot.app
    puzzles = {text: own_puzzle(text, Random(1)) for text in ("10-2", "14-6", "3-1")}
    puzzles["missing"] = own_puzzle("6+?=9", Random(1))
    puzzles["more"] = _more_or_less(questions.SO_MANY_MORE, 3)
    puzzles["smallest"] = _more_or_less(questions.SMALLEST, 0)
    for name, puzzle in puzzles.items():
        course = ProjectorCourse(SKILLS[puzzle.topic], Random(1), puzzle)
        course.length, course.written = 6, puzzle.written
        app.push(ExerciseScene(app, course))
        robot.settle()
        robot.wait(6)
        robot.press("hint")
        yield f"{name}-hint"
        robot.click(robot.at(wrong_card(puzzle)))
        robot.wait(1)
        yield f"{name}-wrong"
        robot.wait(2)
        robot.click(robot.at(puzzle.card_asked))
        robot.wait(0.7)
        yield f"{name}-solved"
        robot.press("back")
    app.push(AddingUpScene(app, OwnTallies([AddingUp(ColumnSum(96, 9))], None)))
    robot.wait()
    for place, digit in zip(("ones", "tens", "hundreds"), "501", strict=True):
        robot.press(f"key:{digit}")
        yield f"column-of-{place}"
        robot.press("check")
