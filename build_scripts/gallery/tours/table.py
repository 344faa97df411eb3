"""The table, through the moments of a game."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from build_scripts.robot import Robot
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import PACK, Card, Game, Move, Rules, Tabla
from tabinet.rules.positions import parse_cards, position
from tabinet.ui.table.steps import StepKind

DUEL = (Player(), Player(level="master"))
CROWD = (
    Player("Ștefănuț", picture="hedgehog"),
    *(Player(level=name) for name in ("master", "easy", "medium")),
)
FAMILY = (Player("Бабушка"), Player("Ana", picture="rabbit"), Player("Ion", picture="cat"), Player())


def in_progress(game: Game, players: tuple[Player, ...] = DUEL) -> Sitting:
    return Sitting(players, [game, game], cursor=1, rated=False)


def before_a_tabla() -> Game:
    """The queen can take two groups, and after that the jack can clear the table."""
    game = position("QH AS 2C 8H JD", "3H KH 5H 6H 9C", table="9S 4D 6C 7D", stock="KC KD 9H 9D 4C 4S")
    piles = (parse_cards("5C 5D 10S 10H"), parse_cards("3C 3D 6S 6D 7C 7S"))
    return replace(game, piles=piles, face_up=(Tabla(1, Card.parse("7S")),))


def fifty_cards() -> Game:
    return position("KS", "QS", table=" ".join(str(card) for card in PACK if str(card) not in ("KS", "QS")))


def learners_game() -> Sitting:
    game = position("AC 4S 7H 8D", "2D 6H 6S 9S", table="3S 5D 2H 9C", stock="3C 4C", rules=Rules(highest=10))
    return in_progress(game, (FAMILY[1], Player(level="beginner")))


def _reach(robot: Robot, kind: StepKind, seconds: float) -> None:
    robot.wait_until(lambda: robot.table.board.step.kind is kind)
    robot.wait(seconds)


def _play_some(robot: Robot, sitting: Sitting, moves: int = 5) -> None:
    robot.sit(sitting)
    robot.play_deal(moves=moves)


def _plain_table(robot: Robot) -> Iterator[str]:
    robot.sit(Sitting.start(DUEL, Rules(), number=2))
    yield "offer"
    robot.press("keep")
    _reach(robot, StepKind.DEALT, 0.2)
    yield "dealing"
    robot.settle()
    robot.press("hint", "hint", "hint")
    yield "hint"

    robot.sit(in_progress(before_a_tabla()))
    robot.carry(robot.at("QH"), robot.at("9S"))
    yield "dragging"
    robot.up(robot.at("9S"))
    robot.pick("6C")
    robot.wait()
    yield "too-many"
    robot.pick("4D")
    robot.wait()
    yield "two-groups"
    robot.pick("7D")
    _reach(robot, StepKind.TABLA, 0.4)
    yield "tabla"
    _reach(robot, StepKind.LIFTED, 0.4)
    yield "lifted"
    robot.settle()
    robot.press("pile")
    yield "last-capture"
    robot.press("check", "menu")
    yield "menu"

    robot.sit(in_progress(position("2H 3S", "JH 2D", table="AS 5C 7D 10D KC")))
    robot.make(Move.parse("2H"))
    _reach(robot, StepKind.PLAYED, 0.5)
    yield "computer-takes"
    robot.sit(in_progress(position("3H 3S", "QH 2D", table="10D")))
    robot.make(Move.parse("3H"))
    _reach(robot, StepKind.TABLA, 0.5)
    yield "computer-tabla"

    robot.app.change_settings(quick_capture=True)
    robot.sit(in_progress(position("9H KS AS QH", "JH 2D", table="4C 5D 10D")))
    for key, stop in (
        (pygame.K_1, "half-typed"),
        (pygame.K_9, "enter-takes"),
        (pygame.K_q, "enter-lays-down"),
    ):
        robot.down((0, 0), pygame.BUTTON_RIGHT)
        robot.key(key)
        robot.wait()
        yield stop
    robot.app.change_settings(quick_capture=False)
    robot.key(pygame.K_9)
    robot.key(pygame.K_RETURN)
    robot.wait()
    yield "keys-explained"

    robot.sit(in_progress(fifty_cards()))
    robot.pick("KS AC 3C 10D 4C 9H 5H 8S 6S 7C 7D JH 2C QD AD 6C")
    robot.key(pygame.K_UP)
    robot.wait()
    yield "fifty-cards"
    robot.press("cancel")


def _more_seats(robot: Robot) -> Iterator[str]:
    _play_some(robot, Sitting.start(CROWD[:3], Rules(), number=5))
    yield "three"
    _play_some(
        robot, replace(Sitting.start(CROWD, Rules(), number=5, target=101), earlier=((13, 14),) * 5), 7
    )
    yield "teams"
    robot.app.change_settings(
        light_cloth=True, large_cards=True, four_colour=True, queen="D", memory_panel=True
    )
    _play_some(robot, Sitting.start(CROWD, Rules(teams=False), number=5, target=101))
    robot.click(robot.at(robot.table.board.sight.hand(0)[0]))
    robot.wait()
    yield "four-light-large"
    robot.app.change_settings(light_cloth=False, four_colour=False, memory_panel=False)
    _play_some(robot, Sitting.start(DUEL, Rules(), number=5), 6)
    yield "large"
    robot.app.change_settings(large_cards=False)
    robot.sit(Sitting.start(FAMILY[:2], Rules(offer=False), number=1))
    yield "curtain"
    robot.play_deal(moves=3)
    yield "curtain-lifted"
    _play_some(robot, Sitting.start(FAMILY[:2], Rules(), number=5, open_hands=True, head_start=(0, 5)), 4)
    yield "open-hands"
    _play_some(robot, Sitting.start(FAMILY, Rules(), number=5, open_hands=True), 4)
    yield "four-open-hands"


def _learners_table(robot: Robot) -> Iterator[str]:
    robot.app.change_settings(table="learner")
    robot.sit(learners_game())
    robot.pick("7H")
    robot.wait()
    yield "learner-chosen"
    robot.pick("5D")
    robot.wait(1)
    yield "learner-sum"
    robot.sit(in_progress(before_a_tabla()))
    robot.pick("QH 9S 4D")
    robot.wait(1.2)
    yield "learner-counting"
    robot.wait(4)
    yield "learner-over-ten"
    # A visitor would get the Fox's hint, so she sits down as the current player.
    _play_some(robot, Sitting.start((robot.app.person, *CROWD[1:]), Rules(), number=5), 3)
    robot.press("hint", "hint", "hint")
    yield "learner-teams"


def tour(robot: Robot) -> Iterator[str]:
    yield from _plain_table(robot)
    yield from _more_seats(robot)
    yield from _learners_table(robot)
