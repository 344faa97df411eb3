import pygame
import pytest
from pygame.event import Event

from build_scripts.gallery.tours.table import fifty_cards, in_progress
from tabinet.rules import Card, Move
from tabinet.rules.positions import position
from tests.positions import cards


@pytest.fixture
def table(robot):
    return sit(robot, "QH 8S 3C", "AS 2C JD 5C 6C")


def sit(robot, hand, table):
    robot.sit(in_progress(position(hand, "KH KS KC", table=table)))
    return robot.table


def played(robot):
    return [str(move) for move in robot.game.sitting.game.moves[:1]]


def test_a_drop_on_a_table_card_chooses_and_picks(robot, table):
    robot.drag(robot.at("QH"), robot.at("5C"))
    assert (str(table.board.choice.card), cards(table.board.choice.picks), played(robot)) == ("QH", "5C", [])


def test_a_capture_plays_itself_only_when_no_larger_one_contains_it(robot, table):
    robot.pick("QH AS 2C")
    assert played(robot) == []
    robot.pick("JD 5C 6C")
    assert played(robot) == ["QH x 2C 5C 6C AS JD"]


def test_the_take_button_takes_the_finished_groups(robot, table):
    robot.pick("AS 2C 5C QH")
    robot.press("take")
    assert played(robot) == ["QH x 2C AS"]


def test_a_sweep_only_adds_and_plays_on_release(robot, table):
    robot.pick("QH JD")
    ends = robot.at("AS"), robot.at("6C")
    robot.carry(*ends, steps=1)
    robot.move(ends[0])
    assert (len(table.board.choice.picks), played(robot)) == (5, [])
    robot.up(ends[0])
    assert played(robot) == ["QH x 2C 5C 6C AS JD"]


def test_a_swept_card_rises_before_the_release(robot, table):
    robot.pick("QH")
    start, end = robot.at("AS"), robot.at("6C")
    robot.carry(start, end, steps=1)
    robot.wait()
    assert robot.at("6C")[1] < end[1]


def test_a_second_click_unpicks(robot, table):
    robot.pick("5C 6C 5C")
    assert cards(table.board.choice.picks) == "6C"


def test_always_confirm_waits_for_the_button(robot, table):
    robot.app.change_settings(always_confirm=True)
    robot.pick("3C AS 2C")
    assert played(robot) == []
    robot.key(pygame.K_RETURN)
    assert played(robot) == ["3C x 2C AS"]


def test_quick_capture_previews_and_plays_the_best_capture(robot, table):
    robot.app.change_settings(quick_capture=True)
    robot.carry(robot.at("QH"), end := robot.at("5C"))
    assert len(table.board.selection.picks) == 5
    robot.up(end)
    assert played(robot) == ["QH x 2C 5C 6C AS JD"]
    assert robot.app.store.attempts(None) == ()


def test_a_drop_on_clear_felt_shows_its_place_and_lays_down_there(robot):
    table = sit(robot, "QH 8S", "5C 3D")
    robot.carry(robot.at("8S"), felt := robot.clear_felt())
    assert table.gestures.landing == felt
    robot.up(felt)
    assert (played(robot), robot.at("8S")) == (["8S"], felt)


@pytest.mark.parametrize("kind", ["plain", "learner"])
def test_the_slot_shows_while_a_card_is_chosen_and_lays_it_down(robot, kind):
    robot.app.change_settings(table=kind)
    table = sit(robot, "QH 8S", "5C")
    assert not robot.has("lay_down")
    robot.carry(robot.at("8S"), table.layout.corner.center)
    assert robot.has("lay_down")
    robot.up(table.layout.corner.center)
    assert played(robot) == ["8S"]


def test_a_click_on_clear_felt_only_shows_how_to_lay_the_chosen_card_down(robot):
    sit(robot, "QH 8S", "5C 6C")
    robot.pick("8S")
    robot.click(robot.clear_felt())
    assert played(robot) == []
    assert robot.part("lay_down").box.collidepoint(robot.game.guide.shown.start)
    robot.press("lay_down")
    assert played(robot) == ["8S"]


def test_resting_on_cards_makes_a_whole_capture_in_one_drag(robot):
    sit(robot, "QH 8S", "9S KD 2C 4D")
    robot.carry(robot.at("QH"), robot.at("9S"))
    robot.wait(0.5)
    for card in ("KD", "2C", "4D"):
        robot.move(robot.at(card))
        robot.frame()
    assert played(robot) == []
    robot.up(robot.at("4D"))
    assert played(robot) == ["QH x 4D 9S"]


@pytest.mark.parametrize("count", [1, 4, 5, 9, 20, 50])
@pytest.mark.parametrize("kind", ["plain", "learner"])
def test_a_played_card_lies_by_its_target_and_hides_no_value(robot, count, kind):
    robot.app.change_settings(table=kind, always_confirm=True)
    table = sit(robot, "KD", cards(fifty_cards().table[:count]).replace("KD", "QS"))
    grid = table.board.grid
    for target in table.board.sight.table[:: 1 + count // 8]:
        robot.drag(robot.at("KD"), robot.at(target), steps=2)
        pose = table.board.pose_of(Card.parse("KD"))
        values = [pygame.FRect(box.topleft, (box.w, box.h / 2)) for box in map(grid.box_of, grid.centres)]
        assert table.selection.picks == (target,)
        assert pose.box.collidelist(values) < 0
        assert count > 5 or pose.box.colliderect(grid.box_of(target))
        robot.press("cancel")


def test_the_cards_overlap_decides_its_target_and_shows_before_the_release(robot):
    table = sit(robot, "7H 8S", "7S KD")
    target = table.board.grid.box_of(Card.parse("7S"))
    end = target.centerx, target.bottom - target.h / 4 + table.board.played_width * 0.7
    robot.carry(robot.at("7H"), end, steps=1)
    assert not target.collidepoint(end)
    assert cards(table.board.selection.picks) == "7S"
    robot.up(end)
    assert played(robot) == ["7H x 7S"]


@pytest.mark.parametrize("share", [0.3, 0.5, 0.7, 0.85, 1])
@pytest.mark.parametrize("between", ["", "KD"])
def test_a_release_on_the_way_between_two_matches_lays_nothing_down(robot, share, between):
    table = sit(robot, "7H KS", f"7S {between} 7D")
    if between:  # It leaves a gap.
        robot.pick("KS KD")
        robot.settle()
    made, (x, y) = robot.game.sitting.cursor, robot.at("7H")
    goal = (robot.at("7S")[0] + robot.at("7D")[0]) / 2, robot.at("7S")[1]
    robot.drag((x, y), (x + (goal[0] - x) * share, y + (goal[1] - y) * share), steps=2)
    assert robot.game.sitting.cursor == made
    assert not table.gestures.is_active


def test_a_drop_that_falls_short_of_the_table_returns_home(robot, table):
    x, y = home = robot.at("8S")
    robot.drag(home, (x, y - 70))
    assert (robot.at("8S"), bool(table.selection), played(robot)) == (home, False, [])


def test_a_near_miss_lays_nothing_down(robot, table):
    x, y = robot.at("AS")
    robot.drag(
        robot.at("8S"), (x + table.board.grid.width * (1.05 if robot.clear_felt()[0] > x else -1.05), y)
    )
    assert (str(table.selection.card), played(robot)) == ("8S", [])


def test_a_drop_on_the_felt_with_cards_picked_lays_nothing_down(robot, table):
    robot.pick("5C")
    robot.drag(robot.at("8S"), robot.clear_felt())
    assert played(robot) == []


def test_a_slip_or_a_double_click_lays_nothing_down(robot, table):
    x, y = robot.at("8S")
    robot.drag((x, y), (x + 10, y - 25))
    robot.click((x, y))
    x, y = robot.at("8S")
    robot.drag((x, y), (x + 10, y - 90))
    assert played(robot) == []


@pytest.mark.parametrize("way", ["home", "right click", "button", "escape"])
def test_each_way_to_cancel(robot, table, way):
    home = robot.at("QH")
    robot.pick("QH 5C")
    {
        "home": lambda: robot.drag(robot.at("QH"), home),
        "right click": lambda: robot.down(home, pygame.BUTTON_RIGHT),
        "button": lambda: robot.press("cancel"),
        "escape": lambda: robot.key(pygame.K_ESCAPE),
    }[way]()
    assert not table.board.choice
    assert (robot.at("QH"), robot.table) == (home, table)


def test_losing_the_focus_ends_a_drag_and_the_next_one_works(robot, table):
    home = robot.at("8S")
    robot.carry(home, robot.clear_felt())
    robot.app.handle(Event(pygame.WINDOWFOCUSLOST))
    assert (robot.at("8S"), played(robot)) == (home, [])
    robot.drag(home, robot.at("5C"))  # The release went to another window.
    assert cards(table.selection.picks) == "5C"


def test_the_keys_alone_make_a_capture(robot, table):
    for name in ("card:3C", "card:AS", "card:2C"):
        robot.walk_to(name)
        robot.key(pygame.K_SPACE)
    assert played(robot) == ["3C x 2C AS"]


def test_enter_with_nothing_picked_lays_down_a_card_that_takes_nothing(robot):
    sit(robot, "QH 8S", "5C 6C")
    robot.walk_to("card:8S")
    robot.key(pygame.K_SPACE)
    robot.key(pygame.K_RETURN)
    assert played(robot) == ["8S"]


def test_enter_on_a_table_card_picks_it(robot):
    table = sit(robot, "7H 8S", "3C 4D")
    robot.key(pygame.K_7)
    robot.walk_to("card:3C")
    robot.key(pygame.K_RETURN)
    robot.key(pygame.K_RETURN)
    assert (cards(table.selection.picks), played(robot)) == ("3C", [])


def test_a_doubled_enter_only_chooses(robot):
    table = sit(robot, "QH 8S", "5C 6C")
    robot.walk_to("card:8S")
    robot.key(pygame.K_RETURN)
    robot.key(pygame.K_RETURN)
    assert (str(table.selection.card), played(robot)) == ("8S", [])


@pytest.mark.parametrize("tap", ["space", "enter", "both", "felt"])
@pytest.mark.parametrize("chooses_ahead", [False, True])
def test_hurrying_the_computer_neither_undoes_nor_lays_down(robot, table, tap, chooses_ahead):
    for key in (pygame.K_8, pygame.K_DOWN, pygame.K_RETURN):
        robot.key(key)
    if chooses_ahead:
        robot.key(pygame.K_q)
    for count in range(30):
        if tap == "felt":
            robot.click(table.layout.felt.move(6, 6).topleft)
        else:
            robot.key(pygame.K_SPACE if tap == "space" or (tap == "both" and count % 2) else pygame.K_RETURN)
        robot.wait(0.2)
    sitting = robot.game.sitting
    assert (len(sitting.game.moves), sitting.helped) == (2, False)


def test_enter_after_a_click_on_undo_does_not_undo_again(robot, table):
    for card in ("8S", "3C"):
        robot.make(Move.parse(card))
        robot.settle()
    robot.press("undo")
    robot.settle()
    robot.key(pygame.K_RETURN)
    for key in (pygame.K_q, pygame.K_DOWN, pygame.K_RETURN):
        robot.key(key)
    assert [str(move) for move in robot.game.sitting.game.moves[::2]] == ["8S", "QH"]


def test_a_card_can_be_lifted_and_chosen_while_others_play(robot, table):
    robot.make(Move.parse("8S"))
    robot.frame()
    robot.carry(robot.at("3C"), robot.at("AS"), steps=1)
    assert table.gestures.drag and not table.awaits_move
    robot.up(robot.at("AS"))
    robot.settle()
    assert (str(table.selection.card), table.selection.picks, len(robot.game.sitting.game.moves)) == (
        "3C",
        (),
        2,
    )


def test_table_cards_keep_their_places(robot, table):
    places = [robot.at(card) for card in ("JD", "6C")]
    robot.pick("3C AS 2C")
    robot.settle()
    assert [robot.at(card) for card in ("JD", "6C")] == places


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (2560, 1080)])
def test_each_of_fifty_cards_can_be_picked(robot, size):
    robot.app.resize(pygame.Surface(size))
    robot.sit(in_progress(fifty_cards()))
    robot.pick(cards(fifty_cards().table))
    assert robot.table.board.choice.picks == fifty_cards().table


def test_the_pointer_is_scaled_on_a_high_density_screen(robot, table):
    x, y = robot.pixel(robot.at("QH"))
    robot.app.pixels_per_point = 2
    robot.app.resize(pygame.Surface((2560, 1440)))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        robot.app.handle(Event(kind, pos=(x, y), button=pygame.BUTTON_LEFT))
    assert str(table.board.choice.card) == "QH"
