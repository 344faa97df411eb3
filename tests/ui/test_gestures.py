import pygame
import pytest
from pygame.event import Event

from build_scripts.gallery.tours.table import fifty_cards, in_progress
from tabinet.rules.positions import position
from tests.positions import cards


@pytest.fixture
def table(robot):
    robot.sit(in_progress(position("QH 8S 3C", "4H 4S 4C", table="AS 2C JD 5C 6C")))
    return robot.table


def played(table):
    return [str(move) for move in table.sitting.game.moves[:1]]


def felt(table):
    return table.board.layout.felt.centerx, table.board.layout.felt.bottom - 6


def test_a_drop_on_a_table_card_chooses_and_picks(robot, table):
    robot.drag(robot.at("QH"), robot.at("5C"))
    assert (str(table.board.choice.card), cards(table.board.choice.picks), played(table)) == ("QH", "5C", [])


def test_a_capture_plays_itself_only_when_no_larger_one_contains_it(robot, table):
    robot.pick("QH AS 2C")
    assert played(table) == []
    robot.pick("JD 5C 6C")
    assert played(table) == ["QH x 2C 5C 6C AS JD"]


def test_the_take_button_takes_the_finished_groups(robot, table):
    robot.pick("AS 2C 5C QH")
    robot.press("take")
    assert played(table) == ["QH x 2C AS"]


def test_a_sweep_only_adds_and_plays_on_release(robot, table):
    robot.pick("QH JD")
    ends = robot.at("AS"), robot.at("6C")
    robot.carry(*ends, steps=1)
    robot.move(ends[0])
    assert (len(table.board.choice.picks), played(table)) == (5, [])
    robot.up(ends[0])
    assert played(table) == ["QH x 2C 5C 6C AS JD"]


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
    assert played(table) == []
    robot.key(pygame.K_RETURN)
    assert played(table) == ["3C x 2C AS"]


def test_quick_capture_previews_and_plays_the_best_capture(robot, table):
    robot.app.change_settings(quick_capture=True)
    robot.carry(robot.at("QH"), end := robot.at("5C"))
    assert len(table.board.choice.picks) == 5
    robot.up(end)
    assert played(table) == ["QH x 2C 5C 6C AS JD"]
    assert robot.app.store.attempts(None) == ()


@pytest.mark.parametrize("place", [felt, lambda table: table.board.layout.slot.center])
def test_a_drop_on_the_felt_or_the_slot_lays_down(robot, table, place):
    robot.drag(robot.at("8S"), place(table))
    assert played(table) == ["8S"]


def test_a_near_miss_lays_nothing_down(robot, table):
    x, y = robot.at("5C")
    robot.drag(robot.at("8S"), (x, y + table.board.grid.width * 0.9))
    assert (str(table.board.choice.card), table.board.choice.picks, played(table)) == ("8S", (), [])


def test_a_drop_on_the_felt_with_cards_picked_lays_nothing_down(robot, table):
    robot.pick("5C")
    robot.drag(robot.at("8S"), felt(table))
    assert played(table) == []


def test_a_slip_or_a_double_click_lays_nothing_down(robot, table):
    x, y = robot.at("8S")
    robot.drag((x, y), (x + 10, y - 25))
    robot.click((x, y))
    x, y = robot.at("8S")
    robot.drag((x, y), (x + 10, y - 90))
    assert (str(table.board.choice.card), played(table)) == ("8S", [])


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
    assert (robot.at("QH"), robot.app.scene) == (home, table)


def test_losing_the_focus_ends_a_drag(robot, table):
    home = robot.at("8S")
    robot.carry(home, felt(table))
    robot.app.handle(Event(pygame.WINDOWFOCUSLOST))
    robot.up(felt(table))
    assert (robot.at("8S"), played(table)) == (home, [])


def test_the_keys_alone_make_a_capture(robot, table):
    for name in ("card:3C", "card:AS", "card:2C"):
        robot.walk_to(name)
        robot.key(pygame.K_SPACE)
    assert played(table) == ["3C x 2C AS"]


def test_enter_with_nothing_picked_lays_down(robot, table):
    robot.walk_to("card:8S")
    robot.key(pygame.K_SPACE)
    robot.key(pygame.K_RETURN)
    assert played(table) == ["8S"]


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
