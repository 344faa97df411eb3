"""A message or a question over the scene below."""

from functools import partial
from typing import NamedTuple

from tabinet.ui.parts.boxes import Panel, Pin, Row
from tabinet.ui.parts.buttons import Button, Look
from tabinet.ui.parts.layer import Host, Layer
from tabinet.ui.parts.part import Action, Content, Part
from tabinet.ui.parts.pictures import Icon
from tabinet.ui.parts.text import Text
from tabinet.ui.render.theme import RED


def overlay(title: str, *content: Content, width: float = 760) -> Part:
    """A panel in the middle of the window, as high as its content. Its scene sets `is_overlay`."""
    heading = Text(title, "title", may_cut=True) if title else None
    return Pin(Panel(heading, content, gap="wide", width=width))


class Answer(NamedTuple):
    label: str
    icon: str  # Also the button's name.
    action: Action | None = None
    look: Look = "plain"


class Dialog(Layer):
    """Every answer closes it. The first is the default, and Esc gives the one whose icon is "cancel"."""

    is_overlay = minds_double_clicks = True

    def __init__(self, host: Host, text: str, icon: str, *answers: Answer) -> None:
        super().__init__(host)
        self.text, self.icon, self.answers = text, icon, answers

    def build(self) -> Part:
        buttons = [
            Button(each.label, each.icon, partial(self._answer, each.action), look=each.look)
            for each in self.answers
        ]
        return overlay(
            "",
            Icon(self.icon, 56, RED),
            Text(self.text, may_cut=True, height=60),
            Row(buttons, even=True, width=300 * len(buttons), height=62),
            width=max(760, 300 * len(buttons)),
        )

    def back(self) -> None:
        self._answer(next((each.action for each in self.answers if each.icon == "cancel"), None))

    def _answer(self, action: Action | None) -> None:
        self._host.pop()
        if action:
            action()
