"""My games: those to continue, those to watch again, and a field to play a deal by its number."""

from collections.abc import Iterator
from functools import partial
from string import digits

from tabinet.play.next_game import usual_game
from tabinet.play.sitting import Sitting
from tabinet.play.summary import Listed
from tabinet.resources.texts import _
from tabinet.rules.dealing import LAST_DEAL_NUMBER
from tabinet.ui.app import App
from tabinet.ui.parts import Bookmark, Button, Entry, PagedGrid, Part, Text, TextField, choices, nothing_yet
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.history.listing import game_row


def no_games(app: App, game: Sitting, picture: str, title: str, line: str, more: Part | None = None) -> Part:
    """With a button that starts the `game`."""
    play = Button(
        _("Play"), "play", partial(app.go.play, game), size="large", look="go", width=300, default=True
    )
    return nothing_yet(picture, title, line, play, more)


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
        tab_row = choices("tab", tabs, self.tab, partial(setattr, self, "tab"))
        shown = self._games() if self._lists[self.tab] else self._nothing_yet()
        title = _("My games") + (f" · {name}" if name else "")
        return self.sheet(title, tab_row, shown, corner=self._deal_by_number())

    def _games(self) -> Part:
        games, bookmark = self._lists[self.tab], self._bookmarks[self.tab]

        def row(index: int) -> Part:
            can_continue, is_first = self.tab == "unfinished", index == bookmark.index
            return game_row(self.app, games[index], can_continue, name=f"game:{index}", default=is_first)

        return PagedGrid(bookmark, range(len(games)), row, gap="tight")

    def _nothing_yet(self) -> Part:
        title, line = _("No finished game yet"), _("Play one to its end, and you can watch it again here.")
        if self.tab == "unfinished":
            title, line = _("No game is waiting"), _("Leave a game at any time, and it waits for you here.")
        dropping = Text(_("Have a game in a file? Drop it on this window."), "small")
        return no_games(self.app, self.app.one_click_game(), "play", title, line, dropping)

    def _deal_by_number(self) -> Iterator[Part]:
        label, start = _("Deal number"), self._start_deal if self._number.text else None
        yield TextField(self._number, label, start, placeholder=label, width=270, name="number")
        yield Button(_("Start"), "play", start, hidden=True, look="gold" if start else "dark", name="start")

    def _start_deal(self) -> None:
        """Against the usual opponent and under the house rules, as `tabinet --deal` does."""
        app = self.app
        app.go.play(usual_game(app.person, app.settings.level, app.settings.rules, int(self._number.text)))
