"""How long the coach takes over a whole deal, reasons included, and over its slowest move."""

import time
from collections.abc import Sequence
from statistics import fmean

from build_scripts.calibrate_coach import played_deal
from tabinet import Game, Move, Rules, choose_move
from tabinet.learning.coaching.remarks import remarks_on
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.house import TABLIC

MOST_SECONDS = 5


def crowded_deal(number: int, cards: int) -> list[Game]:
    """Both players lay down until the table holds so many cards."""
    rules = Rules(offer=False)
    games = [Game.start(numbered_deck(number, rules), 2, rules)]
    while not (game := games[-1]).is_over:
        view = game.view(game.turn)
        is_full = len(view.table) >= cards
        games.append(game.apply(choose_move(view, "easy", number) if is_full else Move(view.hand[0])))
    return games


def time_deals(title: str, deals: Sequence[list[Game]]) -> None:
    totals, slowest = [], 0.0
    for games in deals:
        started = last = time.process_time()
        for _remark in remarks_on(games):
            now = time.process_time()
            slowest, last = max(slowest, now - last), now
        totals.append(last - started)
    print(
        f"{title}, {len(deals)} deals: mean {fmean(totals):.1f} s, slowest {max(totals):.1f} s"
        f" (target: {MOST_SECONDS}); slowest move {slowest:.2f} s"
    )


def main() -> None:
    seatings = [("easy", "hard"), ("hard", "beginner"), ("medium", "hard", "easy"), ("easy", "hard") * 2]
    kinds = [(levels, rules) for rules in (Rules(), TABLIC) for levels in seatings]
    time_deals("Ordinary games", [played_deal(number, *kind) for number, kind in enumerate(kinds, 1)])
    time_deals("Tables of 12 to 50 cards", [crowded_deal(cards, cards) for cards in (12, 20, 30, 50)])


if __name__ == "__main__":
    main()
