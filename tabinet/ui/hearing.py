"""What a listener is told without asking: a page on arrival, what happened, and texts that change."""

import re
from collections import Counter
from collections.abc import Iterable

from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts.layer import Layer
from tabinet.ui.parts.outline import Item, outline, walked

_LONGEST_READING = 600  # Letters, of a whole page. The control that has the focus is said only after them.


def _words(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"\w+", text)))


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
        self._attended: object = None
        self._is_preparing = False
        self._page: tuple[Layer, str] | None = None
        self._texts: dict[Layer, Counter[str]] = {}  # What each open scene held when it was last on top.

    def news(self) -> str:
        """All that there is to tell since the last call, in order."""
        scene, told = self._app.scene, list(dict.fromkeys(self._app.narrator.take()))
        if scene.parts is self._parts:
            return as_sentences(*told)
        self._parts, self.items = scene.parts, outline(scene.parts)
        before, self._page = self._page, (scene, name := scene.page_name)
        said = [_words(text) for text in told]
        title = name if self._page != before and not any(_words(name) in each for each in said) else ""
        was_on, attended = self._attended, scene.attended
        self._attended = attended and attended.identity
        if attended and self._attended != was_on and attended is scene.text_in_focus:
            said.append(_words(attended.label))  # The focus has just come to it, and the reader says it.
        fresh = (
            text
            for text in ([] if scene.narrates_itself else self._fresh_texts(scene))
            if text != name and not any(_words(text) in each for each in said)
        )
        keys = "" if before else _("Tab moves on, Enter presses, and F1 lists the keys.")
        return as_sentences(title, *told, *(fresh if scene.is_overlay else _shortened(fresh)), keys)

    def _fresh_texts(self, scene: Layer) -> list[str]:
        """On arrival, pictures and what lies in groups wait for Tab."""
        self._texts = {each: texts for each, texts in self._texts.items() if each in self._app.scenes}
        texts = [item.label for item in walked(self.items) if item.role in ("text", "image")]
        known, self._texts[scene] = self._texts.get(scene), Counter(texts)
        outermost = [item.label for item in self.items if item.role == "text"]
        was_preparing, self._is_preparing = self._is_preparing, scene.is_preparing
        if known is None or (was_preparing and not scene.is_preparing):
            return outermost
        return sorted((Counter(texts) - known).elements(), key=lambda text: text not in outermost)
