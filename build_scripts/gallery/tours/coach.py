"""The coach: the review of a deal, the replay, and trying a move again."""

from collections.abc import Iterator

import pygame

from build_scripts.calibrate_coach import played_deal
from build_scripts.gallery.tours.games import played
from build_scripts.robot import Robot
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move, Rules


def deal_against_the_rooster(level: str, number: int, rules: Rules) -> Sitting:
    """A finished deal, in which the person played as this level would."""
    games = played_deal(number, (level, "hard"), rules)
    return Sitting((Player(), Player(level="hard")), games, len(games) - 1, number=number)


def tour(robot: Robot) -> Iterator[str]:
    go = robot.app.go
    go.debrief(deal_against_the_rooster("easy", 15, Rules()))
    yield "review"
    go.debrief(deal_against_the_rooster("hard", 3, Rules(highest=5)))
    yield "review-of-good-play"
    go.debrief(deal_against_the_rooster("medium", 77, Rules()))
    yield "review-of-luck"
    people = (Player("Ana-Maria Constantinescu"), Player("Bunicul"), Player(level="easy"))
    go.debrief(played(Sitting.start(people, Rules(), number=2)))
    yield "review-for-several"
    for name, players in (
        ("four", (*people[1:], Player(level="hard"), Player(level="master"))),
        ("three", people),
    ):
        go.replay(played(Sitting.start(players, Rules(), number=2)), 4)
        robot.settle()
        yield f"replay-of-{name}"
    lost = deal_against_the_rooster("easy", 15, Rules())
    go.debrief(lost)
    robot.wait()
    robot.press("watch:1")
    robot.settle()
    yield "replay-at-a-mistake"
    robot.press("hint", "hands")
    robot.settle()
    yield "the-foxs-choice"
    robot.key(pygame.K_END)
    robot.settle()
    yield "replay-at-the-end"
    robot.press("back", "retry:1")
    robot.settle()
    yield "retry"
    robot.make(lost.game.moves[1])
    robot.settle()
    yield "retry-missed"
    robot.make(Move.parse("10D x 4D 6C"))
    robot.settle()
    yield "retry-solved"
    robot.app.change_settings(nudge=True, table="plain")
    robot.sit(lost.played_on_from(1))
    robot.make(lost.game.moves[1])
    robot.settle()
    yield "sure"
    robot.sit(lost.played_on_from(37))
    robot.press("hint")
    yield "hint"
