"""Number families: choosing them, the table with each degree of help, the count and the replay."""

from collections.abc import Iterator

from build_scripts.gallery.tours.count import finish, to_result
from build_scripts.gallery.tours.table import CROWD, FAMILY, in_progress
from build_scripts.robot import Robot
from tabinet.play.sitting import Player, Sitting
from tabinet.rules.family_rules import TABLES, sums_to, times_tables
from tabinet.rules.positions import position

DUEL = (Player(), Player(level="beginner"))


def sums_game() -> Sitting:
    game = position(
        "4A 6A 13A 20A", "1A 2A 3A 19A", table="9A 4B 13B 5A", stock="7A 8A 15A 17A", rules=sums_to(20)
    )
    return in_progress(game, DUEL)


def products_game() -> Sitting:
    game = position(
        "6A 9A 42A 100A",
        "11A 13A 17A 19A",
        table="6B 7A 8A 72A 10A",
        stock="3A 4A",
        rules=times_tables(TABLES),
    )
    return in_progress(game, DUEL)


def _picked(robot: Robot, sitting: Sitting, cards: str, seconds: float = 4) -> None:
    robot.sit(sitting)
    robot.pick(cards)
    robot.wait(seconds)


def _choosing(robot: Robot) -> Iterator[str]:
    robot.app.go.new_game()
    robot.wait()
    robot.press("house_rules")
    yield "three-games"
    robot.press("preset:families", "tables", "table:7")
    yield "packs"
    robot.press("back")
    yield "new-game"
    robot.press("start")
    robot.settle()
    yield "dealt"
    robot.press("menu", "rules")
    yield "rules-sums"
    robot.press("page:next")
    yield "rules-products"


def _plain_table(robot: Robot) -> Iterator[str]:
    _picked(robot, products_game(), "42A 6B 8A")
    yield "plain-wrong"
    robot.sit(Sitting.start(CROWD, times_tables(TABLES), number=3, target=101))
    robot.play_deal(moves=3)
    yield "teams"
    robot.sit(Sitting.start(FAMILY, sums_to(20), number=3, open_hands=True))
    robot.play_deal(moves=3)
    yield "open-hands"
    finish(robot, sitting := Sitting.start(DUEL, times_tables([6, 7]), number=2))
    to_result(robot)
    yield "short-count"
    robot.app.go.replay(sitting, next(n for n, move in enumerate(sitting.game.moves) if move.taken))
    robot.settle()
    yield "replay"
    robot.app.change_settings(running_score=False)
    finish(robot, Sitting.start(CROWD[:3], sums_to(20), number=2))
    to_result(robot)
    yield "count-of-three"


def _learners_table(robot: Robot) -> Iterator[str]:
    robot.app.change_settings(table="learner", always_confirm=True)
    for name, cards in {
        "asked-sum": "13A 9A",
        "sum": "13A 9A 4B",
        "wrong-sum": "13A 9A 5A",
        "asked-difference": "4A 13B",
        "difference": "4A 13B 9A",
        "wrong-difference": "6A 13B 9A",
        "past-twenty": "20A 13B 9A",
        "equal-card": "13A 13B",
    }.items():
        _picked(robot, sums_game(), cards)
        yield name
    for name, cards in {
        "asked-product": "42A 6B",
        "wrong-product": "42A 6B 8A",
        "asked-dividend": "9A 8A",
        "division": "9A 8A 72A",
        "asked-divisor": "9A 72A",
        "wrong-division": "9A 72A 7A",
        "no-division": "42A 10A",
        "hundred": "100A 10A",
        "no-family": "42A 72A 10A",
    }.items():
        _picked(robot, products_game(), cards)
        yield name
    finish(robot, Sitting.start(DUEL, sums_to(20), number=5), "beginner")
    to_result(robot)
    robot.wait(4)
    yield "count"
    robot.press("puzzle")
    robot.settle()
    yield "missed"


def tour(robot: Robot) -> Iterator[str]:
    yield from _choosing(robot)
    yield from _plain_table(robot)
    yield from _learners_table(robot)
