"""What the window meets on real computers, without a real window."""

import pygame
import pytest
from pygame import Rect, Surface
from pygame.event import Event

from tabinet.play.next_game import usual_game
from tabinet.ui import keyboard
from tabinet.ui.parts import Button, Column, Entry, TextField
from tabinet.ui.scene import Scene
from tabinet.ui.window import place, title_bar_room


@pytest.mark.parametrize(
    ("area", "title_bar"),
    [
        (Rect(0, 32, 1024, 568), 37),
        (Rect(0, 0, 1366, 720), 31),
        (Rect(0, 0, 1920, 1008), 47),
        (Rect(0, 0, 1920, 984), 62),
        (Rect(140, 0, 3700, 2160), 62),
    ],
    ids=["netbook", "school", "150%", "200%", "4K, dock at the left"],
)
@pytest.mark.parametrize("saved", [None, (0, 0), (1000, 700), (1920, 984), (5000, 3000)])
def test_the_window_and_its_title_bar_fit_the_work_area(area, title_bar, saved):
    window = place(saved, area)
    assert title_bar <= title_bar_room(area)
    assert area.contains(window.x, window.y - title_bar, window.w, window.h + title_bar)
    if saved in (None, (5000, 3000)):
        assert window.w >= 0.7 * area.w and window.h >= 0.79 * area.h


def test_a_size_that_fits_is_kept():
    assert place((1000, 700), Rect(0, 0, 1920, 1040)).size == (1000, 700)


@pytest.mark.parametrize("size", [(1, 1), (4, 4), (4, 1000), (2000, 4), (120, 90)])
def test_a_tiny_window_can_be_drawn_and_grow_again(robot, size):
    robot.app.resize(Surface(size, depth=32))
    duel = usual_game(robot.app.person, "easy", robot.app.settings.rules)
    for route in (robot.app.go.settings, robot.app.go.new_game, lambda: robot.app.go.play(duel)):
        route()
        robot.wait(3)
        robot.click((0, 0))
        robot.picture()
    robot.app.go_home()
    robot.app.resize(Surface((1280, 720), depth=32))
    assert robot.picture().get_at((1277, 717)).r > 100  # The stitched border.


@pytest.mark.parametrize(
    "text", ["\ufe0f", "\u200d", "\u0301", "\u034f", "\0", "\ud800", "a\n\ufe0f\nb", "\U000e0100", "\n"]
)
def test_invisible_text_is_drawn_without_a_fault(robot, text):
    robot.app.tell(text)
    robot.picture()
    assert robot.app.canvas.lettering(text, 20, (0, 0, 0), bold=True).width > 0


@pytest.mark.parametrize(
    ("key", "place", "modifiers", "expected"),
    [
        (ord("η"), pygame.KSCAN_H, 0, pygame.K_h),
        (pygame.K_UNKNOWN, pygame.KSCAN_Z, 0, pygame.K_z),
        (pygame.K_z, pygame.KSCAN_Y, 0, pygame.K_z),
        (ord("ğ"), pygame.KSCAN_E, 0, ord("ğ")),
        (ord("à"), pygame.KSCAN_0, 0, pygame.K_0),
        (pygame.K_KP_7, pygame.KSCAN_KP_7, pygame.KMOD_NUM, pygame.K_7),
        (pygame.K_LEFT, pygame.KSCAN_LEFT, 0, pygame.K_LEFT),
    ],
)
def test_keys_reach_scenes_as_latin_letters_and_digits(key, place, modifiers, expected):
    assert keyboard.latin_key(Event(pygame.KEYDOWN, key=key, scancode=place, mod=modifiers)) == expected


class Form(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.heard, self.entry = [], Entry()

    def build(self):
        button = Button("Go", "play", lambda: self.heard.append("button"), name="button")
        return Column(TextField(self.entry, "Name"), button)

    def interrupt(self):
        super().interrupt()
        self.heard.append("interrupted")

    def key(self, key, modifiers):
        self.heard.append(key)


@pytest.fixture
def form(robot):
    robot.app.push(form := Form(robot.app))
    robot.wait()
    return form


def test_a_huge_paste_fills_the_field_and_altgr_is_no_paste(robot, form, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Ana\t\0Pop " * 1_000_000)
    robot.key(pygame.K_v, pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert form.entry.text == ""
    robot.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert form.entry.text == "Ana Pop Ana Pop Ana "


def test_a_key_does_not_stick_when_the_layout_changes_under_it(robot, form):
    for kind, key in [(pygame.KEYDOWN, "z"), (pygame.KEYUP, "y"), (pygame.KEYDOWN, "z")]:
        robot.send(Event(kind, key=ord(key), scancode=pygame.KSCAN_Z, mod=0))
    assert form.heard == [pygame.K_z] * 2


def test_a_release_that_the_window_missed_ends_the_press(robot, form):
    centre = robot.part("button").box.center
    robot.down(centre)
    robot.send(Event(pygame.MOUSEMOTION, pos=robot.pixel(centre), buttons=(0, 0, 0)))
    robot.up(centre)
    assert form.heard == ["interrupted"]
