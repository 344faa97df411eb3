"""A player's results in numbers."""

from collections.abc import Iterable
from dataclasses import dataclass

import msgspec

from tabinet.opponents import LEVELS
from tabinet.storage.games import Listed


class Outcome(msgspec.Struct, frozen=True, gc=False):
    level: str | None  # None against people only.
    points: int
    margin: int
    tablas: int
    helped: bool
    highest: int
    won: bool  # With the head start. A repeated deal is neither won nor drawn.
    drawn: bool
    repeated: bool


@dataclass(frozen=True, slots=True)
class Statistics:
    outcomes: tuple[Outcome, ...]  # Oldest first.

    @classmethod
    def of(cls, newest_first: Iterable[Listed]) -> "Statistics":
        outcomes = []
        for listed in newest_first:
            game, chair = listed.game, listed.chair
            if chair is not None:
                side = game.side_of(chair)
                outcomes.append(
                    Outcome(
                        level=game.level_against(chair),
                        points=game.scores[side],
                        margin=game.margin(chair),
                        tablas=game.tablas[side],
                        helped=game.helped,
                        highest=game.highest,
                        won=game.earns_win(chair),
                        drawn=not game.repeated and game.is_drawn_for(chair),
                        repeated=game.repeated,
                    )
                )
        return cls(tuple(reversed(outcomes)))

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

    def series(self, length: int = 30) -> list[float]:
        """Points over time for a chart: each game's, or the means of equal runs if there are more games."""
        runs = min(length, self.games)
        parts = (
            self.outcomes[run * self.games // runs : (run + 1) * self.games // runs] for run in range(runs)
        )
        return [Statistics(part).mean_points for part in parts]
