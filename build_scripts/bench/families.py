"""Number families: how many moves are calculations, and whether each level beats the one below."""

import sys
from itertools import pairwise
from statistics import fmean

from tabinet.learning.captures import richest_capture
from tabinet.opponents import LEVELS
from tabinet.opponents.duel import Duel, Outcome, mean_and_error
from tabinet.play.naming import families_name
from tabinet.rules import Game, Move
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import SUM_LIMITS, TABLES, FamilyRules, sums_to, times_tables

FIRST_DEAL = 200_001  # Lower numbers are for tuning.
DEALS, DUELS = 400, 250
LEAST_SHARE = {Operation.SUMS: 0.45, Operation.PRODUCTS: 0.33}
MAIN_PACKS = (*map(sums_to, SUM_LIMITS), times_tables(TABLES))
OTHER_TABLES = (*([table] for table in TABLES), (2, 5, 10), (3, 4), (6, 7, 8, 9))


def careful_game(rules: FamilyRules, number: int) -> tuple[Move, ...]:
    """Both players take the most that they can, and otherwise lay down their oldest card."""
    game = Game.start(numbered_deck(number, rules), 2, rules)
    while not game.is_over:
        view = game.view(game.turn)
        game = game.apply(richest_capture(view) or Move(view.hand[0]))
    return game.moves


def has_enough_calculations(rules: FamilyRules) -> bool:
    games = [careful_game(rules, FIRST_DEAL + deal) for deal in range(DEALS)]
    captures = [sum(bool(move.taken) for move in moves) for moves in games]
    length = fmean(map(len, games))
    share = fmean(captures) / length
    error = (
        mean_and_error([taken - share * len(moves) for taken, moves in zip(captures, games, strict=True)])[1]
        / length
    )
    least = LEAST_SHARE[rules.operation]
    print(
        f"{families_name(rules):24}{length / 2:5.1f} moves each,"
        f" {share:.1%} ± {error:.1%} (target {least:.0%})",
        flush=True,
    )
    return share >= least


def is_stronger(level: str, below: str, rules: FamilyRules) -> bool:
    duel, outcome = Duel(level, below, rules=rules), Outcome()
    for deal in range(DUELS):
        outcome.add(duel.play_deal(FIRST_DEAL + deal))
    (wins, error), (margin, margin_error) = mean_and_error(outcome.wins), mean_and_error(outcome.margins)
    seconds = outcome.thinking[0].seconds
    print(
        f"{families_name(rules):24}{level:7}against {below:9}wins {wins:.1%} ± {error:.1%},"
        f" by {margin:+.1f} ± {margin_error:.1f};"
        f" {1000 * fmean(seconds):.1f} ms a move, at most {1000 * max(seconds):.0f}",
        flush=True,
    )
    return wins - error > 0.5


def main() -> int:
    print(f"Moves that are calculations, in {DEALS} games of two careful players. Intervals are of 95%.")
    met = [has_enough_calculations(rules) for rules in (*MAIN_PACKS, *map(times_tables, OTHER_TABLES))]
    print(f"\nEach level against the one below, in {DUELS} deals played from both sides (target: over 50%)")
    met += [is_stronger(level, below, rules) for below, level in pairwise(LEVELS) for rules in MAIN_PACKS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
