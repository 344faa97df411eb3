"""The coach: the review of a deal, the replay, and trying a move again."""

from collections.abc import Iterator

from build_scripts.calibrate_coach import played_deal
from build_scripts.gallery.tours.games import played
from build_scripts.robot import Robot
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules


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
    people = (Player("Ana-Maria Constantinescu"), Player("Bunicul"), Player(level="easy"))
    go.debrief(played(Sitting.start(people, Rules(), number=2)))
    yield "review-for-several"
