"""The frames of ten and the rows of dots show what their equation says, and give no answer away."""

from dataclasses import replace
from itertools import product

import pytest
from pygame import FRect

from tabinet.rules.equations import Equation
from tabinet.rules.families import Operation
from tabinet.ui.render.dot_rows import DotRows
from tabinet.ui.render.ten_frames import TenFrames
from tabinet.ui.render.theme import BLUE, ORANGE, WHITE

BOX = FRect(100, 100, 400, 76)
COLOURS = (BLUE, ORANGE)


class Tracing:
    """Takes the place of a canvas, and notes what is drawn."""

    text_zoom = 1

    def __init__(self, figure, counted=None):
        self.discs, self.crosses, self.texts = [], [], []
        figure.draw(self, BOX, figure.steps if counted is None else counted)
        assert all(BOX.collidepoint(centre) for centre, _colour in self.discs)

    def disc(self, centre, _size, colour):
        self.discs.append((centre, colour))

    def badge(self, _icon, centre, *_looks):
        self.crosses.append(centre)

    def text(self, text, *_looks, **_more):
        self.texts.append(text)

    def panel(self, *_looks):
        pass

    def count(self, colour):
        return sum(each == colour for _centre, each in self.discs)


def facts(operation, lowest):
    for one, other in product(range(lowest, 11), repeat=2):
        whole = operation.whole(one, other)
        yield Equation(operation, one, other, whole), Equation(operation, whole, one, other, is_inverse=True)


def test_frames_add_the_second_number_and_cross_out_what_is_taken_away():
    for addition, difference in facts(Operation.SUMS, 1):
        added, taken = Tracing(TenFrames(addition, COLOURS)), Tracing(TenFrames(difference, COLOURS))
        assert (added.count(BLUE), added.count(ORANGE)) == (addition.first, addition.second)
        assert added.texts[-1] == str(addition.result)
        assert (taken.count(BLUE), len(taken.crosses)) == (difference.result, difference.second)


def test_frames_leave_room_for_a_missing_number_and_do_not_write_it():
    asked = Tracing(TenFrames(Equation(Operation.SUMS, 9, 4, 13, unknown=1), COLOURS))
    assert (asked.count(BLUE), asked.count(WHITE), asked.texts) == (9, 4, ["9"])
    for unknown in (0, 1):
        assert Tracing(TenFrames(Equation(Operation.SUMS, 13, 9, 4, True, unknown), COLOURS)).texts == ["4"]


def test_rows_are_equal_and_their_totals_count_up_to_the_whole():
    for equation in (each for fact in facts(Operation.PRODUCTS, 2) for each in fact):
        figure, (length, rows) = DotRows(equation, COLOURS), equation.parts
        drawn = Tracing(figure)
        assert figure.fits and len(drawn.discs) == equation.whole
        assert drawn.texts == [str(length * row) for row in range(1, rows + 1)]


def test_a_division_keeps_its_rows_whichever_number_is_asked_for():
    division = Equation(Operation.PRODUCTS, 42, 7, 6, is_inverse=True)
    assert {DotRows(replace(division, unknown=place), COLOURS).length for place in (0, 1, 2, None)} == {7}
    assert Tracing(DotRows(replace(division, unknown=1), COLOURS)).texts == ["42"]
    assert Tracing(DotRows(replace(division, unknown=0), COLOURS)).texts == ["7", "14", "21", "28", "35", "?"]


def test_both_are_counted_out_one_step_at_a_time():
    frames = TenFrames(Equation(Operation.SUMS, 9, 4, 13), COLOURS)
    rows = DotRows(Equation(Operation.PRODUCTS, 6, 4, 24), COLOURS)
    assert [Tracing(frames, step).count(ORANGE) for step in range(5)] == [0, 1, 2, 3, 4]
    assert [Tracing(rows, step).count(BLUE) for step in range(5)] == [0, 6, 12, 18, 24]


@pytest.mark.parametrize(
    ("figure", "fits"),
    [
        (TenFrames(Equation(Operation.SUMS, 13, 9, 22), COLOURS), True),
        (TenFrames(Equation(Operation.SUMS, 32, 9, 41), COLOURS), False),
        (DotRows(Equation(Operation.PRODUCTS, 2, 12, 24), COLOURS), True),
        (DotRows(Equation(Operation.PRODUCTS, 2, 12, 24, unknown=1), COLOURS), False),
        (DotRows(Equation(Operation.PRODUCTS, 45, 2, 90), COLOURS), False),
    ],
)
def test_what_is_too_large_is_only_written(figure, fits):
    assert figure.fits == fits
