"""Long lists, a page at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar, Unpack

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.parts.boxes import SPACING, Column, Grid, Header, Row, Spacing
from tabinet.ui.parts.buttons import Button, Look
from tabinet.ui.parts.part import Common, Content, Part
from tabinet.ui.parts.text import Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import ON_LIGHT, Inks

Item = TypeVar("Item")

_WIDE_ENOUGH_FOR_WORDS = 760


@dataclass(slots=True)
class Bookmark:
    """An item on the page that is open. The scene keeps it, so it holds when large text makes more pages."""

    index: int = 0


class PagedGrid(Part, Generic[Item]):
    """As many rows as fit, or `down` at most, and the buttons "page:back" and "page:next" if there are more.

    Only the first row is measured, so a cell's height must not depend on its item. In a table, `across` has
    the columns' shares as in `Grid`, `cell` gives an item's whole row, and `heading` tops every page.
    A `foot` ends every page, with the buttons at its side.
    """

    def __init__(
        self,
        bookmark: Bookmark,
        items: Sequence[Item],
        cell: Callable[[Item], Content],
        *,
        across: int | Sequence[float] = 1,
        down: int = 0,
        downwards: bool = False,
        heading: Sequence[Part] = (),
        foot: Part | None = None,
        gap: Spacing = "normal",
        **common: Unpack[Common],
    ) -> None:
        common.setdefault("grow", 1)
        super().__init__(**common)
        self._bookmark, self._items, self._cell = bookmark, items, cell
        self._across, self._down, self._heading, self._gap = across, down, heading, gap
        self._downwards, self._foot = downwards, foot
        self._in_a_row = across if isinstance(across, int) else 1
        self._on_a_page = 1
        self.turn = self._turn

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._items) // self._on_a_page))

    @property
    def _page(self) -> int:
        return min(self._bookmark.index // self._on_a_page, self._pages - 1)

    def _turn(self, step: int) -> None:
        self._open(max(0, min(self._pages - 1, self._page + step)))

    def _open(self, page: int) -> None:
        self._bookmark.index = page % self._pages * self._on_a_page

    def _grid(self, items: Sequence[Item], down: int = 0) -> Grid:
        cells = (self._heading, map(self._cell, items))
        rows = down + bool(self._heading) if down else 0
        return Grid(cells, across=self._across, down=rows, downwards=self._downwards, gap=self._gap, grow=1)

    def _below(self, inks: Inks, width: float, has_pages: bool) -> Part | None:
        if self._foot:
            buttons = self._buttons(inks, 0) if has_pages else None
            return Row(self._foot, buttons, align="centre")
        return self._buttons(inks, width) if has_pages else None

    def _buttons(self, inks: Inks, width: float) -> Row:
        """They go round, so that neither ever drops the focus, and the last page is near."""
        look: Look = "plain" if inks == ON_LIGHT else "dark"
        button = partial(Button, size="small", look=look, hidden=width < _WIDE_ENOUGH_FOR_WORDS)
        number = _("Page {number} of {count}").format(number=self._page + 1, count=self._pages)
        return Header(
            button(_("Previous page"), "back", partial(self._open, self._page - 1), name="page:back"),
            Text(number, "small"),
            button(_("Next page"), "next", partial(self._open, self._page + 1), name="page:next"),
        )

    def _rows_in(self, canvas: Canvas, width: float, height: float) -> int:
        gap, heading = SPACING[self._gap], self._grid(()).wanted_height(canvas, width)
        row = self._grid(self._items[: self._in_a_row]).wanted_height(canvas, width) - heading
        room, pitch = (height - heading + 0.01, row) if heading else (height + gap, row + gap)
        fitting = max(1, int(room // max(1, pitch)))
        return min(fitting, self._down or fitting)

    def place(self, canvas: Canvas, box: FRect, inks: Inks) -> Iterator[Part]:
        yield from super().place(canvas, box, inks)
        for has_pages in (False, True):
            below = self._below(inks, box.w, has_pages)
            taken = below.wanted_height(canvas, box.w) + SPACING["normal"] if below else 0
            down = self._rows_in(canvas, box.w, box.h - taken)
            if down * self._in_a_row >= len(self._items):
                break
        self._on_a_page = down * self._in_a_row
        shown = self._items[self._page * self._on_a_page :][: self._on_a_page]
        page = Column(self._grid(shown, down), self._below(inks, box.w, self._pages > 1))
        yield from page.place(canvas, box, inks)
