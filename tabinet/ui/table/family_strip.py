"""The learner's strip in number families: the equation, beside two frames of ten or rows of dots."""

from tabinet.learning.fading import Help
from tabinet.learning.family_words import fact_line, what_is_wrong
from tabinet.rules.adding import PairSum
from tabinet.rules.equations import Equation
from tabinet.rules.families import Operation
from tabinet.ui.parts.boxes import draw_panel
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.dot_rows import DotRows
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.ten_frames import TenFrames
from tabinet.ui.render.theme import INK
from tabinet.ui.table.board import Board
from tabinet.ui.table.strip import (
    WORDS_ALONE,
    Strip,
    addend_marker,
    colour_of_sum,
    counts_on_track,
    current_sum,
    draw_sum,
)

_WORDS = 220
_MARGIN, _EDGE = 14, 5
_SECONDS_A_STEP = 0.24

Figure = TenFrames | DotRows


class FamilyStrip(Strip):
    """With the most help the figure is counted out step by step, and with the next it is there at once."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._counting: Figure | None = None
        self._counted = 0.0

    @property
    def label(self) -> str:
        return str(self._given or super().label)

    @property
    def words(self) -> str:
        return fact_line(self._given).words if self._given else super().words

    @property
    def _given(self) -> Equation | None:
        """What the scene shows in place of her own sum."""
        options, selection = self._board.options, self._selection
        return options.asked or (None if selection.card and selection.picks else options.example)

    @property
    def figure(self) -> Figure | None:
        made = current_sum(self._selection)
        equation = self._given or (made.equation if isinstance(made, PairSum) else None)
        if not (equation and counts_on_track(self._board.options)):
            return None
        first, second = addend_marker(0).deep, addend_marker(1).deep  # As the frames round the picks.
        began_with_second = equation.first != equation.second and made.values[:1] == (equation.second,)
        colours = (second, first) if began_with_second else (first, second)
        figure: Figure = TenFrames(equation, colours)
        if equation.operation is Operation.PRODUCTS:
            figure = DotRows(equation, colours, self._is_turned(equation))
        return figure if figure.fits else None

    def _is_turned(self, equation: Equation) -> bool:
        """The dots stay as a lesson has described them, and a division's check keeps the division's rows."""
        example, made = self._board.options.example, current_sum(self._selection)
        if example and example.unknown is None and example.family == equation.family:
            return example.parts != equation.parts
        return not self._given and isinstance(made, PairSum) and made.is_wrong and made.is_checked

    @property
    def is_counting(self) -> bool:
        return self._counting is not None and self._counted < self._counting.steps

    def advance(self, seconds: float) -> bool:
        """Says whether one more was counted."""
        figure, options = self.figure, self._board.options
        if figure != self._counting:
            self._counting, self._counted = figure, 0
        steps, before = figure.steps if figure else 0, int(self._counted)
        if options.help is not Help.PIPS or options.reduced_motion:
            self._counted = steps
            return False
        self._counted = min(steps, self._counted + seconds / _SECONDS_A_STEP)
        return int(self._counted) > before

    @property
    def _width(self) -> float:
        figure, height = self.figure, self._board.layout.lane.h - 12 - 2 * _EDGE
        return _WORDS + figure.width_at(height) + 4 * _MARGIN if figure else WORDS_ALONE

    def draw(self, canvas: Canvas) -> None:
        if not (box := self.box):
            return
        draw_panel(canvas, box)
        room = box.inflate(-2 * _MARGIN, -_EDGE)
        if figure := self.figure:
            room.w = min(_WORDS, box.w * 0.32)
            left = room.right + _MARGIN
            beside = box_at(
                ((left + box.right - _MARGIN) / 2, box.centery), box.right - _MARGIN - left, box.h
            )
            figure.draw(canvas, beside.inflate(0, -2 * _EDGE), int(self._counted))
        if given := self._given:
            draw_sum(canvas, room, str(given), "", INK)
        else:
            made = current_sum(self._selection)
            draw_sum(canvas, room, str(made), self._aside, colour_of_sum(made))

    @property
    def _aside(self) -> str:
        """What is wrong, or else the previous pair."""
        selection = self._selection
        made = current_sum(selection)
        if isinstance(made, PairSum) and made.is_wrong:
            return what_is_wrong(made)
        return "".join(map(str, selection.sums[-2:-1]))

    def draw_hops(self, canvas: Canvas) -> None:
        """Nothing flies: a card's tens and ones are not the figure's counters."""
