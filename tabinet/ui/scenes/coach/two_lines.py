"""Two lines from one position, played out on the table. Nothing here is stored."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial

from pygame import FRect

from tabinet.learning.coaching.words import move_label
from tabinet.play.naming import name_at
from tabinet.play.sitting import Sitting
from tabinet.play.two_lines import Branch, TwoLines
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Column, Content, Panel, Part, Row, Text
from tabinet.ui.render.theme import CREAM, PINE
from tabinet.ui.scenes.coach.marks import growing_upward, speech
from tabinet.ui.scenes.coach.stepping import SteppingScene
from tabinet.ui.scenes.seating import seating_of
from tabinet.ui.table.grid import Grid
from tabinet.ui.table.options import Options

_TO_READ = 3.0  # Seconds, at any speed of play.
_PAUSE = 0.9


class TwoLinesScene(SteppingScene):
    """The first line plays by itself, and the golden button leads to the second, and then out."""

    def __init__(
        self, app: App, sitting: Sitting, lines: TwoLines, *, way_out: str = "", grid: Grid | None = None
    ) -> None:
        """The sitting gives names and faces. With the `grid` of the scene below, the cards stay in place."""
        # The scoreboard shows what the cards make, as the lines' figures do.
        self.sitting = replace(sitting, head_start=(), earlier=(), target=None)
        self.lines, self.branch = lines, lines.first
        self._way_out = way_out or _("Done")
        super().__init__(app, lines.first.games, {lines.seat, *lines.open_seats})
        if grid:
            self.table.board.grid = deepcopy(grid)
        self.is_playing = True

    def options(self) -> Options:
        seating = seating_of(self.app, self.sitting, self.lines.seat)
        return replace(super().options(), seating=seating, player=None)

    def pause(self) -> float:
        decided = self.lines.decided_after or self.last
        if self.shown in (0, decided):
            return _TO_READ * self.app.pace
        return _PAUSE if self.shown < decided else 0

    def step(self) -> None:
        """A reply is named in one breath with its move, so that it does not sound like the real game."""
        if self.is_playing and self.shown < self.last and self.games[self.shown].turn != self.lines.seat:
            self.table.announcer.tell(_("A possible reply:") if self.lines.is_guess else _("The best reply:"))
        super().step()

    def switch_to(self, branch: Branch) -> None:
        self.branch, self.games = branch, branch.games
        self.go_to(0)
        self.is_playing = True

    def controls(self) -> Iterator[Content]:
        said, track = self.lane_boxes()
        branches = {"line:first": self.lines.first, "line:second": self.lines.second}
        tabs = (self._tab(branch, name) for name, branch in branches.items() if branch)
        yield self._speech(said)
        yield At(track, Row(self.step_buttons(leads=False), tabs, gap="tight"))
        yield growing_upward(self.table.layout.corner, Column(self._note(), self._way_on(), gap="tight"))
        yield self.round_button(0, "back", self._way_out, self.back)

    def _speech(self, box: FRect) -> Part:
        if self.index == self.last:
            return self._summing_up(box)
        turn = self.games[self.index + 1].history[-1]
        is_guess = self.lines.is_guess and turn.seat != self.lines.seat
        title = _("{who}, for example: {move}") if is_guess else "{who}: {move}"
        who, move = name_at(self.sitting, turn.seat), move_label(turn.move, self.rules)
        caption = self.lines.caption(self.branch, self.index)
        by_ear = "" if self.is_playing and self.index else None  # The table tells the move.
        return speech(box, title.format(who=who, move=move), caption, by_ear=by_ear)

    def _summing_up(self, box: FRect) -> Part:
        """After the second line, the first one's outcome stands below its own."""
        first, seat = self.lines.first, self.lines.seat
        title = f"{self.branch.name}. {self.branch.outcome}"
        if not self.sitting.player_at(seat).is_person:  # The outcome says "you".
            title = _("If you were {name}:").format(name=name_at(self.sitting, seat)) + " " + title
        text = first.comment if self.branch is first else f"{first.name}. {first.outcome}"
        return speech(box, title, text, by_ear=as_sentences(self.lines.note, title, text))

    def _tab(self, branch: Branch, name: str) -> Part:
        label = " · ".join(filter(None, (branch.name, branch.final_scores(self.lines.seat))))
        show, is_shown = partial(self.switch_to, branch), branch is self.branch
        return Button(label, "", show, size="small", look="paper", chosen=is_shown, name=name, grow=1)

    def _note(self) -> Part | None:
        """It has a ground of its own, since with three or four players it reaches a pile's caption."""
        note = self.lines.note
        return Panel(Text(note, "small", CREAM, name="trust"), colour=PINE, pad="none") if note else None

    def _way_on(self) -> Part:
        button = partial(Button, size="small", look="gold", default=True, height=58)
        if (second := self.lines.second) and self.branch is not second:
            return button(second.name, "swap", partial(self.switch_to, second), name="other")
        # It takes the place of the button above, whose doubled click must not close the second line unseen.
        has_just_switched = second is not None and self.is_playing and not self.shown
        return button(self._way_out, "check", None if has_just_switched else self.back, name="done")
