"""Where things lie at the table, as cards come and go and in windows of any shape."""

import pygame
import pytest

from build_scripts.gallery.tours.table import CROWD, FAMILY, in_progress
from tabinet.play.sitting import Sitting
from tabinet.rules import PACK, Move, Rules
from tabinet.rules.positions import position
from tabinet.ui.render import typesetting
from tabinet.ui.table.grid import Grid
from tabinet.ui.table.sprites import Back

SIZES = [(800, 600), (1024, 600), (1280, 720), (2560, 1080)]
ZONE = pygame.FRect(226, 154, 828, 304)


def grid_of(count, zone=ZONE):
    grid = Grid()
    for size in range(1, count + 1):
        grid.arrange(PACK[:size], zone)
    return grid


@pytest.mark.parametrize("width", [777, 828])
def test_a_row_stays_a_row_when_the_cards_shrink(width):
    zone = pygame.FRect(226, 154, width, 304)
    grid = grid_of(5, zone)
    row, size = sorted(grid.centres, key=grid.centres.get), grid.width
    grid.arrange(PACK[:6], zone)
    assert grid.width < size
    assert sorted(row, key=grid.centres.get) == row
    assert len({grid.centres[card][1] for card in row}) == 1


def test_cards_do_not_grow_just_to_shrink_again():
    grid = grid_of(6)
    size = grid.width
    for table in (PACK[:4], PACK[:5]):
        grid.arrange(table, ZONE)
    assert grid.width == size
    for table in (PACK[:1], PACK[:2]):
        grid.arrange(table, ZONE)
    assert grid.width > size


@pytest.mark.parametrize("table", ["9S KD 4D 2S", "4D 9S"])
def test_an_undo_puts_the_cards_back_in_their_places(robot, table):
    robot.sit(in_progress(position("3C QH 5C", "6H 8S 10C", table=table)))
    before = dict(robot.table.board.grid.centres)
    robot.make(Move.parse("QH x 9S 4D"))
    robot.settle()
    robot.press("undo")
    assert robot.table.board.grid.centres == before


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("people", [2, 3, 4])
def test_no_open_hand_reaches_the_felt(robot, size, people):
    robot.app.resize(pygame.Surface(size))
    robot.sit(Sitting.start(FAMILY[:people], Rules(offer=False), number=1, open_hands=True))
    board = robot.table.board
    hands = [board.pose_of(card).box for hand in board.sight.hands for card in hand]
    assert board.layout.felt.collidelist(hands) < 0


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("people", "open_hands"), [(2, True), (2, False), (4, True)])
def test_no_round_button_covers_a_hand_or_a_last_move(robot, size, people, open_hands):
    robot.app.change_settings(table="learner")
    robot.app.resize(pygame.Surface(size))
    robot.sit(Sitting.start(FAMILY[:people], Rules(offer=False), number=1, open_hands=open_hands))
    board = robot.table.board
    taken = [pose.box for pose in board.resting.values()] + [place.last_move for place in board.layout.places]
    assert [index for index in range(5) if board.layout.button(index).collidelist(taken) >= 0] == []


def test_the_table_gives_up_room_only_for_hands_that_are_open(robot):
    widths = []
    for players in (CROWD, (FAMILY[0], CROWD[1], FAMILY[1], CROWD[2])):
        robot.sit(Sitting.start(players, Rules(), number=1, open_hands=True))
        widths.append(robot.table.layout.table.w)
    assert widths[0] == widths[1]


@pytest.mark.parametrize("seats", [3, 4])
def test_no_hand_covers_the_line_under_the_scoreboard(robot, seats):
    robot.sit(Sitting.start(CROWD[:seats], Rules(teams=False, offer=False), number=1, target=101))
    board = robot.table.board
    fan = [board.resting[Back(seats - 1, place)].box for place in range(6)]
    assert min(box.top for box in fan) >= board.layout.scoreboard.bottom + 27


@pytest.mark.parametrize("size", SIZES[:2])
def test_a_long_note_has_large_letters_too(robot, size, monkeypatch):
    note, fit, sizes = (
        "Lay down the ten, and take it next time with the ten of diamonds. " * 2,
        typesetting.fit,
        [],
    )

    def watched(text, *box):
        fitted = fit(text, *box)
        sizes.extend([fitted.size] * (text == note))
        return fitted

    monkeypatch.setattr(typesetting, "fit", watched)
    robot.app.resize(pygame.Surface(size, depth=32))
    for large in (False, True):
        robot.app.change_settings(large_cards=large)
        robot.sit(in_progress(position("3C", "6H", table="9S")))
        robot.table.tell(note)
        robot.app.update(0)
        robot.app.draw()
    assert sizes[-1] >= 1.12 * sizes[0]
