"""Cards are typed by their values: first the one in the hand, then those that it takes."""

from collections.abc import Iterator

from tabinet.rules import Card
from tabinet.rules.cards import ACE_HIGH
from tabinet.ui.table.table import Table

LETTERS = "ajqdk"  # D is for the queen too.


class TypedCards:
    """No clock decides whether 1 and 3 are one card or two: a value waits while it could go on."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.text = ""  # The start of a value.

    @property
    def candidates(self) -> list[Card]:
        """The cards that the text could still become."""
        found = ([card for card in cards if self._endings(card)] for cards in self._places)
        return next(filter(None, found), []) if self.text else []

    @property
    def card(self) -> Card | None:
        """The one that the text names as it stands."""
        found = ([card for card in cards if "" in self._endings(card)] for cards in self._places)
        return min(next(filter(None, found), []), key=self._reluctance, default=None)

    def type(self, sign: str) -> bool:
        """Says whether some card has such a value."""
        if self.card and sign not in self._next_signs:
            self.finish()
        self.text += sign
        is_known = bool(self.candidates)
        if not self._next_signs:
            self.finish()
        return is_known

    def finish(self) -> None:
        table, card, self.text = self._table, self.card, ""
        is_in_hand = card in table.board.homes()
        if card and card != table.selection.card and (is_in_hand or table.awaits_move):
            table.toggle(card)

    def erase(self) -> None:
        """What was typed last: the start of a value, a pick, or the chosen card."""
        table, choice = self._table, self._table.selection
        if self.text:
            self.text = ""
        else:
            table.select(choice.unpick(choice.picks[-1]) if choice.picks else choice.choose(None))

    @property
    def _next_signs(self) -> set[str]:
        return {ending[0] for card in self.candidates for ending in self._endings(card) if ending}

    def _endings(self, card: Card) -> list[str]:
        """What is left to type of each of its names."""
        return [name.removeprefix(self.text) for name in self._names(card) if name.startswith(self.text)]

    def _names(self, card: Card) -> Iterator[str]:
        yield from (str(card.value), card.rank.lower())
        if card.rank == "Q":
            yield "d"
        if card.is_ace and self._may_be_high(card):
            yield str(ACE_HIGH)

    def _may_be_high(self, ace: Card) -> bool:
        choice = self._table.selection
        if ace in choice.table:
            return choice.unfinished.missing >= ACE_HIGH
        return choice.rules.target(ace) == ACE_HIGH

    @property
    def _places(self) -> list[list[Card]]:
        """Where a value is looked for, in order. Until she has picked, she can change her mind."""
        board, choice = self._table.board, self._table.selection
        hand = list(board.homes())
        if not choice.card:
            return [hand]
        lying = [card for card in board.sight.table if card not in choice.picks]
        return [list(filter(choice.could_take, lying)), [] if choice.picks else hand, lying]

    def _reluctance(self, card: Card) -> tuple[bool, bool, int]:
        """Of equal cards: another than the chosen one, the hinted one, and then the one that gains most."""
        table, choice = self._table, self._table.selection
        is_given_away = card in table.board.homes() and not choice.choose(card).can_take
        points = choice.rules.points(card)
        return card == choice.card, card not in table.hinted, points if is_given_away else -points
