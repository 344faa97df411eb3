"""The statistics, the review, the replay and the answers agree on whose chair is whose."""

import pygame
import pytest

from tabinet.play.sitting import Player
from tabinet.ui.scenes.seating import seating_of
from tests.ui.games.support import deal, says

VISITOR, GUEST, BEAR = Player("Bunicul"), Player(), Player(level="easy")


def test_beside_a_visitor_the_guest_is_shown_her_own_chair(robot):
    app, sitting = robot.app, deal(players=(VISITOR, GUEST))
    app.store.save(sitting)
    assert app.store.statistics(None).mean_points == sitting.scores[1] != sitting.scores[0]
    for show in (app.go.replay, app.go.debrief):
        show(sitting)
        assert sitting.chair_of(app.scene.seat) == 1


def test_home_tells_a_match_from_the_guests_side(robot):
    robot.app.store.save(deal(players=(VISITOR, GUEST), moves=3, target=101, head_start=(7, 0)))
    robot.app.go_home()
    robot.wait()
    assert says(robot, "Match to 101: 0 – 7")


@pytest.mark.parametrize(
    ("players", "chair", "logged"), [((VISITOR, BEAR), 0, 0), ((VISITOR, GUEST), 1, 1), ((GUEST, BEAR), 0, 1)]
)
def test_only_the_guests_own_counting_lands_in_her_log(robot, players, chair, logged):
    sitting = deal(players=players)
    robot.app.go.add_up_own(sitting, chair, lambda: None)
    robot.wait()
    robot.type(str(sitting.scores[chair]))
    robot.key(pygame.K_RETURN)
    assert len(robot.app.store.attempts(None)) == logged


def test_the_table_calls_the_guests_team_us(robot):
    seating = seating_of(
        robot.app, deal(players=(Player("Bunicul", remote=True), GUEST, BEAR, BEAR), moves=3)
    )
    assert [side.name for side in seating.sides] == ["Them", "Us"]
    assert [sitter.detail for sitter in seating.sitters] == ["", "", "", "partner"]


@pytest.mark.parametrize("on_phones", [False, True])
@pytest.mark.parametrize(
    ("here", "names", "partners"), [((0, 3), ["Ana and Cici", "Bob and Dan"], 0), ((0, 2), ["Us", "Them"], 1)]
)
def test_only_partners_who_share_the_computer_are_us(robot, on_phones, here, names, partners):
    players = tuple(
        Player(name) if chair in here else Player(name, remote=on_phones, level=None if on_phones else "easy")
        for chair, name in enumerate(("Ana", "Bob", "Cici", "Dan"))
    )
    seating = seating_of(robot.app, deal(players=players, moves=3))
    assert [side.name for side in seating.sides] == names
    assert [sitter.detail for sitter in seating.sitters].count("partner") == partners


@pytest.mark.parametrize(
    ("opponent", "names", "details"),
    [
        (Player("Bob", remote=True), ["Ana and Cici", "Bob and Bear"], ["", "", "", ""]),
        (BEAR, ["Us", "Them"], ["", "", "partner", ""]),
    ],
)
def test_a_screen_that_opposing_guests_share_takes_no_side(robot, opponent, names, details):
    players = (Player("Ana", remote=True), opponent, Player("Cici", remote=True), BEAR)
    seating = seating_of(robot.app, deal(players=players, moves=3))
    assert [side.name for side in seating.sides] == names
    assert [sitter.detail for sitter in seating.sitters] == details


def test_home_and_my_games_put_the_same_side_first_in_a_visitors_match(robot):
    robot.app.store.save(deal(players=(BEAR, VISITOR), moves=3, target=101, head_start=(7, 0)))
    robot.app.go_home()
    robot.wait()
    assert says(robot, "Match to 101: 0 – 7")
    robot.press("den", "games")
    assert robot.part("game:0").label.startswith("Bunicul – Bear, 0 – 7")
