"""Sums that are answered with a number: the points of one's own pile, and a match's score."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tabinet.learning.naming import equation_line
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _
from tabinet.rules import Card, Game, Rules

_PILE_POINTS = ((3, 6), (6, 9), (9, 13), (13, 16), (16, 20), (19, 23))  # By level, from and to.
_WORTHLESS_CARDS = (1, 2, 3, 3, 4, 4)
_TOTALS_SO_FAR = ((10, 40), (10, 50), (11, 60), (20, 75), (40, 89), (80, 99))
_FIRST_LEVEL_WITH_CARRYING = 1


class Ask(NamedTuple):
    """One number to find."""

    line: Line
    answer: int
    praise: Line
    whole: int | None = None  # A column's sum, where `answer` is only its last digit. It is right too.


class Item(NamedTuple):
    """Something in a pile: a card, or a point that no card shows, such as a tablă's."""

    card: Card | None
    points: int


@dataclass(frozen=True, slots=True)
class PileCount:
    items: tuple[Item, ...]
    rules: Rules
    level: int = 0
    topic = "pile"

    @classmethod
    def of(cls, game: Game, side: int) -> "PileCount":
        """Only what scores is laid out, since a whole pile would not fit."""
        count, rules = game.counts[side], game.rules
        cards = [Item(card, rules.points(card)) for card in (*count.ones, *count.cows)]
        return cls((*cards, *[Item(None, 1)] * (len(count.tablas) + count.most_cards)), rules)

    @property
    def total(self) -> int:
        return sum(item.points for item in self.items)

    @property
    def asks(self) -> tuple[Ask, ...]:
        line = spoken("How many points are there? Count the coins, and write the number.")
        line = line.by_ear(_("How many points are there? Add them up, and write the number."))
        return (Ask(line, self.total, spoken("Yes! Together they make {number}.", number=self.total)),)


@dataclass(frozen=True, slots=True)
class ColumnSum:
    """A deal's points under the total so far, added column by column from the right."""

    before: int
    points: int
    level: int = 0
    topic = "score"

    @property
    def total(self) -> int:
        return self.before + self.points

    @property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        """The digits to add in each column, the ones first. A carried 1 leads its column, or is alone."""
        columns: list[tuple[int, ...]] = []
        for place in range(len(str(self.total))):
            numbers = [number for number in (self.before, self.points) if number >= 10**place or not place]
            carried = (1,) if columns and sum(columns[-1]) >= 10 else ()
            columns.append((*carried, *(number // 10**place % 10 for number in numbers)))
        return tuple(columns)

    @property
    def asks(self) -> tuple[Ask, ...]:
        """One digit for each column, as at school."""
        columns, asks = self.columns, []
        for place, digits in enumerate(columns):
            if place == 0:
                line = spoken("First add the ones.")
            else:
                line = spoken("Now add the tens.") if place == 1 else spoken("Now the hundreds.")
                if sum(columns[place - 1]) >= 10:
                    line += spoken("Remember the 1 that you carried!")
            if place == len(columns) - 1:
                praise = equation_line((self.before, self.points))
            elif sum(digits) >= 10:
                praise = spoken("Write {digit}, and carry 1.", digit=sum(digits) % 10)
            else:
                praise = spoken("Write {digit}.", digit=sum(digits))
            asks.append(Ask(line, sum(digits) % 10, praise, sum(digits) if sum(digits) >= 10 else None))
        return tuple(asks)


Tally = PileCount | ColumnSum


def make_pile(level: int, random: Random) -> PileCount:
    """A pile from the full pack, worth up to all its 23 points, with some cards that score nothing."""
    rules = Rules()
    wanted, cards = random.randint(*_PILE_POINTS[level]), list[Card]()
    pack = random.sample(rules.pack, len(rules.pack))
    for card in filter(rules.points, pack):
        if rules.total((*cards, card)) <= wanted:
            cards.append(card)
    cards += [card for card in pack if not rules.points(card)][: _WORTHLESS_CARDS[level]]
    random.shuffle(cards)
    return PileCount(tuple(Item(card, rules.points(card)) for card in cards), rules, level)


def make_score(level: int, random: Random) -> ColumnSum:
    """The highest level passes the 101 that wins a match."""
    while True:
        before, points = random.randint(*_TOTALS_SO_FAR[level]), random.randint(3, 19)
        carries = before % 10 + points % 10 >= 10
        wins = before + points >= 101
        if carries == (level >= _FIRST_LEVEL_WITH_CARRYING) and wins == (level == len(_TOTALS_SO_FAR) - 1):
            return ColumnSum(before, points, level)
