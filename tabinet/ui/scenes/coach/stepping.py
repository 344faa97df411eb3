"""The base of the scenes that go through a row of positions: by hand, or by themselves."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from tabinet.learning.hints import hint_for
from tabinet.play.events import move_events
from tabinet.play.sight import Sight
from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.rules import Game
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Part
from tabinet.ui.parts.focus import ENTER_KEYS
from tabinet.ui.scene import Scene
from tabinet.ui.table.options import Options
from tabinet.ui.table_scene import TableScene

_TRACK_HEIGHT = 48
_THIRD_LINE = 29  # With large text, what is said reaches this far above the lane.


class SteppingScene(TableScene):
    def __init__(self, app: App, games: Sequence[Game], open_seats: Collection[int], shown: int = 0) -> None:
        self.games, self.open_seats = games, open_seats
        self.shown = shown  # How many of the moves have been made.
        super().__init__(app, self._sight())
        self.is_playing = False
        self._is_stepping = False
        self._rested = 0.0

    def options(self) -> Options:
        options = super().options()
        return replace(options, shows="replay", has_tall_lane=True, above_lane=_THIRD_LINE * options.large)

    def refresh(self) -> None:
        self.table.hint = None
        if self.index == self.shown < self.last and not self.table.selection:  # The move that is due glows.
            self.table.hint = hint_for(self.games[self.shown + 1].history[-1].move, Line())
        super().refresh()

    def pause(self) -> float:
        """The seconds before the move that is due plays by itself."""
        raise NotImplementedError

    @property
    def last(self) -> int:
        return len(self.games) - 1

    @property
    def index(self) -> int:
        """Of the move that is being shown, or else due."""
        return self.shown - (self._is_stepping and self.table.is_busy)

    def _sight(self) -> Sight:
        return Sight.of(self.games[self.shown], self.open_seats)

    def go_to(self, moves: int) -> None:
        """The cards travel straight there."""
        self.shown, self._rested = max(0, min(self.last, moves)), 0.0
        self.is_playing = self._is_stepping = False
        self.table.show(self._sight())
        self.refresh()

    def step(self) -> None:
        """The next move, shown as it is played."""
        if self.shown < self.last:
            if self.table.is_busy:
                self.table.show(self._sight())
            before, after = self.games[self.shown : self.shown + 2]
            self.shown, self._rested, self._is_stepping = self.shown + 1, 0.0, True
            self.table.show(self._sight(), move_events(before, after))

    def step_by_hand(self) -> None:
        self.is_playing = False
        self.step()

    def play_or_pause(self) -> None:
        if self.shown == self.last and not self.is_playing:
            self.go_to(0)
        else:
            self._rested = self.pause()
        self.is_playing = not self.is_playing

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.is_playing and not self.table.is_busy:
            self._rested += seconds * self.app.pace
            if self.shown == self.last:
                self.is_playing = False
                self.refresh()
            elif self._rested >= self.pause():
                self.step()
                self.refresh()
        return changed

    def lane_boxes(self) -> tuple[FRect, FRect]:
        """For what is said, and below it for the step buttons' row."""
        lane = self.table.layout.lane
        track = FRect(lane.x, lane.bottom - _TRACK_HEIGHT, lane.w, _TRACK_HEIGHT)
        return FRect(lane.topleft, (lane.w, lane.h - track.h - 4)), track

    def step_buttons(self, *, leads: bool) -> Iterator[Part]:
        """Next is the obvious thing to press if it `leads`."""
        button = partial(Button, size="small", hidden=True, width=48)
        back = partial(self.go_to, self.shown - 1) if self.shown else None
        step = self.step_by_hand if self.shown < self.last else None
        label, icon = (_("Pause"), "pause") if self.is_playing else (_("Play the moves"), "play")
        if self.shown == self.last and not self.is_playing:
            icon = "replay"
        yield button(_("Previous move"), "back", back, look="paper" if back else "dark", name="previous")
        yield button(label, icon, self.play_or_pause, look="paper", name="play")
        if leads:
            yield button(_("Next move"), "next", step, look="gold" if step else "dark", default=True)
        else:
            yield button(_("Next move"), "next", step, look="paper" if step else "dark")

    def wheel(self, way: int) -> None:
        if way > 0:
            self.step_by_hand()
        else:
            self.go_to(self.shown - 1)

    def pointing(self) -> tuple[None, float]:
        return None, 0

    def key(self, key: int, modifiers: int) -> None:
        """Left and right step through the moves, so up and down go round the buttons."""
        goals = {pygame.K_LEFT: self.shown - 1, pygame.K_HOME: 0, pygame.K_END: self.last}
        if key in goals:
            self.go_to(goals[key])
        elif key == pygame.K_RIGHT:
            self.step_by_hand()
        elif key in (pygame.K_UP, pygame.K_DOWN):
            Scene.key(self, pygame.K_TAB, pygame.KMOD_SHIFT if key == pygame.K_UP else 0)
        elif key in (pygame.K_SPACE, *ENTER_KEYS) and not self.table.selection:
            Scene.key(self, key, modifiers)
        else:
            super().key(key, modifiers)
