"""The final count. A learner takes it step by step. After a running score, the result shows at once."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from tabinet.play.counting import Counting, PointKind
from tabinet.play.result_lines import headline
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line, joined, spoken, spoken_plural
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.guided_scene import GuidedScene
from tabinet.ui.parts import At, Button, Column, Content, Header, Name, Part, RoundButton, Row, Space
from tabinet.ui.parts.focus import ENTER_KEYS
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, clamp, thrown
from tabinet.ui.render.theme import side_marker
from tabinet.ui.scenes.playing.afterword import Afterword, Note, main_button
from tabinet.ui.scenes.playing.podium import podium
from tabinet.ui.scenes.playing.race import Lane, race
from tabinet.ui.scenes.playing.short_count import ShortCount
from tabinet.ui.scenes.playing.side_parts import ShownSide, shown_sides
from tabinet.ui.scenes.playing.tally import Tally
from tabinet.ui.table.effects import Confetti, Effects, draw_points
from tabinet.ui.table.guide import Gesture, tap_on
from tabinet.ui.table.tapping import LONG_PAUSE, SHORT_PAUSE, Tapping

_BEAT_SECONDS, _LEARNERS_BEAT_SECONDS = 0.14, 0.28
_REST_SECONDS = 0.35  # Between the steps of a count that runs by itself.
_RACE_SECONDS = 1.5  # Half for the deal's points to fly to the race, and half for the sides to advance.
_BETWEEN_BURSTS = 1.8
_IDLE_SECONDS = 3.0
_CALM_SECONDS = 0.35  # Presses that follow the result this closely were meant to hurry it.


class CountScene(GuidedScene):
    def __init__(self, app: App, sitting: Sitting, *, is_replayed: bool = False) -> None:
        """A replayed count leads only back, since a next deal after a stored one would split its match."""
        super().__init__(app)
        self.sitting, self.rules, self._is_replayed = sitting, sitting.game.rules, is_replayed
        self.score, self.counting = Scoreboard.of(sitting), Counting(sitting)
        self.is_announced = False
        self._is_learner = app.is_learner and not is_replayed
        self.is_short = app.settings.shows_score and not (is_replayed or self._is_learner)
        self._offers_own_total = bool(self.score.peoples_sides) and not is_replayed
        self._raced = 0.0 if self.score.target else 1.0
        self._rested, self._tapping = 0.0, Tapping()
        self._shows_podium = False
        self._afterword: Afterword | None = None
        self._totals: list[Part] = []  # From which each side's points fly to its lane.
        self._lanes: list[Lane] = []
        self._effects = Effects()

    def enter(self) -> None:
        if self.is_short and not self.is_announced:
            if self.score.match_winner is None:
                self._announce()
                self._raced = 0 if self.score.target else 1
            else:  # The race is run to its flag first.
                self.counting.finish()
                self._offers_own_total = False
            self._tapping.note(LONG_PAUSE)  # The taps that hurried the last cards may still be coming.
        elif not (self.counting.begun or self.is_announced):
            self._say(spoken("Let's count the points"))

    def back(self) -> None:
        if self._is_replayed:
            self.app.pop()
        elif (self.app.prize_due or self.app.hosting) and not self.is_announced:
            self._announce()  # The result comes before its prize, and the phones are waiting for it.
        else:
            self.app.go_home()

    # Time.

    def update(self, seconds: float) -> bool:
        self._tapping.advance(seconds)
        if self.awaits_press and not self.app.voice.is_speaking and self.guide.advance(seconds):
            self.app.redraw()
        if self.is_announced:
            return self._effects.advance(seconds) | self._race(seconds * self.app.pace)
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
        elif self._race(seconds):
            return True
        else:
            self._announce()
        return False

    def _race(self, seconds: float) -> bool:
        """Says whether the sides were still on their way."""
        was_racing = self._raced < 1
        self._raced = 1 if self.app.settings.reduced_motion else min(1, self._raced + seconds / _RACE_SECONDS)
        return was_racing

    def _count(self, seconds: float) -> None:
        counting, sides, people = self.counting, self.score.sides, self.score.peoples_sides
        before = sum(map(counting.total, sides))
        counting.advance(seconds / (_LEARNERS_BEAT_SECONDS if self._is_learner else _BEAT_SECONDS))
        if sum(map(counting.total, sides)) > before:
            self.app.sounds.play("pick")
            self.refresh()
        elif not counting.is_running:
            self.refresh()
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
            self._say(spoken(kind.value).by_ear(kind.words))
        self.refresh()

    def _add_up_own(self, done: int = 0) -> None:
        """One after another, each side with a person adds up its own pile, before any figure shows."""
        self._offers_own_total = False
        if chairs := self.score.peoples_chairs[done:]:
            self.app.go.add_up_own(self.sitting, chairs[0], partial(self._add_up_own, done + 1))

    def _announce(self) -> None:
        app = self.app
        self.counting.finish()
        self.is_announced, self._raced = True, 1
        self._tapping.note(_CALM_SECONDS)
        afterword = self._afterword = None if self._is_replayed else Afterword(app, self.sitting)
        if afterword and (self._is_learner or afterword.children):
            app.voice.say(joined([afterword.result, *(note.line for note in self._notes)]))
        if self.score.winner in self.score.peoples_sides:
            self._celebrate()
        self.refresh()

    def _celebrate(self) -> None:
        app, is_match = self.app, bool(self.score.target)
        self._shows_podium = is_match and not self._is_replayed
        app.sounds.play("win")
        for burst in range(0 if app.settings.reduced_motion else 3 if self._shows_podium else 1):
            confetti = Confetti(3.2, FRect(0, 80, app.canvas.box.w, app.canvas.box.h / 3), 120 - burst)
            confetti.age = -burst * _BETWEEN_BURSTS
            self._effects.add(confetti)

    @property
    def _notes(self) -> list[Note]:
        return self._afterword.notes if self._afterword else []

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
        if self._is_hurried:
            self._tapping.note(SHORT_PAUSE)
        elif self.is_short and not self.is_announced:
            self._announce()
            self._tapping.note(LONG_PAUSE)
        else:
            super().press(point)

    def key(self, key: int, modifiers: int) -> None:
        is_tap, was_hurried = key in (pygame.K_SPACE, *ENTER_KEYS), self._is_hurried
        if is_tap and (was_hurried or not self.is_announced):
            self._tapping.note(LONG_PAUSE)
        if not (is_tap and was_hurried):
            super().key(key, modifiers)

    # The picture.

    def build(self) -> Part:
        app, score, canvas = self.app, self.score, self.app.canvas
        sides = shown_sides(app, score, tells_result=self.is_announced)
        if self.is_short:
            count: ShortCount | Tally = ShortCount(score, self.counting.steps, sides)
        else:
            count = Tally(self.counting, sides, app.settings, is_match=bool(score.target))
        self._totals = count.totals
        lane = partial(Lane, advance=lambda: clamp(self._raced * 2 - 1), is_counted=self.is_announced)
        self._lanes = [lane(score, shown) for shown in sides]
        # Room for the notes is kept from the start, so that the cards stay where they have landed.
        expects_notes = self._notes or score.is_final or self._is_learner
        is_won = self.is_announced and score.is_final
        page = Column(
            self._title(),
            race(self._lanes, score.target, is_won=is_won) if score.target else None,
            self._podium(sides) or count,
            Row(map(Note.part, self._notes), gap="wide", height=58) if expects_notes else None,
            self._who_is_ready(),
            Row(self._ways_on() if self.is_announced else self._pace_buttons(), height=62),
            gap="tight" if len(sides) > 2 and not self.is_short else "normal",
        )
        return At(box_at(canvas.box.center, min(canvas.box.w - 80, 1180), canvas.page.h), page)

    def _who_is_ready(self) -> Part | None:
        if self._is_replayed or not (hosting := self.app.hosting):
            return None
        return Name(hosting.readiness() if self.is_announced else "", "body", name="readiness")

    def _podium(self, sides: Sequence[ShownSide]) -> Part | None:
        if self._shows_podium and (winner := self.score.winner) is not None:
            return podium(self.score, sides[winner], self._show_last_deal)
        return None

    def _show_last_deal(self) -> None:
        self._shows_podium, self._effects = False, Effects()

    @property
    def page_name(self) -> str:
        return headline(self.score).text if self.is_announced else _("Let's count the points")

    def _title(self) -> Part:
        title = Name(self.page_name, "figure" if self.is_short and not self.score.target else "title")
        if not (self._is_learner and self.app.voice.is_on):
            return title
        repeat = RoundButton(_("Say it again"), "sound", self.app.voice.repeat, name="repeat")
        return Header(Space(), title, repeat)

    def _pace_buttons(self) -> Content:
        button = partial(Button, width=330)
        skip = button(_("Show the result"), "skip", self._announce, look="dark")
        if not self._is_learner:
            return skip
        own = button(_("I'll count my own"), "plus", self._add_up_own, look="paper", name="own")
        step = button(_("Let's count!"), "next", self._count_on, look="gold", name="count", default=True)
        return own if self._offers_own_total else Part(width=own.width), step, skip

    def _count_on(self) -> None:
        self._announce() if self.counting.is_done else self._begin_step()

    def _ways_on(self) -> Content:
        return self._afterword.buttons() if self._afterword else main_button(_("Back"), "back", self.back)

    def pointing(self) -> tuple[Gesture | None, float]:
        """A learner who waits is shown the main button."""
        main = next((part for part in self.targets if part.default and self._is_learner), None)
        return tap_on(main) if main else None, _IDLE_SECONDS

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if 0 < self._raced < 0.5:
            for side in self.score.sides:
                start, end = self._totals[side].box.center, self._lanes[side].total.box.center
                centre = thrown(start, end, self._raced * 2)
                draw_points(canvas, self.score.points[side], centre, side_marker(side).bright)
        self._effects.draw(canvas)
        if self.awaits_press and self.app.scene is self:
            self.guide.draw(canvas)
