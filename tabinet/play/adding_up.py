"""A pile or a score that the child adds up herself. Nothing is counted for her until she needs it."""

from collections.abc import Callable

from tabinet.learning.attempts import HINTED, MISSED, PUZZLE, RIGHT, Attempt
from tabinet.learning.counting import Ask, ColumnSum, PileCount, Tally
from tabinet.learning.feedback import Feedback, too_many_or_few
from tabinet.learning.naming import equation_line
from tabinet.play.exercise import MISTAKES_BEFORE_SHOWING
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line, joined, number_line, spoken

_MOST_DIGITS = 2


class AddingUp:
    def __init__(self, tally: Tally, *, is_shown: bool = False) -> None:
        self.tally = tally
        self.found = 0  # How many of the tally's numbers.
        self.typed = ""
        self.marked: list[int] = []  # The items of a pile that she has touched, to keep her place.
        self.is_shown = is_shown  # The game counts along, and the hand leads to the number.
        self.mistakes = 0
        self.on_solved: Callable[[], object] = lambda: None
        self.was_helped = is_shown
        self._mistakes_here = 0

    @property
    def is_solved(self) -> bool:
        return self.found == len(self.tally.asks)

    @property
    def is_touched(self) -> bool:
        return self.mistakes > 0 or self.was_helped

    @property
    def ask(self) -> Ask:
        return self.tally.asks[min(self.found, len(self.tally.asks) - 1)]

    @property
    def accepted(self) -> list[str]:
        """All that is right here: the digit, the whole of its column, or all that is left of the total."""
        return [str(number) for number in (self.ask.answer, self.ask.whole, self._rest) if number is not None]

    @property
    def _rest(self) -> int:
        return int(self.tally.total // 10**self.found)

    @property
    def asking(self) -> Line:
        if not self.is_shown:
            return self.ask.line
        if not isinstance(self.tally, PileCount):
            digits = self.tally.columns[self.found]
            writing = spoken("Now write {number}.", number=self.ask.answer)
            return self.ask.line + (joined([equation_line(digits), writing], ". ") if digits[1:] else writing)
        if self.unmarked:
            return spoken("Let's count together. Touch each card.")
        return spoken("Now write {number}.", number=self.ask.answer)

    @property
    def unmarked(self) -> list[int]:
        """The items that score and have not been touched."""
        items = self.tally.items if isinstance(self.tally, PileCount) else ()
        return [index for index, item in enumerate(items) if item.points and index not in self.marked]

    def count_at(self, index: int) -> int:
        """The points up to and including this marked item."""
        assert isinstance(self.tally, PileCount)
        return sum(self.tally.items[each].points for each in self.marked[: self.marked.index(index) + 1])

    def touch(self, index: int) -> Line:
        """Mark an item, or take its mark away. Only while the count is shown does that say anything."""
        if index not in self.marked:
            self.marked.append(index)
        elif not self.is_shown:
            self.marked.remove(index)
        if not self.is_shown:
            return Line()
        return number_line(self.count_at(index)) + (Line() if self.unmarked else self.asking)

    def type(self, digit: str) -> None:
        """A digit too many starts the number afresh."""
        most = max(_MOST_DIGITS, len(str(self._rest)))
        if not self.is_solved:
            self.typed = digit if len(self.typed) >= most or self.typed == "0" else self.typed + digit

    def erase(self) -> None:
        self.typed = self.typed[:-1]

    def show(self) -> None:
        if not self.is_shown:
            self.is_shown, self.was_helped, self.marked, self.typed = True, True, [], ""

    def check(self) -> Feedback:
        ask, given, self.typed = self.ask, int(self.typed), ""
        if str(given) in self.accepted:
            self.found = len(self.tally.asks) if given == self._rest else self.found + 1
            self._mistakes_here, self.is_shown = 0, False
            if self.is_solved:
                self.on_solved()
            return Feedback(True, self.ask.praise if self.is_solved else ask.praise + self.asking)
        self.mistakes += 1
        self._mistakes_here += 1
        if self._mistakes_here >= MISTAKES_BEFORE_SHOWING:
            self.show()
        return Feedback(False, self.asking if self.is_shown else _correction(ask, given))

    def attempt(self) -> Attempt:
        outcome = MISSED if self.mistakes else HINTED if self.was_helped else RIGHT
        return Attempt(kind=PUZZLE, topic=self.tally.topic, outcome=outcome, level=self.tally.level)


def _correction(ask: Ask, given: int) -> Line:
    """For 6 + 9, a 7 may be too few or the end of 17, so a lone digit is told neither."""
    if ask.whole and given < 10:
        return spoken("Count once more!") + spoken("Write only the last digit.")
    return too_many_or_few(given, ask.whole or ask.answer) + spoken("Count once more!")


def tallies_of(sitting: Sitting, chair: int) -> list[AddingUp]:
    """After a deal: the pile of this chair's side, and in a match its points under the total so far."""
    score = Scoreboard.of(sitting)
    side = score.side_of(chair)
    pile, before = PileCount.of(sitting.game, sitting.seat_side(side)), score.before[side]
    has_score = sitting.target is not None and before > 0 and pile.total > 0
    return [AddingUp(pile), *([AddingUp(ColumnSum(before, pile.total))] if has_score else [])]
