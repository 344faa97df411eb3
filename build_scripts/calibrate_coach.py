"""Checks that losses account for real results: `python -m build_scripts.calibrate_coach hard easy`."""

import argparse
from math import inf
from statistics import fmean

from tabinet import Game, Rules
from tabinet.opponents import LEVELS, choose_move
from tabinet.opponents.analysis import Balance, analyse, balance
from tabinet.opponents.duel import mean_and_error
from tabinet.rules.dealing import numbered_deck


def played_deal(number: int, levels: tuple[str, ...], rules: Rules) -> list[Game]:
    """Every position of a deal between these levels, by seat."""
    games = [Game.start(numbered_deck(number, rules), len(levels), rules)]
    while not (game := games[-1]).is_over:
        games.append(game.apply(choose_move(game.view(game.turn), levels[game.turn], number, inf)))
    return games


def both_ways(number: int, first: str, second: str) -> Balance:
    """The first level's balance, averaged over the deal played from each seat."""
    balances = []
    for seat, levels in enumerate(((first, second), (second, first))):
        games = played_deal(number, levels, Rules())
        balances.append(balance(games[-1], analyse(games), seat))
    return Balance(*map(fmean, zip(*balances, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", choices=LEVELS)
    parser.add_argument("second", choices=LEVELS)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--first-deal", type=int, default=300_001)
    options = parser.parse_args()
    numbers = range(options.first_deal, options.first_deal + max(1, options.games // 2))
    deals = [both_ways(number, options.first, options.second) for number in numbers]
    print(f"{options.first} against {options.second}, {2 * len(deals)} games")
    for name in ("own_loss", "others_loss", "play", "margin"):
        mean, error = mean_and_error([getattr(deal, name) for deal in deals])
        print(f"{name:12}{mean:6.2f} ± {error:.2f}")


if __name__ == "__main__":
    main()
