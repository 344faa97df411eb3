"""A finished deal, move by move, with the coach's remarks. It only reads the sitting, and stores nothing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from tabinet.learning.coaching.remarks import Remark, hint_for, remarks_on
from tabinet.learning.coaching.words import move_label
from tabinet.play.events import move_events
from tabinet.play.naming import player_name
from tabinet.play.sight import Sight
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.geometry import Point, columns, rows
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.debrief import DebriefScene
from tabinet.ui.scenes.coach.speech import speech
from tabinet.ui.scenes.history.timeline import Timeline
from tabinet.ui.scenes.playing.afterword import NextAction
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.scenes.seating import seating_of
from tabinet.ui.table.options import Options
from tabinet.ui.table_scene import TableScene
from tabinet.ui.widgets.controls import Button, Look, Widget
from tabinet.ui.widgets.focus import ENTER_KEYS

_PAUSE = 0.7  # Between two moves that play by themselves.
_PAUSE_AT_A_MARK = 4.0
_LONGEST_NAME = 14


class ReplayScene(TableScene):
    """At rest it speaks of the move that is due, while the hand and the table that decided it still show."""

    def __init__(self, app: App, sitting: Sitting, moves: int = 0, seat: int | None = None) -> None:
        self.last = len(sitting.games) - 1
        self.sitting = replace(sitting, games=list(sitting.games), cursor=self.last)
        self.seat = app.store.identity.seat_to_watch(sitting) if seat is None else seat
        self.shown = moves  # How many moves have been made.
        self.shows_all_hands = True
        super().__init__(app, self._sight())
        self.is_playing = self.shows_best = False
        self._is_stepping = False
        self._held_at: int | None = None  # The place on the timeline that the pointer holds.
        self._rested = 0.0
        self._remarks: list[Remark] = []
        keep = partial(setattr, self, "_remarks")
        self.watch(app.worker.run(remarks_on, self.sitting.games), keep, on_progress=keep)

    def options(self) -> Options:
        seating = seating_of(self.sitting, self.app.store.profiles, self.seat)
        return replace(super().options(), seating=seating, player=None, has_tall_lane=True)

    def _sight(self) -> Sight:
        seats = range(len(self.sitting.players)) if self.shows_all_hands else [self.seat]
        return Sight.of(self.sitting.games[self.shown], seats)

    # Moving through the deal.

    def go_to(self, moves: int) -> None:
        """The cards travel straight there."""
        self.shown, self.is_playing, self._is_stepping = max(0, min(self.last, moves)), False, False
        self.table.show(self._sight())
        self.refresh()

    def step(self) -> None:
        """The next move, shown as it was played."""
        if self.shown < self.last:
            if self.table.is_busy:
                self.table.show(self._sight())
            before, after = self.sitting.games[self.shown : self.shown + 2]
            self.shown, self._rested, self._is_stepping = self.shown + 1, 0.0, True
            self.table.show(self._sight(), move_events(before, after))

    def _step_by_hand(self) -> None:
        self.is_playing = False
        self.step()

    def _go_to_mark(self, *, forward: bool) -> None:
        marks = [
            remark.verdict.move for remark in self._timeline().marked if remark.verdict.seat == self.seat
        ]
        ahead = [move for move in marks if move > self.shown]
        behind = [move for move in marks if move < self.shown]
        self.go_to(min(ahead, default=self.last) if forward else max(behind, default=0))

    def play_or_pause(self) -> None:
        if self.shown == self.last and not self.is_playing:
            self.go_to(0)
        self.is_playing, self._rested = not self.is_playing, _PAUSE_AT_A_MARK

    def toggle_hands(self) -> None:
        self.shows_all_hands = not self.shows_all_hands
        self.go_to(self.shown)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.is_playing and not self.table.is_busy:
            self._rested += seconds * self.app.pace
            is_marked = self._remark in self._timeline().marked
            if self.shown == self.last:
                self.is_playing = False
                self.refresh()
            elif self._rested >= (_PAUSE_AT_A_MARK if is_marked else _PAUSE):
                self.step()
                self.refresh()
        return changed

    # The coach.

    @property
    def _index(self) -> int:
        """Of the move that is being shown, or else due."""
        return self.shown - (self._is_stepping and self.table.is_busy)

    @property
    def _remark(self) -> Remark | None:
        return self._remarks[self._index] if self._index < len(self._remarks) else None

    def _speech(self, box: FRect) -> Widget:
        sitting, remark, rules = self.sitting, self._remark, self.rules
        if self._index == self.last:
            return speech(box, _("The deal is over."), "")
        if self.shows_best:
            if not remark:
                return speech(box, _("The Fox is going over every move…"), "")
            return speech(box, remark.suggestion(rules), remark.comparison(rules))
        turn = sitting.game.history[self._index]
        name = player_name(sitting.players, sitting.chair_of(turn.seat))
        who = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        place = _("Move {number} of {count}").format(number=self._index + 1, count=self.last)
        title = f"{place} · {who}: {move_label(turn.move, rules)}"
        is_noted = remark and (remark.is_find or not remark.is_right)
        return speech(box, title, remark.in_full(rules) if remark and is_noted else "", remark)

    def refresh(self) -> None:
        remark, self.table.hint = self._remark, None
        if self._index == self.shown < self.last:  # The cards of the move in question glow.
            played = self.sitting.game.history[self.shown].move
            self.table.hint = hint_for(remark.verdict.best if remark and self.shows_best else played)
        super().refresh()

    # The controls.

    def _timeline(self) -> Timeline:
        lane = self.table.layout.lane
        box = FRect(lane.x + 162, lane.bottom - 48, lane.w - 162, 48)
        return Timeline(box, self.last, self.shown, self._remarks, self.seat, name="timeline")

    def controls(self) -> Iterator[Widget]:
        lane, timeline = self.table.layout.lane, self._timeline()
        yield self._speech(FRect(lane.topleft, (lane.w, timeline.box.y - lane.y - 4)))
        yield timeline
        previous, play, following = columns(FRect(lane.x, timeline.box.y, 156, 48), 3, 6)
        back = partial(self.go_to, self.shown - 1) if self.shown else None
        yield Button(previous, "", "back", look="paper" if back else "dark", action=back, name="previous")
        icon = "pause" if self.is_playing else "play"
        yield Button(play, "", icon, look="paper", action=self.play_or_pause, name="play")
        step = self._step_by_hand if self.shown < self.last else None
        yield Button(
            following, "", "next", look="gold" if step else "dark", action=step, name="next", default=True
        )
        yield from self._corner_buttons()
        hands = _("Hide the hands") if self.shows_all_hands else _("Show all hands")
        yield self.round_button(2, "hands", hands, self.toggle_hands, "eye")
        yield self.round_button(1, "deal", _("This deal"), partial(self._open, self.app.go.deal), "hash")
        yield self.round_button(0, "back", _("Back"), self.back)

    def _corner_buttons(self) -> Iterator[Widget]:
        upper, lower = rows(self.table.layout.corner, 2, 6)
        if self.shown == self.last:
            review, count = partial(self._open, self._show_review), partial(self._open, self._show_count)
            yield Button(
                upper, _("How it went"), "chart", look="paper", size=18, action=review, name="review"
            )
            yield Button(
                lower,
                _("The count"),
                "trophy",
                look="gold",
                size=18,
                action=count,
                name="count",
                default=True,
            )
            return
        look: Look = "chosen" if self.shows_best else "paper"
        toggle = partial(setattr, self, "shows_best", not self.shows_best)
        yield Button(upper, _("The Fox's choice"), "hint", look=look, size=18, action=toggle, name="hint")
        yield Button(
            lower, _("Play on from here"), "play", look="paper", size=18, action=self._play_on, name="play_on"
        )

    def _play_on(self) -> None:
        self.app.go.play(self.sitting.played_on_from(self.shown))

    def _open(self, link: Callable[[Sitting], None]) -> None:
        self.is_playing = False
        link(self.sitting)

    def _show_count(self, sitting: Sitting) -> None:
        self.app.push(CountScene(self.app, sitting, only_action=NextAction(_("Back"), "back", self.app.pop)))

    def _show_review(self, sitting: Sitting) -> None:
        """A review that led here is taken up again, so that the way back stays short."""
        if any(isinstance(scene, DebriefScene) for scene in self.app.scenes[-2:]):
            self.back()
        else:
            self.app.go.debrief(sitting)

    # Input.

    def press(self, point: Point) -> None:
        timeline = self._timeline()
        if timeline.box.collidepoint(point):
            self._held_at, mark = timeline.moves_at(point[0]), timeline.mark_at(point[0])
            self.go_to(self._held_at if mark is None else mark)
        else:
            super().press(point)

    def point(self, point: Point) -> None:
        if self._held_at is None:
            super().point(point)
        elif (moves := self._timeline().moves_at(point[0])) != self._held_at:
            self._held_at = moves
            self.go_to(moves)

    def release(self, point: Point) -> None:
        self._held_at = None
        super().release(point)

    def interrupt(self) -> None:
        self._held_at = None
        super().interrupt()

    def pointing(self) -> tuple[None, float]:
        return None, 0

    def key(self, key: int, modifiers: int) -> None:
        """Left and right step through the deal, so up and down go round the buttons."""
        goals = {pygame.K_LEFT: self.shown - 1, pygame.K_HOME: 0, pygame.K_END: self.last}
        if key in goals:
            self.go_to(goals[key])
        elif key == pygame.K_RIGHT:
            self._step_by_hand()
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._go_to_mark(forward=key == pygame.K_PAGEDOWN)
        elif key in (pygame.K_UP, pygame.K_DOWN):
            Scene.key(self, pygame.K_TAB, pygame.KMOD_SHIFT if key == pygame.K_UP else 0)
        elif key in (pygame.K_SPACE, *ENTER_KEYS):
            Scene.key(self, key, modifiers)
        else:
            super().key(key, modifiers)
