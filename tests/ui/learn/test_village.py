from itertools import combinations

import pygame
import pytest

from build_scripts.gallery.tours.learn import follow_the_hand, solve
from build_scripts.gallery.tours.village import grow, miss_a_round, win
from tabinet.learning.journey import ERRAND, FEAST, GROWN, STOPS, STRETCHES, gifts_won, growth
from tabinet.learning.progress import Progress
from tabinet.learning.syllabus import TO_FIVE
from tabinet.learning.village import GIFTS, GROWTH, INTRODUCTIONS, Keepsake, Village, errand_giver
from tabinet.opponents import LEVELS
from tabinet.opponents.remarks import errand_line
from tabinet.people.profile import SetTask
from tabinet.ui.art import svg
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.scenes.learn.cheer import CheerScene, prize_scene
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.scenes.learn.feast import FeastScene
from tabinet.ui.scenes.learn.keepsakes import IN_A_QUARTER, place_of
from tabinet.ui.scenes.learn.quarters import FEAST_TABLE, QUARTERS
from tabinet.ui.scenes.learn.village import VillageScene

BEFORE_THE_FEAST = STOPS[: STOPS.index(FEAST)]


def pictures(robot):
    """The names of those that the scene draws now."""
    names, draw = [], Canvas.picture
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            Canvas, "picture", lambda self, name, *how: names.append(name) or draw(self, name, *how)
        )
        robot.app.draw()
    return names


def things(robot):
    return {name.partition("/")[2].partition(":")[0] for name in pictures(robot)}


def village(robot):
    return Village.of(robot.app.store.progress(robot.app.store.profile_id))


def show(robot, prize):
    robot.app.push(prize_scene(robot.app, prize))
    robot.wait(3)


def finish_the_round(robot):
    while isinstance(scene := robot.app.scene, ExerciseScene):
        robot.settle()
        solve(robot, scene.exercise.problem.answer)
        done = scene.exercise
        robot.wait_until(
            lambda scene=scene, done=done: robot.app.scene is not scene or scene.exercise is not done
        )


def test_every_gift_has_one_place_and_every_host_an_errand():
    placed = [name for quarter in QUARTERS for name in quarter.places]
    assert sorted(placed) == sorted([*GIFTS, FEAST_TABLE])
    assert sorted(gifts_won(Progress(stop.finished() for stop in STOPS))) == sorted(GIFTS)
    assert len({errand_line(stretch.host) for stretch in STRETCHES}) == len(LEVELS)
    assert all(gift in growth(Progress()) and len(lines) == GROWN for gift, lines in GROWTH.items())


@pytest.mark.parametrize("gift", growth(Progress()))
def test_each_stage_is_larger_than_the_last_and_answers_a_touch(gift):
    drawings = [svg.draw_to_height("journey", gift, 100)]
    for stage in range(1, GROWN + 1):
        name = f"{gift}-{stage}"
        drawings.append(svg.draw_to_height("grown", name, 130))
        assert svg.document("grown", name, (9, 9)) != svg.document("grown", name, (9, 9), "happy")
    areas = [pygame.mask.from_surface(drawing).count() for drawing in drawings]
    assert all(later > earlier * 1.08 for earlier, later in combinations(areas, 2))


def test_a_gift_grows_with_its_skill_and_no_bad_day_shrinks_it(robot):
    win(robot, STOPS[3], STOPS[:4])
    said = []
    for stage, picture in enumerate(("journey/apple-tree", "grown/apple-tree-1", "grown/apple-tree-2")):
        grow(robot, "apple-tree", stage)
        robot.app.go_home()
        robot.app.go.learn()
        robot.wait()
        assert picture in pictures(robot)
        robot.press("village")
        assert picture in pictures(robot)
        robot.press("thing:apple-tree")
        said.append(robot.voice.heard[-1].text)
    assert said == [GIFTS["apple-tree"], *GROWTH["apple-tree"]]
    grown = village(robot).stages
    assert grown["house"] == 1
    for _round in range(5):
        miss_a_round(robot, STOPS[3])
    assert village(robot).stages == grown


def test_the_prize_shows_what_has_just_grown_and_the_keepsake(robot):
    win(robot, STOPS[3], STOPS[:4])
    show(robot, win(robot, STOPS[3], [STOPS[3]], ["apple-tree"]))
    assert {"apple-tree-2", "house-1", "flower"} <= things(robot)
    assert GROWTH["apple-tree"][1] in robot.voice.heard[-1].text


@pytest.mark.parametrize("earned", [0, 1, 10, 100, 1000])
def test_keepsakes_adorn_the_quarters_in_turn_and_the_chest_counts_all(robot, earned):
    win(robot, ERRAND, [STOPS[0], *[ERRAND] * earned])
    robot.app.go.village()
    robot.wait()
    kinds = {Keepsake.numbered(number).kind for number in range(IN_A_QUARTER)}
    shown = 0
    for _quarter in QUARTERS:
        names = [name.partition("/")[2].partition(":")[0] for name in pictures(robot)]
        shown += sum(name in kinds for name in names) - robot.has("chest")
        if not robot.has("next"):
            break
        robot.press("next")
    assert shown == min(earned, IN_A_QUARTER * len(QUARTERS))
    assert (f"Little presents: {earned}" in robot.labels()) == bool(earned)


def test_no_keepsake_hides_another():
    area = pygame.FRect(0, 0, 1040, 700)
    places = [pygame.Vector2(place_of(number, area)) for number in range(IN_A_QUARTER)]
    assert min(one.distance_to(other) for one, other in combinations(places, 2)) > 40
    assert all(map(area.collidepoint, places))


def test_an_animal_asks_for_an_errand_in_the_village_and_is_glad_of_it(robot):
    robot.app.go.village()
    robot.wait()
    assert not robot.has("errand")
    win(robot, STOPS[7], STOPS[:8], ["apple-tree", "well"])
    for animal in ("beginner", "easy", "beginner"):
        robot.app.go_home()
        robot.app.go.village()
        robot.wait()
        before = village(robot).keepsakes
        assert f"feast/{animal}:alert" in pictures(robot)
        robot.press("errand")
        assert robot.voice.heard[-1] == errand_line(animal)
        follow_the_hand(robot)
        finish_the_round(robot)
        robot.wait(2)
        assert {animal, Keepsake.numbered(before).kind} <= things(robot)
        robot.press("village")
        assert robot.app.scene.village.keepsakes == before + 1
        robot.press("back")
        assert not isinstance(robot.app.scene, VillageScene)


def test_only_animals_that_she_has_met_ask():
    for done in range(7):
        assert (
            errand_giver(Progress(stop.finished() for stop in (*STOPS[:6], *[ERRAND] * done))) == "beginner"
        )


def test_the_one_golden_stone_may_be_the_errand_while_she_stands_at_her_stop(robot):
    win(robot, STOPS[3], STOPS[:4])
    miss_a_round(robot, STOPS[3])
    robot.app.go.learn()
    robot.wait()
    golden = [part.name for part in robot.app.scene.targets if part.name.startswith("stop:") and part.state]
    assert golden == ["stop:errand"]
    assert robot.has(f"stop:{STOPS[3].key}")
    follow_the_hand(robot)
    assert robot.voice.heard[-1] == errand_line("beginner")


def test_a_leap_hands_over_all_that_she_passed_at_once(robot):
    prize = win(robot, STOPS[0], STOPS[:-1])
    show(robot, prize)
    assert isinstance(robot.app.scene, CheerScene)
    assert {*GIFTS} - {STOPS[-1].gift} <= things(robot)
    assert {stop.card_back for stop in STOPS[:-1] if stop.card_back} <= things(robot)
    assert robot.app.settings.card_back == prize.card_backs[-1]


def test_a_round_that_the_hand_played_ends_with_no_parcel_fanfare_or_confetti(robot):
    win(robot, STOPS[2], STOPS[:3])
    robot.app.go.next_stop()
    while isinstance(scene := robot.app.scene, ExerciseScene):
        scene.exercise.is_shown = True
        follow_the_hand(robot)
        robot.settle()
        robot.wait(1)
    robot.app.pop()
    robot.sounds.heard.clear()
    robot.app.push(cheer := CheerScene(robot.app, scene.prize))
    assert not {"parcel", "plate"} & things(robot)
    assert not robot.sounds.heard
    assert not cheer.update(0.1)


def test_a_task_shows_no_gift(robot):
    profiles = robot.app.store.profiles
    profiles.choose(profiles.create("Ana", "cat").id)
    profiles.set_tasks(profiles.current.id, (SetTask("a1", TO_FIVE.key, 2, 0),))
    robot.app.go.next_stop()
    finish_the_round(robot)
    robot.wait(2)
    assert "homework" in things(robot)
    assert not {"parcel", *GIFTS} & things(robot)


@pytest.mark.parametrize("is_still", [False, True])
def test_the_foxs_game_ends_in_a_feast_that_the_village_keeps(robot, is_still):
    robot.app.change_settings(reduced_motion=is_still)
    win(robot, BEFORE_THE_FEAST[-1], BEFORE_THE_FEAST)
    robot.app.go.village("rainbow")
    robot.wait()
    assert not robot.has("feast")
    show(robot, win(robot, FEAST, [FEAST]))
    assert {"owl", "child", "night", *LEVELS} <= things(robot)
    assert "parcel" not in things(robot)
    assert robot.app.scene.update(0.1) != is_still
    robot.wait(20)
    assert not robot.app.scene.update(0.1)
    robot.press("next", "feast")
    assert isinstance(robot.app.scene, FeastScene)
    assert "cards" not in robot.voice.heard[-1].text
    robot.press("next")
    assert isinstance(prize_scene(robot.app, win(robot, FEAST, [FEAST])), CheerScene)


def test_the_last_stop_brings_a_feast_with_its_own_gift_and_cards(robot):
    last = STOPS[-1]
    win(robot, STOPS[-2], STOPS[:-1])
    show(robot, win(robot, last, [last]))
    assert isinstance(robot.app.scene, FeastScene)
    assert {last.gift, last.card_back} <= things(robot)
    assert GIFTS[last.gift] in robot.voice.heard[-1].text


@pytest.mark.parametrize("index", range(1, len(STRETCHES)))
def test_each_stretch_has_its_own_land_welcome_and_tab(robot, index):
    _host, stops, land = STRETCHES[index]
    win(robot, STOPS[0], STOPS[: STOPS.index(stops[0])])
    robot.app.go.learn()
    robot.wait()
    assert f"horizon-{land}" in things(robot)
    robot.press("host")
    assert robot.voice.heard[-1].text == INTRODUCTIONS[land]
    tabs = {part.label for part in robot.app.scene.targets if part.name.startswith("stretch:")}
    assert len(tabs) == len(STRETCHES)
    show(robot, win(robot, stops[0], stops[:1]))
    assert {f"horizon-{land}", stops[0].gift} <= things(robot)


def test_an_animal_who_hosts_twice_asks_no_more_errands_than_the_others():
    paths = ((*STOPS, *[ERRAND] * done) for done in range(2 * len(LEVELS)))
    givers = [errand_giver(Progress(stop.finished() for stop in path)) for path in paths]
    assert givers == [*LEVELS, *LEVELS]
