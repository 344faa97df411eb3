"""Plays against master in a packaged game, knowing only its window and its autosave."""

from contextlib import suppress
from pathlib import Path

from build_scripts.downloads.freezing import BUILD, DIST
from tabinet import Move, Rules, choose_move
from tabinet.play.sitting import Player, Sitting
from tabinet.storage.records import read_record
from tests.storage.support import write_record
from tests.ui import pointing
from tests.xvfb import unavailable, wait_until

SCREENSHOTS = BUILD / "screenshots"
AWKWARD_NAME = "Ștefăniță și Ioana"


def download(pattern, command="build"):
    found = sorted(DIST.glob(pattern), key=lambda path: path.stat().st_mtime)
    return found[-1] if found else unavailable(f"no dist/{pattern}; run `dev.py {command}`")


def good_move(sitting):
    return choose_move(sitting.game.view(sitting.game.turn), "medium", seed=1)


def write_deal_with_a_capture(path):
    """A person has kept the offer, and can take a sum."""
    for number in range(1, 100):
        sitting = Sitting.start((Player("Ioana"), Player(level="master")), Rules(), number=number)
        sitting.play(Move.parse("keep"))
        move = good_move(sitting)
        if any(card.rank != move.card.rank for card in move.taken):
            write_record(path, sitting)
            return sitting
    raise AssertionError("no deal opens with a sum")


def saved(home):
    return read_record(home / "autosave.json") if (home / "autosave.json").exists() else None


def answered(home, sitting, move):
    """The saved game, once it holds this move and master's reply."""
    played = len(sitting.game.moves)

    def with_reply():
        latest = saved(home)
        return latest if latest and len(latest.game.moves) == played + 2 else None

    latest = wait_until(with_reply, f"{move} and a reply in the autosave")
    assert latest.game.moves[: played + 1] == (*sitting.game.moves, move)
    assert latest.players[1].level == "master"
    return latest


def click_a_move(window, home, sitting, shots):
    move = good_move(sitting)
    window.wait_until_still()
    *picks, last = pointing.gesture(sitting, move, window.size)
    for point in picks:
        window.click(point)
    window.screenshot(SCREENSHOTS / f"{shots}-picking.png")
    window.click(last)
    return answered(home, sitting, move)


def press_continue(window, shots):
    window.wait_until_still()
    home = window.screenshot(SCREENSHOTS / f"{shots}-home.png")
    window.click(pointing.home_play_button(window.size))
    window.wait_until_still(quiet=2)
    table = window.screenshot(SCREENSHOTS / f"{shots}-resumed.png")
    assert table.read_bytes() != home.read_bytes(), "the window did not answer the first click"


def continue_and_drag_a_card(window, home, shots):
    """From the home screen: go on with the saved game, and lay a card down."""
    sitting = saved(home)
    press_continue(window, shots)
    move = Move(sitting.game.hands[0][0])
    window.drag(*pointing.drag(sitting, move, window.size))
    return answered(home, sitting, move)


def proc_file(pid, name):
    with suppress(OSError):
        return Path("/proc", str(pid), name).read_bytes()
    return b""


def thinkers(pids):
    """The game falls back to thinking in its own process, which would hide a broken worker."""
    return [pid for pid in pids if b"--worker-process" in proc_file(pid, "cmdline")]


def crash_logs(home):
    return [log.read_text(encoding="utf-8") for log in home.rglob("*.log")]
