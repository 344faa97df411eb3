"""The answers to the tutor's "Sure?". They stand beside the hand, so that every card stays in sight."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.render.geometry import rows
from tabinet.ui.widgets.controls import Action, Button, Widget


def sure_buttons(box: FRect, think_again: Action, insist: Action) -> Iterator[Widget]:
    upper, lower = rows(box, 2, 6)
    yield Button(
        upper, _("Think again"), "undo", look="gold", size=19, action=think_again, name="think", default=True
    )
    yield Button(lower, _("Yes, play it"), "check", look="paper", size=19, action=insist, name="insist")
