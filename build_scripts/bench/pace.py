"""How long a person waits in a deal at the plain table, on the game's own clock and without thinking time."""

import tempfile
from contextlib import closing
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from build_scripts.robot import Robot
from tabinet.opponents import choose_move
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.ui.table.tapping import SHORT_PAUSE

DEALS = 20


class Waiting(NamedTuple):
    total: float  # From the shuffle to the count, whenever the person cannot move.
    for_a_move: float  # A computer's, on average, with its tablas but without the dealing after it.


def waiting(robot: Robot, seats: int, number: int) -> Waiting:
    robot.frame_seconds = 1 / 60
    robot.app.go.play(
        Sitting.start((Player(), *[Player(level="medium")] * (seats - 1)), Rules(), number=number)
    )
    scene, table, total, of_computers = robot.game, robot.table, 0.0, 0.0
    while robot.app.scene is scene:
        if table.awaits_move:
            robot.wait(SHORT_PAUSE)  # What is pressed at once is taken for an impatient tap.
            robot.frame_seconds, before = 0, scene.sitting.game
            robot.make(choose_move(scene.deal.view, "medium", seed=1), dragging=True)
            assert scene.sitting.game is not before, "the move was not played"
            robot.frame_seconds = 1 / 60
        seat = table.board.step.seat if table.is_busy else scene.sitting.game.turn
        of_computers += robot.frame_seconds if seat else 0
        total += robot.frame_seconds
        robot.frame()
    return Waiting(total, of_computers / sum(turn.seat > 0 for turn in scene.sitting.game.history))


def main() -> None:
    for speed in ("normal", "fast"):
        for seats in (2, 4):
            with tempfile.TemporaryDirectory() as home, closing(Robot(Path(home), speed=speed)) as robot:
                deals = [waiting(robot, seats, number) for number in range(1, DEALS + 1)]
            totals = [deal.total for deal in deals]
            print(
                f"{seats} seats, {speed}: {mean(totals):.1f} s of waiting in a deal (longest of {DEALS}: "
                f"{max(totals):.1f}), {mean(deal.for_a_move for deal in deals):.2f} s for a computer's move"
            )


if __name__ == "__main__":
    main()
