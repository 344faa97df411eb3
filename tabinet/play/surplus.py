"""What a side has in one position that it lacks in another: after a move, or at the end of another line."""

from collections import Counter
from dataclasses import dataclass

from tabinet.learning.coaching.words import winnings
from tabinet.opponents.tally import kind_of
from tabinet.rules import Card, Game, Rules


@dataclass(frozen=True, slots=True)
class Surplus:
    rules: Rules
    cards: tuple[Card, ...]  # Those that score. One king for another is no difference.
    tablas: int
    most_cards: int

    @classmethod
    def of(cls, side: int, game: Game, other: Game) -> "Surplus":
        pile, others = set(game.piles[side]), set(other.piles[side])
        spare, cards = Counter(map(kind_of, others - pile)), []
        for card in sorted(filter(game.rules.points, pile - others)):
            spare[kind_of(card)] -= 1
            if spare[kind_of(card)] < 0:
                cards.append(card)
        tablas = game.tablas[side] - other.tablas[side]
        most_cards = game.counts[side].most_cards - other.counts[side].most_cards
        return cls(game.rules, tuple(cards), max(0, tablas), max(0, most_cards))

    @property
    def words(self) -> str:
        return winnings(self.cards, self.rules, self.tablas, has_most=bool(self.most_cards))
