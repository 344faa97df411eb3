"""A person's selection as it changes, with how much searching it took."""

from dataclasses import replace

from tabinet.learning.evidence import Effort
from tabinet.play.selection import Selection
from tabinet.rules import Rules


class Picking:
    def __init__(self, rules: Rules) -> None:
        self.selection = Selection(rules)
        self.effort = Effort()

    def select(self, selection: Selection) -> None:
        old, effort = self.selection, self.effort
        dropped = len(set(old.picks) - set(selection.picks))
        went_over = selection.excess > 0 >= old.excess
        self.effort = replace(
            effort, unpicks=effort.unpicks + dropped, overshoots=effort.overshoots + went_over
        )
        self.selection = selection

    def note_quick_capture(self) -> None:
        self.effort = replace(self.effort, quick=True)
