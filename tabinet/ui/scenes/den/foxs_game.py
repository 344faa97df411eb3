"""A deal of the day on the table twice: as the player played it, and as the Fox did."""

from dataclasses import replace

from pygame import FRect

from tabinet.play.sitting import Player
from tabinet.play.two_lines import Branch
from tabinet.ui.parts import Part
from tabinet.ui.scenes.coach.marks import COACH, speech
from tabinet.ui.scenes.coach.two_lines import TwoLinesScene


class FoxsGameScene(TwoLinesScene):
    """In the second line the Fox sits in the player's chair."""

    def switch_to(self, branch: Branch) -> None:
        player = Player(level=COACH) if branch is self.lines.second else self.app.person
        self.sitting = replace(self.sitting, players=(player, *self.sitting.players[1:]))
        super().switch_to(branch)

    def _summing_up(self, box: FRect) -> Part:
        first = self.lines.first
        return speech(box, self.branch.outcome, first.comment if self.branch is first else first.outcome)
