"""A finished deal, move by move. It only reads the sitting, and stores nothing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import pygame

from tabinet.play.selection import Selection
from tabinet.play.sitting import Sitting
from tabinet.play.steps import Kind
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.ui.app import App
from tabinet.ui.old_table.furniture import Sitter
from tabinet.ui.old_table.gestures import Gestures
from tabinet.ui.old_table.scene import TableScene
from tabinet.ui.old_table.sitters import sitters_by_seat
from tabinet.ui.old_table.wording import cards_count, finished_sum, rank_name
from tabinet.ui.render.geometry import columns
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.history.open_hands import OpenHandsBoard
from tabinet.ui.scenes.playing.afterword import Way
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.widgets.controls import Button, Look, Widget

_LONGEST_SUMS = 26
_PAUSE = 0.5  # Between two moves that play by themselves.


class ReplayScene(TableScene):
    def __init__(self, app: App, sitting: Sitting, moves: int = 0, seat: int | None = None) -> None:
        self.last = len(sitting.games) - 1
        self.sitting = replace(sitting, games=list(sitting.games), cursor=self.last)
        own = [seat for seat in sitting.people if sitting.player_at(seat).profile == app.store.profile_id]
        viewer = next(iter(own or sitting.people), 0) if seat is None else seat
        super().__init__(app, sitting.games[0], viewer)
        self.board = OpenHandsBoard(app, sitting.games[0], viewer)
        self.gestures = Gestures(self.board, self)
        self.shown = 0  # How many moves have been made.
        self.is_playing = False
        self._rested = 0.0
        if moves:
            self.go_to(moves)

    @property
    def awaits_move(self) -> bool:
        return False

    @property
    def shows_all_hands(self) -> bool:
        return len(self.board.open_hands) > 1

    def go_to(self, moves: int) -> None:
        """One move on is shown as it was played; to anywhere else the cards travel straight."""
        self.is_playing = False
        moves = max(0, min(self.last, moves))
        if moves == self.shown + 1:
            self._show_next()
        else:
            self.shown = moves
            self.show_position(self.sitting.games[moves])
        self.refresh()

    def _show_next(self) -> None:
        before, after = self.sitting.games[self.shown : self.shown + 2]
        if self.board.is_busy:
            self.show_position(before)
        self.shown, self._rested = self.shown + 1, 0.0
        self.show_move(before, after)

    def play_or_pause(self) -> None:
        if self.shown == self.last and not self.is_playing:
            self.go_to(0)
        self.is_playing, self._rested = not self.is_playing, _PAUSE

    def toggle_hands(self) -> None:
        board = self.board
        board.open_hands = {board.viewer} if self.shows_all_hands else set(range(board.game.players))

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.is_playing and not self.board.is_busy:
            self._rested += seconds * self.app.pace
            if self.shown == self.last:
                self.is_playing = False
                self.refresh()
            elif self._rested >= _PAUSE:
                self._show_next()
                self.refresh()
        return changed

    def sitters(self) -> list[Sitter]:
        return sitters_by_seat(self.app.store, self.sitting)

    def prompt(self) -> str:
        if not self.shown:
            return _("The deal begins. Step through it with the arrows.")
        if self.board.step.kind is Kind.LEFTOVERS:
            return _("What is left goes to whoever took last.")
        turn = self.sitting.games[self.shown].history[-1]
        name = self.sitters()[turn.seat].name
        who = name if len(name) <= 20 else f"{name[:19]}…"
        place = _("Move {number} of {count}").format(number=self.shown, count=self.last)
        return f"{place} · {who}: {self._described(turn.move)}"

    def _described(self, move: Move) -> str:
        """Without a verb, so that it can follow "You" as well as a name."""
        if move.card is None:
            return _("cards kept") if move.keeps else _("cards refused")
        card = rank_name(move.card, self.app.settings.queen, self.rules)
        if not move.taken:
            return _("{card} onto the table").format(card=card)
        groups = Selection(self.rules, move.card, tuple(sorted(move.taken, reverse=True))).groups
        sums = ", ".join(map(finished_sum, groups))
        return sums if len(sums) <= _LONGEST_SUMS else f"{card}, {cards_count(len(move.taken))}"

    def move_widgets(self) -> Iterator[Widget]:
        """The buttons that step through the deal stand where a move's buttons do."""
        layout, shown = self.board.layout, self.shown
        previous, following = columns(layout.take, 2, 6)
        first, play, last = columns(layout.cancel, 3, 6)
        for box, icon, name, goal in (
            (previous, "back", "previous", shown - 1),
            (following, "next", "next", shown + 1),
            (first, "first", "first", 0),
            (last, "last", "last", self.last),
        ):
            action = partial(self.go_to, goal) if goal != shown and 0 <= goal <= self.last else None
            look: Look = "dark" if action is None else "gold" if name == "next" else "paper"
            yield Button(box, "", icon, look=look, size=26, action=action, name=name, default=name == "next")
        icon = "pause" if self.is_playing else "play"
        yield Button(play, "", icon, look="paper", size=26, action=self.play_or_pause, name="play")
        yield Button(
            layout.slot,
            _("Hide the hands") if self.shows_all_hands else _("Show all hands"),
            "eye",
            look="chosen" if self.shows_all_hands else "paper",
            size=19,
            stacked=True,
            action=self.toggle_hands,
            name="hands",
        )

    def controls(self) -> Iterator[Widget]:
        count, deal, back = self.board.layout.buttons
        is_over = self.shown == self.last
        yield Button(
            count,
            _("The count"),
            "trophy",
            look="gold" if is_over else "dark",
            size=19,
            action=partial(self._open, partial(_show_count, self.app)),
            name="count",
            default=is_over,
        )
        options = partial(self._open, self.app.go.deal)
        yield Button(deal, _("This deal"), "hash", look="dark", size=19, action=options, name="deal")
        yield Button(back, _("Back"), "back", look="dark", size=19, action=self.back, name="back")

    def _open(self, link: Callable[[Sitting], None]) -> None:
        self.is_playing = False
        link(self.sitting)

    def key(self, key: int, modifiers: int) -> None:
        """Left and right step through the deal, so up and down go round the buttons."""
        goals = {
            pygame.K_LEFT: self.shown - 1,
            pygame.K_RIGHT: self.shown + 1,
            pygame.K_HOME: 0,
            pygame.K_END: self.last,
        }
        if key in goals:
            self.go_to(goals[key])
        elif key in (pygame.K_UP, pygame.K_DOWN):
            Scene.key(self, pygame.K_TAB, pygame.KMOD_SHIFT if key == pygame.K_UP else 0)
        else:
            Scene.key(self, key, modifiers)


def _show_count(app: App, sitting: Sitting) -> None:
    app.push(CountScene(app, sitting, only_way=Way(_("Back"), "back", app.pop)))
