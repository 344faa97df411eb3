"""What the screens that show all players have in common."""

from collections.abc import Iterable, Iterator

from pygame import FRect

from tabinet.storage.profiles import Profile
from tabinet.ui.app import App
from tabinet.ui.render.geometry import box_at
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.roster import CLASS_SIZE, tiles
from tabinet.ui.widgets.controls import Panel, Widget
from tabinet.ui.widgets.paging import Pager


class RosterScene(Scene):
    """Pictures above, and below them the page buttons between two of the scene's own."""

    def __init__(self, app: App, marked: str | None = None) -> None:
        super().__init__(app)
        self.marked = marked
        ids = [profile.id for profile in self.profiles()]
        self.pager = Pager(CLASS_SIZE, ids.index(marked) // CLASS_SIZE if marked in ids else 0)

    def profiles(self) -> list[Profile]:
        return self.app.store.profiles.all()

    def title(self) -> str:
        raise NotImplementedError

    def choose(self, profile: Profile) -> None:
        raise NotImplementedError

    def nobody(self, box: FRect) -> Iterable[Widget]:
        """What fills the panel while there are no players."""
        return ()

    def buttons(self, left: FRect, right: FRect) -> Iterable[Widget]:
        return ()

    def build(self) -> Iterator[Widget]:
        body, profiles = self.body, self.profiles()
        yield from self.heading(self.title())
        grid, foot = FRect(body.topleft, (body.w, body.h - 74)), FRect(body.x, body.bottom - 60, body.w, 60)
        if profiles:
            yield from tiles(grid, self.pager.shown(profiles), self.choose, self.marked, total=len(profiles))
        else:
            yield Panel(grid)
            yield from self.nobody(grid)
        yield from self.buttons(
            FRect(foot.topleft, (320, foot.h)), FRect(foot.right - 320, foot.y, 320, foot.h)
        )
        yield from self.pager.buttons(box_at(foot.center, 320, foot.h), profiles, self.app.canvas.on_cloth)
