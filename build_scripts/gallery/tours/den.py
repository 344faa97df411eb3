"""The Fox's den: the calendar, a last-hand puzzle and the statistics."""

import random
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

import pygame

from build_scripts.gallery.tours.count import finish, to_result
from build_scripts.gallery.tours.games import played
from build_scripts.gallery.tours.table import CROWD
from build_scripts.robot import Robot
from tabinet.opponents import LEVELS
from tabinet.play.daily import daily_deal
from tabinet.play.last_hands import last_hand_hints
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move, Rules
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import sums_to, times_tables
from tabinet.storage.figures import daily_key
from tabinet.storage.records import to_record
from tabinet.storage.store import Store
from tabinet.ui.scenes.den.last_hand import LastHandScene


def _store_games(robot: Robot) -> None:
    """The Fox's margins are made up, to keep the tour quick."""
    store = robot.app.store
    games = [Sitting.start((Player(), Player(level=LEVELS[n % 5])), Rules(), number=n) for n in range(1, 24)]
    games += [
        replace(Sitting.start((Player(), Player(level="easy")), Rules(), number=30, target=11), helped=True),
        Sitting.start((Player(), Player(level="easy")), Rules(highest=5), number=1),
        Sitting.start((Player(), Player(level="easy")), Rules(highest=10), number=1),
        Sitting.start((Player(), Player(level="easy")), sums_to(20), number=1),
        Sitting.start((Player(), Player(level="medium")), times_tables([7]), number=1),
        Sitting.start((Player(), *CROWD[1:]), Rules(), number=31),
        Sitting.start((Player(), *CROWD[1:3]), Rules(), number=32),
        Sitting.start((Player(), Player("Ana")), Rules(), number=33),
    ]
    for back in (0, 1, 2, 5):
        day = date.today() - timedelta(back)
        store.figures.keep(daily_key(day), -20 if back == 1 else 9)
        games.append(replace(daily_deal(day, Player()), helped=back == 0))
    for sitting in games:
        store.save(played(sitting))
    store.save(played(daily_deal(date.today() - timedelta(3), Player()), 5))


def store_days_ago(store: Store, sitting: Sitting, days: int) -> None:
    record = to_record(
        sitting, owner=store.profiles.keys(store.profile_id)[0], saved=time.time() - days * 86_400
    )
    store.flush()
    store.games.files.put(record)


def play_out(robot: Robot, *, well: bool) -> None:
    """The puzzle on screen, by the solver's moves or else by laying every card down."""
    scene = robot.app.scene
    assert isinstance(scene, LastHandScene)
    while True:
        robot.wait_until(lambda: scene.table.awaits_move or (scene.deal.is_over and robot.has("next")))
        game = scene.deal.sitting.game
        if game.is_over:
            return
        robot.make((well and last_hand_hints(game)[-1].move) or Move(game.hands[0][0]))


def tour(robot: Robot) -> Iterator[str]:
    random.seed(1)
    robot.app.store.figures.keep(daily_key(date.today()), 9)
    robot.press("den")
    yield "new"
    robot.press("statistics")
    yield "no-rating"
    robot.press("back", "daily")
    yield "calendar-new"
    _store_games(robot)
    robot.press("back")
    yield "den"
    robot.press("daily")
    yield "calendar"
    robot.press("compare")
    robot.wait()
    yield "beside-the-fox"
    robot.press("landmark:0", "game:foxs")
    robot.key(pygame.K_PAGEDOWN)
    robot.settle()
    yield "foxs-game"
    robot.press("back", "back")
    robot.press("back", "statistics")
    yield "rating"
    robot.press("tab:duel")
    yield "duels"
    robot.press(f"highest:{Operation.PRODUCTS}")
    yield "families"
    robot.press("back", "puzzles")
    yield "grades"
    robot.press("grade:4")
    robot.wait()
    robot.settle()
    yield "puzzle"
    play_out(robot, well=False)
    yield "puzzle-lost"
    robot.press("again")
    play_out(robot, well=True)
    yield "puzzle-won"
    store_days_ago(
        robot.app.store, played(Sitting.start((Player(), Player(level="hard")), Rules(), number=40)), 4
    )
    robot.press("back", "back")
    robot.wait()
    yield "mistake-waits"
    robot.press("second_chance")
    robot.wait()
    robot.settle()
    yield "second-chance"
    robot.press("hint", "back", "second_chance")
    yield "second-chances-done"
    robot.app.store.figures.keep(daily_key(day := date.today() - timedelta(8)), -20)
    finish(robot, daily_deal(day, Player()))
    to_result(robot)
    yield "count-of-a-day"
