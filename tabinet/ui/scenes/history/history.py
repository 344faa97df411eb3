"""My games: those to continue, those to watch again, and a field to play a deal by its number."""

from collections.abc import Iterator
from functools import partial
from string import digits

from tabinet.play.history import GameState, WholeGame
from tabinet.play.next_game import usual_game
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.rules.dealing import LAST_DEAL_NUMBER
from tabinet.ui.app import App
from tabinet.ui.parts import (
    Answer,
    Bookmark,
    Button,
    Dialog,
    Entry,
    PagedGrid,
    Part,
    Pressable,
    Row,
    Text,
    TextField,
    choices,
    detailed,
    nothing_yet,
)
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.history.listing import RatingMarks, game_line, game_name, open_stored
from tabinet.ui.scenes.history.match import MatchScene
from tabinet.ui.scenes.playing.stakes import cost_of_giving_up

_BUTTON = 64


def no_games(app: App, game: Sitting, picture: str, title: str, line: str, more: Part | None = None) -> Part:
    """With a button that starts the `game`."""
    play = Button(
        _("Play"), "play", partial(app.go.play, game), size="large", look="go", width=300, default=True
    )
    return nothing_yet(picture, title, line, play, more)


def _has_deals_so_far(game: WholeGame) -> bool:
    return game.state is GameState.WAITING and bool(game.last.game.target and game.finished_deals)


def _can_be_ended(game: WholeGame) -> bool:
    return game.state in (GameState.WAITING, GameState.GIVEN_UP)


class HistoryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = ""
        self._lists: dict[str, list[WholeGame]] = {}
        self._marks = RatingMarks({}, set())
        self._bookmarks = {"unfinished": Bookmark(), "finished": Bookmark()}
        self._number = Entry(limit=len(str(LAST_DEAL_NUMBER)), only=digits)

    def enter(self) -> None:
        self._lists = {"unfinished": [], "finished": []}
        self._marks = RatingMarks.of(self.app)
        for game in self.app.store.whole_games():
            self._lists["unfinished" if game.state is GameState.WAITING else "finished"].append(game)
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
        columns = (any(map(has, games)) for has in (self._marks.change, _has_deals_so_far, _can_be_ended))
        row = partial(self._row, *columns)
        return PagedGrid(bookmark, range(len(games)), row, gap="tight")

    def _row(self, room_for_rating: bool, room_for_deals: bool, room_for_bin: bool, index: int) -> Part:
        """What only some rows have leaves a gap in the others, so that the columns stay in line."""
        app, game = self.app, self._lists[self.tab][index]
        stored, waits = partial(open_stored, app, game.last.game.id), game.state is GameState.WAITING
        deals = self.opens(MatchScene, game) if game.last.game.target and game.finished_deals else None
        action = partial(stored, app.go.play) if waits else deals or partial(stored, app.go.replay)
        icon = "play" if waits else "table" if deals else "eye"
        line, label = game_line(app, game, self._marks, icon, room_for_rating=room_for_rating)
        is_first = index == self._bookmarks[self.tab].index
        parts: list[Part] = [Pressable(line, label, action, name=f"game:{index}", default=is_first, grow=1)]
        beside = partial(Button, hidden=True, width=_BUTTON, height=_BUTTON)
        if _has_deals_so_far(game):
            parts.append(beside(_("The deals so far"), "table", deals, name=f"deals:{index}"))
        elif room_for_deals:
            parts.append(Part(width=_BUTTON))
        if _can_be_ended(game):
            label = _("Give up or throw away") if waits else _("Throw away")
            ask = partial(stored, partial(self._ask_to_end, game))
            parts.append(beside(label, "trash", ask, name=f"end:{index}"))
        elif room_for_bin:
            parts.append(Part(width=_BUTTON))
        return Row(parts[0], (detailed(button, parts[0].label) for button in parts[1:]), gap="tight")

    def _ask_to_end(self, game: WholeGame, sitting: Sitting) -> None:
        def end(*, throw_away: bool) -> None:
            self.app.store.games.give_up(game.last.game.id, throw_away=throw_away)
            self.enter()

        answers = [
            Answer(_("Cancel"), "cancel"),
            Answer(_("Throw away"), "trash", partial(end, throw_away=True)),
        ]
        lines = [_("Throw this game away for good?")]
        if self._marks.change(game):
            lines.append(_("It still counts for your rating."))
        if game.state is GameState.WAITING:
            answers.insert(1, Answer(_("Give up"), "flag", partial(end, throw_away=False)))
            lines[0] = _(
                "Give up, and you can still watch it under Finished.\nThrow it away, and it is gone."
            )
            if cost := cost_of_giving_up(self.app, sitting):
                lines[1:] = [_("Both count the same."), cost]
        lines.insert(0, game_name(self.app, game))
        self.app.push(Dialog(self.app, "\n".join(lines), "trash", *answers))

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
