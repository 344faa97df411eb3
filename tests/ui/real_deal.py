"""Plays a deal in a real window with xdotool. A twin without a window says where the cards are."""

from contextlib import closing

from build_scripts.robot import InstantThinker, Robot
from tabinet import choose_move
from tabinet.storage.errors import RecordError
from tabinet.storage.records import read_record
from tabinet.storage.store import Store
from tests.xvfb import wait_until


class Echo(InstantThinker):
    """Repeats the moves of the computer in the real window."""

    def __init__(self, autosave):
        super().__init__()
        self.autosave = autosave

    def ask(self, view, level, seed=None):
        self.index = len(view.history)

    def poll(self):
        return wait_until(lambda: self.saved().game.moves[self.index :], "the computer")[0]

    def saved(self):
        try:
            return read_record(self.autosave)
        except RecordError:  # The deal is over, and has moved to the finished games.
            with closing(Store(self.autosave.parent)) as store:
                return store.games.load(store.games.results(None)[0].game.id)


class Twin(Robot):
    window = None

    def click(self, point):
        super().click(point)
        self.window.click(self.pixel(point))

    def drag(self, start, end, steps=6):
        super().drag(start, end)
        self.window.drag(self.pixel(start), self.pixel(end))


def play_to_the_count(window, home, scratch, before_move=lambda twin, move: None):
    """The game as the person's pointer should have made it."""
    autosave = home / "autosave.json"
    wait_until(autosave.exists, "the first save")
    with closing(Twin(scratch, window.size, tabla_explained=True)) as twin:
        twin.window, twin.app.thinker = window, Echo(autosave)
        twin.sit(read_record(autosave))
        sitting = twin.game.sitting
        while not (game := sitting.game).is_over:
            window.wait_until_still(quiet=1.5)
            move = choose_move(game.view(game.turn), "medium", seed=1)
            before_move(twin, move)
            twin.make(move, dragging=len(game.hands[game.turn]) % 2 == 0)
            twin.settle()
        return sitting.game
