"""The real program, playing its unfinished match by itself at great speed. It prints each move it makes."""

import sys

from build_scripts.robot import InstantThinker, InstantWorker
from tabinet import cli
from tabinet.play.sitting import Sitting
from tabinet.ui.app import App
from tabinet.ui.scenes.playing.game import GameScene

update, play = App.update, Sitting.play
stores = []


def eager_update(app, seconds):
    stores[:] = [app.store]
    if not isinstance(app.scene, GameScene):
        app.go.play(app.store.unfinished())
    for _step in range(4):
        update(app, 1)


def told_play(sitting, move):
    # At a real table the disk has about a second between two moves.
    stores[0].flush()
    print(len(sitting.earlier), sitting.cursor, flush=True)
    play(sitting, move)


App.worker, App.thinker = InstantWorker(), InstantThinker()
App.update, Sitting.play = eager_update, told_play
sys.exit(cli.main([]))
