"""The invitation's questions: who a guest is, and which network the phones are on."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tabinet.ui.app import App
from tabinet.ui.parts import Action, Bookmark, PagedGrid, Part, Row, Tile
from tabinet.ui.scene import Scene

_ACROSS = 3


class Choice(NamedTuple):
    name: str  # The button's.
    title: str
    line: str
    picture: Part | str
    action: Action


class ChoosingScene(Scene):
    """The first choice is the likeliest, and has the focus."""

    def __init__(self, app: App, question: str, choices: Sequence[Choice]) -> None:
        super().__init__(app)
        self._question, self._choices, self._bookmark = question, choices, Bookmark()

    def build(self) -> Part:
        if len(self._choices) > _ACROSS:
            tiles: Part = PagedGrid(self._bookmark, self._choices, self._tile, across=_ACROSS)
        else:
            tiles = Row(map(self._tile, self._choices), even=True, width=420 * len(self._choices))
        return self.page(self._question, tiles)

    def _tile(self, choice: Choice) -> Part:
        is_first = choice is self._choices[0]
        return Tile(
            choice.title,
            choice.picture,
            partial(self._choose, choice),
            choice.line,
            wide=True,
            may_cut=True,
            look="gold" if is_first else "paper",
            height=124,
            default=is_first,
            name=choice.name,
        )

    def _choose(self, choice: Choice) -> None:
        self.app.pop()
        choice.action()
