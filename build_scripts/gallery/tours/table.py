"""The table, through the moments of a game."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from build_scripts.robot import Robot
from tabinet.play.sitting import Player, Sitting
from tabinet.play.steps import Kind
from tabinet.rules import KEEP, PACK, Card, Game, Move, Rules, Tabla
from tabinet.rules.positions import parse_cards, position

DUEL = (Player(), Player(level="master"))
CROWD = (Player("Ștefănuț"), Player(level="hard"), Player(level="easy"), Player(level="beginner"))


def in_progress(game: Game, players: tuple[Player, ...] = DUEL) -> Sitting:
    return Sitting(players, [game, game], cursor=1)


def before_a_tabla() -> Game:
    """The queen can take two groups, and after that the jack can clear the table."""
    game = position("QH AS 2C 8H JD", "3H KH 5H 6H 9C", table="9S 4D 6C 7D", stock="KC KD 9H 9D 4C 4S")
    piles = (parse_cards("5C 5D 10S 10H"), parse_cards("3C 3D 6S 6D 7C 7S"))
    return replace(game, piles=piles, face_up=(Tabla(1, Card.parse("7S")),))


def fifty_cards() -> Game:
    return position("KS", "QS", table=" ".join(str(card) for card in PACK if str(card) not in ("KS", "QS")))


def _reach(robot: Robot, kind: Kind, seconds: float) -> None:
    robot.wait_until(lambda: robot.table.board.step.kind is kind)
    robot.wait(seconds)


def _play_some(robot: Robot, players: tuple[Player, ...], rules: Rules) -> None:
    robot.sit(Sitting.start(players, rules, number=5))
    robot.play_deal(moves=5)


def tour(robot: Robot) -> Iterator[str]:
    robot.app.change_settings(tabla_explained=True)
    robot.sit(Sitting.start(DUEL, Rules(), number=3))
    yield "offer"
    robot.make(KEEP)
    _reach(robot, Kind.DEALT, 0.6)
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
    robot.app.change_settings(tabla_explained=False)
    robot.pick("7D")
    _reach(robot, Kind.TABLA, 0.7)
    yield "tabla"
    _reach(robot, Kind.LIFTED, 0.3)
    yield "lifted"
    robot.settle()
    yield "lifting-explained"
    robot.press("check")
    robot.settle()
    robot.press("pile:0")
    yield "last-capture"
    robot.press("check", "menu")
    yield "menu"

    robot.sit(in_progress(position("2H 3S", "JH 2D", table="AS 5C 7D 10D KC")))
    robot.make(Move.parse("2H"))
    _reach(robot, Kind.SUMS, 0.3)
    yield "computer-takes"

    robot.sit(in_progress(fifty_cards()))
    robot.pick("KS AC 3C 10D 4C 9H 5H 8S 6S 7C 7D JH 2C QD AD 6C")
    robot.key(pygame.K_UP)
    robot.wait()
    yield "fifty-cards"
    robot.press("cancel")

    _play_some(robot, CROWD[:3], Rules())
    yield "three"
    _play_some(robot, CROWD, Rules())
    yield "teams"
    robot.app.change_settings(
        light_cloth=True, large_cards=True, four_colour=True, queen="D", memory_panel=True
    )
    _play_some(robot, CROWD, Rules(teams=False))
    robot.click(robot.at(robot.table.board.game.hands[0][0]))
    robot.wait()
    yield "four-light-large"
    robot.app.change_settings(light_cloth=False, large_cards=False, four_colour=False, memory_panel=False)
    robot.sit(Sitting.start((Player("Бабушка"), Player()), Rules(highest=5), number=1))
    yield "curtain"
    robot.press("lift")
    robot.settle()
    yield "small-game"
