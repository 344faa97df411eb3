"""The version, where the data is, and the licences of all that ships with the game."""

import textwrap
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.resources.licences import Work, bundled
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import cells, rows
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Button, Label, Panel, Widget, pager
from tabinet.version import VERSION

_WORKS_TO_A_PAGE = 24
_LINES_TO_A_PAGE, _LETTERS_TO_A_LINE = 22, 100


class AboutScene(Scene):
    page = 0

    def build(self) -> Iterator[Widget]:
        inner, works = self.body.inflate(-56, -40), bundled()
        yield from self.heading(f"Tabinet {VERSION}")
        yield Panel(self.body)
        about = _("Free software. No account, no advertising, no internet. Phones join over your own Wi-Fi.")
        yield Label(FRect(inner.topleft, (inner.w, 34)), about, 22, bold=True)
        folder = _("Games and progress are kept in {path}").format(path=self.app.store.home)
        yield Label(FRect(inner.x, inner.y + 36, inner.w, 50), folder, 19, SOFT_INK, may_cut=True)
        yield Label(
            FRect(inner.x, inner.y + 92, inner.w, 30),
            _("It is built on these works. Choose one for its licence."),
            20,
        )
        places = cells(FRect(inner.x, inner.y + 130, inner.w, inner.h - 200), 4, 6, 8)
        for place, work in zip(places, works[self.page * _WORKS_TO_A_PAGE :], strict=False):
            action = partial(self._read, work)
            yield Button(place, paint=partial(_draw_work, work), action=action, name=f"work:{work.name}")
        pages = -(-len(works) // _WORKS_TO_A_PAGE)
        yield from pager(
            FRect(inner.x, inner.bottom - 56, inner.w, 56), self.page, pages, partial(setattr, self, "page")
        )

    def _read(self, work: Work) -> None:
        self.app.push(LicenceScene(self.app, work))


def _draw_work(work: Work, canvas: Canvas, face: FRect) -> None:
    name, licence = rows(FRect(face.x + 44, face.y + 2, face.w - 50, face.h - 4), 2, 0)
    canvas.icon("info", (face.x + 22, face.centery), 24)
    canvas.text(work.name, name, 19, align="left", bold=True, may_cut=True)
    canvas.text(work.licence, licence, 16, SOFT_INK, align="left", may_cut=True)


class LicenceScene(Scene):
    def __init__(self, app: App, work: Work) -> None:
        super().__init__(app)
        self.work, self.page = work, 0
        self.lines = [
            part
            for line in work.text.splitlines()
            for part in textwrap.wrap(line, _LETTERS_TO_A_LINE) or [""]
        ]

    def build(self) -> Iterator[Widget]:
        inner = self.body.inflate(-56, -40)
        yield from self.heading(self.work.name)
        yield Panel(self.body)
        places = rows(FRect(inner.x, inner.y, inner.w, inner.h - 66), _LINES_TO_A_PAGE, 0)
        for place, line in zip(places, self.lines[self.page * _LINES_TO_A_PAGE :], strict=False):
            yield Label(place, line, 18, align="left")
        pages = -(-len(self.lines) // _LINES_TO_A_PAGE)
        yield from pager(
            FRect(inner.x, inner.bottom - 56, inner.w, 56), self.page, pages, partial(setattr, self, "page")
        )
