"""How long the coach takes over a whole deal, reasons included, and whether she explains every mistake."""

import time
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from build_scripts.calibrate_coach import played_deal
from tabinet import Game, Move, Rules, choose_move
from tabinet.learning.coaching.facts import LooksBest
from tabinet.learning.coaching.remarks import COSTLY, remarks_on
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.house import TABLIC

MOST_SECONDS = 5
DEALS_EXPLAINED = 200
SEATINGS = [("easy", "hard"), ("hard", "beginner"), ("medium", "hard", "easy"), ("easy", "hard") * 2]
KINDS = [(levels, rules) for rules in (Rules(), TABLIC) for levels in SEATINGS]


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


def count_explained(deals: int) -> None:
    """A line counts only if the better one is ahead at its end, and a reason only if it states a fact."""
    found, seconds = Counter[str](), []
    for number in range(1001, 1001 + deals):
        games = played_deal(number, *KINDS[number % len(KINDS)])
        started = time.process_time()
        for remark in (each for each in remarks_on(games) if each.is_costly):
            has_line = remark.fork is not None and remark.fork.gap > 0
            has_reason = not isinstance(remark.fact, LooksBest)
            found.update(all=1, exact=remark.verdict.exact, line=has_line, reason=has_reason)
            if not (has_line or has_reason):
                found["neither"] += 1
                print(f"Unexplained: deal {number}, move {remark.verdict.move}")
        seconds.append(time.process_time() - started)
    print(
        f"Mistakes of {COSTLY} or more in {deals} deals: {found['all']}, of which {found['exact']} exact;"
        f" {found['line']} have a line that shows the difference, {found['reason']} a concrete reason,"
        f" {found['neither']} neither (target: 0); mean {fmean(seconds):.1f} s, slowest {max(seconds):.1f} s"
    )


def main() -> None:
    time_deals("Ordinary games", [played_deal(number, *kind) for number, kind in enumerate(KINDS, 1)])
    time_deals("Tables of 12 to 50 cards", [crowded_deal(cards, cards) for cards in (12, 20, 30, 50)])
    count_explained(DEALS_EXPLAINED)


if __name__ == "__main__":
    main()
