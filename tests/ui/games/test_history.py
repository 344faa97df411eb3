from unittest.mock import patch

import pygame
import pytest

from build_scripts.gallery.tours.games import played, played_match
from tabinet.play.next_deal import next_deal
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player
from tabinet.reports.page import written_time
from tabinet.rules import Rules
from tabinet.rules.dealing import numbered_deck
from tabinet.ui.scenes.history.history import HistoryScene
from tabinet.ui.scenes.history.replay import ReplayScene
from tabinet.ui.scenes.playing.game import GameScene
from tabinet.ui.scenes.setup.house_rules import HouseRulesScene
from tests.ui.games.support import deal, fumble, says, texts


def test_with_no_games_every_tab_leads_to_one(robot):
    robot.press("den", "games")
    for tab, words in {
        "unfinished": "No game is",
        "finished": "No finished",
    }.items():
        robot.press(f"tab:{tab}")
        assert says(robot, words)
    robot.press("play")
    assert isinstance(robot.app.scene, GameScene)


def test_a_displaced_game_goes_on_at_the_same_move(robot):
    older = deal(1, moves=7)
    robot.app.store.save(older)
    robot.app.store.save(deal(2, moves=3))
    robot.press("den", "games")
    assert says(robot, "7 moves")
    robot.press("game:1")
    assert (robot.app.scene.sitting.id, robot.app.scene.sitting.game) == (older.id, older.game)


def test_a_match_goes_on_with_its_next_deal(robot):
    first = deal(target=101)
    robot.app.store.save(first)
    robot.press("den", "games", "game:0")
    assert robot.app.scene.sitting.earlier == (first.scores,)


def test_a_match_is_one_row_with_its_result_and_its_deals_inside(robot):
    deals = played_match(robot.app.store, deal(moves=0, target=40))
    own, other = Scoreboard.of(deals[-1]).totals
    robot.press("den", "games")
    assert robot.part("game:0").label.startswith(
        f"You – Bear, {own} – {other}, {'Won' if own > other else 'Lost'}"
    )
    assert not robot.has("game:1")
    robot.press("game:0")
    assert robot.has(f"deal:{len(deals)}")
    robot.press("deal:2")
    assert robot.app.scene.sitting.id == deals[1].id
    robot.press("back")
    with patch.object(robot.app.go, "review_match") as review:
        robot.press("review")
    review.assert_called_once_with(deals)


def test_a_waiting_match_keeps_its_finished_deals_inside_too(robot):
    robot.app.store.save(first := deal(target=101))
    robot.app.store.save(second := played(next_deal(first), 20))
    own, other = map(sum, zip(first.scores, second.scores, strict=True))
    robot.press("den", "games", "tab:finished")
    assert not robot.has("game:0")
    robot.press("tab:unfinished")
    assert f"{own} – {other}, Deal 2" in robot.part("game:0").label
    robot.press("deals:0", "deal:1")
    assert robot.app.scene.sitting.id == first.id


def test_a_game_shows_its_score_and_is_given_up_watched_and_thrown_away(robot):
    robot.app.store.save(sitting := deal(moves=20))
    score = "{} – {}".format(*sitting.scores)
    robot.press("den", "games", "end:0")
    robot.key(pygame.K_RETURN)
    robot.wait()
    assert f"{score}, 20 moves" in robot.part("game:0").label
    robot.press("end:0", "flag")
    assert says(robot, "No game is waiting")
    robot.press("tab:finished")
    assert f"{score}, Given up" in robot.part("game:0").label
    robot.press("game:0")
    assert isinstance(robot.app.scene, ReplayScene)
    robot.key(pygame.K_END)
    robot.app.draw()
    robot.press("back", "end:0", "trash")
    assert says(robot, "No finished game")


def test_finished_games_are_paged_and_a_replay_returns_to_its_page(robot):
    for number in range(1, 9):
        robot.app.store.save(deal(number))
    robot.press("den", "games", "page:next", "game:7")
    assert isinstance(robot.app.scene, ReplayScene)
    assert robot.app.scene.sitting.number == 1
    robot.press("back")
    assert says(robot, "Page 2 of 2")


def test_each_player_sees_their_own_games_with_their_own_score_first(robot):
    store = robot.app.store
    ana, dan = store.profiles.create("Ana"), store.profiles.create("Dan")
    shared = deal(2, (Player("Ana", profile=ana.id), Player("Dan", profile=dan.id)))
    store.save(shared)
    store.profiles.choose(ana.id)
    store.save(deal(1, (Player("Ana", profile=ana.id), Player(level="easy"))))
    store.profiles.choose(dan.id)
    robot.press("den", "games")
    anas, dans = shared.scores
    assert {"Dan – Ana", f"{dans} – {anas}", "Won" if dans > anas else "Lost"} <= set(texts(robot))
    assert not robot.has("game:1")


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_a_game_whose_file_is_lost_gets_one_message(robot, damage):
    store = robot.app.store
    store.save(deal())
    store.flush()
    robot.press("den", "games")
    for path in list((store.home / "games").iterdir()):
        damage(path)
    robot.press("game:0")
    assert says(robot, "damaged")
    assert len(robot.app.scenes) == 4


def test_an_impossible_time_is_shown_as_unknown():
    assert written_time(1e18) == "?"


def test_a_deal_starts_by_its_typed_number(robot):
    robot.press("den", "games")
    assert says(robot, "Drop it on this window")
    assert not robot.has("start")
    robot.type("x12 ²345678999")
    robot.key(pygame.K_BACKSPACE)
    robot.key(pygame.K_RETURN)
    assert robot.app.scene.sitting.game.deck == numbered_deck(12345678, Rules())


def test_a_typed_number_is_played_under_the_house_rules(robot):
    robot.app.change_settings(rules=Rules(most_cards=3))
    robot.press("den", "games", "number")
    robot.type("042")
    robot.press("start")
    game = robot.app.scene.sitting.game
    assert (game.deck, game.rules) == (numbered_deck(42, Rules()), Rules(most_cards=3))


def test_enter_in_the_empty_number_field_starts_nothing(robot):
    robot.press("den", "games", "number")
    robot.key(pygame.K_RETURN)
    assert isinstance(robot.app.scene, HistoryScene)


def test_the_wheel_turns_the_pages_and_enter_opens_the_first_game_shown(robot):
    for number in range(1, 9):
        robot.app.store.save(deal(number))
    robot.press("den", "games")
    for way, page in ((1, 2), (1, 2), (-1, 1), (1, 2)):
        robot.wheel(way)
        assert says(robot, f"Page {page} of 2")
    robot.key(pygame.K_RETURN)
    assert robot.app.scene.sitting.number == 2


def test_a_single_deal_is_listed_with_the_head_start_that_won_it(robot):
    sitting = deal(head_start=(20, 0))
    robot.app.store.save(sitting)
    robot.press("den", "games")
    own, other = sitting.scores
    assert robot.part("game:0").label.startswith(f"You – Bear, {own + 20} – {other}, Won")


@pytest.mark.parametrize("seed", range(3))
def test_random_input_breaks_nothing_and_loses_no_game(robot, seed):
    store = robot.app.store
    crowd = (Player("Я" * 40), Player(level="easy"), Player(), Player(level="beginner"))
    games = [deal(n, crowd[: 2 + n % 3], target=n % 2 * 11 or None) for n in range(8)]
    for sitting in games:
        store.save(sitting)
    ways_in = [
        lambda app: app.push(HistoryScene(app)),
        lambda app: app.push(HouseRulesScene(app)),
        lambda app: app.go.replay(games[2]),
    ]
    assert len(fumble(robot, seed, ways_in)) >= 4
    assert [store.games.load(sitting.id).game for sitting in games] == [sitting.game for sitting in games]
