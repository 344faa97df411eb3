"""Finds what makes a screen hard to use through a screen reader."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from unittest.mock import patch

from tabinet.ui.app import App
from tabinet.ui.parts import Cards, Drawing, Part, Text, Touch
from tabinet.ui.parts.outline import Item, is_replaced, outline, stops, walked
from tabinet.ui.render.canvas import Canvas

_CODE = re.compile(r"\b(10|[2-9AJQK])[CDHS]\b|^[a-z]+_[a-z]|\b[a-z]+:[a-z0-9]|[{}]")


def _has_content(canvas: Canvas, part: Part) -> bool:
    """Scenery has neither figures nor cards."""
    if not isinstance(part, Drawing):
        return isinstance(part, Cards)
    with patch.object(Canvas, "text") as text, patch.object(Canvas, "card") as card:
        part.draw(canvas, Touch.NONE)
    return bool(text.called or card.called)


def _alike(items: Sequence[Item]) -> Iterator[str]:
    """In different groups they are told apart by the groups' names. Equal number cards are truly alike."""
    deeds = defaultdict(set)
    for item in items:
        if (item.part.action or item.children) and item.role != "card":
            deeds[item.label, item.part.described, item.role].add(item.part.action or item.part)
    yield from (
        f"{len(each)} controls sound alike: {sound[0]!r}" for sound, each in deeds.items() if len(each) > 1
    )
    for item in items:
        yield from _alike(item.children)


def ear_faults(app: App) -> Iterator[str]:
    scene = app.scene
    items = outline(scene.parts)
    yield from _alike(items)
    for item in walked(items):
        is_users = isinstance(item.part, Text) and item.part.may_cut
        if not is_users and _CODE.search(f"{item.label} {item.part.described}"):
            yield f"a code for a label: {item.label!r}"
        elif not (item.part.is_control or re.search(r"\w", item.label)):
            yield f"a text that readers skip: {item.label!r}"
    places = Counter(part.identity for part in stops(scene.parts))
    yield from (f"Tab sticks at {place}" for place, count in places.items() if count > 1)
    if scene.narrates_itself:
        return
    if not (scene.page_name or any(item.role == "text" for item in items)):
        yield "nothing is said on arrival"
    for part in scene.parts:
        if not (part.label or is_replaced(part)) and _has_content(app.canvas, part):
            yield f"a picture of figures or cards without words: {part.identity}"
