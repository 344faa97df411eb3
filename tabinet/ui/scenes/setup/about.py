"""The version, where the data is, and the licences of all that ships with the game."""

from functools import partial
from textwrap import wrap

from tabinet.resources.licences import Work, bundled
from tabinet.resources.texts import _
from tabinet.ui.parts import Icon, Labelled, Name, PagedGrid, Part, Pressable, Text
from tabinet.ui.scene import Menu, Scene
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
        return Pressable(face, work.name, self.opens(Menu, partial(_licence, work)), name=f"work:{work.name}")


def _licence(work: Work, menu: Scene) -> Part:
    lines = [part for line in work.text.splitlines() for part in wrap(line, _LETTERS_TO_A_LINE) or [""]]
    shown = partial(Name, style="small", align="left")
    return menu.sheet(work.name, PagedGrid(menu.bookmark, lines, shown, gap="none"))
