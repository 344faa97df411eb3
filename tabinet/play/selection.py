"""The capture being built: at most one hand card and some table cards, read as sums."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from tabinet.learning.attempts import Effort
from tabinet.learning.hints import Hint
from tabinet.rules import Card, Move, Rules
from tabinet.rules.adding import Sum, read_picks, sum_in
from tabinet.rules.sums import Group, best_capture, can_capture, cards_of


@dataclass(frozen=True)
class Selection:
    rules: Rules
    card: Card | None = None
    picks: tuple[Card, ...] = ()  # In the order of picking.
    table: tuple[Card, ...] = field(default=(), compare=False)

    def __bool__(self) -> bool:
        return bool(self.card or self.picks)

    def choose(self, card: Card | None) -> "Selection":
        return replace(self, card=card)

    def pick(self, card: Card) -> "Selection":
        return self if card in self.picks else replace(self, picks=(*self.picks, card))

    def unpick(self, card: Card) -> "Selection":
        return replace(self, picks=tuple(pick for pick in self.picks if pick != card))

    def on(self, table: tuple[Card, ...]) -> "Selection":
        """In number families a lone pick may have two partners. This asks for one that is there."""
        return replace(self, table=table)

    def could_take(self, card: Card) -> bool:
        """Not if it is plainly too large. Among number families, no card is."""
        return bool(self.rules.families) or card.value <= (self.target or 0)

    @property
    def can_take(self) -> bool:
        """Whether the chosen card could take anything from the table."""
        return self.card is not None and can_capture(self.card, self.table, self.rules)

    def evident_move(self, hint: Hint | None, *, quick_capture: bool) -> Move | None:
        """What a card that is chosen, with nothing picked, can only be meant to do.

        The cards that it takes are found for her only by a hint, or by quick capture.
        """
        if self.card is None or self.picks:
            return None
        if hint and hint.move and hint.card == self.card:
            return hint.move
        if self.can_take:
            return Move(self.card, best_capture(self.card, self.table, self.rules)) if quick_capture else None
        return None if hint else Move(self.card)

    def with_best_capture(self, including: Card, table: tuple[Card, ...]) -> "Selection":
        """Quick capture: the best that the card can take along with this one, or else just this one."""
        best = best_capture(self.card, table, self.rules, [including]) if self.card else ()
        return replace(self, picks=best) if best else self.pick(including)

    @property
    def target(self) -> int | None:
        return self.rules.target(self.card) if self.card else None

    @cached_property
    def sums(self) -> tuple[Sum, ...]:
        """The finished sums, then the unfinished one if some picks are in none of them."""
        return read_picks(self.picks, self.card, self.rules, self.table)

    @property
    def unfinished(self) -> Sum:
        """The sum of the picks that are in no finished one. It has no terms if there are none."""
        is_open = self.sums and not self.sums[-1].is_complete
        return self.sums[-1] if is_open else sum_in(self.rules, (), self.target)

    @property
    def groups(self) -> tuple[Group, ...]:
        return tuple(made.terms for made in self.sums if made.is_complete)

    @property
    def rest(self) -> Group:
        return self.unfinished.terms

    @property
    def excess(self) -> int:
        return self.unfinished.excess

    @property
    def is_wrong(self) -> bool:
        return self.unfinished.is_wrong

    @property
    def capture(self) -> Move | None:
        """The move that takes the finished groups."""
        return Move(self.card, cards_of(self.groups)) if self.groups else None

    def plays_itself(self, table: tuple[Card, ...]) -> bool:
        """Whether the picks are a legal capture that no larger one contains."""
        if self.card is None or self.rest or not self.groups:
            return False
        if can_capture(self.card, set(table).difference(self.picks), self.rules):
            return False  # One more group is far quicker to find than the best capture.
        return len(best_capture(self.card, table, self.rules, self.picks)) == len(self.picks)


class Picking:
    """A person's selection as it changes, with how much searching it took."""

    def __init__(self, rules: Rules) -> None:
        self.selection = Selection(rules)
        self.effort = Effort()

    def select(self, selection: Selection) -> None:
        old, effort = self.selection, self.effort
        dropped = len(set(old.picks) - set(selection.picks))
        went_over = selection.is_wrong and not old.is_wrong
        self.effort = replace(
            effort, unpicks=effort.unpicks + dropped, overshoots=effort.overshoots + went_over
        )
        self.selection = selection

    def note_quick_capture(self) -> None:
        self.effort = replace(self.effort, quick=True)
