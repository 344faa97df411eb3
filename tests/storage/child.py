"""A process that plays through the real store, and prints what has reached the disk."""

import sys
from pathlib import Path

from tabinet.play.next_deal import next_deal
from tabinet.rules import Rules
from tabinet.storage.store import Store
from tests.storage.support import attempts, play, start


def main(home, deals, setting, resume):
    store = Store(Path(home))
    store.change_settings(**{setting: True})
    sitting = store.unfinished() if resume == "resume" else None
    for _ in range(int(deals)):
        if sitting is None or sitting.game.is_over:
            sitting = next_deal(sitting) if sitting else start(rules=Rules(highest=5), target=100_000)
        while not sitting.game.is_over:
            play(sitting, 1, store)
            store.add_attempts(None, added := attempts(1))
            assert store.flush()
            print(sitting.id, len(sitting.earlier), sitting.cursor, added[0].id, flush=True)
    store.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
