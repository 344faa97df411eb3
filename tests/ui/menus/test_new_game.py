from build_scripts.gallery.audit import faults
from tabinet.learning.journey import STRETCHES
from tabinet.opponents import choose_move
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move, Rules
from tests.ui.games.support import deal, says

BEAR = Player(level="easy")
DAN = Player("Dan", picture="cat")


def seat_visitor(robot, place, name):
    robot.press(f"seat:{place}", "plus")
    robot.type(name)
    robot.press("visiting")


def started(robot):
    robot.press("start")
    return robot.app.scene.sitting


def test_seats_are_filled_and_emptied_by_picture(robot):
    robot.press("cards", "seat:1", "player:master")
    seat_visitor(robot, 3, "Dan")
    assert started(robot).players == (Player(), Player(level="master"), BEAR, DAN)
    robot.app.go.new_game()
    robot.wait()
    robot.press("seat:1", "cancel", "house_rules", "highest:10", "back")
    assert says(robot, "Up to 10")
    sitting = started(robot)
    assert (sitting.players, sitting.game.rules.highest) == ((Player(), BEAR, DAN), 10)


def test_a_long_name_keeps_its_profile_and_follows_a_renaming(robot):
    profiles = robot.app.store.profiles
    granny, child = profiles.create("Bunica Ștefania de la Câmpulung"), profiles.create("Ana")
    robot.press("cards", "seat:2", f"player:{granny.id}")
    assert started(robot).players == (Player("Ana", profile=child.id), Player(granny.name, profile=granny.id))
    profiles.delete(granny.id)
    robot.app.go.new_game()
    assert robot.app.scene.lineup.players == (Player("Ana", profile=child.id), BEAR)


def test_a_visitor_stays_at_his_table_and_never_sits_twice(robot):
    robot.press("cards")
    seat_visitor(robot, 2, "Dan")
    started(robot)
    robot.app.go.new_game()
    robot.wait()
    robot.press("seat:0", "player:Dan")
    assert robot.app.scene.lineup.players == (DAN, Player())


def test_someone_else_gets_a_name_and_then_takes_the_seat(robot):
    ana = robot.app.store.profiles.create("Ana")
    robot.press("cards", "seat:1", "plus")
    robot.type("Ion")
    robot.press("adult")
    assert [player.name for player in started(robot).players] == ["Ana", "Ion", ""]
    assert robot.app.store.profile == ana


def test_a_whole_class_can_be_paged_through(robot):
    pupils = [robot.app.store.profiles.create(f"Elev {number}") for number in range(30)]
    robot.press("cards", "seat:2", "page:next")
    assert not robot.has(f"player:{pupils[-2].id}")
    for _turn in range(5):
        robot.wheel(1)
    assert faults(robot.app) == []
    robot.press(f"player:{pupils[-2].id}")
    assert started(robot).players[1].profile == pupils[-2].id


def test_a_match_to_another_target(robot):
    robot.press("cards")
    assert not robot.has("target:+1")
    robot.press("match:True", "target:-10", "target:+1", "match:False", "match:True")
    assert robot.app.settings.target == 92
    robot.press(*["target:-10"] * 11)
    assert robot.app.settings.target == 1
    robot.press("match:False")
    assert started(robot).target is None


def test_open_hands_and_a_head_start_are_recorded(robot):
    robot.press("cards")
    assert not robot.has("open_hands")
    seat_visitor(robot, 2, "Dan")
    robot.press("open_hands", "head_start", "less:0", *["more:1"] * 4, "less:1", "done")
    started(robot)
    stored = robot.app.store.unfinished()
    assert (stored.open_hands, stored.head_start) == (True, (0, 3))


def test_home_plays_one_deal_with_the_last_opponent_even_if_a_match_is_remembered(robot):
    robot.app.change_settings(target=101, level="hard")
    robot.app.go_home()
    robot.wait()
    assert says(robot, "One deal with Rooster")
    robot.press("play")
    assert (robot.app.scene.sitting.target, robot.app.scene.sitting.players[1].level) == (None, "hard")


def test_home_and_the_list_show_how_a_match_stands(robot):
    sitting = deal(target=101, head_start=(0, 7))
    sitting.earlier = ((10, 15),)
    own, theirs = sitting.scores
    robot.app.store.save(sitting)
    robot.app.go_home()
    assert says(robot, f"Match to 101: {own + 10} – {theirs + 22}")
    assert robot.app.store.games.unfinished(None)[0].game.totals == (own + 10, theirs + 22)


def test_a_picture_that_this_version_lacks_is_a_plain_face(robot):
    robot.app.store.save(Sitting.start((BEAR, Player(picture="dragon")), Rules()))
    robot.app.go_home()
    assert faults(robot.app) == []


def test_home_gives_a_child_her_own_pack_and_a_head_start_after_losses(robot):
    robot.app.change_settings(table="learner", level="master")
    robot.app.store.add_attempts(None, [STRETCHES[1].stops[0].made_next()])
    for number in range(1, 4):
        lost = Sitting.start(
            (Player(), Player(level="beginner")), Rules(highest=10, offer=False), number=number
        )
        while not (game := lost.game).is_over:
            lost.play(choose_move(game.view(1), "easy", seed=1) if game.turn else Move(game.hands[0][0]))
        robot.app.store.save(lost)
    robot.app.go_home()
    robot.wait()
    assert robot.part("play").label == "Play: One deal with Little Goat, cards to 10"
    robot.press("play")
    assert robot.app.scene.sitting.head_start[0] > 0
