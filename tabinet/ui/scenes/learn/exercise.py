"""Exercises at the table: the owl asks, the table takes a move, and the hand helps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from tabinet.learning.attempts import Effort
from tabinet.learning.feedback import as_it_is_made
from tabinet.play.courses import Course
from tabinet.play.events import Event
from tabinet.play.exercise import Exercise
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.selection import Selection
from tabinet.play.sitting import Player
from tabinet.resources.lines import S_, Line, as_sentences, spoken
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Column, Content, Part, ReadAs, Row, Text
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.scenes.learn.course import CourseScene
from tabinet.ui.scenes.learn.homework import Homework, exercise_book
from tabinet.ui.table.effects import Confetti
from tabinet.ui.table.guide import Gesture, tap_on_card
from tabinet.ui.table.options import Options, Seating, Sitter
from tabinet.ui.table.tapping import SHORT_PAUSE
from tabinet.ui.table_scene import AT_ONCE, TableScene

IDLE = 7.0  # Seconds without input before the hand offers help.
_TO_SEE_A_WRONG_SUM = 1.2
_PRAISE = (S_("Well done!"), S_("Very good!"), S_("That's right!"))


class ExerciseScene(CourseScene[Exercise], TableScene):
    """As it stands, a round of puzzles. A subclass sets the table in another way."""

    afterglow = 0.8
    waits_for_next = False  # An answer's explanation stays until the Next button.

    def __init__(self, app: App, course: Course[Exercise]) -> None:
        super().__init__(app, course.current.sight)
        self.course = course
        self._posed: Exercise | None = None
        self._correction: Line | None = None
        self._wrong_for: float | None = None  # Seconds since cards were found wrong. Soon they go back.
        self._is_moving_cards = False  # The scene changes the selection, not the child.

    @property
    def exercise(self) -> Exercise:
        return self.course.current

    # What a subclass decides.

    def on_mistake(self, move: Move) -> None:
        """A wrong sum, or a card of no use, goes back once it has been explained."""
        choice = self.exercise.selection
        if choice.rest or choice.card != self.exercise.answer.card:
            self._wrong_for = 0.0

    def options(self) -> Options:
        """A capture always waits for Take, or waiting would hint that there is more to find."""
        exercise = self.exercise
        return replace(
            super().options(),
            help=exercise.help,
            change=exercise.change,
            asked=exercise.asked,
            is_one_tap=exercise.card_to_tap is not None,
            may_move=not exercise.is_solved,
            any_sum=exercise.has_new_choice,
            confirms=True,
            may_lay_down=False,
        )

    def seated_with(self, level: str) -> Seating:
        """The child across the table from an animal."""
        child = self.app.person
        score = Scoreboard.at_start((child, Player(level=level)), sides=2)
        own, other = (score.row(side, viewers_chair=0) for side in score.sides)
        sitters = Sitter(own.name, self.app.picture_of(child)), Sitter(other.name, level, level)
        return Seating(sitters, (own, other), me=0)

    # From the exercise to the table.

    def enter(self) -> None:
        if self._posed is self.exercise:
            return
        self._posed, self._wrong_for, self.focus = self.exercise, None, None
        self.table.configure(self.app.canvas.box, self.options())
        self.exercise.listeners.append(self._show)
        self.exercise.start()
        self.tell(self.course.asking)

    def _show(self, events: Sequence[Event]) -> None:
        self.table.show(self.exercise.sight, events)

    def tell(self, line: Line) -> None:
        """With seats at the table there is no room for the owl, and her words are a note."""
        super().tell(line)
        if self.table.options.seating:
            self.table.write(line)

    def say(self, line: Line) -> None:
        if self.table.announcer.speaks or not self.speaks:
            self.table.announcer.tell(line.words)
        else:
            super().say(line)

    def last_in_words(self) -> str:
        """The question too, even while the owl is explaining a mistake."""
        lines = [] if self.exercise.is_solved else [self.course.asking]
        lines += [] if self.line in lines else [self.line]
        return as_sentences(*(line.words for line in lines), *self._texts(), self.pending_step())

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        table, exercise = self.table, self.exercise
        if table.is_busy or table.gestures.is_active:
            return changed
        if exercise.is_solved:
            if not self.waits_for_next:
                self.rest(seconds)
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

    def on_hurry(self) -> None:
        super().on_hurry()
        if self.exercise.is_solved and not self.waits_for_next:
            self.app.voice.stop()
            self.rested = self.afterglow

    def _follow_exercise(self) -> None:
        self._is_moving_cards = True
        self.table.select(self.exercise.selection)
        self._is_moving_cards = False

    # From the table to the exercise.

    def on_select(self, selection: Selection) -> None:
        exercise = self.exercise
        if self._is_moving_cards or exercise.is_solved:
            return
        if exercise.card_to_tap and not self.table.awaits_move:
            return  # A card that is touched during the deal is no answer.
        exercise.select(selection)
        self._wrong_for = None
        if not self.table.awaits_move:
            return
        self._follow_exercise()
        if exercise.card_to_tap:
            return  # It is judged as soon as it is let go.
        choice = exercise.selection
        if exercise.is_shown and exercise.has_strayed:
            self._wrong_for = 0.0  # The wrong card returns in a moment, and the hand shows the right one.
            self.play_sound("oops")
            is_heard = self.table.announcer.speaks
            self.say(Line(_("Not that card.")) if is_heard else spoken("Not that card. Watch the hand!"))
        elif choice.picks and not self.table.options.is_unaided:
            self.say(as_it_is_made(choice.sums))
            if self.line is self._correction:  # It was about other cards.
                self.line = self.course.asking

    @property
    def _what_enter_does(self) -> str:
        """Nothing, while a wrong card is about to return."""
        return super()._what_enter_does if self._wrong_for is None else ""

    def press(self, point: Point) -> None:
        """Taps that hurried the last puzzle along must not answer this one."""
        is_hurrying = not self.table.awaits_move or self._tapping.runs_on_at(point, SHORT_PAUSE)
        if self.exercise.card_to_tap and is_hurrying and not self.target_at(point):
            self._tap(point)
        else:
            super().press(point)

    def key(self, key: int, modifiers: int) -> None:
        """Esc drops her own cards first. Those of the question cannot be dropped, so then it leaves."""
        if key == pygame.K_ESCAPE and self.exercise.is_as_asked and not self.table.gestures.is_active:
            self.back()
        else:
            super().key(key, modifiers)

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
            self._correction = verdict.line
            self.tell(verdict.line)
            self.on_mistake(move)
            return
        praise = spoken(_PRAISE[self.course.done % len(_PRAISE)])
        was_said_while_picking = move.taken and not (
            self.table.options.is_unaided or self.exercise.card_to_tap
        )
        if was_said_while_picking and move.taken[1:] and self.app.voice.is_speaking:
            self.line = verdict.line  # The owl is saying this very sum, and may finish.
        elif self.table.announcer.speaks:  # Neither the green of the bubble nor confetti is seen.
            self.line = verdict.line
            self.say(praise if was_said_while_picking or not move.taken else praise + verdict.line)
        else:
            self.tell(praise.shown_as(verdict.text) if was_said_while_picking else verdict.line)
        if move.taken and not self.app.settings.reduced_motion:
            area = self.table.layout.area
            for x, pieces in ((area.x + 70, 14), (area.right - 70, 15)):  # At the sides, to hide no sum.
                self.table.step_effects.effects.add(Confetti(1.3, box_at((x, area.centery), 60, 20), pieces))

    def _next_hint(self) -> None:
        self.table.hint = hint = self.exercise.next_hint()
        self.tell(hint.line)
        self.tell_step_again()
        if self.exercise.is_shown and self.exercise.selection:
            self._wrong_for = _TO_SEE_A_WRONG_SUM

    def repeat(self) -> None:
        self.tell(self.line if self.exercise.is_solved else self.course.asking)

    # What the scene adds.

    def pointing(self) -> tuple[Gesture | None, float]:
        """Unless the answer is being shown, the hand gives nothing away."""
        table, exercise, choice = self.table, self.exercise, self.table.selection
        if exercise.is_solved:
            return self.tap("next"), IDLE / 2
        if not table.awaits_move or self._wrong_for is not None or choice != exercise.selection:
            return None, 0
        if card := exercise.card_to_tap:  # A tap on any other card would be a wrong answer.
            return (
                (tap_on_card(table.board, card), AT_ONCE)
                if exercise.is_shown
                else (self.tap("hint"), 1.5 * IDLE)
            )
        if exercise.is_shown:
            return table.gesture_toward(exercise.answer), AT_ONCE
        if gesture := table.gesture_for_hint():
            return gesture, AT_ONCE
        seems_ready = table.options.is_unaided or (choice.groups and not choice.rest)  # By what she can see.
        if exercise.has_new_choice and seems_ready and (take := self.tap("take")):
            return take, IDLE if table.options.is_unaided else IDLE / 3
        hand = table.board.sight.hand(0)
        if len(hand) == 1 and not choice.card:
            return tap_on_card(table.board, hand[0]), IDLE
        return self.tap("hint"), 1.5 * IDLE

    def controls(self) -> Iterator[Content]:
        layout, is_solved = self.table.layout, self.exercise.is_solved
        if not self.table.options.seating:
            yield self.owl("" if is_solved else self.course.written, is_right=is_solved)
        buttons = layout.button(0).union(layout.button(2))
        yield self._how_far(buttons.move(0, buttons.h))
        if self.table.awaits_move:
            yield self.hint_button(2, self._next_hint)
        yield At(layout.button(1), self.repeat_button())
        yield self.round_button(0, "back", _("Back"), self.back, "cancel")
        if is_solved and self.waits_for_next and not self.table.is_busy:
            onward = Button(_("Next"), "next", self.go_on, look="gold", stacked=True, default=True)
            yield At(layout.corner, onward)

    def _how_far(self, box: FRect) -> Part:
        course = self.course
        if not course.task:
            return At(box, self.progress_dots())
        homework = Homework(course.length - course.done, course.task.count)
        left = Row(exercise_book(56), Text(str(homework.left), "title"), gap="tight")
        shown = Column(left, homework.dots(box.w // 10), gap="none", align="centre", justify="start")
        return At(FRect(box.topleft, (box.w, 2 * box.h)), ReadAs(homework.words, shown))

    def owl(self, figures: str, *, is_right: bool) -> Part:
        bubble = ReadAs(self.line.words, self.bubble(figures, is_right=is_right), name="owl")
        return At(self.table.layout.header.inflate(0, -8), bubble)
