"""The coach: the reviews, a mistake's two lines, the replay, and trying a move again."""

from collections.abc import Iterator
from dataclasses import replace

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


def match_against_the_rooster(deals: int, rules: Rules) -> list[Sitting]:
    """Its first deals, in which the person played as a beginner would."""
    players, made = (Player(), Player(level="hard")), list[Sitting]()
    for index in range(deals):
        games = played_deal(index + 1, ("hard", "beginner") if index % 2 else ("beginner", "hard"), rules)
        deal = Sitting(players, games, len(games) - 1, first=index % 2, target=101, match_id="match")
        made.append(replace(deal, earlier=tuple(each.scores for each in made)))
    return made


def tour(robot: Robot) -> Iterator[str]:
    go = robot.app.go
    go.debrief(deal_against_the_rooster("easy", 15, Rules()))
    yield "review"
    go.review_match(match_against_the_rooster(8, Rules(highest=5)))
    yield "review-of-a-match"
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
    yield "a-likely-line"
    robot.press("other")
    robot.key(pygame.K_END)
    robot.settle()
    yield "the-better-line"
    robot.press("done")
    if not robot.has("watch:2"):
        robot.press("page:next")
    robot.press("watch:2", "next", "next")
    robot.settle()
    yield "an-exact-line"
    robot.press("back")
    go.replay(lost, 1)
    robot.settle()
    yield "replay-at-a-mistake"
    robot.key(pygame.K_F1)
    yield "replay-keys"
    robot.key(pygame.K_F1)
    robot.settle()
    robot.press("hint", "hands")
    robot.settle()
    yield "best-moves"
    robot.press("hint")
    robot.pick("6C 4D")
    robot.settle()
    yield "trying-a-move"
    robot.table.cancel()
    robot.make(Move.parse("5H"))
    robot.wait()
    robot.press("next", "next")
    robot.settle()
    yield "a-move-tried"
    robot.press("back")
    robot.key(pygame.K_END)
    robot.settle()
    yield "replay-at-the-end"
    go.debrief(lost)
    robot.wait()
    robot.press("retry:1")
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
