import random

import pygame
import pytest
from pygame import FRect, Rect, Surface

from tabinet import Card, Rules
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import _
from tabinet.ui.render.painter import Painter, Stroke
from tabinet.ui.scene import Scene

SIZE = (200, 150)
BLACK, RED = (0, 0, 0), (200, 0, 0)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def paint(painter, strokes):
    painter.begin_frame()
    for stroke in (Stroke(BLACK, Rect((0, 0), SIZE)), *strokes):
        painter.add((stroke.paint, *stroke.rect), lambda stroke=stroke: [stroke])
    painter.paint()


def painted_plainly(strokes):
    surface = Surface(SIZE, depth=32)
    for stroke in strokes:
        if isinstance(stroke.paint, Surface):
            surface.blit(stroke.paint, stroke.rect)
        else:
            surface.fill(stroke.paint, stroke.rect.clip(surface.get_rect()), stroke.blend)
    return surface


def random_stroke(chance):
    colour = tuple(chance.randbytes(3))
    rect = Rect(
        chance.randint(-40, 200), chance.randint(-40, 150), chance.randint(0, 70), chance.randint(0, 70)
    )
    glass = Surface(rect.size, pygame.SRCALPHA)
    glass.fill((*colour, 128))
    return chance.choice(
        [Stroke(colour, rect), Stroke(glass, rect), Stroke(colour, rect, blend=pygame.BLEND_RGB_MULT)]
    )


@pytest.mark.parametrize("seed", range(5))
def test_shapes_that_come_go_repeat_and_change_order_leave_no_trace(seed):
    chance, surface = random.Random(seed), Surface(SIZE, depth=32)
    painter, strokes = Painter(surface), [random_stroke(chance) for _step in range(25)]
    for _step in range(200):
        gone = strokes.pop(chance.randrange(len(strokes)))
        come = chance.choice([gone, chance.choice(strokes), random_stroke(chance)])
        strokes.insert(chance.randrange(len(strokes) + 1), come)
        paint(painter, strokes)
        assert pixels(surface) == pixels(painted_plainly(strokes))


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1), (2, 2), (30, 17)])
def test_a_flat_colour_covers_exactly_its_box(size):
    surface, strokes = Surface(SIZE, depth=32), [Stroke(RED, Rect((5, 7), size))]
    paint(Painter(surface), strokes)
    assert pixels(surface) == pixels(painted_plainly(strokes))


def test_unchanged_places_are_left_alone_until_the_picture_is_lost():
    surface = Surface(SIZE, depth=32)
    painter = Painter(surface)
    paint(painter, [])
    surface.set_at((190, 140), RED)
    paint(painter, [Stroke(RED, Rect(0, 0, 10, 10))])
    assert surface.get_at((190, 140))[:3] == RED
    painter.forget()
    painter.paint()
    assert surface.get_at((190, 140))[:3] == BLACK


def test_a_colour_that_starts_off_the_edge_is_cropped():
    surface = Surface(SIZE, depth=32)
    paint(Painter(surface), [Stroke(RED, Rect(-8, -8, 10, 10))])
    assert [surface.get_at((place, place))[:3] for place in (1, 2)] == [RED, BLACK]


def test_the_frames_of_a_whole_game_are_those_of_a_full_repaint(robot):
    robot.app.change_settings(memory_panel=True)
    robot.app.resize(Surface((800, 600), depth=32))
    robot.frame_seconds, canvas, seen = 0.2, robot.app.canvas, set()

    def compare():
        patched = robot.picture().get_buffer().raw
        canvas.painter.forget()
        is_same = patched == robot.picture().get_buffer().raw
        assert is_same
        seen.add(hash(patched))

    robot.after_frame = compare
    robot.sit(Sitting.start((Player(), Player(level="easy")), Rules(highest=5), number=3))
    robot.play_deal()
    robot.wait(4)  # The count.
    assert len(seen) > 50


class WordAndCard(Scene):
    def draw(self, canvas):
        canvas.text(_("Back"), FRect(100, 100, 200, 50))
        canvas.card(Card.parse("7D"), (400, 300), 100)


@pytest.mark.parametrize(
    "change",
    [
        lambda app: app.change_settings(language="ro"),
        lambda app: app.change_settings(four_colour=True),
        lambda app: setattr(app.scene, "rules", Rules(highest=10)),
    ],
    ids=["language", "suits", "rules"],
)
def test_the_picture_follows_the_language_and_the_look_of_the_cards(robot, change):
    robot.app.push(WordAndCard(robot.app))
    before = pixels(robot.picture())
    change(robot.app)
    has_changed = pixels(robot.picture()) != before
    assert has_changed
