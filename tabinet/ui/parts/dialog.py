"""A message or a question over the scene below."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tabinet.resources.texts import _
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
    """Every answer closes it, and so does Esc. The first answer is the default."""

    is_overlay = True

    def __init__(self, host: Host, text: str, answers: Sequence[Answer] = (), icon: str = "info") -> None:
        super().__init__(host)
        self.text, self.icon = text, icon
        self.on_escape: Action | None = None
        self.answers = answers or [Answer(_("OK"), "check", look="go")]

    def build(self) -> Part:
        buttons = [
            Button(each.label, each.icon, partial(self._answer, each), look=each.look)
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
        self._answer(Answer("", "", self.on_escape))

    def _answer(self, answer: Answer) -> None:
        self._host.pop()
        if answer.action:
            answer.action()
