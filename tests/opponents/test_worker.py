import os
import pickle
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tabinet import choose_move
from tabinet.opponents import worker_process
from tabinet.opponents.worker import Worker
from tabinet.play.seats import Thinker
from tests.opponents import jobs
from tests.positions import random_games

VIEW, LATER_VIEW = (game.view(game.turn) for game in random_games(1, 2)[3:5])
MOVE = choose_move(VIEW, "hard", 1)
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")


def eventually(look):
    deadline = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def outcome(job):
    eventually(lambda: job.is_done)
    return job.result


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(worker_process, "PATIENCE", 60)
    with closing(Worker()) as worker:
        yield worker


@pytest.fixture
def thinker(worker):
    return Thinker(worker)


def answer(thinker, view=VIEW):
    thinker.ask(view, "hard", 1)
    return eventually(thinker.poll)


@needs_signals
def test_one_process_does_every_job_and_ends_on_close(worker, thinker):
    pid = outcome(worker.run(os.getpid))
    assert pid != os.getpid()
    assert answer(thinker) == MOVE
    assert thinker.poll() is None
    assert answer(thinker, LATER_VIEW) == choose_move(LATER_VIEW, "hard", 1)
    assert outcome(worker.run(os.getpid)) == pid
    worker.close()
    eventually(lambda: is_gone(pid))
    assert answer(thinker) == MOVE


def test_a_generator_shows_its_progress_and_returns_its_result(worker):
    job = worker.run(jobs.count_to, 3)
    assert outcome(job) == "counted"
    assert job.progress == [1, 2, 3]


def test_an_endless_job_lets_others_through_and_can_be_cancelled(worker, thinker):
    endless = worker.run(jobs.count_to, 10**9)
    eventually(lambda: endless.progress)
    assert answer(thinker) == MOVE
    endless.cancel()
    outcome(worker.run(os.getpid))
    reached = len(endless.progress)
    assert outcome(worker.run(jobs.count_to, 5)) == "counted"
    assert (len(endless.progress), endless.is_done) == (reached, False)


def test_a_fault_reaches_the_caller_with_its_place(worker):
    with pytest.raises(TypeError) as raised:
        outcome(worker.run(jobs.count_to, "three"))
    assert "in count_to" in raised.value.__notes__[0]
    with pytest.raises((pickle.PicklingError, AttributeError)):
        outcome(worker.run(lambda: 1))


def test_what_a_job_prints_does_no_harm(worker):
    pid = outcome(worker.run(os.getpid))
    assert outcome(worker.run(print, "noise" * 10_000)) is None
    assert outcome(worker.run(os.getpid)) == pid


def test_a_new_question_displaces_the_old_one(thinker):
    thinker.ask(LATER_VIEW, "master", 1)
    assert answer(thinker) == MOVE


def test_cancelling_drops_the_answer(worker, thinker):
    thinker.ask(VIEW, "easy", 1)
    outcome(worker.run(os.getpid))
    thinker.cancel()
    assert thinker.poll() is None


def test_a_senseless_question_is_refused_at_once(thinker):
    with pytest.raises(ValueError, match="no level"):
        thinker.ask(VIEW, "wizard", 1)


def test_a_job_outlives_its_process_and_the_process_is_replaced(worker):
    dead = outcome(worker.run(os.getpid))
    job = worker.run(jobs.count_and_die, dead)
    assert outcome(job) == "counted"
    assert job.progress == [1, 2, 1, 2]
    assert outcome(worker.run(os.getpid)) not in (dead, os.getpid())


@needs_signals
def test_the_game_goes_on_when_the_process_hangs(worker, thinker, monkeypatch):
    os.kill(hung := outcome(worker.run(os.getpid)), signal.SIGSTOP)
    monkeypatch.setattr(worker_process, "PATIENCE", 0.1)
    assert answer(thinker) == MOVE
    assert is_gone(hung)


def test_the_game_goes_on_where_no_process_can_start(thinker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert answer(thinker) == MOVE


GAME = """
import time
from tabinet import Game
from tabinet.play.seats import Thinker
from tabinet.opponents.worker import Worker
from tabinet.rules import PACK

thinker = Thinker(Worker())
thinker.ask(Game.start(PACK).view(0), "master", 1)
while not thinker.poll():
    time.sleep(0.01)
print("answered", flush=True)
time.sleep(60)
"""


def test_a_killed_game_leaves_no_process_and_none_loaded_pygame():
    command, env = [sys.executable, "-c", GAME], os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=env
    ) as game:
        assert game.stdout.readline() == "answered\n"
        game.kill()
        imports = game.communicate(timeout=30)[1]  # The pipes close only when every child has gone too.
    assert imports.count("tabinet.opponents.worker_process") == 2
    assert "pygame" not in imports
    assert "multiprocessing" not in imports
