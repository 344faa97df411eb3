"""The real game with one scene on top: a text field that prints what reaches it."""

import sys

import pygame
from pygame import FRect

from tabinet import cli
from tabinet.ui.parts import At, Entry, TextField
from tabinet.ui.router import Router
from tabinet.ui.scene import Scene
from tabinet.ui.table.tapping import DOUBLE_CLICK_SECONDS


def tell(*words):
    print(*words, flush=True)


class Listening(Scene):
    age = 0

    def build(self):
        self.entry = Entry()
        return At(FRect(100, 330, 900, 60), TextField(self.entry, "Name"))

    def type(self, letters):
        super().type(letters)
        tell("text", self.entry.text)

    def update(self, seconds):
        if self.age <= DOUBLE_CLICK_SECONDS < self.age + seconds:
            tell("takes clicks")
        self.age += seconds
        return False

    def key(self, key, modifiers):
        if key == pygame.K_F2:
            self.keeps_screen_awake = not self.keeps_screen_awake
        elif key == pygame.K_F3:
            tell("sleep", "allowed" if pygame.display.get_allow_screensaver() else "banned")
        elif key < 128:
            tell("key", chr(key), "ctrl" if modifiers & pygame.KMOD_CTRL else "alone")

    def press(self, point):
        tell("pointer down")

    def release(self, point):
        tell("pointer up")


Router.home_scene = lambda router: Listening(router._app)
Router.begin = lambda router, *_asked_for, **_flags: router._app.go_home()
sys.exit(cli.main([]))
