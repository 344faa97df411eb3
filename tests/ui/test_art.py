import struct

import pygame
import pytest

from tabinet.opponents import LEVELS
from tabinet.people.portraits import COLOURS
from tabinet.people.portraits import PICTURES as AVATARS
from tabinet.resources import asset
from tabinet.resources.texts import set_language
from tabinet.rules.cards import COWS, PACK, SUITS, Card
from tabinet.rules.house import TABLIC, Rules
from tabinet.ui.art import svg
from tabinet.ui.art.cards import DeckStyle, card_back, card_face
from tabinet.ui.art.cloth import cloth
from tabinet.ui.art.pictures import HAND_TIP, picture, portrait
from tabinet.ui.art.svg import icon

PICTURES = "logo play learn village hand cow coin star star_empty trophy rosette flag_ro flag_en app"
COIN_GOLD = "#FBCF5F"


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def all_differ(surfaces):
    images = [pixels(surface) for surface in surfaces]
    return len(set(images)) == len(images)


def face(name, width=200, **style):
    return card_face(Card.parse(name), width, DeckStyle(**style))


def blots(surface, colour, area, smallest, tolerance=12):
    """How many separate patches of the colour lie in the area."""
    mask = pygame.mask.from_threshold(surface.subsurface(area), colour, (tolerance,) * 3)
    return len(mask.connected_components(smallest))


def contrast(one, other):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in pygame.Color(colour).normalized[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("width", [45, 121])
def test_every_card_has_its_own_face_of_the_same_size(width, large):
    cards = [card_face(card, width, DeckStyle(large=large)) for card in PACK] + [card_back(width)]
    assert {card.size for card in cards} == {(width, round(width * 1.4))}
    assert all_differ(cards)


def test_the_twelve_courts_are_different_drawings():
    assert all_differ(svg.draw("courts", rank + suit, (50, 70)) for rank in "JQK" for suit in SUITS)


@pytest.mark.parametrize("card", [card for card in PACK if 2 <= card.value <= 10], ids=str)
def test_pips_can_be_counted(card):
    area = (0, 348, 400, 148) if card in COWS else (84, 92, 316, 404)
    drawn = face(str(card), 400)
    drawn.fill(svg.CREAM, (0, 0, 140, 104))  # the index
    assert blots(drawn, svg.RED if card.suit in "DH" else svg.INK, area, 500) == card.value


@pytest.mark.parametrize("rules", [Rules(), TABLIC, Rules(highest=5)])
@pytest.mark.parametrize("large", [False, True])
def test_a_card_has_a_coin_for_each_point(rules, large):
    for card in rules.pack:
        drawn = card_face(card, 200, DeckStyle(rules, large=large))
        hem = (6, 234, 52, 40) if large and card.rank in "JQK" else (50, 244, 100, 34)
        assert blots(drawn, COIN_GOLD, hem, 60, tolerance=50) == rules.points(card), card


def test_no_drawing_reaches_an_index_or_a_badge():
    index, suit, badge = (0, 0, 25, 29), (0, 29, 20, 16), (66, 0, 34, 25)
    areas = {("courts", rank + name): [index, suit, badge] for rank in "JQK" for name in SUITS}
    areas |= {("cards", f"ace-{name}"): [index, suit, (35, 0, 65, 25)] for name in SUITS}
    areas |= {("cards", f"cow-{name}"): [(0, 0, 33, 26), suit] for name in "CD"}
    for (sheet, name), kept_clear in areas.items():
        drawing = svg.draw(sheet, name, (100, 140))
        assert not any(drawing.subsurface(area).get_bounding_rect(16) for area in kept_clear), name


@pytest.mark.parametrize("large", [False, True])
def test_a_style_changes_only_the_cards_it_is_about(large):
    def changed(**style):
        plain, styled = DeckStyle(large=large), DeckStyle(large=large, **style)
        return {c for c in PACK if pixels(card_face(c, 50, plain)) != pixels(card_face(c, 50, styled))}

    assert changed(queen="D") == {card for card in PACK if card.rank == "Q"}
    assert changed(four_colour=True) == {card for card in PACK if card.suit in "CD"}
    assert changed(rules=Rules(highest=10)) == {card for card in PACK if card.value < 10} - set(COWS)


@pytest.mark.parametrize(("large", "index"), [(False, (0, 0, 92, 118)), (True, (0, 0, 400, 310))])
def test_a_six_and_a_nine_are_underlined_so_that_they_read_sideways(large, index):
    marks = {rank: blots(face(f"{rank}S", 400, large=large), svg.INK, index, 200) for rank in "5689"}
    assert marks == {"5": 1, "6": 2, "8": 1, "9": 2}


@pytest.mark.parametrize("large", [False, True])
def test_an_ace_says_or_in_the_players_language(large):
    set_language("ro")
    romanian = DeckStyle(large=large)
    set_language("en")
    english = DeckStyle(large=large)
    assert (romanian.word_for_or, english.word_for_or) == ("sau", "or")
    changed = {c for c in PACK if pixels(card_face(c, 50, romanian)) != pixels(card_face(c, 50, english))}
    assert changed == {card for card in PACK if card.is_ace}


@pytest.mark.parametrize("rank", "JQK")
def test_a_large_court_keeps_its_figure_and_has_a_larger_letter(rank):
    usual, large = face(f"{rank}S"), face(f"{rank}S", large=True)
    assert len({tuple(large.get_at((x, y))) for x in range(80, 160) for y in range(130, 220)}) > 200

    def letter_height(drawn, corner):
        ink = pygame.mask.from_threshold(drawn.subsurface(corner), svg.INK, (12, 12, 12))
        return max(patch.height for patch in ink.get_bounding_rects())

    assert letter_height(large, (0, 0, 76, 100)) > 1.5 * letter_height(usual, (0, 0, 50, 60))


def test_a_face_is_the_callers_to_draw_on():
    before = pixels(face("7H"))
    face("7H").fill("black")
    assert pixels(face("7H")) == before


def test_shrinking_leaves_no_dark_fringe():
    for drawn in (face("KS"), card_back(200), portrait("master", 200), icon("star", 200, "white")):
        small = pygame.transform.smoothscale_by(drawn, 0.2)
        colours = [small.get_at((x, y)) for x in range(small.width) for y in range(small.height)]
        edge = [colour for colour in colours if colour.a < 200]
        assert edge
        assert min(colour.r for colour in edge) > 200


@pytest.mark.parametrize(("light", "text"), [(False, svg.CREAM), (True, svg.INK)])
def test_text_can_be_read_anywhere_on_the_cloth(light, text):
    drawn = cloth((400, 300), light, 20)
    colours = {tuple(drawn.get_at((x, y))) for x in range(20, 380) for y in range(300)}
    assert min(contrast(colour, text) for colour in colours) >= 4.5
    assert {colour[3] for colour in colours} == {255}
    assert drawn.get_at((0, 0)) == drawn.get_at((399, 299)) == pygame.Color(svg.RED)


def test_opponents_have_moods_and_avatars_have_none():
    opponents = [
        portrait(name, 48, mood) for name in LEVELS for mood in ("calm", "alert", "happy", "sad", "surprised")
    ]
    assert all_differ(
        opponents + [portrait(f"{name}:{colour}", 48) for name in AVATARS for colour in COLOURS]
    )
    assert all(pixels(portrait(name, 48, "sad")) == pixels(portrait(name, 48)) for name in AVATARS)


@pytest.mark.parametrize("name", PICTURES.split())
def test_a_picture_fills_its_height(name):
    drawn = picture(name, 77)
    assert drawn.height == 77
    assert drawn.get_bounding_rect().height > 65


def test_the_hand_points_with_its_tip():
    hand = picture("hand", 200)
    x, y = round(HAND_TIP[0] * hand.width), round(HAND_TIP[1] * hand.height)
    assert (hand.get_at((x, y)).a, hand.get_at((x, y - 5)).a) == (255, 0)


def test_icons_differ_and_have_one_colour():
    icons = [icon(name, 20, (10, 200, 30)) for name in svg.symbols("icons")]
    assert all_differ(icons)
    for drawn in icons:
        assert set(pixels(drawn)[1::4]) == {200}
        assert pygame.mask.from_surface(drawn).count() > 25


@pytest.mark.parametrize("size", [1, 3, 9])
def test_a_window_dragged_tiny_can_still_be_drawn(size):
    for large in (False, True):
        assert {card_face(card, size, DeckStyle(large=large)).width for card in PACK} == {size}
    assert card_back(size).width == portrait("cat", size).width == size
    assert {picture(name, size).height for name in PICTURES.split()} == {size}
    assert cloth((size, size), False, size).size == (size, size)


def test_the_committed_app_icons_are_whole():
    for suffix in ("png", "svg"):
        assert pygame.image.load(asset("icon", f"tabinet.{suffix}")).size == (256, 256)
    icns = asset("icon", "tabinet.icns").read_bytes()
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    ico = asset("icon", "tabinet.ico").read_bytes()
    entries = [struct.unpack_from("<2I", ico, 14 + 16 * entry) for entry in range(ico[4])]
    assert {ico[offset : offset + 4] for _, offset in entries} == {b"\x89PNG"}
    assert sum(entries[-1]) == len(ico)
