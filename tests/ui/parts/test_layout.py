from itertools import combinations

import pygame
import pytest
from pygame import FRect

from tabinet.ui.parts import Bookmark, Button, Column, Grid, PagedGrid, Panel, Part, Row, Text
from tabinet.ui.render.theme import ON_DARK, ON_LIGHT, PINE
from tabinet.ui.scene import Scene

WORDS = "A card takes the cards that add up to it. " * 3


def placed(robot, part, width=600, height=400):
    canvas = robot.app.canvas
    return {
        each.name: each for each in part.place(canvas, FRect(0, 0, width, height), canvas.inks) if each.name
    }


def test_growing_parts_share_what_the_others_leave(robot):
    parts = placed(robot, Row(Part(width=76, name="a"), Part(grow=1, name="b"), Part(grow=3, name="c")))
    assert [(part.box.x, part.box.w) for part in parts.values()] == [(0, 76), (88, 125), (225, 375)]


def test_a_long_text_wraps_so_that_a_short_one_beside_it_need_not(robot):
    parts = placed(robot, Row(Text("Ana", name="short"), Text(WORDS, name="long")))
    assert parts["short"].box.w == pytest.approx(parts["short"].natural_width(robot.app.canvas))
    assert parts["long"].box.right == pytest.approx(600)


def test_large_text_pushes_down_what_follows_it(robot):
    def top_of_the_button():
        column = Column(Text(WORDS), Button("Go", "play", print, name="go"), justify="start")
        return placed(robot, column)["go"].box.y

    usual = top_of_the_button()
    robot.app.change_settings(large_cards=True)
    assert top_of_the_button() > 1.15 * usual - 12


def test_too_much_content_stays_in_its_box_and_apart(robot):
    texts = [Text(WORDS, name=str(number)) for number in range(12)]
    boxes = [
        part.box for part in placed(robot, Column(texts[:3], Grid(texts[3:], across=(0, 1, 2)))).values()
    ]
    assert len(boxes) == 12
    assert all(FRect(-1, -1, 602, 402).contains(box) for box in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_a_text_takes_the_ink_of_its_ground(robot):
    parts = placed(robot, Panel(Text("a", name="light"), Panel(Text("b", name="dark"), colour=PINE)))
    assert (parts["light"].inks, parts["dark"].inks) == (ON_LIGHT, ON_DARK)


class Numbers(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.bookmark = Bookmark()

    def build(self):
        return self.page(
            "Numbers", PagedGrid(self.bookmark, range(100), lambda number: Text(str(number)), across=2)
        )


def shown(robot):
    return [int(label) for label in robot.labels() if label.isdecimal()]


def test_the_wheel_turns_through_every_item_once_and_stops_at_the_ends(robot):
    robot.app.push(Numbers(robot.app))
    robot.wheel(-1)
    seen = shown(robot)
    while seen[-1] < 99:
        robot.wheel(1)
        seen += shown(robot)
    assert seen == list(range(100))
    robot.key(pygame.K_PAGEDOWN)
    assert shown(robot)[-1] == 99


def test_large_text_makes_shorter_pages_and_keeps_the_place(robot):
    robot.app.push(Numbers(robot.app))
    robot.wait()
    robot.press("page:next")
    before = shown(robot)
    robot.app.change_settings(large_cards=True)
    assert before[0] in shown(robot)
    assert len(shown(robot)) < len(before)
