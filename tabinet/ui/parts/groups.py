"""How parts belong together for the ear. These take no room and draw nothing."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.resources.lines import as_sentences
from tabinet.ui.parts.boxes import Stack
from tabinet.ui.parts.part import Content, Part
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import Inks


class Group(Stack):
    """A name for the parts inside, which a screen reader says on the way into them. Groups may nest."""

    def __init__(self, label: str, *content: Content, name: str = "") -> None:
        super().__init__(*content, name=name)
        self.label = label
        if len(self.parts) == 1:
            only = self.parts[0]
            self.width, self.height, self.grow = only.width, only.height, only.grow

    def place(self, canvas: Canvas, box: FRect, inks: Inks) -> Iterator[Part]:
        for part in super().place(canvas, box, inks):
            if part is not self:
                part.group = part.group or self
            yield part


class ReadAs(Group):
    """One sentence in place of the texts and pictures inside. An empty one leaves them unsaid."""


def detailed(part: Part, *details: str) -> Part:
    """With what a screen reader says after its label, such as the row that a button belongs to."""
    part.detail = as_sentences(*details)
    return part


def words_in(part: Part) -> Iterator[str]:
    """The labels of a part and of all that it holds, in reading order."""
    if part.label.strip():
        yield part.label
    if not isinstance(part, ReadAs):
        for each in part.contents:
            yield from words_in(each)
