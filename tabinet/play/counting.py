"""The final count, one point after another."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from tabinet.learning.coaching.words import points as points_in_words
from tabinet.learning.counting import Item
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import ChairSide, Sitting
from tabinet.resources.lines import S_
from tabinet.resources.texts import _, ngettext
from tabinet.rules import Card

_FLIGHT = 6  # How many beats pass from an item's leaving the pile to its points' reaching the total.
_BEATS_APART = 2  # For the few items that are not plain cards, so that each is seen.


class PointKind(Enum):
    """Each with its title in the count."""

    CARDS = S_("Cards with a coin")
    COWS = S_("Little cows")
    TABLAS = S_("Tablas made")
    MOST_CARDS = S_("Most cards")
    HEAD_START = S_("Head start")

    @property
    def words(self) -> str:
        """For a screen reader, which tells a card's points and not its coins."""
        return _("Cards worth a point") if self is PointKind.CARDS else _(self.value)


@dataclass(frozen=True, slots=True)
class CountStep:
    """All sides count their items of one kind at the same time."""

    kind: PointKind
    items: tuple[tuple[Item, ...], ...]  # By `ChairSide`. A tablă has no card here, which may score too.

    @property
    def most(self) -> int:
        return max(map(len, self.items))

    def start_of(self, index: int) -> int:
        return index * (1 if self.kind is PointKind.CARDS else _BEATS_APART)

    @property
    def beats(self) -> int:
        return self.start_of(self.most - 1) + _FLIGHT

    def points(self, side: ChairSide) -> int:
        return sum(item.points for item in self.items[side])

    def lifted(self, side: ChairSide) -> int:
        """How many of its tablas are crossed out."""
        return sum(not item.points for item in self.items[side])

    def in_words(self, side: ChairSide) -> str:
        points, lifted = points_in_words(self.points(side)), self.lifted(side)
        lost = ngettext("A tablă was lifted", "{count} tablas were lifted", lifted).format(count=lifted)
        return f"{points}. {lost}" if lifted else points


def lifted_in_words(count: int) -> str:
    return ngettext("{count} lifted", "{count} lifted", count).format(count=count)


def steps_of(sitting: Sitting) -> list[CountStep]:
    """Kinds in which nobody has anything to show are left out."""
    game, score = sitting.game, Scoreboard.of(sitting)
    counts = [game.counts[sitting.seat_side(side)] for side in score.sides]

    def cards(some: Sequence[Card]) -> tuple[Item, ...]:
        return tuple(Item(card, game.rules.points(card)) for card in some)

    def bonus(points: int) -> tuple[Item, ...]:
        return (Item(None, points),) if points else ()

    def tablas(side: ChairSide) -> tuple[Item, ...]:
        """One that was lifted is worth nothing, nor is one that by a house rule only lifted another."""
        makers = [game.side_of(turn.seat) for turn in game.history if turn.is_tabla]
        standing = len(counts[side].tablas)
        return (Item(None, 1),) * standing + (Item(None, 0),) * (
            makers.count(sitting.seat_side(side)) - standing
        )

    steps = [
        CountStep(PointKind.CARDS, tuple(cards(count.ones) for count in counts)),
        CountStep(PointKind.COWS, tuple(cards(count.cows) for count in counts)),
        CountStep(PointKind.TABLAS, tuple(map(tablas, score.sides))),
        CountStep(PointKind.MOST_CARDS, tuple(bonus(count.most_cards) for count in counts)),
        CountStep(PointKind.HEAD_START, tuple(map(bonus, score.given))),
    ]
    return [step for step in steps if any(step.items)]


class Counting:
    """How far the count has come. It runs in beats, and the screen decides how long a beat is."""

    def __init__(self, sitting: Sitting) -> None:
        self.steps = steps_of(sitting)
        self._sitting, self.rules = sitting, sitting.game.rules
        self.begun = 0  # How many steps.
        self._beat = 0.0  # Within the last step that was begun.

    @property
    def is_running(self) -> bool:
        return self.begun > 0 and self._beat < self.steps[self.begun - 1].beats

    @property
    def is_done(self) -> bool:
        return self.begun == len(self.steps) and not self.is_running

    def begin_step(self) -> None:
        """A step that is still running is finished at once."""
        if self.begun < len(self.steps):
            self.begun, self._beat = self.begun + 1, 0
        else:
            self.finish()

    def advance(self, beats: float) -> None:
        self._beat += beats

    def finish(self) -> None:
        self.begun, self._beat = len(self.steps), float("inf")

    def progress(self, step: int, index: int) -> float:
        """From 0, while this item of a step is in the pile, to 1, once its points are in the total."""
        if step != self.begun - 1:
            return float(step < self.begun)
        return min(1, max(0, (self._beat - self.steps[step].start_of(index)) / _FLIGHT))

    def counted(self, step: int, side: ChairSide) -> int:
        items = enumerate(self.steps[step].items[side])
        return sum(item.points for index, item in items if self.progress(step, index) == 1)

    def cards_taken(self, side: ChairSide) -> int:
        return len(self._sitting.game.piles[self._sitting.seat_side(side)])

    def cards_left(self, side: ChairSide) -> int:
        """In the pile, which the cards that score leave one by one."""
        return self.cards_taken(side) - sum(
            bool(item.card and self.progress(step, index))
            for step in range(self.begun)
            for index, item in enumerate(self.steps[step].items[side])
        )

    def total(self, side: ChairSide) -> int:
        return sum(self.counted(step, side) for step in range(self.begun))
