"""Games and stores for the storage tests."""

import json
from pathlib import Path

from tabinet.learning.attempts import Attempt
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import KEEP, Move, Rules
from tabinet.rules.sums import best_capture
from tabinet.storage.arrivals import Arrivals
from tabinet.storage.class_files import write_class_file
from tabinet.storage.classes import Classes
from tabinet.storage.reading import encode
from tabinet.storage.records import to_record
from tabinet.storage.store import Store

SAMPLES = Path(__file__).parent / "samples"
PAIR = (Player(), Player(level="easy"))


def write_record(path, sitting):
    path.write_bytes(encode(to_record(sitting)))


def start(number=1, players=PAIR, rules=None, **more):
    return Sitting.start(players, rules or Rules(), number=number, **more)


def play(sitting, moves=99, store=None, card=0):
    """Play the card at this place in each hand, taking what it can."""
    for _ in range(moves):
        game = sitting.game
        if game.is_over:
            break
        played = game.hands[game.turn][card]
        sitting.play(
            KEEP if game.offer_is_open else Move(played, best_capture(played, game.table, game.rules))
        )
        if store:
            store.save(sitting)
    return sitting


def saved(store, sitting):
    store.save(sitting)
    assert store.flush()
    return sitting


def reopened(store):
    store.close()
    return Store(store.home)


def class_file(store, class_name="I A"):
    steps = write_class_file(store, class_name, Classes(store.profiles).carried(class_name))
    try:
        while True:
            assert 0 <= next(steps) < 1
    except StopIteration as end:
        return end.value


def merge(store, *paths):
    arrivals = Arrivals(store, paths)
    list(arrivals.merge())
    return arrivals


def listed(games):
    return [entry.game.id for entry in games]


def attempts(count):
    return [Attempt(kind="puzzle", topic="ten", outcome="right", sums="4+6") for _ in range(count)]


def plain_record():
    return json.loads((SAMPLES / "plain-record.json").read_text())


def set_aside(store):
    return [path.read_bytes() for path in (store.home / "damaged").glob("*")]
