"""No card is played that the player did not ask for.

What she asks for is decided here, before her hands move: a card to aim at, a free place, or only haste.
"""

import random
from dataclasses import replace

import pygame
import pytest

from build_scripts.gallery.tours.table import DUEL, FAMILY, in_progress
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import PACK, Card, Move, Rules
from tabinet.rules.positions import position
from tabinet.rules.sums import best_capture
from tabinet.ui.table.guide import CARD
from tests.positions import cards
from tests.ui.test_gestures import played, sit
from tests.ui.test_real_hands import choose_while_the_computer_plays

ENTER, SPACE = pygame.K_RETURN, pygame.K_SPACE


def moves(robot):
    return [str(move) for move in robot.game.sitting.game.moves]


def inside(box, chance):
    return chance.uniform(box.left + 2, box.right - 2), chance.uniform(box.top + 2, box.bottom - 2)


def box_of(robot, card):
    return robot.table.board.sprites.by_piece[card].goal.box


def random_table(robot, chance, count, players=DUEL):
    pack = chance.sample(PACK, len(PACK))
    hands = [cards(pack[6 * seat : 6 * seat + 6]) for seat in range(len(players))]
    table = cards(pack[6 * len(players) :][:count])
    robot.sit(in_progress(position(*hands, table=table), players))


# Hurrying.


@pytest.mark.parametrize("apart", [0, 50, 300])
def test_hurrying_on_two_spots_of_the_felt_lays_nothing_down(robot, apart):
    table = choose_while_the_computer_plays(robot)
    x, y = table.layout.felt.move(20, -20).bottomleft
    for count in range(30):
        robot.click((x + apart * (count % 2), y))
        robot.wait(0.25)
    assert (len(moves(robot)), str(table.selection.card), table.awaits_move) == (2, "7H", True)


def test_a_card_that_is_laid_under_a_hurrying_pointer_is_not_taken(robot):
    robot.sit(in_progress(position("3C KD 9H", "KH KS", table="7S 2D")))
    robot.make(Move.parse("3C"))
    spot = robot.table.board.grid.free_near(robot.table.layout.table.center)
    robot.wait()
    robot.pick("KD")
    for _click in range(20):
        robot.click(spot)
        robot.wait(0.25)
    (_own, laid) = robot.game.sitting.game.moves
    assert (laid.card.rank, robot.table.board.grid.centres[laid.card]) == ("K", spot)


def test_enter_that_has_hurried_plays_no_card_however_slowly_it_goes_on(robot):
    table = sit(robot, "3C 7H 8H", "QS 2D")
    robot.make(Move.parse("3C"))
    robot.key(pygame.K_7)
    for _press in range(5):
        robot.key(ENTER)
        robot.wait(2)
    assert (len(moves(robot)), str(table.selection.card)) == (2, "7H")
    robot.key(pygame.K_7)
    robot.key(ENTER)
    assert moves(robot)[2] == "7H"


@pytest.mark.parametrize("seed", range(4))
def test_random_hurrying_plays_and_undoes_nothing(robot, seed):
    chance = random.Random(seed)
    robot.app.change_settings(table="learner" if seed == 3 else "plain", quick_capture=seed == 1)
    for _round in range(8):
        players = chance.choice([DUEL[:1] + (Player(level="easy"),) * others for others in (1, 2)])
        random_table(robot, chance, chance.choice([2, 4, 7, 15, 29]), players)
        table, sitting = robot.table, robot.game.sitting
        boxes = {card.value: box_of(robot, card) for card in table.board.sight.table}
        first, *_rest, ahead = sorted(table.board.sight.hand(0), key=lambda card: card.value in boxes)
        robot.game.on_move(Move(first), table._picking.effort)
        robot.frame()
        robot.click(robot.at(ahead))
        felt = table.layout.felt
        around = pygame.FRect(inside(felt, chance), (80, 80)).clamp(felt)
        area = chance.choice(
            [felt, around, boxes.get(ahead.value, felt), table.layout.corner.inflate(-90, -50)]
        )
        ways = chance.choice([[None], [None], [None], [SPACE], [ENTER], [SPACE, ENTER], [None, SPACE, ENTER]])
        taps = ways + chance.choices(ways, k=25)
        for count, key in enumerate(taps, 1):
            robot.key(key) if key else robot.click(inside(area, chance))
            if count >= len(ways):
                robot.wait(chance.choice([0.05, 0.2, 0.3, 0.5, 0.9]))
        assert (sitting.game.moves[:: len(players)], table.awaits_move) == ((Move(first),), True)
        assert not sitting.can_redo


# Double presses.


@pytest.mark.parametrize("gap", [0.05, 0.45])
@pytest.mark.parametrize("key", [None, ENTER, SPACE])
@pytest.mark.parametrize("offer", [False, True])
def test_a_double_press_at_the_curtain_only_lifts_it(robot, key, gap, offer):
    robot.sit(Sitting.start(FAMILY[:2], Rules(offer=offer), number=2))
    spot = robot.part("lift").box.center
    for _press in range(3):
        robot.key(key) if key else robot.click(spot)
        robot.wait(gap)
    assert not robot.game.deal.is_curtained
    assert (moves(robot), bool(robot.table.selection)) == ([], False)


def test_a_double_click_does_not_pass_the_warning_against_laying_down(robot):
    robot.app.change_settings(table="learner", nudge=True)
    sit(robot, "7H 8S", "7S KD")
    robot.pick("8S")
    spot = robot.part("lay_down").box.center
    for _click in range(2):
        robot.click(spot)
        robot.wait(0.2)
    assert (played(robot), robot.table.note) == ([], "You can take something. Look again!")


def test_a_doubled_enter_that_closes_the_menu_lays_nothing_down(robot):
    sit(robot, "7H 8S", "QS KD")
    robot.key(pygame.K_7)
    robot.press("menu")
    for _press in range(2):
        robot.key(ENTER)
        robot.wait(0.2)
    assert played(robot) == []


# Drags.


@pytest.mark.parametrize("seed", range(4))
def test_random_drags_with_any_grip_play_only_what_they_aim_at(robot, seed):
    chance, offered = random.Random(seed), []
    robot.app.change_settings(table="learner" if seed == 3 else "plain", quick_capture=seed == 1)
    for count in (1, 4, 7, 9, 16, 23, 30):
        random_table(robot, chance, count)
        table = robot.table
        robot.game.on_move = lambda move, _effort: offered.append(move)
        for _drag in range(8):
            card = chance.choice(table.board.sight.hand(0))
            lying = table.board.sight.table
            aim = chance.choice([other for other in lying if other.value == card.value] or lying)
            grip = inside(box_of(robot, card).inflate(-16, -8), chance)
            if means_to_lay_down := chance.random() < 0.25:
                robot.carry(grip, end := chance.choice(table.board.grid.free), steps=2)
                robot.wait(1)
            else:
                robot.carry(grip, end := inside(box_of(robot, aim), chance), steps=2)
            robot.up(end)
            if means_to_lay_down:
                assert offered == [Move(card)]
            elif offered:
                assert (offered[0].card, aim in offered[0].taken) == (card, True)
            else:
                assert (table.selection.card, table.selection.picks) == (card, (aim,))
            offered.clear()
            robot.down(end, pygame.BUTTON_RIGHT)
            robot.wait()


def test_a_card_is_not_laid_down_before_its_place_has_shown(robot):
    table = sit(robot, "3C 7H", "9S KD")
    robot.down(robot.at("3C"))
    robot.up(robot.clear_felt())
    assert (played(robot), str(table.selection.card)) == ([], "3C")


def test_a_card_whose_target_was_just_taken_is_not_laid_in_its_place(robot):
    robot.sit(in_progress(position("3C 7H 9H", "7C 2S", table="7S KD")))
    robot.make(Move.parse("3C"))
    robot.wait()
    robot.carry(robot.at("7H"), spot := robot.at("7S"), steps=1)
    robot.wait_until(lambda: robot.table.awaits_move)
    robot.wait(0.2)
    robot.up(spot)
    assert moves(robot) == ["3C", "7C x 7S"]


@pytest.mark.parametrize("keeps_moving", [False, True])
def test_the_table_does_not_rearrange_under_a_carried_card(robot, keeps_moving):
    robot.sit(in_progress(position("QC KH", "2H 3H", table="KS JD QD 10D")))
    table, king = robot.table, Card.parse("KS")
    robot.make(Move.parse("QC"))
    x, y = place = robot.at("KS")
    robot.carry(robot.at("KH"), place, steps=1)
    for frame in range(60):
        robot.move((x + 20 * (frame % 2) * keeps_moving, y))
        robot.frame()
        assert not table.gestures.drag or table.board.grid.centres[king] == place
    assert bool(table.gestures.drag) == keeps_moving
    robot.up(place)
    robot.settle()
    assert (len(moves(robot)), str(table.selection.card)) == (2, "KH")
    assert table.board.grid.centres[king] != place


# Taking a pick back.


def toggle_by(robot, way, card):
    if way is None:
        robot.click(
            box_of(robot, Card.parse(str(card))).move(14, 14).topleft
        )  # The played card may cover the rest.
    else:
        robot.walk_to(f"{CARD}{card}")
        robot.key(way)
    robot.wait(1)


@pytest.mark.parametrize("way", [None, SPACE, ENTER])
@pytest.mark.parametrize(("first", "second"), [("2S", "6D"), ("6D", "2S")])
def test_taking_back_a_wrong_pick_plays_no_card(robot, way, first, second):
    table = sit(robot, "6C 3C", "6D 2S QS")
    for card in (first, second, "6C"):
        toggle_by(robot, way, card)
    toggle_by(robot, way, "2S")
    robot.click(robot.clear_felt())
    robot.wait(1)
    assert (played(robot), cards(table.selection.picks)) == ([], "6D")
    robot.press("take")
    assert played(robot) == ["6C x 6D"]


@pytest.mark.parametrize("way", [None, SPACE, ENTER, pygame.K_BACKSPACE])
def test_random_unpicking_plays_no_card(robot, way):
    chance, offered, left_whole = random.Random(way or 0), [], 0
    for _round in range(5):
        random_table(robot, chance, chance.choice([3, 5]))
        table, lying = robot.table, robot.table.board.sight.table
        robot.game.on_move = lambda move, _effort: offered.append(move)
        card = max(table.board.sight.hand(0), key=lambda each: table.selection.choose(each).can_take)
        right = best_capture(card, lying, Rules())
        wrong = [each for each in lying if each not in right]
        table.select(replace(table.selection, card=card, picks=(*right, *wrong)))
        robot.wait(1)
        for pick in [*chance.sample(wrong, len(wrong)), *right[1:]]:
            count = len(table.selection.picks)
            if way == pygame.K_BACKSPACE:
                robot.key(way)
            elif way != ENTER or pick in wrong:
                toggle_by(robot, way, pick)
            else:
                continue
            assert (offered, len(table.selection.picks)) == ([], count - 1)
            left_whole += table.selection.plays_itself(lying)
    assert left_whole >= 2
