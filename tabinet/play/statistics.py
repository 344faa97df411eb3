"""What a player's games add up to."""

from bisect import insort
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from itertools import pairwise
from operator import attrgetter
from typing import Literal

import msgspec

from tabinet.learning.rival import DuelResult
from tabinet.opponents import LEVELS
from tabinet.opponents.rating import FIRST_GUESS, ratings
from tabinet.people.clock import Stamp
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
    """One deal, as it went for the player."""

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


def _lost(game: Summary, chair: int) -> DealResult:
    """A duel that she left."""
    return DealResult(
        game=game,
        chair=chair,
        kind=GameKind.DUEL,
        level=game.level_against(chair),
        points=game.scores[chair],
        margin=game.scores[chair] - game.scores[1 - chair],
        tablas=game.tablas[chair],
        won=False,
        is_rated=True,
        won_match=None,
    )


def _deals_given_up(left: Sequence[Listed], rated: Sequence[RatedDeal]) -> tuple[DealResult, ...]:
    """Those that the rating counts. She may still win her latest deal, even after taking help in it."""
    ids = {deal.game.id for deal in rated if not deal.game.over} if left else set()
    latest = max(map(attrgetter("place"), rated)) if ids else Stamp(0)
    return tuple(
        _lost(each.game, each.chair)
        for each in left
        if each.chair is not None
        and each.game.id in ids
        and (each.game.given_up or each.game.forfeit is None or each.game.place_begun < latest)
    )


def _matches_given_up(
    left: Sequence[Listed], rated: Sequence[RatedDeal], results: Sequence[DealResult]
) -> tuple[DealResult, ...]:
    """Those in which a deal was rated, unless they were played to the end on another computer."""
    ended = {each.game.match: each for each in left if each.game.given_up and each.game.match}
    if not ended:
        return ()
    lost = {deal.game.match for deal in rated} - {each.game.match for each in results if each.game.ends_match}
    return tuple(
        _lost(each.game, each.chair) for key, each in ended.items() if key in lost and each.chair is not None
    )


def _place(result: DealResult) -> Stamp:
    return result.game.place if result.game.over else result.game.place_begun


def _ratings(deals: Iterable[RatedDeal]) -> list[int]:
    return ratings((deal.level, deal.margin) for deal in deals)


@dataclass(frozen=True, slots=True)
class Statistics:
    results: tuple[DealResult, ...]  # The finished deals, oldest first.
    given_up: tuple[DealResult, ...] = ()  # Rated deals that count as lost. They are in no average.
    matches_given_up: tuple[DealResult, ...] = ()
    rated: Sequence[RatedDeal] = ()  # What the rating counts, oldest first.
    at_stake: Sequence[RatedDeal] = ()  # The same, with those that it does not count yet.

    @classmethod
    def of(cls, newest_first: list[Listed], left: Sequence[Listed] = ()) -> "Statistics":
        """`left` are the deals that were not finished."""
        results = tuple(_results(reversed(newest_first)))
        deals = [rated_deal(result.game, result.chair) for result in results if result.is_rated]
        deals += [rated_deal(each.game, each.chair) for each in left if each.game.rated]
        rated = counted(at_stake := list(filter(None, deals)))
        given_up = _deals_given_up(left, rated), _matches_given_up(left, rated, results)
        return cls(results, *given_up, rated, at_stake)

    # Parts of them.

    def _only(self, keeps: Callable[[DealResult], bool]) -> "Statistics":
        return replace(
            self,
            results=tuple(filter(keeps, self.results)),
            given_up=tuple(filter(keeps, self.given_up)),
            matches_given_up=tuple(filter(keeps, self.matches_given_up)),
        )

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

    @property
    def outcomes(self) -> list[bool]:
        """Whether each first try was won, in order. One that counts as given up was lost when it began."""
        tries = self.first_tries
        if self.given_up:
            lost = {result.game.place_begun for result in self.given_up}  # It may have gone two ways.
            tries = [result for result in tries if result.game.place_begun not in lost]
            for result in self.given_up:
                insort(tries, result, key=_place)
        return [result.won for result in tries]

    # Their figures.

    @property
    def games(self) -> int:
        return len(self.results) + len(self.given_up)

    @property
    def wins(self) -> int:
        return sum(self.outcomes)

    @property
    def share_won(self) -> float:
        return self.wins / (len(self.outcomes) or 1)

    @property
    def mean_points(self) -> float:
        return sum(result.points for result in self.results) / (len(self.results) or 1)

    @property
    def tablas(self) -> int:
        return sum(result.tablas for result in self.results)

    @property
    def matches(self) -> list[bool]:
        """For each match that has ended, whether it was won."""
        finished = [result.won_match for result in self.results if result.won_match is not None]
        return finished + [False] * len(self.matches_given_up)

    @property
    def longest_run(self) -> int:
        """Of wins in a row."""
        longest = run = 0
        for won in self.outcomes:
            run = run + 1 if won else 0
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

    def ratings(self) -> list[int]:
        """After each rated game."""
        return _ratings(self.rated)

    def rating_changes(self) -> dict[str, int]:
        """What each rated deal did to the rating, by its id."""
        steps = zip(self.rated, pairwise([FIRST_GUESS, *self.ratings()]), strict=True)
        return {deal.game.id: after - before for deal, (before, after) in steps}

    def rating_if_left(self, game_id: str) -> tuple[int, int]:
        """As it is, and as it would be if she gave this deal up now, or took help in it."""

        def left(deal: RatedDeal) -> RatedDeal:
            return msgspec.structs.replace(deal, game=msgspec.structs.replace(deal.game, given_up=True))

        then = counted(left(deal) if deal.game.id == game_id else deal for deal in self.at_stake)
        return [FIRST_GUESS, *self.ratings()][-1], [FIRST_GUESS, *_ratings(then)][-1]

    @property
    def counted_while_waiting(self) -> set[str]:
        """The ids of the deals that count as given up only until she finishes them."""
        return {deal.game.id for deal in self.rated if deal.is_waiting}

    def daily_deals(self) -> dict[date, DealResult]:
        """The first finished try at each day's deal."""
        tries = (result for result in reversed(self.results) if result.game.occasion and result.chair == 0)
        return {day: result for result in tries if (day := day_of(result.game.occasion))}


def begun_daily_deals(unfinished: list[Listed]) -> dict[date, str]:
    """The id of the latest try at each day's deal, from games that are listed newest first."""
    return {day: each.game.id for each in reversed(unfinished) if (day := day_of(each.game.occasion))}
