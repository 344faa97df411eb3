"""What a player's games add up to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum
from operator import attrgetter
from typing import Literal

import msgspec

from tabinet.learning.rival import DuelResult
from tabinet.opponents import LEVELS
from tabinet.opponents.rating import ratings
from tabinet.play.daily import day_of
from tabinet.play.naming import Pack
from tabinet.play.rated import RatedDeal, counted, rated_deal
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import BySide, Sitting
from tabinet.play.summary import Listed, Summary, earns_win, scoreboard_of
from tabinet.rules.families import Operation
from tabinet.rules.house import FULL_PACK

BestOf = Literal["margin", "points", "tablas"]


class GameKind(Enum):
    """Results of different kinds cannot be compared."""

    DUEL = "duel"  # Against one computer.
    TEAMS = "teams"
    CROWD = "crowd"  # Three or four, each for themselves.
    PEOPLE = "people"  # With no computer on another side.

    @classmethod
    def of(cls, score: Scoreboard, level_against: str | None) -> "GameKind":
        if level_against is None:
            return cls.PEOPLE
        return cls.DUEL if len(score.players) == 2 else cls.TEAMS if score.has_teams else cls.CROWD


class DealResult(msgspec.Struct, frozen=True, gc=False):
    """One finished deal, as it went for the player."""

    game: Summary
    chair: int
    kind: GameKind
    level: str | None  # None against people only.
    points: int
    margin: int
    tablas: int
    won: bool
    is_rated: bool
    won_match: bool | None  # None unless this deal ended a match.

    @property
    def is_unaided(self) -> bool:
        """A first try without help. Only that can be a best result, or earn a star."""
        return not (self.game.helped or self.game.repeated)

    def earns_star(self, foxs_margin: int) -> bool:
        """In a deal of the day."""
        return self.is_unaided and self.margin >= foxs_margin


def _results(oldest_first: Iterable[Listed]) -> Iterator[DealResult]:
    totals_before: dict[object, BySide] = {}
    numbers: set[int | None] = set()
    for listed in oldest_first:
        game, chair = listed.game, listed.chair
        if chair is None:
            continue
        score, level = scoreboard_of(game, totals_before), game.level_against(chair)
        side, kind, match_winner = score.side_of(chair), GameKind.of(score, level), score.match_winner
        is_new_deck = False
        if game.highest == FULL_PACK:  # The first release marked no repeated deal, but its number shows it.
            is_new_deck = not game.repeated and (game.number is None or game.number not in numbers)
            numbers.add(game.number)
        # Earlier releases marked no deal as rated. They counted every unhelped duel on a new, whole pack.
        was_rated = is_new_deck and kind is GameKind.DUEL and not game.helped
        yield DealResult(
            game=game,
            chair=chair,
            kind=kind,
            level=level,
            points=game.scores[side],
            margin=score.margin(side),
            tablas=game.tablas[side],
            won=earns_win(game, score, chair),
            is_rated=was_rated if game.rated is None else game.rated,
            won_match=None if match_winner is None else match_winner == side,
        )


@dataclass(frozen=True, slots=True)
class Statistics:
    results: tuple[DealResult, ...]  # Oldest first.
    left: Sequence[Listed] = ()  # Deals that were not finished. They count only for the rating.

    @classmethod
    def of(cls, newest_first: list[Listed], left: Sequence[Listed] = ()) -> "Statistics":
        return cls(tuple(_results(reversed(newest_first))), left)

    # Parts of them.

    def _only(self, keeps: Callable[[DealResult], bool]) -> "Statistics":
        return Statistics(tuple(filter(keeps, self.results)))

    def of_kind(self, kind: GameKind) -> "Statistics":
        return self._only(lambda result: result.kind is kind)

    def against(self, level: str | None) -> "Statistics":
        return self._only(lambda result: result.level == level)

    def with_pack(self, pack: Pack) -> "Statistics":
        return self._only(lambda result: result.game.pack == pack)

    def like(self, sitting: Sitting, level: str) -> "Statistics":
        """The games of this one's kind and pack, against this level."""
        kind, rules = GameKind.of(Scoreboard.of(sitting), level), sitting.game.rules
        return self.of_kind(kind).with_pack(rules.families or rules.highest).against(level)

    def by_level(self) -> dict[str | None, "Statistics"]:
        """The levels that were played, weakest first, then None for games among people."""
        return {level: part for level in (*LEVELS, None) if (part := self.against(level)).games}

    def by_pack(self) -> dict[Pack, "Statistics"]:
        """Those that were played. Small games and number families score differently, so they stand apart."""
        packs: tuple[Pack, ...] = (FULL_PACK, 10, 5, *Operation)
        return {pack: part for pack in packs if (part := self.with_pack(pack)).games}

    @property
    def first_tries(self) -> list[DealResult]:
        """A repeated deal shows nothing of a player, and can be neither won nor lost."""
        return [result for result in self.results if not result.game.repeated]

    # Their figures.

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def share_won(self) -> float:
        return self.wins / (len(self.first_tries) or 1)

    @property
    def mean_points(self) -> float:
        return sum(result.points for result in self.results) / (self.games or 1)

    @property
    def tablas(self) -> int:
        return sum(result.tablas for result in self.results)

    @property
    def matches(self) -> list[bool]:
        """For each finished match, whether it was won."""
        return [result.won_match for result in self.results if result.won_match is not None]

    @property
    def longest_run(self) -> int:
        """Of wins in a row."""
        longest = run = 0
        for result in self.first_tries:
            run = run + 1 if result.won else 0
            longest = max(longest, run)
        return longest

    def best(self, figure: BestOf) -> DealResult | None:
        """The first unaided deal in which this figure was highest, if it was above 0."""
        best = max(
            (result for result in self.results if result.is_unaided), key=attrgetter(figure), default=None
        )
        return best if best and getattr(best, figure) > 0 else None

    def recent_margins(self, games: int = 5) -> list[int]:
        return [result.margin for result in self.first_tries[-games:]]

    @property
    def duels(self) -> list[DuelResult]:
        """What an even game for a child is worked out from."""
        return [
            DuelResult(result.game.pack, result.level, result.margin, result.won)
            for result in self.first_tries
            if result.kind is GameKind.DUEL and result.level
        ]

    @property
    def rated(self) -> list[RatedDeal]:
        finished = [rated_deal(result.game, result.chair) for result in self.results if result.is_rated]
        left = [rated_deal(each.game, each.chair) for each in self.left if each.game.rated]
        return counted(filter(None, finished + left))

    def ratings(self) -> list[int]:
        """After each rated game."""
        return ratings((deal.level, deal.margin) for deal in self.rated)

    def daily_deals(self) -> dict[date, DealResult]:
        """The first finished try at each day's deal."""
        tries = (result for result in reversed(self.results) if result.game.occasion and result.chair == 0)
        return {day: result for result in tries if (day := day_of(result.game.occasion))}


def begun_daily_deals(unfinished: list[Listed]) -> dict[date, str]:
    """The id of the latest try at each day's deal, from games that are listed newest first."""
    return {day: each.game.id for each in reversed(unfinished) if (day := day_of(each.game.occasion))}
