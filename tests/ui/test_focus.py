from pygame import FRect

from tabinet.ui.parts import At
from tabinet.ui.parts.focus import neighbour


def test_right_leads_to_the_next_tab_and_not_to_the_wide_row_below():
    boxes = [(154, 104, 482, 56), (644, 104, 482, 56), (154, 176, 972, 68)]
    first, second, row = parts = [At(FRect(box)) for box in boxes]
    assert neighbour(first, parts, (1, 0)) is second
    assert neighbour(second, parts, (0, 1)) is row
    assert neighbour(second, parts, (1, 0)) is second
