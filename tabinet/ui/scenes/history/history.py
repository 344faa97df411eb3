"""My games: those to continue, those to watch again, and a field to play a deal by its number."""

from functools import partial
from string import digits

from tabinet.play.sitting import Player, Sitting
from tabinet.play.summary import Listed
from tabinet.resources.texts import _
from tabinet.rules.dealing import LAST_DEAL_NUMBER
from tabinet.ui.app import App
from tabinet.ui.parts import (
    Bookmark,
    Button,
    Entry,
    PagedGrid,
    Panel,
    Part,
    Row,
    Text,
    TextField,
    choices,
    nothing_yet,
)
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.history.listing import game_row


class HistoryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = ""
        self._lists: dict[str, list[Listed]] = {}
        self._bookmarks = {"unfinished": Bookmark(), "finished": Bookmark()}
        self._number = Entry(limit=len(str(LAST_DEAL_NUMBER)), only=digits)

    def enter(self) -> None:
        games, player = self.app.store.games, self.app.store.profile_id
        self._lists = {"unfinished": games.unfinished(player), "finished": games.results(player)}
        self.tab = self.tab or ("unfinished" if self._lists["unfinished"] else "finished")

    def build(self) -> Part:
        name = self.app.person.name
        tabs = [("unfinished", _("To continue"), "play"), ("finished", _("Finished"), "history")]
        return self.page(
            _("My games") + (f" · {name}" if name else ""),
            Panel(
                choices("tab", tabs, self.tab, partial(setattr, self, "tab")),
                self._games() if self._lists[self.tab] else self._nothing_yet(),
                grow=1,
            ),
            corner=self._deal_by_number(),
        )

    def _games(self) -> Part:
        games, bookmark = self._lists[self.tab], self._bookmarks[self.tab]

        def row(index: int) -> Part:
            can_continue, is_first = self.tab == "unfinished", index == bookmark.index
            return game_row(self.app, games[index], can_continue, name=f"game:{index}", default=is_first)

        return PagedGrid(bookmark, range(len(games)), row, gap="tight")

    def _nothing_yet(self) -> Part:
        if self.tab == "unfinished":
            title, line = _("No game is waiting"), _("Leave a game at any time, and it waits for you here.")
        else:
            title, line = (
                _("No finished game yet"),
                _("Play one to its end, and you can watch it again here."),
            )
        start = partial(self.app.go.duel, self.app.settings.level)
        return nothing_yet(
            "play",
            title,
            line,
            Button(_("Play"), "play", start, size="large", look="go", width=300, name="play", default=True),
            Text(_("Have a game in a file? Drop it on this window."), "small"),
        )

    def _deal_by_number(self) -> Part:
        label, start = _("Deal number"), self._start_deal if self._number.text else None
        return Row(
            TextField(self._number, label, start, placeholder=label, width=270, name="number"),
            Button(_("Start"), "play", start, hidden=True, look="gold" if start else "dark", name="start"),
            gap="tight",
        )

    def _start_deal(self) -> None:
        """Against the usual opponent and under the house rules, as `tabinet --deal` does."""
        app = self.app
        players = (app.person, Player(level=app.settings.level))
        app.go.play(Sitting.start(players, app.settings.rules, number=int(self._number.text)))
