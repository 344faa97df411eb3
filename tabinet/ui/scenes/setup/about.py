"""The version, where the data is, and the licences of all that ships with the game."""

import textwrap
from functools import partial

from tabinet.resources.licences import Work, bundled
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Icon, Labelled, Name, PagedGrid, Part, Pressable, Text
from tabinet.ui.scene import Scene
from tabinet.version import VERSION

_LETTERS_TO_A_LINE = 82


class AboutScene(Scene):
    def build(self) -> Part:
        about = _("Free software. No account, no advertising, no internet. Phones join over your own Wi-Fi.")
        folder = _("Games and progress are kept in {path}").format(path=self.app.store.home)
        return self.sheet(
            f"Tabinet {VERSION}",
            Text(about, "strong"),
            Text(folder, "small", may_cut=True),
            Text(_("It is built on these works. Choose one for its licence.")),
            PagedGrid(self.bookmark, bundled(), self._work, across=4, gap="tight"),
        )

    def _work(self, work: Work) -> Part:
        face = Labelled(Icon("info", 24), Name(work.name, "caption"), Name(work.licence, "small"))
        return Pressable(face, work.name, self.opens(LicenceScene, work), name=f"work:{work.name}")


class LicenceScene(Scene):
    def __init__(self, app: App, work: Work) -> None:
        super().__init__(app)
        self.work, wrap = work, partial(textwrap.wrap, width=_LETTERS_TO_A_LINE)
        self.lines = [part for line in work.text.splitlines() for part in wrap(line) or [""]]

    def build(self) -> Part:
        lines = PagedGrid(self.bookmark, self.lines, partial(Name, style="small", align="left"), gap="none")
        return self.sheet(self.work.name, lines)
