"""The final count. It runs by itself at the plain table, and a step at a time at the learner's."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

import pygame
from pygame import FRect

from tabinet.play.counting import TITLES, Counting, PointKind
from tabinet.play.result_lines import headline
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sides import ChairSide
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line, joined, spoken, spoken_plural
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, clamp, columns
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.playing.afterword import (
    MOST_NOTES,
    NextAction,
    Note,
    main_action,
    note_widgets,
    notes,
    other_actions,
)
from tabinet.ui.scenes.playing.race import draw_race, race_height, score_place
from tabinet.ui.scenes.playing.tally import Side, Tally, draw_points, thrown
from tabinet.ui.table.controls import RoundButton
from tabinet.ui.table.effects import Confetti, Effects
from tabinet.ui.table.guide import Guide, tap_on
from tabinet.ui.table.tapping import LONG_PAUSE, Tapping
from tabinet.ui.widgets.controls import Button, Drawing, Label, Widget
from tabinet.ui.widgets.faces import picture_of
from tabinet.ui.widgets.focus import ENTER_KEYS

_BEAT_SECONDS, _LEARNERS_BEAT_SECONDS = 0.14, 0.28
_REST_SECONDS = 0.35  # Between the steps of a count that runs by itself.
_RACE_SECONDS = 1.5  # Half for the deal's points to fly to the race, and half for the sides to advance.
_IDLE_SECONDS = 3.0
_CALM_SECONDS = 0.35  # Presses that follow the result this closely were meant to hurry it.


class CountScene(Scene):
    def __init__(
        self, app: App, sitting: Sitting, *, only_action: NextAction | None = None, in_steps: bool = False
    ) -> None:
        """A lesson or a replay gives the `only_action` on, and says whether to count `in_steps`.

        A next deal after a stored one would split its match in two.
        """
        super().__init__(app)
        self.sitting, self.rules, self._only_action = sitting, sitting.game.rules, only_action
        self.score, self.counting = Scoreboard.of(sitting), Counting(sitting)
        self.is_announced = False
        self._is_learner = in_steps if only_action else app.store.uses_learner_table
        self._offers_own_total = bool(self.score.peoples_sides) and not only_action
        self._raced = 0.0 if self.score.target else 1.0
        self._rested, self._tapping = 0.0, Tapping()
        self._notes: list[Note] = []
        self._ways: list[NextAction] = []
        self._effects, self.guide = Effects(), Guide()

    def enter(self) -> None:
        if not (self.counting.begun or self.is_announced):
            self._say(spoken("Let's count the points"))

    def back(self) -> None:
        self.app.pop() if self._only_action else self.app.go_home()

    # Time.

    def update(self, seconds: float) -> bool:
        self._tapping.advance(seconds)
        if self.awaits_press and not self.app.voice.is_speaking and self.guide.advance(seconds):
            self.app.redraw()
        if self.is_announced:
            return self._effects.advance(seconds)
        seconds *= self.app.pace
        if self._offers_own_total and self.app.settings.count_myself:
            self._add_up_own()
        elif self.counting.is_running:
            self._count(seconds)
            return True
        elif self._rested < _REST_SECONDS or self.app.voice.is_speaking:
            self._rested += seconds
        elif not self.counting.is_done:
            if not self._is_learner:
                self._begin_step()
        elif self._raced < 1:
            self._raced = 1 if self.app.settings.reduced_motion else self._raced + seconds / _RACE_SECONDS
            return True
        else:
            self._announce()
        return False

    def _count(self, seconds: float) -> None:
        counting, people = self.counting, self.score.peoples_sides
        sides = self.score.sides
        before = sum(map(counting.total, sides))
        counting.advance(seconds / (_LEARNERS_BEAT_SECONDS if self._is_learner else _BEAT_SECONDS))
        if sum(map(counting.total, sides)) > before:
            self.app.sounds.play("pick")
        if not counting.is_running and len(people) == 1:
            points = counting.total(people[0])
            self._say(spoken_plural("You have {count} point.", "You have {count} points.", points))

    def _begin_step(self) -> None:
        counting, self._rested, self._offers_own_total = self.counting, 0, False
        counting.begin_step()
        self.guide.aim(None)
        if counting.is_running:
            kind = counting.steps[counting.begun - 1].kind
            self.app.sounds.play("cow" if kind is PointKind.COWS else "capture")
            self._say(spoken(TITLES[kind]))
        self.refresh()

    def _add_up_own(self) -> None:
        """Each side with a person adds up its own pile, before any figure shows."""
        self._offers_own_total = False
        self._ask_totals(self.score.peoples_chairs)

    def _ask_totals(self, chairs: list[int]) -> None:
        if chairs:
            self.app.go.add_up_own(self.sitting, chairs[0], partial(self._ask_totals, chairs[1:]))

    def _announce(self) -> None:
        app, sitting = self.app, self.sitting
        self.counting.finish()
        self.is_announced, self._raced = True, 1
        self._tapping.note(_CALM_SECONDS)
        if not self._only_action:
            self._notes = list(islice(notes(app, sitting), MOST_NOTES))
            self._ways = list(other_actions(app, sitting))
        self._say(joined([headline(self.score), *(note.line for note in self._notes)]))
        if self.score.winner in self.score.peoples_sides:
            app.sounds.play("win")
            if not app.settings.reduced_motion:
                window = app.canvas.box
                self._effects.add(Confetti(3.2, FRect(0, 80, window.w, window.h / 3), 120))
        self.refresh()

    def _say(self, line: Line) -> None:
        if self._is_learner:
            self.app.voice.say(line)

    # A player who is hurrying the count must not start the next deal unawares.

    @property
    def _is_hurried(self) -> bool:
        return self.is_announced and self._tapping.runs_on()

    @property
    def awaits_press(self) -> bool:
        """Nothing more happens until the main button is pressed."""
        if self.is_announced:
            return not self._is_hurried
        return self._is_learner and not (self.counting.is_running or self.counting.is_done)

    def press(self, point: Point) -> None:
        if not self._is_hurried:
            super().press(point)

    def key(self, key: int, modifiers: int) -> None:
        is_tap, was_hurried = key in (pygame.K_SPACE, *ENTER_KEYS), self._is_hurried
        if is_tap and (was_hurried or not self.is_announced):
            self._tapping.note(LONG_PAUSE)
        if not (is_tap and was_hurried):
            super().key(key, modifiers)

    # The picture.

    def build(self) -> Iterator[Widget]:
        canvas, sides = self.app.canvas, len(self.score.points)
        stage = box_at(canvas.box.center, min(canvas.box.w - 80, 1180), canvas.stage.h)
        title = headline(self.score).text if self.is_announced else _("Let's count the points")
        heading = FRect(stage.x + 64, stage.y, stage.w - 128, 54)
        yield Label(heading, title, 42, canvas.on_cloth, bold=True, may_cut=True)
        if self._is_learner and self.app.voice.is_on:
            box = FRect(stage.right - 56, stage.y, 56, 56)
            yield RoundButton(box, "sound", _("Say it again"), action=self.app.voice.repeat, name="repeat")
        race = FRect(stage.x, stage.y + 60, stage.w, race_height(sides) if self.score.target else 0)
        row = FRect(stage.x, stage.bottom - 66, stage.w, 66)
        line = FRect(stage.x, row.y - 70, stage.w, 60)
        top = race.bottom + (10 if race.h else 0)
        # While a match goes on only a child gets a note, and the race needs the room.
        bottom = line.y if self.score.is_final or self._is_learner or self._notes else row.y
        tally = Tally(
            FRect(stage.x, top, stage.w, bottom - 10 - top),
            self.counting,
            [self._side(side) for side in self.score.sides],
            self.app.settings,
        )
        yield Drawing(race, partial(self._draw_count, tally))
        if self.is_announced:
            yield from note_widgets(line, self._notes)
            yield from self._ways_on(row)
        else:
            yield from self._pace_buttons(row)

    def _pictures(self, side: ChairSide) -> list[str]:
        players = self.score.players_of(side)
        return [picture_of(player, self.app.store.profiles) for player in players]

    def _side(self, side: ChairSide) -> Side:
        score, mood = self.score, "alert"
        if self.is_announced:
            mood = "happy" if side == score.leader else "calm" if score.winner is None else "sad"
        return Side(
            score.name(side),
            self._pictures(side),
            mood,
            has_won=self.is_announced and side == score.deal_winner,
            is_racing=score.target is not None,
        )

    def _draw_count(self, tally: Tally, canvas: Canvas, race_box: FRect) -> None:
        tally.draw(canvas)
        if (score := self.score).target:
            pictures = [self._pictures(side) for side in score.sides]
            winner = self.score.winner if self.is_announced else None
            draw_race(canvas, race_box, score, pictures, clamp(self._raced * 2 - 1), winner)
            if 0 < self._raced < 0.5:
                for side, points in zip(score.sides, score.points, strict=True):
                    start, end = tally.total_box(side).center, score_place(race_box, score, side)
                    draw_points(canvas, points, thrown(start, end, self._raced * 2, 0), side)

    def _pace_buttons(self, row: FRect) -> Iterator[Widget]:
        own, step, skip = columns(row, 3, 16)
        if self._is_learner:
            label, action = _("Let's count!"), self._count_on
            yield Button(step, label, "next", look="gold", size=28, action=action, name="count", default=True)
            if self._offers_own_total:
                yield Button(
                    own, _("I'll count my own"), "plus", look="paper", action=self._add_up_own, name="own"
                )
        box = skip if self._is_learner else step
        yield Button(box, _("Show the result"), "skip", look="dark", action=self._announce, name="skip")

    def _count_on(self) -> None:
        self._announce() if self.counting.is_done else self._begin_step()

    def _ways_on(self, row: FRect) -> Iterator[Widget]:
        button = partial(Button, look="gold", size=26, default=True)
        if way := self._only_action:
            yield button(columns(row, 3, 16)[1], way.label, way.icon, action=way.action, name=way.icon)
            return
        places = columns(FRect(row.x, row.y, row.w - 300, row.h), len(self._ways), 10)
        for place, way in zip(places, self._ways, strict=True):
            yield Button(place, way.label, way.icon, look=way.look, size=21, action=way.action, name=way.icon)
        box, way = FRect(row.right - 284, row.y, 284, row.h), main_action(self.app, self.sitting)
        yield button(box, way.label, way.icon, action=way.action, name="again")

    def refresh(self) -> None:
        """A learner who waits is shown the main button."""
        super().refresh()
        main = next((widget for widget in self.targets if widget.default and self._is_learner), None)
        self.guide.is_still = self.app.settings.reduced_motion
        self.guide.aim(tap_on(main) if main else None, _IDLE_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._effects.draw(canvas)
        if self.awaits_press and self.app.scene is self:
            self.guide.draw(canvas)
