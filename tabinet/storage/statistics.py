"""A player's results in numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from enum import Enum
from operator import add, attrgetter

import msgspec

from tabinet.opponents import LEVELS
from tabinet.opponents.rating import ratings
from tabinet.play.daily import day_of
from tabinet.rules.house import FULL_PACK
from tabinet.rules.scoring import sole_leader
from tabinet.storage.games import Listed
from tabinet.storage.summaries import Summary


class Kind(Enum):
    """Games whose results cannot be compared."""

    DUEL = "duel"  # Against one computer.
    TEAMS = "teams"
    CROWD = "crowd"  # Three or four, each for themselves.
    PEOPLE = "people"  # With no computer on another side.

    @classmethod
    def of(cls, players: int, sides: int, level_against: str | None) -> "Kind":
        if level_against is None:
            return cls.PEOPLE
        return cls.DUEL if players == 2 else cls.TEAMS if sides == 2 else cls.CROWD


class Outcome(msgspec.Struct, frozen=True, gc=False):
    game_id: str
    occasion: str
    chair: int
    kind: Kind
    level: str | None  # None against people only.
    points: int
    margin: int
    tablas: int
    helped: bool
    highest: int
    won: bool  # With the head start. A repeated deal is neither won nor drawn.
    drawn: bool
    repeated: bool
    is_rated: bool
    won_match: bool | None  # None unless this deal ended a match.


def _won_match(game: Summary, side: int, totals_before: dict[object, tuple[int, ...]]) -> bool | None:
    """None unless this deal ends a match. Release 1.0 stored no totals, so its deals are added up here."""
    if game.target is None:
        return None
    totals, match = game.totals, (game.chairs, game.target, game.highest)
    if not totals:
        before = (0,) * len(game.scores) if game.deal == 1 else totals_before.get((match, game.deal))
        totals = totals_before[match, game.deal + 1] = tuple(map(add, before or (), game.scores))
    winner = sole_leader(totals) if totals and max(totals) >= game.target else None
    return None if winner is None else winner == side


def _outcomes(oldest_first: Iterable[Listed]) -> Iterator[Outcome]:
    totals_before: dict[object, tuple[int, ...]] = {}
    numbers: set[int | None] = set()
    for listed in oldest_first:
        game, chair = listed.game, listed.chair
        if chair is None:
            continue
        side, level = game.side_of(chair), game.level_against(chair)
        kind, is_new = Kind.of(len(game.chairs), len(game.scores), level), False
        if game.highest == FULL_PACK:  # Release 1.0 did not mark a repeated deal, but its number shows it.
            is_new = not game.repeated and (game.number is None or game.number not in numbers)
            numbers.add(game.number)
        yield Outcome(
            game_id=game.id,
            occasion=game.occasion,
            chair=chair,
            kind=kind,
            level=level,
            points=game.scores[side],
            margin=game.margin(chair),
            tablas=game.tablas[side],
            helped=game.helped,
            highest=game.highest,
            won=game.earns_win(chair),
            drawn=not game.repeated and game.is_drawn_for(chair),
            repeated=game.repeated,
            is_rated=is_new and kind is Kind.DUEL and not game.helped,
            won_match=_won_match(game, side, totals_before),
        )


@dataclass(frozen=True, slots=True)
class Statistics:
    outcomes: tuple[Outcome, ...]  # Oldest first.

    @classmethod
    def of(cls, newest_first: list[Listed]) -> "Statistics":
        return cls(tuple(_outcomes(reversed(newest_first))))

    def of_kind(self, kind: Kind) -> "Statistics":
        return Statistics(tuple(outcome for outcome in self.outcomes if outcome.kind is kind))

    def against(self, level: str | None) -> "Statistics":
        return Statistics(tuple(outcome for outcome in self.outcomes if outcome.level == level))

    def with_cards_up_to(self, highest: int) -> "Statistics":
        """Small games score differently, so their points are best shown apart."""
        return Statistics(tuple(outcome for outcome in self.outcomes if outcome.highest == highest))

    def by_level(self) -> dict[str | None, "Statistics"]:
        """The levels that were played, weakest first, then None for games among people."""
        return {level: part for level in (*LEVELS, None) if (part := self.against(level)).games}

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def wins(self) -> int:
        return sum(outcome.won for outcome in self.outcomes)

    @property
    def draws(self) -> int:
        return sum(outcome.drawn for outcome in self.outcomes)

    @property
    def mean_points(self) -> float:
        return sum(outcome.points for outcome in self.outcomes) / (self.games or 1)

    @property
    def tablas(self) -> int:
        return sum(outcome.tablas for outcome in self.outcomes)

    @property
    def helped(self) -> int:
        return sum(outcome.helped for outcome in self.outcomes)

    @property
    def repeated(self) -> int:
        return sum(outcome.repeated for outcome in self.outcomes)

    def recent_margins(self, games: int = 5) -> list[int]:
        """By how much the last games with a new deck were won or lost, oldest first."""
        margins = [outcome.margin for outcome in self.outcomes if not outcome.repeated]
        return margins[max(0, len(margins) - games) :]

    @property
    def share_won(self) -> float:
        """Of the games that could be won, which repeated deals cannot."""
        return self.wins / (self.games - self.repeated or 1)

    @property
    def matches(self) -> list[bool]:
        """For each finished match, whether it was won."""
        return [outcome.won_match for outcome in self.outcomes if outcome.won_match is not None]

    @property
    def rated(self) -> list[Outcome]:
        """Against one computer with the whole pack, with no help, on a deck not seen before."""
        return [outcome for outcome in self.outcomes if outcome.is_rated]

    def ratings(self) -> list[int]:
        """After each rated game."""
        return ratings((outcome.level or "", outcome.margin) for outcome in self.rated)

    def daily_deals(self) -> dict[date, Outcome]:
        """The first finished try at each day's deal."""
        tries = (outcome for outcome in reversed(self.outcomes) if outcome.occasion)
        return {day: outcome for outcome in tries if (day := day_of(outcome.occasion)) and outcome.chair == 0}

    def best(self, figure: str) -> Outcome | None:
        """The first game without help or repetition in which this figure was highest, if it was above 0."""
        fair = (outcome for outcome in self.outcomes if not (outcome.helped or outcome.repeated))
        best = max(fair, key=attrgetter(figure), default=None)
        return best if best and getattr(best, figure) > 0 else None

    @property
    def longest_run(self) -> int:
        """Of wins in a row. A repeated deal neither adds to a run nor ends it."""
        longest = run = 0
        for outcome in self.outcomes:
            if not outcome.repeated:
                run = run + 1 if outcome.won else 0
                longest = max(longest, run)
        return longest
