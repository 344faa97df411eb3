"""What the computer shows of a guest's move."""

from build_scripts.guest import join, wait_for
from tabinet.play.sitting import Player, Sitting
from tabinet.rules.positions import position
from tests.ui.games.support import says


def test_a_guests_groups_are_not_added_into_one_long_sum(robot):
    game = position("KH 2S", "6C 8D", table="9C 5D 10H 4C 7H")
    robot.app.go.play(Sitting((Player(remote=True), Player("Tata")), [game]))
    ana = join(robot, "Ana")
    robot.press("start")
    wait_for(robot, lambda: ana.screen.get("may", {}).get("move"))
    ana.act("select", card="KH", picks=["9C", "5D", "10H", "4C"], released=False)
    wait_for(robot, lambda: len(robot.table.board.selection.picks) == 4)
    assert says(robot, "Ana") and not says(robot, "= 28")
