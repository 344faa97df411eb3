"""Which card is safe to lay down, given the cards seen so far?"""

from dataclasses import replace
from itertools import pairwise

from tabinet.play.courses import MemoryCourse
from tabinet.play.events import move_events
from tabinet.play.narration import cards_seen_in_words
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.rules import Move
from tabinet.ui.scenes.learn.exercise import IDLE, ExerciseScene
from tabinet.ui.table.cards_seen import rank_places
from tabinet.ui.table.guide import Gesture
from tabinet.ui.table.options import Options
from tabinet.ui.table_scene import AT_ONCE


class MemoryScene(ExerciseScene):
    course: MemoryCourse
    waits_for_next = True
    _is_refuting = False  # The Fox is taking a wrong card, and then everything goes back.
    _at_the_dots = 4.0  # Seconds for which the hand still points at the cards seen, before the first move.

    def enter(self) -> None:
        self.speaks = self.app.is_learner
        is_new = self._posed is not self.exercise
        super().enter()
        if is_new:
            self.table.announcer.tell(cards_seen_in_words(self.exercise.sight))

    def finish(self) -> None:
        """It brings nothing for the village, so it leads straight back to the den."""
        self.app.pop()

    def options(self) -> Options:
        options = super().options()
        return replace(
            options,
            seating=self.seated_with("master"),
            may_move=options.may_move and not self._is_refuting,
            may_lay_down=True,
            shows_score=False,
            shows_cards_seen=True,
        )

    def on_mistake(self, move: Move) -> None:
        if move.card is None or move.taken:
            super().on_mistake(move)
            return
        self._is_refuting = True
        for before, after in pairwise(self.course.puzzle.refutation(move.card)):
            self.table.show(Sight.of(after), move_events(before, after))
        self.table.write(self.line)

    def update(self, seconds: float) -> bool:
        is_quiet = not (self.table.is_busy or self.app.voice.is_speaking)
        if self._is_refuting and is_quiet:
            self._is_refuting = False
            self.exercise.select(Selection(self.rules))
            self.table.show(self.exercise.sight)
            self.table.write(self.line)
            self.refresh()
        if self._at_the_dots > 0 and not self.table.is_busy:
            self._at_the_dots = max(self._at_the_dots - seconds, 0 if is_quiet else seconds)
            if not self._at_the_dots:
                self.refresh()
        return super().update(seconds)

    def pointing(self) -> tuple[Gesture | None, float]:
        table, panel = self.table, self.table.layout.cards_seen
        if self._at_the_dots and self.course.is_demonstration and table.awaits_move and panel:
            place = rank_places(panel, self.rules.highest)[self.course.puzzle.card.value - 1]
            return Gesture((place.centerx, place.bottom - 8)), AT_ONCE
        if not self.exercise.is_shown and (slot := self.tap("lay_down")):
            return slot, IDLE / 2
        return super().pointing()
