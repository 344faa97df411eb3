import pygame
import pytest

from tabinet.rules.cards import HIGHEST_NUMBER, NumberCard
from tabinet.ui.art import svg
from tabinet.ui.art.cards import DeckStyle, card_face
from tabinet.ui.art.quantity import ONES_COLOUR, TENS_COLOUR, quantity
from tests.ui.test_art import all_differ, blots, contrast, pixels

NUMBERS = range(1, HIGHEST_NUMBER + 1)


def face(number, width=200, letter="a", **style):
    return card_face(NumberCard(number, letter), width, DeckStyle(**style))


@pytest.mark.parametrize("width", [28, 121])
def test_every_number_has_its_own_face(width):
    faces = [face(number, width) for number in NUMBERS]
    assert {drawn.size for drawn in faces} == {(width, round(width * 1.4))}
    assert all_differ(faces)


def test_neither_its_letter_nor_the_decks_style_shows_on_a_number_card():
    assert pixels(face(12)) == pixels(face(12, letter="w", large=True, four_colour=True, queen="D"))


def test_a_card_shows_its_tens_and_its_ones():
    for number in NUMBERS:
        drawn, area = face(number, 400), (0, 268 if number < 10 else 240, 400, 220 if number < 10 else 248)
        shown = blots(drawn, TENS_COLOUR, area, 300), blots(drawn, ONES_COLOUR, area, 40)
        assert shown == divmod(number, 10)


def test_a_plaque_holds_ten_flowers():
    drawn = quantity(10, (300, 200))
    assert blots(drawn, svg.GOLD, drawn.get_rect(), 20) == 10


@pytest.mark.parametrize("size", [(22, 15), (76, 50), (113, 74)])
def test_a_quantity_keeps_within_its_room(size):
    room = pygame.Rect((0, 0), size)
    assert all(room.contains(quantity(number, size).get_rect()) for number in NUMBERS)


def test_the_digits_are_tall_and_dark_and_in_the_upper_half():
    assert min(contrast(colour, svg.CREAM) for colour in (TENS_COLOUR, ONES_COLOUR)) >= 4.5
    for number in range(1, 100):
        ink = pygame.mask.from_threshold(face(number).subsurface(0, 0, 200, 118), ONES_COLOUR, (12, 12, 12))
        assert max(patch.height for patch in ink.get_bounding_rects()) >= 90


def test_six_and_nine_are_underlined():
    marks = {number: blots(face(number, 400), ONES_COLOUR, (0, 0, 400, 268), 200) for number in (5, 6, 8, 9)}
    assert marks == {5: 1, 6: 2, 8: 1, 9: 2}


@pytest.mark.parametrize("width", [1, 3, 9])
def test_a_window_dragged_tiny_can_still_draw_them(width):
    assert {face(number, width).width for number in (1, 9, 42, 100)} == {width}
