import pygame
import pytest

from build_scripts.gallery.tours.learn import STOP_AT, follow_the_hand
from build_scripts.gallery.tours.village import grow, miss_a_round
from tabinet.learning.journey import STOPS, STRETCHES, finished_stops
from tabinet.learning.lessons import LESSONS
from tabinet.learning.progress import Progress
from tabinet.learning.syllabus import CROSSING_TEN
from tabinet.learning.village import GIFTS
from tabinet.people.profile import SetTask
from tabinet.rules import Move
from tabinet.ui.art import svg
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import TEXT_STYLES
from tabinet.ui.scenes.learn import path
from tabinet.ui.scenes.learn.cheer import CheerScene
from tabinet.ui.scenes.learn.path import PathScene
from tabinet.ui.scenes.learn.quarters import quarter_of


def finished(robot):
    return finished_stops(Progress(robot.app.store.attempts(robot.app.store.profile_id)))


def finish(robot, stops):
    robot.app.store.add_attempts(robot.app.store.profile_id, [stop.finished() for stop in stops])


@pytest.mark.parametrize("settings", [{}, {"count_myself": True, "always_confirm": True}])
def test_the_hand_alone_leads_from_the_path_through_a_game_and_a_round(robot, settings):
    robot.app.change_settings(**settings)
    robot.press("learn")

    def has_ended_a_round_together():
        return any(line.text.startswith("We did these together.") for line in robot.voice.heard)

    for _gesture in range(300):
        if not has_ended_a_round_together():
            follow_the_hand(robot)
    assert has_ended_a_round_together()
    assert finished(robot) == list(STOPS[:3])
    assert [duel[:2] for duel in robot.app.store.statistics(None).duels] == [(5, "beginner")]
    assert robot.app.settings.card_back == "meadow"
    assert robot.app.is_learner


def test_only_stops_that_were_reached_can_be_opened_and_any_of_them_again(robot):
    robot.app.store.add_attempts(None, [LESSONS[0].finished(), LESSONS[2].finished()])
    robot.press("learn")
    assert [target.name for target in robot.app.scene.targets if target.name.startswith("stop:")] == [
        "stop:lesson-match",
        "stop:lesson-sum",
    ]
    assert robot.app.scene.focused.name == "stop:lesson-sum"
    robot.press("stop:lesson-match")
    assert robot.app.scene.course.lesson is LESSONS[0]
    robot.press("back", "next", "stop:lesson-long-sum")
    assert robot.app.scene.course.lesson is LESSONS[2]


def test_the_next_stop_opens_at_once_with_the_path_behind_it(robot):
    robot.app.go.next_stop()
    assert robot.app.scene.course.lesson is LESSONS[0]
    robot.settle()
    robot.press("back")
    assert isinstance(robot.app.scene, PathScene)


def test_a_game_that_was_left_goes_on_at_its_stop_and_a_loss_finishes_it_too(robot):
    finish(robot, STOPS[:2])
    robot.app.go.next_stop()
    robot.play_deal(moves=1)
    left = robot.game.sitting
    robot.app.go_home()
    robot.app.go.next_stop()
    assert robot.game.sitting.id == left.id
    robot.game.sitting.head_start = (0, 40)
    robot.play_deal()
    robot.press("skip")
    robot.wait(1)
    robot.press("again")
    assert isinstance(robot.app.scene, CheerScene)
    assert robot.app.scene.prize.gifts == ("goat",)
    robot.press("next")
    assert robot.app.scene.next is STOPS[3]


def test_play_remembers_the_childs_pack_and_evens_out_each_next_game(robot):
    finish(robot, STOPS[:6])
    grow(robot, "well")
    robot.app.go.next_stop()
    robot.play_deal()
    robot.app.go_home()
    robot.wait()
    robot.press("next", "play")  # The prize comes first.
    assert robot.game.sitting.game.rules.highest == 10
    robot.play_deal()
    robot.press("skip")
    robot.wait(1)
    robot.press("again")
    sitting = robot.game.sitting
    assert (sitting.game.rules.highest, sitting.occasion, sitting.earlier) == (10, "fair", ())


def test_a_grown_up_chooses_the_start(robot):
    robot.press("learn", "choose")
    robot.pass_gate()
    robot.press("stretch:3", "stop:crossing-ten")
    assert robot.app.scene.next is STOP_AT["crossing-ten"]
    follow_the_hand(robot)
    assert robot.app.scene.course.puzzle.topic == CROSSING_TEN.key


def test_a_teachers_task_is_the_next_stop(robot):
    profiles = robot.app.store.profiles
    profiles.choose(profiles.create("Ana", "cat").id)
    profiles.set_tasks(profiles.current.id, (SetTask("a1", "taking-away", 2, 0),))
    robot.press("learn")
    while not isinstance(robot.app.scene, CheerScene):
        follow_the_hand(robot)
        robot.settle()
        robot.wait(1.5)
    log = robot.app.store.attempts(profiles.current.id)
    assert [(attempt.topic, attempt.occasion) for attempt in log] == [("taking-away", "a1")] * 2
    robot.press("next")
    assert robot.app.scene.next is STOPS[0]


def test_the_village_holds_what_was_earned_and_nothing_else(robot):
    finish(robot, STOPS[:3])
    robot.press("learn", "village")
    things = {target.name for target in robot.app.scene.targets if target.name.startswith("thing:")}
    assert things == {"thing:house", "thing:cat", "thing:goat"}
    robot.press("thing:cat")
    assert robot.voice.heard[-1].text == "The cat is purring."
    robot.press("back:honey")
    assert robot.app.settings.card_back == ""
    usual = robot.app.canvas.cards.still(None, 100)
    robot.press("back:meadow")
    robot.picture()
    assert robot.app.settings.card_back == "meadow"
    assert robot.app.canvas.cards.still(None, 100) is not usual


def test_every_gift_is_drawn_placed_named_and_answers_a_touch(robot):
    finish(robot, STOPS)
    robot.press("learn", "village")
    for gift in sorted(GIFTS, key=quarter_of):
        if not robot.has(f"thing:{gift}"):
            robot.press("next")
        robot.press(f"thing:{gift}")
        assert robot.voice.heard[-1].text == GIFTS[gift]
        calm, happy = (svg.document("journey", gift, (9, 9), mood) for mood in ("calm", "happy"))
        assert calm != happy
    assert {stop.card_back for stop in STOPS} == {"", *svg.symbols("backs")}


@pytest.mark.parametrize("way_out", ["escape", "home", "next", "replay", "menu"])
def test_however_she_leaves_a_finished_game_of_the_path_its_prize_comes_once(robot, way_out):
    app = robot.app
    finish(robot, STOPS[:2])
    app.go.next_stop()
    if way_out == "menu":  # While the last cards are still on their way.
        while not robot.game.deal.is_over:
            if robot.table.awaits_move:
                robot.make(Move(robot.game.deal.view.hand[0]))
            robot.frame()
        robot.game.back()
        robot.wait()
        robot.press("home")
    else:
        robot.play_deal()
        robot.key(pygame.K_ESCAPE)
        assert app.scene.is_announced
        robot.wait(1)
        ways = {"home": ["home"], "next": ["again"], "replay": ["eye", "again"]}
        robot.key(pygame.K_ESCAPE) if way_out == "escape" else robot.press(*ways[way_out])
    assert app.scene.prize.gifts == ("goat",)
    app.go_home()
    assert len(app.scenes) == 1


@pytest.mark.parametrize("language", ["en", "ro"])
def test_a_lower_stones_title_keeps_to_one_line_above_the_tabs(robot, language):
    robot.app.change_settings(language=language, large_cards=True)
    finish(robot, STOPS)
    robot.app.go.learn()
    size, bold = TEXT_STYLES["caption"]
    for index, stretch in enumerate(STRETCHES):
        robot.wait()
        robot.press(f"stretch:{index}")
        for stone in (robot.part(f"stop:{stop.key}") for stop in stretch.stops[::2]):
            lines = robot.app.canvas.text_lines(stone.label, stone.title_width, size, bold=bold)
            assert lines == 1, stone.label


def test_her_picture_keeps_clear_of_an_errands_title(robot, monkeypatch):
    robot.app.resize(pygame.Surface((800, 480), depth=32))
    robot.app.change_settings(language="ro", large_cards=True)
    here, faces = STOP_AT["tables-2-5-10"], []
    finish(robot, STOPS[: STOPS.index(here)])
    robot.app.store.add_attempts(None, [here.made_next()])
    miss_a_round(robot, here)
    monkeypatch.setattr(path, "draw_face", lambda _canvas, _name, centre, _size: faces.append(centre))
    robot.app.go.learn()
    robot.wait()
    robot.app.draw()
    stone, (size, bold) = robot.part("stop:errand"), TEXT_STYLES["caption"]
    assert box_at(faces[-1], 70, 70).left > stone.box.centerx + stone.title_width / 2
    assert robot.app.canvas.text_lines(stone.label, stone.title_width, size, bold=bold) == 1
