from contextlib import closing
from dataclasses import replace
from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.count import finish, to_result, with_lifted_tablas
from build_scripts.robot import Robot
from tabinet.play.result_lines import done_well
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import _, set_language
from tabinet.rules import Move, Rules
from tabinet.rules.positions import position
from tabinet.ui.render.canvas import Canvas
from tests.ui.games.support import says, texts

DUEL = (Player(), Player(level="beginner"))


def a_win(**more):
    return Sitting.start(DUEL, Rules(), number=1, **more)


def shows_trophy(robot):
    with patch.object(Canvas, "picture") as picture:
        robot.app.draw()
    return any(call.args[0] == "trophy" for call in picture.call_args_list)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_without_a_running_score_it_runs_by_itself_point_by_point_and_in_silence(robot, reduced_motion):
    robot.app.change_settings(reduced_motion=reduced_motion, running_score=False)
    count, totals = finish(robot, a_win()), set()
    robot.after_frame = lambda: totals.add(count.counting.total(0))
    robot.wait_until(lambda: robot.has("again"), seconds=8)
    assert len(totals) > 8
    assert max(totals) == count.sitting.scores[0]
    assert says(robot, "You won!")
    assert shows_trophy(robot)
    assert ("win" in robot.sounds.heard, robot.voice.heard) == (True, [])


def test_after_a_running_score_the_result_comes_at_once(robot):
    count = finish(robot, a_win(head_start=(3, 0)))
    assert texts(robot)[0] == "You won!"
    assert {str(count.sitting.scores[0] + 3), "Head start", "One cow"} <= set(texts(robot))
    assert (shows_trophy(robot), robot.has("again"), robot.has("skip")) == (True, True, False)


def test_at_the_learners_table_it_waits_for_each_step_and_says_it(robot):
    robot.app.change_settings(table="learner")
    count = finish(robot, a_win())
    for step in range(len(count.counting.steps)):
        robot.wait(8)
        assert count.counting.begun == step
        robot.press("count")
    robot.wait_until(lambda: robot.has("again"))
    said = [line.text for line in robot.voice.heard]
    assert said[:2] == ["Let's count the points", "Cards with a coin"]
    assert said[-2] == f"You have {count.sitting.scores[0]} points."
    assert said[-1].startswith("You won!")


def test_a_deal_won_while_trailing_in_the_match_earns_no_trophy(robot):
    robot.app.change_settings(running_score=False)
    count = finish(robot, replace(a_win(target=101), earlier=((0, 25),)))
    own, theirs = count.sitting.scores
    assert own > theirs
    assert "25" in texts(robot)
    robot.wait_until(lambda: robot.has("again"), seconds=10)
    assert texts(robot)[0] == f"Little Goat leads by {theirs + 25} to {own}."
    assert (shows_trophy(robot), "win" in robot.sounds.heard) == (False, False)


def test_clicks_that_hurried_the_last_cards_do_not_leave_the_result(robot):
    count = finish(robot, a_win())
    for _click in range(12):
        robot.click(robot.part("again").box.center)
        robot.wait(0.25)
    assert robot.app.scene is count


@pytest.mark.parametrize("running_score", [False, True])
def test_hurrying_the_count_never_starts_the_next_deal(robot, running_score):
    robot.app.change_settings(running_score=running_score)
    count = finish(robot, a_win())
    for _press in range(20):
        robot.key(pygame.K_SPACE)
        robot.wait(0.6)
    assert robot.app.scene is count
    robot.wait(1)
    robot.key(pygame.K_SPACE)
    assert robot.app.scene.sitting.earlier == (count.sitting.scores,)


def test_three_wins_suggest_the_next_animal(robot):
    for _deal in range(3):
        finish(robot, a_win())
    to_result(robot)
    robot.press("suggestion")
    assert robot.app.scene.sitting.players[1].level == robot.app.settings.level == "easy"


@pytest.mark.parametrize("chatter", [True, False])
def test_the_animal_has_the_last_word_unless_that_is_turned_off(robot, chatter):
    robot.app.change_settings(chatter=chatter)
    finish(robot, a_win())
    assert says(robot, "Well done! Once more?") is chatter


def test_a_child_may_add_up_their_own_points_before_any_figure_shows(robot):
    robot.app.change_settings(count_myself=True)
    count = finish(robot, a_win())
    total = count.sitting.scores[0]
    robot.type(str(total + 2))
    robot.key(pygame.K_RETURN)
    assert robot.app.scene.line.text == "That is too many. Count once more!"
    assert count.counting.begun == 0
    robot.press(*(f"key:{digit}" for digit in str(total)), "check")
    robot.wait_until(lambda: robot.has("again"))


def test_a_child_who_lost_hears_what_she_did_well(robot):
    robot.app.change_settings(table="learner")
    count = finish(robot, a_win(head_start=(0, 20)))
    robot.press("skip")
    praise = done_well(count.sitting.game, 0).text
    assert says(robot, praise)
    assert praise in robot.voice.heard[-1].text


@pytest.mark.parametrize("language", ["ro", "en"])
@pytest.mark.parametrize("running_score", [False, True])
@pytest.mark.parametrize(("seats", "target"), [(2, None), (2, 11), (3, None), (4, None), (4, 11)])
def test_with_large_text_every_kind_of_point_has_a_heading_of_its_own(
    tmp_path, language, running_score, seats, target
):
    players, rules = (Player(), *[Player(level="easy")] * (seats - 1)), Rules(teams=False, most_cards=3)
    sitting = Sitting.start(players, rules, number=4, target=target, head_start=(2, *[0] * (seats - 1)))
    settings = {"large_cards": True, "language": language, "running_score": running_score}
    with closing(Robot(tmp_path, (1024, 768), **settings)) as robot:
        count = finish(robot, sitting)
        to_result(robot)
        robot.picture()
        titles = {_(step.kind.value) for step in count.counting.steps}
        boxes = [part.box.inflate(4, -2) for part in count.parts if part.label in titles]
        found = faults(robot.app)
    set_language("en")
    assert len(boxes) >= len(titles) >= 3
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
    assert found == []


def test_four_sides_in_a_match_leave_the_headings_their_large_text(robot):
    robot.app.change_settings(language="ro", large_cards=True, running_score=False)
    players = (Player(), *[Player(level="easy")] * 3)
    rules = Rules(teams=False, most_cards=3)
    finish(robot, Sitting.start(players, rules, number=4, target=21, head_start=(20, 0, 0, 5)))
    to_result(robot)
    robot.press("last_deal")
    assert "Mai multe cărți" in robot.labels()
    assert faults(robot.app) == []


@pytest.mark.parametrize("running_score", [False, True])
def test_lifted_tablas_are_crossed_out_and_add_nothing(robot, running_score):
    robot.app.change_settings(running_score=running_score)
    count = finish(robot, with_lifted_tablas())
    to_result(robot)
    assert count.sitting.game.tablas == (0, 1)
    assert "2 lifted" in robot.labels()
    assert any("0 points. 2 tablas were lifted" in label for label in robot.labels())
    assert texts(robot).count("+1" if running_score else "Tablă!") == (3 if running_score else 4)
    assert tuple(map(count.counting.total, count.score.sides)) == count.sitting.scores


def test_a_match_is_raced_to_its_flag_and_then_its_winner_gets_the_trophy(robot):
    count = finish(robot, replace(a_win(target=101), earlier=((15, 10),) * 6))
    assert ("win" in robot.sounds.heard, says(robot, "You won")) == (False, False)
    robot.wait_until(lambda: count.awaits_press, seconds=4)
    own, other = count.sitting.scores
    assert {"You won the match!", f"{90 + own} – {60 + other}", "after 7 deals"} <= set(texts(robot))
    robot.press("last_deal")
    assert says(robot, "One cow")


def test_clicks_hurry_the_end_of_a_match_and_do_not_skip_its_trophy(robot):
    count = finish(robot, a_win(target=11))
    robot.click((640, 400))
    for name in ("last_deal", "again") * 4:
        robot.click(robot.part(name).box.center)
        robot.wait(0.25)
    assert (robot.app.scene, robot.has("last_deal")) == (count, True)


def test_a_lost_match_has_no_podium(robot):
    finish(robot, replace(a_win(target=101), earlier=((0, 25),) * 4))
    to_result(robot)
    assert (says(robot, "Little Goat wins the match!"), robot.has("last_deal")) == (True, False)


@pytest.mark.parametrize("is_impatient", [False, True])
def test_the_last_card_and_the_sweep_get_a_moment_that_can_be_hurried(robot, is_impatient):
    game = position("2S", "9D", table="KS 5H")
    robot.sit(Sitting(DUEL, [replace(game, last_capturer=0)]))
    scene = robot.game
    robot.make(Move.parse("2S"))
    robot.wait_until(lambda: scene.deal.is_over)
    seconds = 0
    while robot.app.scene is scene:
        if is_impatient:
            robot.key(pygame.K_SPACE)
        robot.frame()
        seconds += robot.frame_seconds
    least, most = (0, 1) if is_impatient else (2.5, 4.5)
    assert least < seconds < most


def test_one_cow_is_called_one_beside_its_two_points(robot):
    game = position("2H", "10H", table="2C 10D 5S").apply(Move.parse("2H x 2C"))
    finish(robot, Sitting(a_win().players, [game.apply(Move.parse("10H x 10D"))]))
    shown = texts(robot)
    assert [shown[place + 1] for place, text in enumerate(shown) if text == "One cow"] == ["2", "2"]
