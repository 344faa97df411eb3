import random
from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from build_scripts.gallery.tours.count import to_result
from build_scripts.gallery.tours.den import play_out
from build_scripts.gallery.tours.games import played
from tabinet.learning.coaching.words import decimal
from tabinet.learning.endgame_stars import stars_by_grade
from tabinet.play.daily import comparison, daily_deal, day_of
from tabinet.play.sitting import Player
from tabinet.rules import Move, Rules
from tabinet.storage.figures import daily_key
from tabinet.storage.store import Store
from tabinet.ui.scenes.den.calendar import CalendarScene, month_name
from tabinet.ui.scenes.playing.count import CountScene
from tests.ui.den.support import pass_days
from tests.ui.games.support import deal, says, texts


@pytest.fixture
def den(robot, monkeypatch):
    """The Fox makes +3 of every day's deal, unless a test keeps another margin."""
    figures, real = robot.app.store.figures, robot.app.store.figures.get
    monkeypatch.setattr(figures, "get", lambda key: 3 if real(key) is None else real(key))
    random.seed(1)
    robot.press("den")
    return robot


def finish(robot, sitting):
    robot.app.store.save(played(sitting))
    robot.app.go_home(CountScene(robot.app, sitting))
    robot.wait()
    to_result(robot)
    robot.wait(1)


def test_the_fox_plays_the_day_meanwhile_and_the_count_compares(robot):
    robot.app.change_settings(rules=Rules(most_cards=3))
    robot.press("den", "daily")
    assert texts(robot).count("?") == 2
    robot.press("play")
    sitting = robot.game.sitting
    assert sitting.games[0] == daily_deal(date.today(), Player()).game
    finish(robot, sitting)
    foxs = robot.app.store.figures.get(daily_key(date.today()))
    assert says(robot, comparison(sitting.scores[0] - sitting.scores[1], round(foxs)))
    robot.press("daily")
    assert isinstance(robot.app.scene, CalendarScene)
    assert decimal(foxs, signed=True) in texts(robot)
    assert says(robot, "1 day played")
    robot.press("compare")
    robot.wait()
    both = robot.app.scene.both
    hers, parted = both.foxs, both.first_difference.move
    assert both.own[-1] == sitting.game
    for scores in (*both.scores_by_hand(False), *both.scores_by_hand(True)):
        assert "{}–{}".format(*scores) in texts(robot)
    for number, swing in enumerate(both.swings, 1):
        robot.press(f"landmark:{number}")
        assert robot.table.board.sight.history == both.games(swing.is_foxs)[swing.move].history
        assert says(robot, swing.why)
        robot.press("back")
    robot.press("landmark:0")
    track = robot.part("timeline")
    robot.drag(*((track.x(move), track.box.centery) for move in (parted, 30)))
    robot.press("game:foxs")
    assert robot.table.board.sight.history == hers[30].history
    robot.key(pygame.K_END)
    points, roosters = hers[-1].scores
    assert (says(robot, f"The Fox and the Rooster: {points} – {roosters}."), points - roosters) == (
        True,
        foxs,
    )


@pytest.mark.parametrize("page", ["den", "calendar"])
def test_left_open_overnight_the_new_day_is_not_played(den, monkeypatch, page):
    den.app.store.save(played(daily_deal(date.today(), Player())))
    den.press("daily", *["back"] * (page == "den"))
    assert says(den, "Played today") or den.has("compare")
    pass_days(monkeypatch, 1)
    den.wait()
    assert says(den, "The same cards for everyone" if page == "den" else "Today")
    den.press(*["daily"] * (page == "den"), "play")
    assert day_of(den.game.sitting.occasion) == date.today() + timedelta(1)


def test_a_missed_day_is_played_later_and_goes_on_where_it_was_left(den):
    day = date.today().replace(day=1) - timedelta(1)
    den.press("daily", "month:back", "play")
    den.play_deal(moves=2)
    begun = den.game.sitting
    assert begun.occasion == f"daily:{day}"
    den.app.go_home()
    den.wait()
    den.press("den", "daily", "month:back", "play")
    assert (den.game.sitting.id, den.game.sitting.repeated) == (begun.id, False)


def test_a_days_label_says_how_it_went(den):
    last = date.today().replace(day=1) - timedelta(1)
    tries = [daily_deal(last.replace(day=day), Player()) for day in (1, 2, 3)]
    for sitting, margin in zip(tries, (-99, 99), strict=False):
        den.app.store.figures.keep(daily_key(day_of(sitting.occasion)), margin)
        den.app.store.save(played(sitting))
    den.app.store.save(played(tries[2], 4))
    den.press("daily", "month:back")
    month = month_name(last)
    assert {
        f"1 {month}, As good as the Fox, or better",
        f"2 {month}, Finished",
        f"3 {month}, To continue",
        f"4 {month}",
    } <= set(den.labels())


def test_no_later_day_can_be_chosen(den):
    den.press("daily")
    days = [int(target.name[4:]) for target in den.app.scene.targets if target.name.startswith("day:")]
    assert (max(days), den.has("month:next")) == (date.today().day, False)


def test_a_puzzle_is_lost_tried_again_and_solved(den):
    den.press("puzzles", "grade:3")
    den.wait()
    scene = den.app.scene
    puzzle = scene.solving.puzzle
    play_out(den, well=False)
    assert says(den, "slipped away")
    den.press("again")
    play_out(den, well=True)
    assert (says(den, "Solved!"), says(den, "A star needs a first try")) == (True, True)
    assert stars_by_grade(den.app.store.attempts(None)) == {}
    den.press("next")
    den.settle()
    assert (scene.solving.puzzle != puzzle, scene.solving.puzzle.grade, den.table.awaits_move) == (
        True,
        3,
        True,
    )
    play_out(den, well=True)
    den.app.store.flush()
    assert stars_by_grade(Store(den.app.store.home).attempts(None)) == {3: 1}
    assert den.app.store.unfinished() is None


def test_a_hinted_puzzle_earns_no_star(den):
    den.press("puzzles", "grade:2")
    den.wait()
    den.settle()
    den.press("hint", "hint")
    assert den.table.hint.move.card in den.app.scene.solving.puzzle.game.hands[0]
    play_out(den, well=True)
    assert says(den, "Solved!")
    assert stars_by_grade(den.app.store.attempts(None)) == {}


def test_leaving_a_puzzle_while_the_fox_thinks_returns_to_the_grades(den):
    den.press("puzzles", "grade:2")
    den.wait()
    den.settle()
    den.make(Move(den.app.scene.solving.puzzle.game.hands[0][0]))
    den.press("back")
    den.wait(2)
    assert den.has("grade:5")


def test_without_a_rating_the_page_leads_to_a_game(den):
    den.press("statistics", "play")
    assert [player.is_person for player in den.game.sitting.players] == [True, False]


def test_the_rating_shows_after_the_count_and_on_its_page(robot):
    sitting = deal(1, moves=0)
    finish(robot, sitting)
    (rating,) = robot.app.store.statistics(None).ratings()
    assert says(robot, f"Your rating: {rating}")
    robot.press("home", "den", "statistics")
    robot.wait()
    assert str(rating) in texts(robot)
    assert any(label.endswith(f"{rating} at first, and {rating} now.") for label in robot.labels())


def test_a_game_whose_file_is_lost_keeps_its_place_in_the_rating(den):
    store = den.app.store
    store.save(deal())
    store.flush()
    for path in list((store.home / "games").iterdir()):
        path.unlink()
    den.press("statistics")
    assert says(den, "From 1 game")


def test_results_per_level_with_small_games_apart(den):
    games = [replace(deal(number), helped=True) for number in (1, 2, 3)]
    small = deal(4, rules=Rules(highest=5))
    for sitting in (*games, small):
        den.app.store.save(sitting)

    def row():
        shown = texts(den)
        return shown[shown.index("Bear") + 1 :][:5]

    den.press("statistics")
    wins = sum(own > other for own, other in (sitting.scores for sitting in games))
    points, tablas = sum(s.scores[0] for s in games), sum(s.game.tablas[0] for s in games)
    assert row() == [f"{wins / 3:.0%}", f"{wins} / 3", "–", decimal(points / 3), str(tablas)]
    den.press("highest:5")
    assert row()[3] == str(small.scores[0])
    den.press("best:1")
    assert den.app.scene.sitting.id == small.id
