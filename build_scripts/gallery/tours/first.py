"""The first minute: the question, a child's home, and a grown-up's first moves."""

from collections.abc import Iterator
from typing import Any

from build_scripts.gallery.tours.games import played
from build_scripts.robot import Robot
from tabinet.learning.journey import STOPS
from tabinet.play.first_gestures import GESTURES
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.rules.positions import position
from tabinet.ui.router import Router


def launch(robot: Robot, **flags: Any) -> None:
    """Begin as the window does. A robot otherwise begins at home."""
    robot.app.store.flush()
    robot.app.scenes.clear()
    Router(robot.app).begin(**flags)
    robot.wait()


def tour(robot: Robot) -> Iterator[str]:
    store = robot.app.store
    store.change_settings(gestures_to_show=GESTURES)  # The robot's language is stored already.
    launch(robot)
    yield "question"
    robot.press("child")
    yield "picture"
    looks = {name: getattr(store.settings, name) for name in ("large_cards", "light_cloth")}
    robot.press("picture:rabbit")
    robot.app.change_settings(**looks)  # A new player has settings of her own.
    robot.wait(1.5)
    yield "childs-home"
    robot.press("together")
    yield "together"
    robot.press("visitor")
    yield "name-and-picture"
    robot.press("adult")
    robot.settle()
    yield "family-game"
    store.add_player("Bunica", ("stork", "blue"), is_child=False, plays=False)
    robot.play_deal("beginner")
    robot.press("skip")
    robot.wait(1)
    robot.press("again")
    robot.play_deal("beginner")
    robot.press("skip")
    robot.wait(1)
    yield "family-result"
    robot.press("home")
    yield "home-with-company"
    robot.press("together")
    yield "together-again"
    for number in range(8):
        store.add_player(f"Maria-Alexandra {number}", ("bee", "red"), is_child=True, plays=False)
    robot.press("back", "together")
    yield "together-many"
    store.add_attempts(store.profile_id, [STOPS[-1].made_next()])
    robot.press("back")
    yield "ready-for-the-fox"
    robot.press("den")
    yield "den"
    robot.app.go.play(
        played(Sitting.start((robot.app.person, Player(level="easy")), Rules(), target=101, number=3), 46)
    )
    robot.play_deal("beginner")
    robot.press("skip")
    robot.wait(1)
    yield "both-reviews"
    robot.press("home", "who", "add")
    yield "joining"
    robot.press("adult")
    yield "new-grown-up"
    robot.press("save")
    robot.sit(
        Sitting((robot.app.person, Player(level="easy")), [position("9H 3C", "KH KS", table="5S 4D 8C")])
    )
    robot.wait(1)
    yield "first-drag"
