"""A message or a question over the scene below."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import RED
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Look, Panel, Widget
from tabinet.ui.widgets.layer import Host, Layer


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

    def build(self) -> Iterator[Widget]:
        box = box_at(self._host.canvas.box.center, 760, 400 if len(self.text) > 130 else 320)
        yield Panel(box)
        yield Drawing(box, lambda canvas, _box: canvas.icon(self.icon, (box.centerx, box.y + 52), 56, RED))
        yield Label(FRect(box.x + 36, box.y + 90, box.w - 72, box.h - 190), self.text, 25, may_cut=True)
        row = box_at((box.centerx, box.bottom - 56), min(box.w - 56, 290 * len(self.answers)), 62)
        for place, answer in zip(columns(row, len(self.answers)), self.answers, strict=True):
            action = partial(self._answer, answer)
            yield Button(place, answer.label, answer.icon, look=answer.look, action=action, name=answer.icon)

    def back(self) -> None:
        self._answer(Answer("", "", self.on_escape))

    def _answer(self, answer: Answer) -> None:
        self._host.pop()
        if answer.action:
            answer.action()
