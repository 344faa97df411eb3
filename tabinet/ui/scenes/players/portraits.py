"""Choosing a picture and a colour that no classmate has."""

from collections.abc import Callable, Collection
from functools import partial

from tabinet.people.portraits import COLOURS, PICTURES, Portrait, in_a_free_colour, is_free
from tabinet.reports.labels import portrait_in_words
from tabinet.resources.texts import _
from tabinet.ui.parts import (
    Column,
    Face,
    Grid,
    Part,
    Text,
)
from tabinet.ui.parts.buttons import Ticked

Choose = Callable[[Portrait], object]


def picture_choice(
    current: Portrait | None, taken: Collection[Portrait], choose: Choose, height: float
) -> Part:
    """Each picture in the current colour, or else in one that is still free."""

    def button(picture: str) -> Part:
        portrait = in_a_free_colour(picture, current and current[1], set(taken) - {current})
        return _button(portrait, current, taken, choose, f"picture:{picture}")

    return Column(Grid(map(button, PICTURES), across=6, height=height), grow=1)


def colour_choice(current: Portrait, taken: Collection[Portrait], choose: Choose) -> Part:
    buttons = (
        _button((current[0], colour), current, taken, choose, f"colour:{colour}") for colour in COLOURS
    )
    return Column(Text(_("Colour"), "strong"), Grid(buttons, across=2, height=196), width=196)


def _button(
    portrait: Portrait, current: Portrait | None, taken: Collection[Portrait], choose: Choose, name: str
) -> Part:
    """One that a classmate has is small, and cannot be chosen."""
    action = partial(choose, portrait) if portrait == current or is_free(portrait, taken) else None
    face = Face(":".join(portrait), 0 if action else 44)
    return Ticked(face, portrait_in_words(*portrait), action, chosen=portrait == current, name=name)
