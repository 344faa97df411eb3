"""The version, where the data is, and the licences of all that ships with the game."""

import textwrap
from functools import partial

from tabinet.resources.licences import Work, bundled
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Bookmark, Column, Icon, Name, PagedGrid, Panel, Part, Pressable, Row, Text
from tabinet.ui.scene import Scene
from tabinet.version import VERSION

_LETTERS_TO_A_LINE = 82


class AboutScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.bookmark = Bookmark()

    def build(self) -> Part:
        about = _("Free software. No account, no advertising, no internet. Phones join over your own Wi-Fi.")
        folder = _("Games and progress are kept in {path}").format(path=self.app.store.home)
        panel = Panel(
            Text(about, "strong"),
            Text(folder, "small", may_cut=True),
            Text(_("It is built on these works. Choose one for its licence.")),
            PagedGrid(self.bookmark, bundled(), self._work, across=4, gap="tight"),
            grow=1,
        )
        return self.page(f"Tabinet {VERSION}", panel)

    def _work(self, work: Work) -> Part:
        name, licence = Name(work.name, "caption", align="left"), Name(work.licence, "small", align="left")
        face = Row(Icon("info", 24), Column(name, licence, gap="none", grow=1))
        return Pressable(face, work.name, partial(self._read, work), name=f"work:{work.name}")

    def _read(self, work: Work) -> None:
        self.app.push(LicenceScene(self.app, work))


class LicenceScene(Scene):
    def __init__(self, app: App, work: Work) -> None:
        super().__init__(app)
        self.work, self.bookmark = work, Bookmark()
        wrap = partial(textwrap.wrap, width=_LETTERS_TO_A_LINE)
        self.lines = [part for line in work.text.splitlines() for part in wrap(line) or [""]]

    def build(self) -> Part:
        lines = PagedGrid(self.bookmark, self.lines, partial(Name, style="small", align="left"), gap="none")
        return self.page(self.work.name, Panel(lines, grow=1))
