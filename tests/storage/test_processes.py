import random
import subprocess
import sys
import time
from pathlib import Path

from tabinet.storage.store import Store
from tests.storage.support import listed, play, reopened, saved, start

MOVES = 16  # In a deal with cards up to 5.


def child(home, deals, setting="muted", resume="afresh"):
    command = [sys.executable, "-m", "tests.storage.child", str(home), str(deals), setting, resume]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2])


def test_50_kills_at_random_moments_lose_at_most_the_move_in_flight(tmp_path):
    dice, told = random.Random(4), set()
    for _ in range(50):
        with child(tmp_path, 1000, resume="resume") as process:
            lines = [process.stdout.readline() for _ in range(dice.randint(1, 6))]
            time.sleep(dice.random() * 0.02)
            process.kill()
            lines += process.stdout.readlines()
        reports = [line.split() for line in lines if line.endswith("\n")]
        told |= {report[3] for report in reports}
        store = Store(tmp_path)
        sitting = store.unfinished()
        reported = int(reports[-1][1]) * MOVES + int(reports[-1][2])
        assert len(sitting.earlier) * MOVES + sitting.cursor - reported in (0, 1)
        assert len(store.games.results(None)) == (finished := len(sitting.earlier) + sitting.game.is_over)
        assert len(store.games.unfinished(None)) == 1
        assert told <= {attempt.id for attempt in store.attempts(None)}
        store.close()
    assert finished > 5
    assert not list(tmp_path.glob("damaged/*.json"))


def test_two_copies_at_once_lose_no_game_progress_or_setting(tmp_path):
    with child(tmp_path, 6, "muted") as one, child(tmp_path, 6, "nudge") as two:
        reports = [line.split() for process in (one, two) for line in process.stdout]
    assert (one.returncode, two.returncode) == (0, 0)
    store = Store(tmp_path)
    assert set(listed(store.games.results(None))) == {report[0] for report in reports}
    assert {attempt.id for attempt in store.attempts(None)} == {report[3] for report in reports}
    assert store.settings.muted and store.settings.nudge
    assert store.take_notices() == []


def test_two_copies_that_continue_the_same_game_keep_both_endings(store):
    saved(store, play(start(), 5))
    other = Store(store.home)
    ours, theirs = store.unfinished(), other.unfinished()
    while not ours.game.is_over:
        saved(store, play(ours, 1))
        saved(other, play(theirs, 1, card=-1))
    store = reopened(store)
    endings = [store.games.load(key).game.moves for key in listed(store.games.results(None))]
    assert endings == [theirs.game.moves, ours.game.moves]
    assert store.unfinished() is None
