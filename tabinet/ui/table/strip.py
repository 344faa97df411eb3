"""The learner's sum: written large, beside a track of counters that goes as far as the deck does."""

import math
from itertools import takewhile
from typing import NamedTuple

from pygame import FRect

from tabinet.learning.changes import Change
from tabinet.learning.fading import Help
from tabinet.learning.family_words import fact_line
from tabinet.learning.naming import sum_line
from tabinet.play.selection import Selection
from tabinet.rules.adding import Sum
from tabinet.ui.parts.boxes import draw_panel
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, thrown
from tabinet.ui.render.theme import GREEN, INK, RED, SAND, SOFT_INK, WHITE, Colour, Marker, marker
from tabinet.ui.table.board import Board
from tabinet.ui.table.changing_pips import ChangingPips
from tabinet.ui.table.options import Options
from tabinet.ui.table.steps import StepKind

_TEN = 10
_FIRST_CARD_SECONDS, _COUNTING_ON_SECONDS = 0.07, 0.24  # For each pip. The first card is known, not counted.
_HOPS_AT_ONCE = 2
_MOST_BEYOND = 3
_WORDS, WORDS_ALONE = 230, 460  # The width of the sum beside a track, and of a strip without one.
_GAP_AFTER_FIVE, _GAP_AFTER_TEN = 0.14, 0.36  # In counters.


def counts_on_track(options: Options) -> bool:
    return options.help in (Help.PIPS, Help.TRACK)


def addend_marker(index: int) -> Marker:
    return marker(index % 4)  # The later colours are too close to the red of too much.


def current_sum(selection: Selection) -> Sum:
    return selection.sums[-1] if selection.sums else selection.unfinished


def written(made: Sum) -> str:
    return f"{made} > {made.target}" if made.excess else str(made)


class _Counter(NamedTuple):
    addend: int
    suit: str


class Strip:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._sum = Sum(())
        self._hopped = 0.0  # How many pips have set off.
        self._changing: ChangingPips | None = None

    @property
    def label(self) -> str:
        return str(self._board.options.change or current_sum(self._board.choice))

    @property
    def words(self) -> str:
        change = self._board.options.change
        return (fact_line(change.equation) if change else sum_line(current_sum(self._selection))).words

    @property
    def _selection(self) -> Selection:
        """Cards that are only passed over in a drag are not counted."""
        return self._board.step.selection or self._board.choice

    @property
    def is_counting(self) -> bool:
        if self._changing:
            return self._changing.is_moving and self.box is not None
        return self._hopped < self._last_hop

    @property
    def _length(self) -> int:
        """The track ends at the highest card, but grows a little to show that a sum goes past it."""
        if change := self._board.options.change:
            return change.pips
        highest = self._board.sight.rules.highest
        return max(highest, min(current_sum(self._selection).total, highest + _MOST_BEYOND))

    @property
    def _last_hop(self) -> float:
        total = min(self._sum.total, self._length)
        return total + _HOPS_AT_ONCE - 1 if total else 0

    @property
    def box(self) -> FRect | None:
        board = self._board
        has_sum = self._selection or (board.options.example and board.options.may_move)
        if not board.options.is_learner or not has_sum or board.step.kind is StepKind.TAKEN:
            return None
        if board.options.is_unaided and not board.step.selection:
            return None
        lane = board.layout.lane
        return box_at(lane.center, min(lane.w, self._width), lane.h - 12)

    @property
    def _width(self) -> float:
        return _WORDS + 40 + 54 * self._length if counts_on_track(self._board.options) else WORDS_ALONE

    def advance(self, seconds: float) -> bool:
        """Says whether a pip landed."""
        made, options = current_sum(self._selection), self._board.options
        if changing := self._follow_change():
            return changing.advance(seconds if self.box else 0)
        if made.terms != self._sum.terms:
            pairs = takewhile(lambda pair: pair[0] == pair[1], zip(made.terms, self._sum.terms, strict=False))
            kept = sum(new.value for new, _old in pairs)
            self._hopped = min(self._hopped, kept + _HOPS_AT_ONCE - 1 if kept else 0)
        self._sum, landed = made, self._landed
        if options.help is not Help.PIPS or options.reduced_motion:
            self._hopped = self._last_hop
            return False
        is_first_card = bool(made.terms) and self._hopped < made.terms[0].value
        each = _FIRST_CARD_SECONDS if is_first_card else _COUNTING_ON_SECONDS
        self._hopped = min(self._last_hop, self._hopped + seconds / each)
        return self._landed > landed and not is_first_card

    def _follow_change(self) -> ChangingPips | None:
        """The pips start afresh with each question, but not with each answer to it."""
        change, old = self._board.options.change, self._changing
        if change and old and (change.start, change.step) == (old.change.start, old.change.step):
            old.change = change
        else:
            self._changing = ChangingPips(self._board, change) if change else None
        return self._changing

    @property
    def _landed(self) -> int:
        return max(0, math.floor(self._hopped - _HOPS_AT_ONCE + 1))

    def draw(self, canvas: Canvas) -> None:
        if not (box := self.box):
            return
        draw_panel(canvas, box)
        if counts_on_track(self._board.options):
            self._draw_words(canvas, FRect(box.x + 14, box.y + 3, self._words_width(box), box.h - 6))
            changing = self._follow_change()
            (changing.draw if changing else self._draw_track)(canvas, *self._track(box))
        else:
            self._draw_words(canvas, box.inflate(-28, -6))

    def draw_hops(self, canvas: Canvas) -> None:
        """The pips on their way from a card to the track."""
        if not ((box := self.box) and self.is_counting):
            return
        (centres, size), counters = self._track(box), self._counters
        if self._changing:
            self._changing.draw_hops(canvas, centres, size)
            return
        for index in range(self._landed, min(math.ceil(self._hopped), len(counters), len(centres))):
            counter, share = counters[index], (self._hopped - index) / _HOPS_AT_ONCE
            start = self._board.pose_of(self._sum.terms[counter.addend].card).centre
            centre = thrown(start, centres[index], share, 46)
            canvas.badge(counter.suit, centre, size, addend_marker(counter.addend).deep)

    @property
    def _counters(self) -> list[_Counter]:
        terms = enumerate(self._sum.terms)
        return [_Counter(index, term.card.suit) for index, term in terms for _pip in range(term.value)]

    def _words_width(self, box: FRect) -> float:
        if self._board.options.change and self._length < _TEN:  # Few pips make a short strip.
            return min(_WORDS, box.w - 40 - 44 * self._length)
        return min(_WORDS, box.w * 0.42, max(box.w * 0.27, box.w - 600))

    def _track(self, box: FRect) -> tuple[list[Point], float]:
        """The counters' centres, and their size."""
        length, left = self._length, box.x + self._words_width(box) + 22
        gaps = [_GAP_AFTER_FIVE * (n >= 5) + _GAP_AFTER_TEN * (n >= _TEN) for n in range(length)]
        pitch = (box.right - 16 - left) / (length + gaps[-1])
        centres = [(left + (index + 0.5 + gap) * pitch, box.centery) for index, gap in enumerate(gaps)]
        return centres, min(50, pitch - 2) // 1

    def _draw_words(self, canvas: Canvas, box: FRect) -> None:
        change = self._board.options.change
        text, aside, colour = _words_of_change(change) if change else _words_of_sum(self._selection)
        draw_sum(canvas, box, text, aside, colour)

    def _draw_track(self, canvas: Canvas, centres: list[Point], size: float) -> None:
        target, counters = self._sum.target, self._counters[: self._landed]
        for number, centre in enumerate(centres, 1):
            is_beyond = bool(target and number > target)
            if number > len(counters):
                _draw_empty(canvas, centre, size, number, is_wanted=bool(target) and not is_beyond)
                continue
            counter = counters[number - 1]
            colour = RED if is_beyond else addend_marker(counter.addend).deep
            # The first card is its pips and their number. The others are counted on from there.
            is_pip = counter.addend == 0 and counters[number : number + 1] == [counter]
            if is_pip and self._board.options.help is Help.PIPS:
                canvas.badge(counter.suit, centre, size, colour)
            else:
                canvas.disc(centre, size, colour)
                canvas.text(str(number), box_at(centre, size, size), size * 0.54, WHITE, bold=True)


def draw_sum(canvas: Canvas, box: FRect, text: str, aside: str, colour: Colour) -> None:
    line = FRect(box.topleft, (box.w, box.h * 0.64)) if aside else box
    canvas.text(text.replace(" ", "\xa0"), line, 38, colour, bold=True)
    canvas.text(aside, FRect(box.x, line.bottom - 4, box.w, box.h - line.h + 2), 20, SOFT_INK, bold=True)


def colour_of_sum(made: Sum) -> Colour:
    return RED if made.is_wrong else GREEN if made.is_complete else INK


def _words_of_sum(selection: Selection) -> tuple[str, str, Colour]:
    """Under the sum stands its split at ten, such as 9 + 1 + 3, or else the previous sum."""
    made = current_sum(selection)
    aside = _over_ten(made) or "   ".join(str(done) for done in selection.sums[-2:-1])
    return written(made), aside, colour_of_sum(made)


def _words_of_change(change: Change) -> tuple[str, str, Colour]:
    """Its split at ten is part of the explanation: "9 + 1 + 3" all but names the answer."""
    if change.tried is None:
        return str(change), "", INK
    return str(change), change.by_way_of_ten, GREEN if change.tried == change.result else RED


def _draw_empty(canvas: Canvas, centre: Point, size: float, number: int, *, is_wanted: bool) -> None:
    if is_wanted:
        canvas.disc(centre, size, INK)
    canvas.disc(centre, size - 5, WHITE if is_wanted else SAND)
    ink = INK if is_wanted else SOFT_INK
    canvas.text(str(number), box_at(centre, size, size), size * 0.52, ink, bold=True)


def _over_ten(made: Sum) -> str:
    """9 + 4 as "9 + 1 + 3": first up to ten, then the rest."""
    if len(made.terms) != 2 or max(made.values) >= _TEN or made.total <= _TEN:
        return ""
    first = made.values[0]
    return f"{first} + {_TEN - first} + {made.total - _TEN}"
