"""The game that the invitation offers where a child plays: its pack, its teams and its head start."""

from contextlib import closing

import pytest

from build_scripts.guest import Guest, hosting_of, join, url_of, wait_for
from build_scripts.robot import Robot
from tabinet import Rules
from tabinet.play.head_starts import HeadStarts
from tabinet.play.identity import player_of
from tabinet.play.occasions import EVEN
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.addresses import Address, listen
from tabinet.remote.chairs import FREE_SEAT
from tests.storage.support import play

TATA, SMALL = Player("Tata"), Rules(highest=5)


@pytest.fixture
def vlad(robot):
    child = robot.app.store.profiles.create("Vlad")
    robot.app.change_settings(table="learner")
    return player_of(child)


def invite(robot, *players, **details):
    robot.app.go.play(Sitting.start(players, SMALL, **details))
    robot.wait()
    return hosting_of(robot).party.chairs


def test_a_suggested_head_start_is_worked_out_for_each_pair_of_teams(robot, vlad):
    chairs = invite(robot, TATA, vlad, FREE_SEAT, FREE_SEAT, occasion=EVEN)
    join(robot, "Ana"), join(robot, "Bob")
    for side, team in ((1, "Ana and Vlad"), (0, "Tata and Vlad")):
        robot.press("teams")
        given = chairs.sitting.head_start
        assert given == HeadStarts(robot.app.store).suggest(chairs.players, SMALL, None)
        assert given[side] > given[1 - side] == 0
        assert f"Head start: {given[side]} for {team}" in robot.labels()
    robot.press("start")
    assert robot.game.sitting.head_start == given


@pytest.mark.parametrize("chair", range(4))
@pytest.mark.parametrize("is_child", [False, True])
def test_a_head_start_set_by_hand_stays_with_the_teams_child_or_its_first_player(
    robot, vlad, chair, is_child
):
    players = [Player(name, remote=True) for name in ("Ana", "Bob", "Cici", "Dan")]
    players[chair] = vlad if is_child else TATA
    holder, by_side = players[chair if is_child else chair % 2], ((7, 0), (0, 7))
    chairs = invite(robot, *players, head_start=by_side[chair % 2])
    for _change in range(3):
        robot.press("teams")
        assert chairs.sitting.head_start == by_side[chairs.players.index(holder) % 2]


def test_a_suggested_head_start_does_not_keep_a_third_player_out(robot, vlad):
    chairs = invite(robot, vlad, FREE_SEAT, occasion=EVEN)
    join(robot, "Ana"), join(robot, "Bob")
    assert len(chairs.sitting.head_start) == 3 and chairs.sitting.head_start[0] > 0


@pytest.mark.parametrize(
    ("details", "length"),
    [({"occasion": EVEN}, "One deal"), ({"head_start": (4, 0), "target": 51}, "A match to 51")],
)
def test_the_command_invites_to_the_last_table_whole(robot, vlad, details, length):
    invite(robot, vlad, TATA, FREE_SEAT, FREE_SEAT, open_hands=True, **details)
    pages = join(robot, "Ana"), join(robot, "Bob")
    robot.press("start")
    last, store = robot.game.sitting, robot.app.store
    robot.app.go_home()
    store.save(play(last))
    assert store.flush()
    with closing(Robot(store.home)) as later:
        later.app.go.invite(listen(Address("127.0.0.1", 0)))
        later.wait()
        if last.target:
            later.press("anew")
        for page in pages:
            back = Guest(url_of(later), page.secret)
            wait_for(later, lambda back=back: back.screen.get("screen") == "lobby")
        shown = later.labels()
        later.press("start")
        game = later.game.sitting
        assert (game.players, game.game.rules, game.target) == (last.players, SMALL, last.target)
        assert game.open_hands and not game.earlier
        suggested = HeadStarts(later.app.store).for_game(game)
        assert game.head_start == details.get("head_start", suggested)
        assert {"Up to 5", length, f"Head start: {game.head_start[0]} for Vlad and Ana"} <= set(shown)


def test_open_hands_are_promised_only_at_the_computer(robot):
    invite(robot, Player("Mama"), TATA, FREE_SEAT, open_hands=True)
    ana = join(robot, "Ana")
    robot.press("start")
    wait_for(robot, lambda: "hand" in ana.screen)
    assert 2 not in robot.table.board.sight.open_seats
    robot.press("menu", "home", "cards")
    assert "At the computer you see each other's cards." in " ".join(robot.labels())
