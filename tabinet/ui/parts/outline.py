"""A screen as the ear gets it: its controls, texts and named groups, in reading order."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from tabinet.resources.lines import as_sentences
from tabinet.ui.parts.groups import Group, ReadAs
from tabinet.ui.parts.part import Part, Role, State


@dataclass(slots=True)
class Item:
    part: Part
    key: tuple[object, ...]  # It stays the same while the part does, from one `build` to the next.
    children: list["Item"] = field(default_factory=list)

    @property
    def role(self) -> Role:
        return "text" if isinstance(self.part, ReadAs) else self.part.role

    @property
    def label(self) -> str:
        lines = [" ".join(line.split()) for line in self.part.label.splitlines()]
        return as_sentences(*lines) if lines[1:] else "".join(lines)

    @property
    def state(self) -> State:
        """A question that has just come is grey for a moment, but the ear gets it only once."""
        return "" if self.part.state == "unavailable" and self.part.action else self.part.state


def _groups_around(part: Part) -> Iterator[Part]:
    while part.group:
        yield (part := part.group)


def is_replaced(part: Part) -> bool:
    """A sentence or a control around it speaks for it, or its group bears its words."""
    return any(
        type(group) is not Group or (part.label and group.label == part.label)
        for group in _groups_around(part)
    )


def _is_heard(part: Part) -> bool:
    return part.is_control or (bool(part.label.strip()) and not is_replaced(part))


def _is_caption(part: Part, following: Part) -> bool:
    """The word before a field or a group, which has it as its name too."""
    return part.role == "text" and following.role in ("field", "group") and part.label == following.label


def outline(parts: Iterable[Part]) -> list[Item]:
    top: list[Item] = []
    groups: dict[Part, Item] = {}
    namesakes: Counter[object] = Counter()
    for part, following in pairwise([*filter(_is_heard, parts), Part()]):
        if _is_caption(part, following):
            continue
        key = part.role, part.identity
        namesakes[key] += 1
        item = Item(part, (*key, namesakes[key]))
        around = next((groups[group] for group in _groups_around(part) if group in groups), None)
        (around.children if around else top).append(item)
        if item.role == "group":
            groups[part] = item
    return top


def walked(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from walked(item.children)


def stops(parts: Iterable[Part]) -> list[Part]:
    """Where Tab leads a listener: to every text and picture too, and to what is unavailable."""
    return [item.part for item in walked(outline(parts)) if not item.children]
