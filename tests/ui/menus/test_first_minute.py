import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
import pytest

from build_scripts.gallery.tours.first import launch
from build_scripts.gallery.tours.games import played
from build_scripts.robot import Robot
from tabinet import Move, Rules
from tabinet.learning import journey
from tabinet.learning.attempts import GAME, PUZZLE, RIGHT, STOP, Attempt
from tabinet.learning.syllabus import DRILLS
from tabinet.play.needs import FOR_ANY_AGE
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import set_language
from tabinet.rules.positions import position
from tabinet.storage.store import Store

SAMPLES = Path(__file__).parents[2] / "storage" / "samples"
BEAR = Player(level="easy")


def showing(robot):
    return type(robot.app.scene).__name__


@contextmanager
def opened(home, **flags):
    """As the command opens it, with nothing stored beforehand."""
    with closing(Robot(home, language=Store(home).settings.language)) as robot:
        launch(robot, **flags)
        yield robot
    set_language("en")


@pytest.fixture
def new(tmp_path, monkeypatch):
    monkeypatch.setattr("tabinet.ui.app.system_language", lambda: "en")
    with opened(tmp_path) as robot:
        yield robot


@pytest.fixture
def child(new):
    new.press("child", "picture:frog")
    return new


def test_the_question_is_asked_aloud_and_again_in_the_other_language(new):
    new.key(pygame.K_ESCAPE)
    new.press("language:ro")
    assert [line.text for line in new.voice.heard] == [
        "Who is playing? A child, or a grown-up?",
        "Cine joacă? Un copil sau un om mare?",
    ]
    new.press("child", "picture:frog")
    assert (new.app.settings.language, showing(new)) == ("ro", "ChildsHomeScene")


@pytest.mark.parametrize(
    ("presses", "scene"),
    [
        (["language:ro"], "WelcomeScene"),
        (["child", "back"], "WelcomeScene"),
        (["adult"], "HomeScene"),
        (["child", "picture:bee"], "ChildsHomeScene"),
        (["child", "picture:bee", "who", "guest"], "WhoScene"),
    ],
)
def test_it_is_asked_until_it_is_answered(tmp_path, presses, scene):
    with opened(tmp_path) as robot:
        robot.press(*presses)
    with opened(tmp_path) as robot:
        assert showing(robot) == scene


@pytest.mark.parametrize(
    ("store_something", "scene"),
    [
        (lambda store: store.change_settings(language="ro"), "HomeScene"),
        (lambda store: store.change_settings(window_size=(900, 600)), "HomeScene"),
        (lambda store: store.change_settings(table="learner"), "ChildsHomeScene"),
        (lambda store: store.save(Sitting.start((Player(), BEAR), Rules())), "HomeScene"),
        (lambda store: store.profiles.create("Ion"), "HomeScene"),
        (lambda store: store.profiles.create("Ana", class_name="I A"), "ChildsHomeScene"),
        (lambda store: store.add_attempts(None, [journey.STOPS[0].finished()]), "ChildsHomeScene"),
        (
            lambda store: store.add_attempts(None, [Attempt(kind=PUZZLE, topic="to-ten", outcome=RIGHT)]),
            "ChildsHomeScene",
        ),
        (
            lambda store: store.add_attempts(None, [Attempt(kind=GAME, topic="to-ten", outcome=RIGHT)]),
            "HomeScene",
        ),
        (
            lambda store: store.add_attempts(None, [Attempt(kind=PUZZLE, topic="pile", outcome=RIGHT)]),
            "HomeScene",
        ),
        (
            lambda store: store.add_attempts(None, [Attempt(kind=STOP, topic="memory", outcome=RIGHT)]),
            "HomeScene",
        ),
    ],
)
def test_whoever_has_stored_anything_is_not_asked(tmp_path, store_something, scene):
    with closing(Store(tmp_path)) as store:
        store_something(store)
    with opened(tmp_path) as robot:
        assert showing(robot) == scene


def test_no_drill_makes_a_grown_up_a_child():
    assert set(FOR_ANY_AGE) == set(DRILLS)


@pytest.mark.parametrize("sample", ["format-1", "release-85905a8"])
def test_a_folder_of_a_release_is_not_asked(tmp_path, sample):
    with opened(shutil.copytree(SAMPLES / sample, tmp_path / "home")) as robot:
        assert showing(robot) in ("WhoScene", "HomeScene", "ChildsHomeScene")


def test_the_command_line_has_no_question_in_its_way(tmp_path):
    with opened(tmp_path / "record", sitting=Sitting.start((Player(), BEAR), Rules())) as robot:
        assert showing(robot) == "GameScene"
    with opened(tmp_path / "learn", learn=True) as robot:
        assert showing(robot) == "LessonScene"


def test_a_pupil_who_has_never_played_gets_the_childs_home(robot):
    for class_name in ("I A", ""):
        (pupil,) = robot.app.store.classes.enrol(class_name, [f"Pop Ana {class_name}"], "en")
        robot.app.store.profiles.choose(pupil.id)
        robot.app.go_home()
        assert showing(robot) == "ChildsHomeScene"


def test_a_grown_up_is_at_the_table_in_two_clicks(new):
    new.press("adult", "play")
    assert new.game.sitting.game.rules == Rules()
    assert not new.table.options.is_learner


def test_the_hand_leads_a_child_to_her_first_lesson_and_not_to_a_stray_game(child):
    child.app.store.save(played(Sitting.start((child.app.person, BEAR), Rules(), number=1), 3))
    child.app.go_home()
    child.wait(2)
    child.click(child.app.scene.guide.shown.start)
    assert [type(scene).__name__ for scene in child.app.scenes[1:]] == ["PathScene", "LessonScene"]
    child.app.go_home()
    child.wait()
    child.press("play")
    assert child.game.sitting.game.rules.highest == 5


def test_her_own_small_game_and_her_family_game_both_wait_for_her(child):
    begun = []
    for presses in (["play"], ["together", "visitor", "adult"]):
        child.press(*presses)
        child.play_deal(moves=1)
        begun.append(child.game.sitting.id)
        child.press("menu", "home")
    child.press("play")
    assert child.game.sitting.id == begun[0]
    child.press("menu", "home", "table")
    sitting = child.game.sitting
    assert (sitting.id, sitting.game.rules.highest, sitting.open_hands) == (begun[1], 5, True)


def test_she_plays_with_her_brother_by_his_picture(child):
    store = child.app.store
    brother = store.add_player("", ("dog", "red"), is_child=True, plays=False)
    child.press("together", f"player:{brother.id}")
    assert [player.profile for player in child.game.sitting.players] == [store.profile_id, brother.id]


def test_no_two_taps_from_her_home_change_a_setting_or_open_the_settings(child):
    app, before = child.app, child.app.settings
    for first in [target.name for target in app.scene.targets]:
        app.go_home()
        child.wait()
        child.press(first)
        assert showing(child) not in ("SettingsScene", "DenScene", "NewGameScene", "GrownUpScene")
        assert not child.has("settings")
    assert app.settings == before
    app.go_home()
    child.wait()
    child.press("play", "menu", "settings")
    assert showing(child) == "GateScene"


def test_a_wrong_answer_is_put_right_in_the_settings(child):
    child.press("settings")
    child.pass_gate()
    child.press("table:plain", "back")
    assert showing(child) == "HomeScene"
    child.press("settings", "table:learner", "back")
    assert showing(child) == "ChildsHomeScene"


def test_a_second_child_and_a_grown_up_each_get_their_own_home(child):
    child.press("who", "add", "child", "picture:frog")
    assert showing(child) == "ChildsHomeScene"
    child.press("who", "add", "adult", "save")
    assert showing(child) == "HomeScene"
    assert len({profile.portrait for profile in child.app.store.profiles.all()}) == 3


def test_a_child_does_not_inherit_a_grown_ups_games(new):
    new.press("adult", "play")
    new.settle()
    new.press("menu", "home", "who", "child", "picture:cat")
    assert (showing(new), new.app.store.unfinished()) == ("ChildsHomeScene", None)
    new.press("who", "guest")
    assert new.app.scene.unfinished


def sit_down(robot):
    robot.press("adult")
    game = position("9H 3C 2D 6S", "KH KS QD QH", table="9S 8D 7C")
    robot.sit(Sitting((Player(), BEAR), [game]))
    robot.wait(1)


def test_a_grown_up_is_shown_one_drag_and_one_lay_down_in_silence(new):
    sit_down(new)
    heard = len(new.voice.heard)
    for card, words in (("9H", "To take"), ("2D", "To lay a card down")):
        gesture = new.game.guide.shown
        assert (str(gesture.card), new.table.note[: len(words)]) == (card, words)
        new.drag(gesture.start, gesture.end)
        new.settle()
        new.wait(1)
    assert [str(move) for move in new.game.sitting.game.moves[::2]] == ["9H x 9S", "2D"]
    assert (new.game.guide.shown, new.table.note, new.app.settings.gestures_to_show) == (None, "", ())
    assert (len(new.voice.heard), new.game.sitting.helped) == (heard, False)


def test_an_expert_plays_her_own_move_and_is_shown_nothing_more(new):
    sit_down(new)
    new.pick("3C")
    new.wait(2)
    assert (new.game.guide.shown, new.table.note) == (None, "")
    new.press("lay_down")
    new.settle()
    new.wait(2)
    assert (str(new.game.sitting.game.moves[0]), new.game.guide.shown) == ("3C", None)
    assert new.app.settings.gestures_to_show == ()


def test_a_game_of_the_path_waits_at_its_stop_while_she_begins_another(child):
    store = child.app.store
    store.add_attempts(store.profile_id, [stop.finished() for stop in journey.STOPS[:2]])
    child.press("next")
    child.play_deal(moves=1)
    left = child.game.sitting.id
    child.press("menu", "home", "together", "visitor", "adult")
    child.play_deal(moves=1)
    child.press("menu", "home", "next")
    assert child.game.sitting.id == left
    child.play_deal()
    child.press("skip")
    child.wait(1)
    assert not child.has("chart")
    child.press("again")
    assert type(child.app.scenes[1]).__name__ == "PathScene"


def test_a_child_who_is_ready_has_the_den_and_the_foxs_review(child):
    child.app.store.add_attempts(child.app.store.profile_id, [journey.STOPS[-1].made_next()])
    child.press("learn", "back", "den")
    assert showing(child) == "DenScene"
    child.press("back", "play")
    assert child.game.sitting.game.rules.highest == 14
    child.play_deal()
    child.press("skip")
    child.wait(1)
    assert child.has("chart")


def test_the_safe_card_leaves_a_grown_up_in_the_den_and_a_grown_up(robot):
    robot.press("den", "safe")
    while showing(robot) == "MemoryScene":
        robot.wait_until(lambda: robot.table.awaits_move)
        robot.make(Move(robot.app.scene.course.puzzle.card))
        robot.settle()
        robot.press("next")
    assert (showing(robot), robot.app.is_learner, robot.voice.heard) == ("DenScene", False, [])
    assert len(robot.app.store.attempts(None)) == 4
