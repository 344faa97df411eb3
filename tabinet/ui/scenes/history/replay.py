"""A finished deal, move by move, with the remarks of the coach, if any. It changes no stored game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from tabinet.learning.coaching.remarks import Remark, remarks_on
from tabinet.learning.coaching.words import move_label
from tabinet.learning.hints import hint_for
from tabinet.learning.naming import sums_line
from tabinet.play.events import move_events
from tabinet.play.naming import name_at
from tabinet.play.sight import Sight
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.rules.adding import capture_sums
from tabinet.rules.house import FULL_PACK
from tabinet.ui.app import App
from tabinet.ui.exporting import export
from tabinet.ui.parts import Action, At, Button, Column, Content, Part, Row, Space
from tabinet.ui.parts.focus import ENTER_KEYS
from tabinet.ui.render.geometry import Point
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.debrief import DebriefScene
from tabinet.ui.scenes.coach.marks import COACH, speech
from tabinet.ui.scenes.history.timeline import Timeline
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.scenes.seating import seating_of
from tabinet.ui.table.options import Options
from tabinet.ui.table_scene import TableScene

_PAUSE = 0.7  # Between two moves that play by themselves.
_PAUSE_AT_A_MARK = 4.0
_LONGEST_NAME = 14
_TRACK_HEIGHT = 48


class ReplayScene(TableScene):
    """Between moves the coach speaks of the next one, so that the cards it was chosen from still show."""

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
        self._timeline = Timeline(self.last, moves, (), self.seat)
        self._has_coach = app.has_coach_for(self.rules)
        if self._has_coach:
            keep = partial(setattr, self, "_remarks")
            self.watch(app.worker.run(remarks_on, self.sitting.games), keep, on_progress=keep)

    def options(self) -> Options:
        seating = seating_of(self.app, self.sitting, self.seat)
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
        ahead = [move for move in self._timeline.own_marks if move > self.shown]
        behind = [move for move in self._timeline.own_marks if move < self.shown]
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
            is_marked = self._remark in self._timeline.marked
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

    def _speech(self, box: FRect) -> Part:
        sitting, remark, rules = self.sitting, self._remark, self.rules
        face = COACH if self._has_coach else "owl"
        if self._index == self.last:
            return speech(box, _("The deal is over."), self._about_the_number(), face=face)
        if self.shows_best:
            if not remark:
                return speech(box, _("The Fox is going over every move…"), "")
            return speech(box, remark.suggestion(rules), remark.comparison(rules))
        turn = sitting.game.history[self._index]
        name = name_at(sitting, turn.seat)
        who = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        place = _("Move {number} of {count}").format(number=self._index + 1, count=self.last)
        if turn.move.taken and not self._has_coach:
            return speech(box, f"{place} · {who}", sums_line(capture_sums(turn.move, rules)).text, face=face)
        title = f"{place} · {who}: {move_label(turn.move, rules)}"
        is_noted = remark and (remark.is_find or not remark.is_right)
        return speech(box, title, remark.in_full(rules) if remark and is_noted else "", remark, face)

    def _about_the_number(self) -> str:
        """A typed number is dealt from the whole pack, so that of any other pack would give other cards."""
        if self.sitting.number is None or self.rules.highest != FULL_PACK:
            return _("Save it to a file, and it opens on any computer.")
        text = _("Its number is {number}. Type it in My games on any computer, and you get the same cards.")
        return text.format(number=self.sitting.number)

    def refresh(self) -> None:
        remark, self.table.hint = self._remark, None
        if self._index == self.shown < self.last:  # The cards of the move in question glow.
            played = self.sitting.game.history[self.shown].move
            self.table.hint = hint_for(remark.verdict.best if remark and self.shows_best else played, Line())
        super().refresh()

    # The controls.

    def controls(self) -> Iterator[Content]:
        lane = self.table.layout.lane
        track = FRect(lane.x, lane.bottom - _TRACK_HEIGHT, lane.w, _TRACK_HEIGHT)
        self._timeline = Timeline(self.last, self.shown, self._remarks, self.seat)
        yield self._speech(FRect(lane.topleft, (lane.w, lane.h - track.h - 4)))
        yield At(track, Row(self._step_buttons(), self._timeline, gap="tight"))
        yield self._at_the_end() if self.shown == self.last else self._at_a_move()
        hands = _("Hide the hands") if self.shows_all_hands else _("Show all hands")
        yield self.round_button(2, "hands", hands, self.toggle_hands, "eye")
        yield self.round_button(1, "export", _("Save to a file"), self._export)
        yield self.round_button(0, "back", _("Back"), self.back)

    def _step_buttons(self) -> Iterator[Part]:
        button = partial(Button, size="small", hidden=True, width=48)
        back = partial(self.go_to, self.shown - 1) if self.shown else None
        step = self._step_by_hand if self.shown < self.last else None
        label, icon = (_("Pause"), "pause") if self.is_playing else (_("Play the moves"), "play")
        yield button(_("Previous move"), "back", back, look="paper" if back else "dark", name="previous")
        yield button(label, icon, self.play_or_pause, look="paper", name="play")
        yield button(_("Next move"), "next", step, look="gold" if step else "dark", default=True)

    def _at_a_move(self) -> Part:
        button = partial(Button, size="small", look="paper", grow=1)
        toggle = partial(setattr, self, "shows_best", not self.shows_best)
        best = button(_("The Fox's choice"), "hint", toggle, chosen=self.shows_best)
        if self.shown:
            play = button(_("Play from here"), "play", self._play_on, name="play_on")
        else:
            play = button(_("Play it again"), "replay", self._play_again, name="again")
        buttons = Column(best if self._has_coach else Space(), play, gap="tight")
        return At(self.table.layout.corner.inflate(0, 12), buttons)

    def _at_the_end(self) -> Part:
        """They stand where the hand was."""
        review = self._back_or(DebriefScene, self.opens(DebriefScene, self.sitting))
        count = self._back_or(CountScene, self.opens(CountScene, self.sitting, is_replayed=True))
        button = partial(Button, look="paper", height=68)
        buttons = Row(
            button(_("Play it again"), "replay", self._play_again, name="again"),
            button(_("How it went"), "chart", review, name="review") if self._has_coach else None,
            button(_("The count"), "trophy", count, look="gold", name="count", default=True),
        )
        return At(self.table.layout.hand, buttons)

    def _play_on(self) -> None:
        self.app.go.play(self.sitting.played_on_from(self.shown))

    def _play_again(self) -> None:
        self.app.go.play(self.sitting.same_deal())

    def _export(self) -> None:
        self.is_playing = False
        export(self.app, partial(self.app.store.exports.game, self.sitting))

    def _back_or(self, page: type[Scene], open_page: Action) -> Action:
        """The page that opened the replay is returned to, so that the way back stays short."""
        return self.back if any(isinstance(scene, page) for scene in self.app.scenes[-2:]) else open_page

    # Input.

    def press(self, point: Point) -> None:
        timeline = self._timeline
        if timeline.box.collidepoint(point):
            self._held_at, mark = timeline.moves_at(point[0]), timeline.mark_at(point[0])
            self.go_to(self._held_at if mark is None else mark)
        else:
            super().press(point)

    def point(self, point: Point) -> None:
        if self._held_at is None:
            super().point(point)
        elif (moves := self._timeline.moves_at(point[0])) != self._held_at:
            self._held_at = moves
            self.go_to(moves)

    def release(self, point: Point) -> None:
        self._held_at = None
        super().release(point)

    def interrupt(self) -> None:
        self._held_at = None
        super().interrupt()

    def wheel(self, way: int) -> None:
        if way > 0:
            self._step_by_hand()
        else:
            self.go_to(self.shown - 1)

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
