"""Rates each level as if it were a person, and as one who leaves the deals that go badly."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from itertools import cycle
from math import inf
from statistics import fmean

from tabinet.opponents import LEVELS, choose_move
from tabinet.opponents.rating import LEVEL_RATINGS, ratings, stake
from tabinet.rules import Game, Rules
from tabinet.rules.dealing import numbered_deck

Played = tuple[str, int, list[Game]]  # The opponent, her seat, and the deal after each move.
Habit = Callable[[Game, int, int], bool]  # Whether she leaves: from the position, her seat, the final margin.


def _lead(game: Game, seat: int) -> int:
    return game.scores[seat] - game.scores[1 - seat]


def _is_last_free_turn(game: Game, seat: int) -> bool:
    return len(game.history) < 13 and len(game.hands[seat]) == 1


# Taking help counts exactly as leaving does, so these stand for both.
HABITS: dict[str, Habit] = {
    "plays on": lambda game, seat, final: False,
    "behind": lambda game, seat, final: _lead(game, seat) < 0,
    "5 behind": lambda game, seat, final: _lead(game, seat) <= -5,
    "behind in the last hand": lambda game, seat, final: not game.stock and _lead(game, seat) < 0,
    "she foresees that it pays": lambda game, seat, final: (
        (left := stake(game, seat)) is not None and left > final
    ),
    "behind after five cards": lambda game, seat, final: (
        _is_last_free_turn(game, seat) and _lead(game, seat) < 0
    ),
    "level after five cards": lambda game, seat, final: (
        _is_last_free_turn(game, seat) and _lead(game, seat) == 0
    ),
}


def played_deals(level: str, opponents: tuple[str, ...], games: int) -> list[Played]:
    """It meets the opponents in turn, each time on a new deal, and changes seats after each round of them."""
    deals, first_deal = [], 300_001 + 10_000 * LEVELS.index(level)
    for index, opponent in zip(range(games), cycle(opponents)):
        seat, number = index // len(opponents) % 2, first_deal + index
        positions = [Game.start(numbered_deck(number, Rules()))]
        while not (game := positions[-1]).is_over:
            mover = level if game.turn == seat else opponent
            positions.append(game.apply(choose_move(game.view(game.turn), mover, number, inf)))
        deals.append((opponent, seat, positions))
    return deals


def course(deals: Sequence[Played], leaves: Habit = HABITS["plays on"]) -> list[int]:
    """Her rating after each deal that counts."""
    results = []
    for opponent, seat, positions in deals:
        final = _lead(positions[-1], seat)
        turns = (game for game in positions[:-1] if game.turn == seat)
        left = next((game for game in turns if leaves(game, seat, final)), None)
        if (margin := stake(left, seat) if left else final) is not None:
            results.append((opponent, margin))
    return ratings(results)


def settled(ratings: list[int]) -> list[int]:
    return ratings[len(ratings) // 3 :]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=120)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS, help="who plays, and is met")
    arguments = parser.parse_args()
    for level in arguments.levels:
        deals = played_deals(level, tuple(arguments.levels), arguments.games)
        honest = settled(course(deals))
        print(
            f"{level}: fixed at {LEVEL_RATINGS[level]}; after a third of the games {fmean(honest):.0f},"
            f" from {min(honest)} to {max(honest)}"
        )
        for name, habit in list(HABITS.items())[1:]:
            gain = fmean(settled(course(deals, habit))) - fmean(honest)
            print(f"  leaves when {name}: {gain:+.0f}", flush=True)


if __name__ == "__main__":
    main()
