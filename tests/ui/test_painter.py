import random

import pygame
import pytest
from pygame import Rect, Surface

from tabinet import Rules
from tabinet.play.sitting import Player, Sitting
from tabinet.ui.kit.painter import Painter, Stroke

SIZE = (200, 150)
BLACK, RED = (0, 0, 0), (200, 0, 0)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def paint(painter, strokes):
    painter.begin_frame()
    for stroke in (Stroke(BLACK, Rect((0, 0), SIZE)), *strokes):
        painter.add((stroke.paint, *stroke.rect), lambda stroke=stroke: [stroke])
    painter.paint()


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
    painter, strokes = Painter(surface), [random_stroke(chance) for _ in range(25)]
    for _ in range(200):
        gone = strokes.pop(chance.randrange(len(strokes)))
        come = chance.choice([gone, chance.choice(strokes), random_stroke(chance)])
        strokes.insert(chance.randrange(len(strokes) + 1), come)
        paint(painter, strokes)
        afresh = Surface(SIZE, depth=32)
        paint(Painter(afresh), strokes)
        assert pixels(surface) == pixels(afresh)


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
    robot.app.resize(Surface((800, 600), depth=32))
    robot.frame_seconds, canvas, seen = 0.2, robot.app.canvas, set()

    def compare():
        robot.app.draw()
        patched = canvas.surface.get_buffer().raw
        canvas.painter.forget()
        canvas.painter.paint()
        is_same = patched == canvas.surface.get_buffer().raw
        assert is_same
        seen.add(hash(patched))

    robot.after_frame = compare
    robot.sit(Sitting.start((Player(), Player(level="easy")), Rules(highest=5), number=3))
    robot.play_deal()
    robot.wait(2)
    assert len(seen) > 50
