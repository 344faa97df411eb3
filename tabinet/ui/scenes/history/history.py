"""My games: those to continue, those to watch again, and the statistics."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.rules.house import CHOICES, FULL_PACK
from tabinet.storage.games import Listed
from tabinet.storage.statistics import Statistics
from tabinet.ui.app import App
from tabinet.ui.render.geometry import box_at, rows
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.history.by_number import ByNumberScene
from tabinet.ui.scenes.history.listing import draw_listed
from tabinet.ui.scenes.history.results import Figures, draw_results
from tabinet.ui.widgets.controls import Button, Drawing, Panel, Widget, choice
from tabinet.ui.widgets.page_parts import corner_button, empty_state, pack_name
from tabinet.ui.widgets.paging import Pager

_ROWS = 6
_ALL = 10**9  # As a page size: the scene does its own paging.


class HistoryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = ""
        self.lists: dict[str, list[Listed]] = {}
        self.pagers = {"unfinished": Pager(_ROWS), "finished": Pager(_ROWS)}
        self.highest = FULL_PACK
        self._results: dict[int, dict[str | None, Figures]] | None = None

    def enter(self) -> None:
        games, player = self.app.store.games, self.app.store.profile_id
        unfinished = games.unfinished(player, size=_ALL).games
        self.lists = {"unfinished": unfinished, "finished": games.results(player)}
        self.tab = self.tab or ("unfinished" if self.lists["unfinished"] else "finished")
        self._results = None

    @property
    def results(self) -> dict[int, dict[str | None, Figures]]:
        """By the highest card, since small games score differently, and then by level."""
        if self._results is None:
            everything = Statistics.of(self.lists["finished"])
            packs = {int(top): everything.with_cards_up_to(int(top)) for top in CHOICES["highest"]}
            self._results = {
                highest: {level: Figures.of(part) for level, part in pack.by_level().items()}
                for highest, pack in packs.items()
                if pack.games
            }
        return self._results

    def build(self) -> Iterator[Widget]:
        app, profile = self.app, self.app.store.profile
        yield from self.heading(_("My games") + (f" · {profile.name}" if profile and profile.name else ""))
        yield corner_button(app.canvas.stage, _("More"), "hash", lambda: app.push(ByNumberScene(app)), "more")
        yield Panel(self.body)
        inner = self.body.inflate(-48, -36)
        tabs = [
            ("unfinished", _("To continue"), "play"),
            ("finished", _("Finished"), "history"),
            ("statistics", _("Statistics"), "chart"),
        ]
        top = FRect(inner.topleft, (inner.w, 56))
        yield from choice(top, tabs, self.tab, partial(setattr, self, "tab"), name="tab", size=22)
        page = FRect(inner.x, inner.y + 72, inner.w, inner.h - 134)
        foot = FRect(inner.x, inner.bottom - 50, inner.w, 50)
        if not (self.results if self.tab == "statistics" else self.lists[self.tab]):
            yield from self._nothing_yet(page, foot)
        elif self.tab == "statistics":
            yield from self._statistics(page, foot)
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
            "statistics": (_("Nothing to count yet"), _("Your wins, points and tablas will gather here.")),
        }[self.tab]
        yield from empty_state(page, "trophy" if self.tab == "statistics" else "play", title, line)
        start = partial(self.app.go.duel, self.app.settings.level)
        box = box_at((foot.centerx, foot.y), 300, 68)
        yield Button(box, _("Play"), "play", look="go", size=28, action=start, name="play", default=True)

    def _games(self, page: FRect, foot: FRect) -> Iterator[Widget]:
        games, pager, can_continue = self.lists[self.tab], self.pagers[self.tab], self.tab == "unfinished"
        for index, (place, listed) in enumerate(zip(rows(page, _ROWS, 8), pager.shown(games), strict=False)):
            yield Button(
                place,
                paint=partial(draw_listed, self.app.store, listed, can_continue),
                action=partial(self._open, listed, can_continue),
                name=f"game:{index}",
                default=index == 0,
            )
        yield from pager.buttons(FRect(foot.centerx - 272, foot.y, 340, foot.h), games)

    def _open(self, listed: Listed, can_continue: bool) -> None:
        app = self.app
        sitting = app.store.games.load(listed.game.id)
        if sitting is None:
            notices = app.store.take_notices() or [_("The file of this game is gone or damaged.")]
            app.tell("\n".join(notices), "warning")
        elif can_continue:
            app.go.play(sitting)
        else:
            app.go.replay(sitting)

    def _statistics(self, page: FRect, foot: FRect) -> Iterator[Widget]:
        if self.highest not in self.results:
            self.highest = next(iter(self.results))
        yield Drawing(page, partial(draw_results, self.results[self.highest]))
        if list(self.results) != [FULL_PACK]:
            packs = [(highest, pack_name(highest), "") for highest in self.results]
            box = box_at(foot.center, 240 * len(packs), foot.h)
            yield from choice(box, packs, self.highest, partial(setattr, self, "highest"), name="highest")
