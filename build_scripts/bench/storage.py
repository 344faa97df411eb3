"""Start-up, saving a move and opening the statistics: an empty data folder beside one with 10,000 games."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tabinet.play.sitting import Player, Sitting
from tabinet.play.summary import Summary
from tabinet.rules import KEEP, Move, Rules
from tabinet.rules.sums import best_capture
from tabinet.storage.folder import Folder
from tabinet.storage.journal import Journal
from tabinet.storage.reading import encode
from tabinet.storage.records import to_record
from tabinet.storage.store import Store

GAMES = 10_000
ROUNDS = 40


def _played(number: int, moves: int) -> Sitting:
    sitting = Sitting.start((Player(), Player(level="easy")), Rules(), number=number)
    sitting.play(KEEP)
    while sitting.cursor < moves and not sitting.game.is_over:
        _move(sitting)
    return sitting


def _move(sitting: Sitting) -> None:
    game = sitting.game
    card = game.hands[game.turn][0]
    sitting.play(Move(card, best_capture(card, game.table, game.rules)))


def fill(home: Path, games: int) -> None:
    """Finished games as the store leaves them, written without waiting for the disk."""
    deals = [to_record(_played(number, 99), owner="guest-0") for number in range(20)]
    records = [
        deals[n % len(deals)].amended(id=f"{n:016x}", number=n, rated=True, begun=1.7e9 + n, saved=1.7e9 + n)
        for n in range(games)
    ]
    (home / "games").mkdir(parents=True)
    for record in records:
        (home / "games" / f"{record.id}.json").write_bytes(encode(record))
    Journal(Folder(home), home / "results", Summary).add(record.summary for record in records)


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def _round(store: Store, sitting: Sitting) -> tuple[float, ...]:
    def start() -> object:
        fresh = Store(store.home)
        return fresh.settings, fresh.profiles.all(), fresh.unfinished()

    def statistics() -> object:
        everything = Store(store.home).statistics(None)
        parts = everything.by_level().values()
        return everything.ratings(), [(part.wins, part.mean_points, part.tablas) for part in parts]

    _move(sitting)
    in_frame = _milliseconds(lambda: store.save(sitting))
    on_disk = in_frame + _milliseconds(store.flush)
    return _milliseconds(start), in_frame, on_disk, _milliseconds(statistics)


def main() -> None:
    with TemporaryDirectory() as scratch:
        empty, full = Store(Path(scratch, "empty")), Store(Path(scratch, "full"))
        fill(full.home, GAMES)
        # Two deals, or the second store would find its game played through already.
        sittings = {empty: _played(1, 1), full: _played(2, 1)}
        rounds = [[_round(*pair) for pair in sittings.items()] for _ in range(ROUNDS)]
    targets = {
        "start-up: settings, players, Continue": "no slower",
        "saving a move: within the frame": "no slower",
        "saving a move: until it is on disk": "no slower",
        "opening the statistics": "under 200 ms",
    }
    print(f"{f'median of {ROUNDS}, ms':40}{'no games':>10}{f'{GAMES:,} games':>14}  target")
    for row, (name, target) in enumerate(targets.items()):
        without, with_games = (median(each[side][row] for each in rounds) for side in (0, 1))
        print(f"{name:40}{without:10.2f}{with_games:14.2f}  {target}")


if __name__ == "__main__":
    main()
