"""My games: those to continue, and those to watch again."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.play.summary import Listed
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.geometry import box_at, rows
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.history.by_number import ByNumberScene
from tabinet.ui.scenes.history.listing import draw_listed, open_stored
from tabinet.ui.widgets.controls import Button, Panel, Widget, choice
from tabinet.ui.widgets.page_parts import corner_button, empty_state
from tabinet.ui.widgets.paging import Pager

_ROWS = 6


class HistoryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = ""
        self.lists: dict[str, list[Listed]] = {}
        self.pagers = {"unfinished": Pager(_ROWS), "finished": Pager(_ROWS)}

    def enter(self) -> None:
        games, player = self.app.store.games, self.app.store.profile_id
        unfinished = games.unfinished(player)
        self.lists = {"unfinished": unfinished, "finished": games.results(player)}
        self.tab = self.tab or ("unfinished" if self.lists["unfinished"] else "finished")

    def build(self) -> Iterator[Widget]:
        app, profile = self.app, self.app.store.profile
        yield from self.heading(_("My games") + (f" · {profile.name}" if profile and profile.name else ""))
        yield corner_button(app.canvas.stage, _("More"), "hash", lambda: app.push(ByNumberScene(app)), "more")
        yield Panel(self.body)
        inner = self.body.inflate(-48, -36)
        tabs = [
            ("unfinished", _("To continue"), "play"),
            ("finished", _("Finished"), "history"),
        ]
        top = FRect(inner.topleft, (inner.w, 56))
        yield from choice(top, tabs, self.tab, partial(setattr, self, "tab"), name="tab", size=22)
        page = FRect(inner.x, inner.y + 72, inner.w, inner.h - 134)
        foot = FRect(inner.x, inner.bottom - 50, inner.w, 50)
        if not self.lists[self.tab]:
            yield from self._nothing_yet(page, foot)
        else:
            yield from self._games(page, foot)

    def _nothing_yet(self, page: FRect, foot: FRect) -> Iterator[Widget]:
        title, line = {
            "unfinished": (
                _("No game is waiting"),
                _("Leave a game at any time, and it waits for you here."),
            ),
            "finished": (
                _("No finished game yet"),
                _("Play one to its end, and you can watch it again here."),
            ),
        }[self.tab]
        yield from empty_state(page, "play", title, line)
        start = partial(self.app.go.duel, self.app.settings.level)
        box = box_at((foot.centerx, foot.y), 300, 68)
        yield Button(box, _("Play"), "play", look="go", size=28, action=start, name="play", default=True)

    def _games(self, page: FRect, foot: FRect) -> Iterator[Widget]:
        games, pager, can_continue = self.lists[self.tab], self.pagers[self.tab], self.tab == "unfinished"
        then = self.app.go.play if can_continue else self.app.go.replay
        for index, (place, listed) in enumerate(zip(rows(page, _ROWS, 8), pager.shown(games), strict=False)):
            yield Button(
                place,
                paint=partial(draw_listed, self.app.store, listed, can_continue),
                action=partial(open_stored, self.app, listed.game.id, then),
                name=f"game:{index}",
                default=index == 0,
            )
        yield from pager.buttons(FRect(foot.centerx - 272, foot.y, 340, foot.h), games)
