"""The real program, playing its unfinished match by itself at great speed. It prints each move it makes."""

import sys

from build_scripts.robot import InstantThinker
from tabinet import cli
from tabinet.ui.app import App
from tabinet.ui.scenes.playing.game import GameScene

update, play = App.update, GameScene._play


def eager_update(app, seconds):
    if not isinstance(app.scene, GameScene):
        app.go.play(app.store.unfinished())
    for _step in range(4):
        update(app, 1)


def told_play(scene, move):
    # At a real table the disk has about a second between two moves.
    scene.app.store.flush()
    print(len(scene.sitting.earlier), scene.sitting.cursor, flush=True)
    play(scene, move)


App.update, App.thinker, GameScene._play = eager_update, InstantThinker(), told_play
sys.exit(cli.main([]))
