"""The lessons with number cards, and each way of asking with them: hinted, answered wrongly and solved."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from build_scripts.gallery.tours.learn import follow_the_hand, solve, visit
from build_scripts.gallery.tours.one_card import wrong_card
from build_scripts.robot import Robot
from tabinet.learning.facts import Fact
from tabinet.learning.lessons import LESSONS
from tabinet.learning.syllabus import family_skill_for
from tabinet.play.projector import ProjectorCourse
from tabinet.rules.equations import RESULT, SECOND
from tabinet.rules.families import Operation
from tabinet.ui.scenes.learn.exercise import ExerciseScene

_SUM, _PRODUCT = Fact.of_parts(7, 8), Fact.of_parts(6, 7, Operation.PRODUCTS)
QUESTIONS = {
    "sum": (_SUM, RESULT),
    "difference": (_SUM.inverse, RESULT),
    "product": (_PRODUCT, RESULT),
    "quotient": (_PRODUCT.inverse, RESULT),
    "partner": (_PRODUCT, SECOND),
    "pair": (_PRODUCT, None),
}


def ask(robot: Robot, name: str) -> ProjectorCourse:
    fact, unknown = QUESTIONS[name]
    skill = family_skill_for(fact)
    puzzle = skill.puzzle_of(replace(fact.equation, unknown=unknown), 3, Random(1))
    course = ProjectorCourse(skill, Random(1), puzzle)
    course.length, course.written = 6, puzzle.written
    robot.app.push(ExerciseScene(robot.app, course))
    robot.settle()
    robot.wait(1)
    return course


def tour(robot: Robot) -> Iterator[str]:
    for lesson in filter(lambda lesson: lesson.families, LESSONS):
        scene = visit(robot, f"lesson-{lesson.key}")
        if lesson.steps[0].example:
            robot.wait(1)
            yield f"{lesson.key}-example"
        while not scene.exercise.is_solved:
            follow_the_hand(robot)
        yield lesson.key
        robot.press("back")
    for name in QUESTIONS:
        puzzle = ask(robot, name).puzzle
        yield name
        if puzzle.question.is_one_tap:
            robot.click(robot.at(wrong_card(puzzle)))
            robot.wait(1)
            yield f"{name}-wrong"
            robot.wait(2)
            robot.click(robot.at(puzzle.card_asked))
        else:
            solve(robot, puzzle.answer)
        robot.wait(0.7)
        yield f"{name}-solved"
        robot.press("back")
