"""What a listener is told without asking: a page on arrival, what happened, and texts that change."""

from collections import Counter
from collections.abc import Iterable

from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts.layer import Layer
from tabinet.ui.parts.outline import Item, outline, walked

_LONGEST_READING = 600  # Letters. The control that has the focus is said only after them.


def _bare(text: str) -> str:
    return " ".join(text.split()).rstrip(".")


def _shortened(texts: Iterable[str]) -> list[str]:
    kept: list[str] = []
    for text in texts:
        if kept and sum(map(len, kept)) + len(text) > _LONGEST_READING:
            return [*kept, _("Tab reads on.")]
        kept.append(text)
    return kept


class Hearing:
    def __init__(self, app: App) -> None:
        self._app = app
        self.items: list[Item] = []  # The top scene's outline.
        self._parts: object = None
        self._scene: Layer | None = None
        self._name = ""
        self._texts: dict[Layer, Counter[str]] = {}  # What each open scene held when it was last on top.

    def news(self) -> str:
        """All that there is to tell since the last call, in order."""
        app = self._app
        scene, told = app.scene, app.narrator.take()
        if scene.parts is self._parts:
            return as_sentences(*dict.fromkeys(told))
        self._parts, self.items = scene.parts, outline(scene.parts)
        name = scene.page_name
        is_new_page = scene is not self._scene or name != self._name
        has_arrived = scene not in self._texts
        self._scene, self._name = scene, name
        self._texts = {each: texts for each, texts in self._texts.items() if each in app.scenes}
        fresh = [] if scene.narrates_itself else self._fresh_texts(scene, has_arrived=has_arrived)
        self._texts.setdefault(scene, Counter())

        def is_told(text: str) -> bool:
            return any(f" {_bare(text)} " in f" {_bare(each)} ".replace(". ", " ") for each in told) or any(
                len(text) > 10 and _bare(text) in _bare(each) for each in told
            )

        title = name if is_new_page and not is_told(name) else ""
        rest = _shortened(text for text in fresh if _bare(text) != _bare(name) and not is_told(text))
        return as_sentences(title, *dict.fromkeys(told), *rest)

    def _fresh_texts(self, scene: Layer, *, has_arrived: bool) -> list[str]:
        """On arrival the groups are left out: their texts are heard beside their controls."""
        texts = [item for item in walked(self.items) if item.role in ("text", "image")]
        known = self._texts.get(scene, Counter())
        self._texts[scene] = Counter(item.label for item in texts)
        fresh = []
        for item in texts:
            known[item.label] -= 1
            if known[item.label] < 0 and (not has_arrived or any(item is each for each in self.items)):
                fresh.append(item.label)
        return fresh
