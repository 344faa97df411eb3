"""Starting a deal by its number, and how to open a record."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from tabinet.opponents.characters import CHARACTERS
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import _
from tabinet.rules.dealing import LAST_DEAL_NUMBER
from tabinet.rules.house import FULL_PACK
from tabinet.ui.app import App
from tabinet.ui.render.geometry import cells, columns
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Button, Label, Panel, Widget, choice
from tabinet.ui.widgets.focus import ENTER_KEYS
from tabinet.ui.widgets.page_parts import empty_state, pack_name
from tabinet.ui.widgets.text_field import TextField

_DIGITS = "1234567890"


class ByNumberScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.typed = ""
        self.highest = FULL_PACK

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Deal numbers and records"))
        body = self.body
        left, right = FRect(body.topleft, (600, body.h)), FRect(body.x + 620, body.y, body.w - 620, body.h)
        yield Panel(left)
        yield from self._number(left.inflate(-56, -44))
        yield Panel(right)
        yield from empty_state(right.inflate(50, 0).move(0, -70), "play", _("Open a record"), "")
        line = _(
            "Drop a game's file on this window, at any time. "
            "An unfinished game goes on, and a finished one is replayed."
        )
        yield Label(FRect(right.x + 30, right.centery + 36, right.w - 60, 200), line, 21, SOFT_INK, top=True)

    def _number(self, box: FRect) -> Iterator[Widget]:
        yield Label(FRect(box.topleft, (box.w, 44)), _("Play a deal by its number"), 30, bold=True)
        line = _("A number gives the same cards on every computer. You see it when a deal is over.")
        yield Label(FRect(box.x, box.y + 50, box.w, 60), line, 19, SOFT_INK)
        field = FRect(box.x, box.y + 124, box.w - 88, 60)
        yield TextField(field, self.typed, self._change, _("Deal number"), name="number", default=True)
        yield Button(FRect(box.right - 80, field.y, 80, 60), "", "back", action=self._erase, name="erase")
        for digit, place in zip(_DIGITS, cells(FRect(box.x, box.y + 200, box.w, 148), 5, 2, 8), strict=True):
            yield Button(place, digit, size=30, action=partial(self.type, digit), name=f"digit:{digit}")
        packs = [(highest, pack_name(highest), "") for highest in (5, 10, FULL_PACK)]
        row = FRect(box.x, box.y + 376, box.w, 56)
        yield from choice(
            row, packs, self.highest, partial(setattr, self, "highest"), name="highest", size=18
        )
        character = CHARACTERS[self.app.settings.level]
        against, start = columns(FRect(box.x, box.bottom - 76, box.w, 72), 2)
        opponent = _("Opponent: {name}").format(name=f"{_(character.name)} ({_(character.level_name)})")
        yield Label(against, opponent, 20, SOFT_INK, align="left")
        action = self._start if self.typed else None
        yield Button(start, _("Start"), "play", look="go", size=28, action=action, name="start")

    def _change(self, text: str) -> None:
        digits = "".join(letter for letter in text if letter in _DIGITS).lstrip("0")
        self.typed = digits[: len(str(LAST_DEAL_NUMBER))]

    def _erase(self) -> None:
        self.typed = self.typed[:-1]

    def type(self, letters: str) -> None:
        self._change(self.typed + letters)

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_BACKSPACE:
            self._erase()
        elif key in ENTER_KEYS and self.typed and isinstance(self.focused, TextField):
            self._start()
        else:
            super().key(key, modifiers)

    def _start(self) -> None:
        app = self.app
        players = (app.person, Player(level=app.settings.level))
        rules = replace(app.settings.rules, highest=self.highest)
        app.go.play(Sitting.start(players, rules, number=int(self.typed)))
