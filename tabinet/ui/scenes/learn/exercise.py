"""What lessons, puzzles and reviews share: the owl asks, the table takes a move, and the hand helps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tabinet.learning.evidence import Effort
from tabinet.learning.feedback import as_it_is_made
from tabinet.play.courses import Course
from tabinet.play.events import Event
from tabinet.play.exercise import Exercise
from tabinet.play.selection import Selection
from tabinet.resources.lines import S_, Line, spoken
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Content, Part
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.scenes.learn.pictures import owl_words, progress_dots
from tabinet.ui.table.effects import Confetti
from tabinet.ui.table.guide import Gesture, tap_on_card
from tabinet.ui.table.options import Options
from tabinet.ui.table_scene import AT_ONCE, TableScene

IDLE = 7.0  # Seconds without input before the hand offers help.
_AFTERGLOW = 0.8
_TO_SEE_A_WRONG_SUM = 1.2
_PRAISE = (S_("Well done!"), S_("Very good!"), S_("That's right!"))


class ExerciseScene(TableScene):
    """A subclass brings its course, sets the table, and says what follows the last exercise."""

    waits_for_next = False  # An answer's explanation stays until the Next button.
    speaks = True

    def __init__(self, app: App, course: Course[Exercise]) -> None:
        super().__init__(app, course.current.sight)
        self._course = course
        self.line = Line()  # What the owl has said last.
        self._is_posed = False
        self._rested = 0.0
        self._wrong_for: float | None = None  # Seconds since cards were found wrong. Soon they go back.
        self._is_moving_cards = False  # The scene changes the selection, not the child.

    @property
    def exercise(self) -> Exercise:
        return self._course.current

    # What a subclass decides.

    def finish(self) -> None:
        raise NotImplementedError

    def asking(self) -> Line:
        return self._course.asking

    def written(self) -> str:
        """The question in figures, beside the owl's words."""
        return ""

    def on_mistake(self, move: Move) -> None:
        """A wrong sum, or a card of no use, goes back once it has been explained."""
        choice = self.exercise.selection
        if choice.rest or choice.card != self.exercise.problem.answer.card:
            self._wrong_for = 0.0

    def options(self) -> Options:
        exercise = self.exercise
        return replace(
            super().options(),
            help=exercise.help,
            may_move=not exercise.is_solved,
            any_sum=exercise.has_new_choice,
        )

    # From the exercise to the table.

    def enter(self) -> None:
        if not self._is_posed:
            self._pose()

    def close(self) -> None:
        self._course.leave()

    def _pose(self) -> None:
        self._is_posed, self._rested, self._wrong_for, self.focus = True, 0.0, None, None
        self.table.configure(self.app.canvas.box, self.options())
        self.exercise.listeners.append(self._show)
        self.exercise.start()
        self.tell(self.asking())

    def _show(self, events: Sequence[Event]) -> None:
        self.table.show(self.exercise.sight, events)

    def say(self, line: Line) -> None:
        if self.speaks:
            self.app.voice.say(line)

    def tell(self, line: Line) -> None:
        """With seats at the table there is no room for the owl, and her words are a note."""
        self.line = line
        self.say(line)
        if self.table.options.seating:
            self.table.tell(line.text)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        table, exercise = self.table, self.exercise
        if table.is_busy or table.gestures.is_active:
            return changed
        if exercise.is_solved:
            self._rested += seconds * self.app.pace
            if self._rested >= _AFTERGLOW and not (self.app.voice.is_speaking or self.waits_for_next):
                self.go_on()
        elif self._wrong_for is not None:
            self._wrong_for += seconds
            if self._wrong_for >= _TO_SEE_A_WRONG_SUM and not self.app.voice.is_speaking:
                self._wrong_for = None
                exercise.put_back()
                self.refresh()
        elif table.awaits_move and table.selection != exercise.selection:
            self._follow_exercise()
            self.refresh()
        return changed

    def go_on(self) -> None:
        if self._course.is_over:
            self.finish()
        else:
            self._course.advance()
            self._pose()
            self.refresh()

    def on_hurry(self) -> None:
        super().on_hurry()
        if self.exercise.is_solved and not self.waits_for_next:
            self.app.voice.stop()
            self._rested = _AFTERGLOW

    def _follow_exercise(self) -> None:
        self._is_moving_cards = True
        self.table.select(self.exercise.selection)
        self._is_moving_cards = False

    # From the table to the exercise.

    def on_select(self, selection: Selection) -> None:
        exercise = self.exercise
        if self._is_moving_cards or exercise.is_solved:
            return
        exercise.select(selection)
        self._wrong_for = None
        if not self.table.awaits_move:
            return
        self._follow_exercise()
        choice = exercise.selection
        if exercise.is_shown and exercise.has_strayed:
            self.turn_back()
        elif choice.picks and not self.table.options.is_unaided:
            self.say(as_it_is_made(choice.sums))

    def turn_back(self) -> None:
        """The wrong card returns in a moment, and then the hand shows the right one."""
        self._wrong_for = 0.0
        self.play_sound("oops")
        self.say(spoken("Not that card. Watch the hand!"))

    def point(self, point: Point) -> None:
        super().point(point)
        self.exercise.compare(self.table.board.selection)

    def on_move(self, move: Move, effort: Effort) -> None:
        if move.taken and not self.exercise.has_new_choice:
            self.tell(self.line)  # Pressing Take twice is no second mistake.
            return
        verdict = self.exercise.offer(move)
        if not verdict.right:
            self.play_sound("oops")
            self.table.hint = None
            self.tell(verdict.line)
            self.on_mistake(move)
            return
        praise = spoken(_PRAISE[self._course.done % len(_PRAISE)])
        was_said_while_picking = move.taken and not (self.table.options.is_unaided or self.written())
        if was_said_while_picking and move.taken[1:] and self.app.voice.is_speaking:
            self.line = verdict.line  # The owl is saying this very sum, and may finish.
        else:
            self.tell(praise.shown_as(verdict.text) if was_said_while_picking else verdict.line)
        if move.taken and not self.app.settings.reduced_motion:
            area = self.table.layout.area
            for x, pieces in ((area.x + 70, 14), (area.right - 70, 15)):  # At the sides, to hide no sum.
                self.table.step_effects.effects.add(Confetti(1.3, box_at((x, area.centery), 60, 20), pieces))

    def _next_hint(self) -> None:
        self.table.hint = hint = self.exercise.next_hint()
        self.tell(hint.line)
        if self.exercise.is_shown and self.exercise.selection:
            self._wrong_for = _TO_SEE_A_WRONG_SUM

    def _repeat(self) -> None:
        self.tell(self.line if self.exercise.is_solved else self.asking())

    # What the scene adds.

    def pointing(self) -> tuple[Gesture | None, float]:
        """Unless the answer is being shown, the hand gives nothing away."""
        table, exercise, choice = self.table, self.exercise, self.table.selection
        if exercise.is_solved:
            return self.tap("next"), IDLE / 2
        if not table.awaits_move or self._wrong_for is not None or choice != exercise.selection:
            return None, 0
        if exercise.is_shown:
            return table.gesture_toward(exercise.problem.answer), AT_ONCE
        if gesture := table.gesture_for_hint():
            return gesture, AT_ONCE
        if self.seems_ready and (take := self.tap("take")):
            return take, IDLE if table.options.is_unaided else IDLE / 3
        hand = table.board.sight.hand(0)
        if len(hand) == 1 and not choice.card:
            return tap_on_card(table.board, hand[0]), IDLE / 2 if choice.picks else IDLE
        return self.tap("hint"), 1.5 * IDLE

    @property
    def seems_ready(self) -> bool:
        """By what the child can see, it is time for Take."""
        choice, exercise = self.table.selection, self.exercise
        if not exercise.has_new_choice:
            return False
        return self.table.options.is_unaided or bool(choice.groups and not choice.rest)

    def controls(self) -> Iterator[Content]:
        layout, is_solved = self.table.layout, self.exercise.is_solved
        if not self.table.options.seating:
            yield self.owl("" if is_solved else self.written(), is_right=is_solved)
        yield At(
            layout.button(0).union(layout.button(2)).move(0, layout.button(0).h), progress_dots(self._course)
        )
        if self.table.awaits_move:
            yield self.hint_button(2, self._next_hint)
        if self.speaks and self.app.voice.is_on:
            yield self.round_button(1, "repeat", _("Say it again"), self._repeat, "sound")
        yield self.round_button(0, "back", _("Back"), self.back, "cancel")
        if is_solved and self.waits_for_next and not self.table.is_busy:
            onward = Button(
                _("Next"), "next", self.go_on, look="gold", stacked=True, name="next", default=True
            )
            yield At(layout.corner, onward)

    def owl(self, figures: str, *, is_right: bool) -> Part:
        return At(
            self.table.layout.header.inflate(0, -8), owl_words(self.line.text, figures, is_right=is_right)
        )
