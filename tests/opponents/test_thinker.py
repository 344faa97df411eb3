import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tabinet import choose_move
from tabinet.opponents import thinker as thinker_module
from tabinet.opponents import worker
from tabinet.opponents.thinker import Thinker
from tests.positions import random_games

VIEW, LATER_VIEW = (game.view(game.turn) for game in random_games(1, 2)[3:5])
MOVE = choose_move(VIEW, "hard", 1)
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot pause a process by signal")


def eventually(look):
    deadline = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def workers():
    return [process for process in multiprocessing.active_children() if process.name == "thinker"]


@pytest.fixture
def thinker(monkeypatch):
    monkeypatch.setattr(thinker_module, "PATIENCE", 60)
    others = workers()
    with closing(Thinker()) as thinker:
        thinker.own = lambda: [process for process in workers() if process not in others]
        yield thinker


def answer(thinker, view=VIEW):
    thinker.ask(view, "hard", 1)
    return eventually(thinker.poll)


def test_one_process_starts_when_needed_answers_and_ends_on_close(thinker):
    assert not thinker.own()
    assert answer(thinker) == MOVE
    assert thinker.poll() is None
    started = thinker.own()
    assert answer(thinker, LATER_VIEW) == choose_move(LATER_VIEW, "hard", 1)
    assert thinker.own() == started
    thinker.close()
    eventually(lambda: not thinker.own())
    assert answer(thinker) == MOVE


def test_a_new_question_displaces_the_old_one(thinker):
    thinker.ask(LATER_VIEW, "master", 1)
    assert answer(thinker) == MOVE


def test_a_senseless_question_is_refused_at_once(thinker):
    with pytest.raises(ValueError, match="no level"):
        thinker.ask(VIEW, "wizard", 1)


def test_a_dead_worker_is_replaced(thinker):
    answer(thinker)
    (dead,) = thinker.own()
    dead.kill()
    assert answer(thinker) == MOVE
    assert [process.pid != dead.pid for process in thinker.own()] == [True]


@needs_signals
def test_the_game_goes_on_when_the_worker_hangs(thinker, monkeypatch):
    answer(thinker)
    os.kill(thinker.own()[0].pid, signal.SIGSTOP)
    monkeypatch.setattr(thinker_module, "PATIENCE", 0.1)
    assert answer(thinker) == MOVE
    assert not thinker.own()


@needs_signals
def test_cancelling_ends_the_thinking_and_drops_the_answer(thinker, monkeypatch):
    answer(thinker)
    os.kill(thinker.own()[0].pid, signal.SIGSTOP)
    sent = []
    monkeypatch.setattr(worker.Worker, "send", lambda *question: sent.append(question))
    thinker.ask(VIEW, "master", 1)
    eventually(lambda: sent)
    thinker.cancel()
    eventually(lambda: not thinker.own())
    assert thinker.poll() is None


def test_the_game_goes_on_where_no_process_can_start(thinker, monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(worker, "Worker", refuse)
    assert answer(thinker) == MOVE


GAME = """
import time
from tabinet import Game
from tabinet.opponents.thinker import Thinker
from tabinet.rules import PACK

thinker = Thinker()
thinker.ask(Game.start(PACK).view(0), "master", 1)
while not thinker.poll():
    time.sleep(0.01)
print("answered", flush=True)
time.sleep(60)
"""


def test_a_killed_game_leaves_no_process_and_none_loaded_pygame():
    command = [sys.executable, "-X", "importtime", "-c", GAME]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as game:
        assert game.stdout.readline() == "answered\n"
        game.kill()
        imports = game.communicate(timeout=30)[1]  # The pipes close only when every child has gone too.
    assert "tabinet.opponents.strong" in imports
    assert "pygame" not in imports
