"""Measures two players against each other: `python -m tabinet.opponents.arena master greedy`."""

import argparse
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any

from tabinet.opponents.duel import PLAYERS, Duel, Outcome, mean_and_error
from tabinet.rules import Rules
from tabinet.rules.house import CHOICES

_BAR_WIDTH = 30


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _rule(text: str) -> tuple[str, Any]:
    name, _, value = text.partition("=")
    if name not in CHOICES:
        raise argparse.ArgumentTypeError(f"there is no rule {name!r}: choose from {', '.join(CHOICES)}")
    choices = {str(choice).lower(): choice for choice in CHOICES[name]}
    if value.lower() not in choices:
        raise argparse.ArgumentTypeError(f"{name} cannot be {value!r}: choose from {', '.join(choices)}")
    return name, choices[value.lower()]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="arena", description="Plays two players on paired deals.")
    add = parser.add_argument
    add("first", choices=PLAYERS, help="takes each side of a deal in turn; the figures are its own")
    add("second", choices=PLAYERS, help="takes all the other seats")
    add("--games", type=_positive, default=200, help="rounded up to whole deals (default: 200)")
    add("--players", type=int, choices=(2, 3, 4), default=2)
    add("--rule", type=_rule, action="append", default=[], metavar="NAME=VALUE", help="a house rule")
    add("--seconds", type=float, help="the first player's cap for a move, in CPU time (default: 1)")
    add("--first-deal", type=_positive, default=1, help="the number of the first deal (default: 1)")
    add("--jobs", type=_positive, default=os.cpu_count() or 1, help="processes (default: one a core)")
    return parser


def _show_progress(done: int, total: int, started: float) -> None:
    on_screen = sys.stderr.isatty()
    if on_screen or done * 10 // total > (done - 1) * 10 // total:  # A log gets ten lines.
        bar = "#" * (done * _BAR_WIDTH // total)
        left = (time.monotonic() - started) * (total - done) / done
        line = f"[{bar:<{_BAR_WIDTH}}] {done}/{total} deals, {left:.0f} s left   "
        print(line, end="\r" if on_screen and done < total else "\n", file=sys.stderr, flush=True)


def _gather(deals: Iterable[Outcome], total: int) -> Outcome:
    outcome, started = Outcome(), time.monotonic()
    try:
        for done, deal in enumerate(deals, 1):
            outcome.add(deal)
            _show_progress(done, total, started)
    except KeyboardInterrupt:
        print("\nStopped early.", file=sys.stderr)
    return outcome


def run(duel: Duel, numbers: range, jobs: int) -> Outcome:
    if jobs == 1:
        return _gather(map(duel.play_deal, numbers), len(numbers))
    context = multiprocessing.get_context("spawn")
    with context.Pool(min(jobs, len(numbers)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        return _gather(pool.imap(duel.play_deal, numbers), len(numbers))


def report(duel: Duel, outcome: Outcome) -> str:
    wins, wins_error = mean_and_error(outcome.wins)
    fewest, most = max(wins - wins_error, 0), min(wins + wins_error, 1)
    margin, error = mean_and_error(outcome.margins)
    lines = [
        f"{duel.first} against {duel.second}, {duel.players} players, {len(outcome.wins) * duel.sides} games",
        f"wins    {wins:.1%} (95% interval {fewest:.1%} to {most:.1%})",
        f"margin  {margin:+.2f} (95% interval {margin - error:+.2f} to {margin + error:+.2f})",
    ]
    for name, thinking in zip((duel.first, duel.second), outcome.thinking, strict=True):
        mean, longest = fmean(thinking.seconds), max(thinking.seconds)
        lines.append(f"{name}: {mean:.4f} s of CPU a move, at most {longest:.3f} s")
        if name == "master" and thinking.last_hand_moves:
            solved, moves = thinking.solved_moves, thinking.last_hand_moves
            lines.append(f"{name}: solved {solved} of {moves} last-hand moves exactly ({solved / moves:.1%})")
    return "\n".join(lines)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.seconds is not None and not options.seconds >= 0:
        parser.error(f"--seconds must be 0 or more, not {options.seconds}")
    duel = Duel(options.first, options.second, options.players, Rules(**dict(options.rule)), options.seconds)
    deals = -(-options.games // duel.sides)
    outcome = run(duel, range(options.first_deal, options.first_deal + deals), options.jobs)
    if outcome.wins:
        print(report(duel, outcome))
    return 0 if len(outcome.wins) == deals else 130


if __name__ == "__main__":
    sys.exit(main())
