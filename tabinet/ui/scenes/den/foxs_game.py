"""A deal of the day on the table twice: as the player played it, and as the Fox did."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from tabinet.learning.coaching.words import move_label
from tabinet.play.beside_the_fox import BesideTheFox, Landmark
from tabinet.play.naming import name_at
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Column, Content, Part, Row
from tabinet.ui.scenes.coach.marks import COACH, growing_upward, speech
from tabinet.ui.scenes.coach.scrubbing import ScrubbingScene, Track
from tabinet.ui.scenes.seating import seating_of
from tabinet.ui.table.options import Options

_PAUSE, _PAUSE_AT_A_LANDMARK = 0.9, 4.0


def game_name(is_foxs: bool) -> str:
    return _("The Fox's game") if is_foxs else _("Your game")


class FoxsGameScene(ScrubbingScene):
    """In her game the Fox sits in the player's chair. Changing games keeps the move."""

    def __init__(self, app: App, sitting: Sitting, both: BesideTheFox, start: Landmark) -> None:
        self._sitting, self.both, self.is_foxs = sitting, both, start.is_foxs
        self._landmarks = [both.first_difference, *both.swings]
        super().__init__(app, both.games(start.is_foxs), {0}, start.move)

    @property
    def sitting(self) -> Sitting:
        own = self._sitting
        return replace(own, players=(Player(level=COACH), *own.players[1:])) if self.is_foxs else own

    def options(self) -> Options:
        return replace(super().options(), seating=seating_of(self.app, self.sitting, 0), player=None)

    def pause(self) -> float:
        return _PAUSE_AT_A_LANDMARK if self.shown in self.track.stops else _PAUSE

    def _switch(self, is_foxs: bool) -> None:
        self.is_foxs, self.games = is_foxs, self.both.games(is_foxs)
        self.go_to(self.shown)

    def controls(self) -> Iterator[Content]:
        said, box = self.lane_boxes()
        self.track = Track(self.last, self.shown, [each.move for each in self._landmarks])
        yield self._speech(said)
        yield At(box, Row(self.step_buttons(leads=True), self.track, gap="tight"))
        yield growing_upward(self.table.layout.corner, Column(map(self._tab, (False, True)), gap="tight"))
        yield self.round_button(0, "back", _("Back"), self.back)

    def _tab(self, is_foxs: bool) -> Part:
        name, switch = "game:foxs" if is_foxs else "game:own", partial(self._switch, is_foxs)
        is_shown = is_foxs == self.is_foxs
        return Button(game_name(is_foxs), "", switch, size="small", look="paper", chosen=is_shown, name=name)

    def _speech(self, box: FRect) -> Part:
        """Below the move stands why it matters, or else how the other game stood."""
        index, others = self.index, self.both.games(not self.is_foxs)
        if index == self.last:
            return speech(box, self._result(self.is_foxs), self._result(not self.is_foxs))
        turn, other = self.games[-1].history[index], others[min(index, len(others) - 1)]
        place = _("Move {number}").format(number=index + 1)
        title = f"{place} · {name_at(self.sitting, turn.seat)}: {move_label(turn.move, self.rules)}"
        for each in reversed(self._landmarks):
            if each.move == index and (each.is_foxs == self.is_foxs or each is self._landmarks[0]):
                return speech(box, title, f"{each.what} {each.why}")
        text = "{}, {}–{}".format(game_name(not self.is_foxs), *other.scores)
        if not other.is_over:
            text += f": {move_label(others[-1].moves[index], self.rules)}"
        return speech(box, title, text, by_ear="" if self.is_playing else None)  # The table tells the move.

    def _result(self, is_foxs: bool) -> str:
        own, other = self.both.games(is_foxs)[-1].scores
        if is_foxs:
            return _("The Fox and the Rooster: {own} – {other}.").format(own=own, other=other)
        return _("You and the Rooster: {own} – {other}.").format(own=own, other=other)
