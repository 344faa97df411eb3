"""A line that is being typed: its text, caret and selection. A `TextField` shows it."""

import re
import unicodedata


class Entry:
    def __init__(self, text: str = "", limit: int = 20, only: str = "") -> None:
        """`only` lists the letters that it takes, if not all."""
        self.limit, self._only = limit, only
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self.caret = self.anchor = len(text)  # What lies between the two is selected.

    @property
    def span(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def move(self, place: int, *, selects: bool = False) -> None:
        self.caret = max(0, min(len(self.text), place))
        if not selects:
            self.anchor = self.caret

    def step(self, way: int, *, selects: bool = False, by_word: bool = False) -> None:
        """To the left for -1, to the right for 1."""
        if by_word:
            edges = [word.span()[way > 0] for word in re.finditer(r"\S+", self.text)]
            beyond = [edge for edge in edges if (edge - self.caret) * way > 0] or [len(self.text) * (way > 0)]
            self.move(beyond[0 if way > 0 else -1], selects=selects)
        elif self.selected and not selects:
            self.move(self.span[way > 0])
        else:
            self.move(self.caret + way, selects=selects)

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        for word in re.finditer(r"\S+", self.text):
            if word.start() <= self.caret <= word.end():
                self.anchor, self.caret = word.span()
                return

    def type(self, letters: str) -> None:
        """In place of the selection. What does not fit is left out, so the end of the text is never lost."""
        letters = "".join(filter(self._only.__contains__ if self._only else str.isprintable, letters))
        if letters if self.span[0] else letters.strip():
            self._replace_selection(letters)

    def erase(self, way: int = -1, *, by_word: bool = False) -> None:
        if not self.selected:
            self.step(way, selects=True, by_word=by_word)
        self._replace_selection("")

    def _replace_selection(self, letters: str) -> None:
        before, after = self.text[: self.span[0]], self.text[self.span[1] :]
        # An accent may come as a letter of its own.
        start = unicodedata.normalize("NFC", (before + letters).lstrip())
        start = start[: max(len(before), self.limit - len(after))]
        self.text = start + after
        self.move(len(start))
