import threading

import pygame
import pytest
from pygame import Surface

from tabinet import Card, Rules
from tabinet.play.sitting import Player, Sitting
from tabinet.rules.cards import PACK
from tabinet.ui.art import cards, svg
from tabinet.ui.art.cards import DeckStyle
from tabinet.ui.render.background import BackgroundDrawings
from tabinet.ui.render.card_images import CardImages
from tabinet.ui.render.image_cache import ImageCache
from tabinet.ui.table.grid import Grid

QUEEN = Card.parse("QH")


def tile():
    return Surface((10, 10))


def test_an_order_is_drawn_once_however_often_it_is_repeated():
    background, drawn = BackgroundDrawings(), []
    for _frame in range(3):
        background.begin_frame()
        background.order("tile", lambda: drawn.append(tile()) or drawn[-1])
        background.finish()
    assert [background.collect("tile")] == drawn


def test_an_order_that_a_frame_did_not_repeat_lapses():
    background = BackgroundDrawings()
    background.order("tile", tile)
    background.begin_frame()
    background.begin_frame()
    assert background.collect("tile") is None


def test_a_fault_in_the_background_reaches_the_frame():
    background = BackgroundDrawings()
    background.order("missing", lambda: svg.draw("courts", "missing", (10, 14)))
    with pytest.raises(KeyError, match="missing"):
        background.collect("missing")


def test_courts_are_rendered_beside_the_frames_and_fonts_within_them(robot, monkeypatch):
    threads = {"courts": set(), "fonts": set()}
    draw, render = svg.draw, pygame.Font.render

    def noting_draw(sheet, *given, **named):
        threads.get(sheet, set()).add(threading.current_thread())
        return draw(sheet, *given, **named)

    class NotingFont(pygame.Font):
        def render(self, *given):
            threads["fonts"].add(threading.current_thread())
            return render(self, *given)

    monkeypatch.setattr(svg, "draw", noting_draw)
    monkeypatch.setattr("tabinet.ui.art.cards._font", NotingFont)
    monkeypatch.setattr("tabinet.ui.art.cards._lettering", cards._lettering.__wrapped__)
    robot.after_frame = robot.picture
    robot.sit(Sitting.start((Player(), Player(level="easy")), Rules(offer=False), number=5))
    assert threads["fonts"] == {threading.current_thread()}
    assert threads["courts"]
    assert threads["fonts"].isdisjoint(threads["courts"])


@pytest.mark.parametrize(("is_expected", "waits"), [(True, False), (False, True)])
def test_an_expected_court_lands_without_a_stand_in(is_expected, waits):
    images, gate = CardImages(1, DeckStyle()), threading.Event()
    if is_expected:
        images.expect(QUEEN, 128, 0)
    images.wait()
    images._background.order("busy", gate.wait)
    images.begin_frame()
    images.still(QUEEN, 128)
    gate.set()
    assert images.is_complete != waits


@pytest.mark.parametrize("scale", [800 / 1100, 1.5])
def test_preparing_comes_to_an_end_though_the_cache_is_smaller_than_the_pack(scale, monkeypatch):
    images, drawn = CardImages(scale, DeckStyle()), []
    monkeypatch.setattr(
        "tabinet.ui.render.card_images.card_face", lambda card, *_rest: drawn.append(card) or tile()
    )
    for _idle_frame in range(200):
        images.prepare(PACK)
        images.wait()
    assert drawn == list(PACK[:24])


def test_a_full_cache_still_finds_what_the_screen_holds_and_frees_the_rest():
    cache = ImageCache(pixels=100)
    shown = cache.get("shown", tile)
    for key in ("passing", "latest"):
        cache.get(key, tile)
    assert "passing" not in cache
    assert cache.get("shown", tile) is shown


def test_a_new_grid_is_filled_though_the_game_is_the_same(robot):
    robot.sit(Sitting.start((Player(), Player(level="easy")), Rules(offer=False), number=5))
    board = robot.table.board
    board.grid = Grid()
    board.arrange()
    assert set(board.grid.centres) == set(board.sight.table) != set()
