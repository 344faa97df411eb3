"""Home, and the pages that explain and set things."""

from collections.abc import Iterator

import pygame

from build_scripts.gallery.tours.games import played
from build_scripts.robot import Robot
from tabinet.play.identity import player_of
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules


def _family(robot: Robot) -> Iterator[str]:
    app = robot.app
    child = player_of(app.store.add_player("Maria-Alexandra", ("bee", "red"), is_child=True, plays=False))
    granny, uncle = Player("Bunica", picture="stork"), Player(picture="hedgehog", remote=True)
    for name, players, rules in (
        ("teams", (app.person, granny, child, uncle), Rules()),
        ("four", (app.person, granny, child, uncle), Rules(teams=False, highest=10)),
        ("two", (app.person, child), Rules(highest=10)),
    ):
        for number in range(1, 4):
            app.store.save(played(Sitting.start(players, rules, number=number, occasion="even"), 99))
        app.go_home()
        robot.wait()
        yield f"home-{name}"
    robot.press("cards", "table:1")
    yield "new-game-remembered"
    robot.press("head_start")
    yield "head-start-suggested"
    robot.press("done", "seat:1")
    yield "rename"
    robot.press("back", "back")


def tour(robot: Robot) -> Iterator[str]:
    yield "home"
    robot.press("cards")
    yield "new-game"
    robot.press("match:True")
    yield "new-match"
    robot.press("match:False")
    robot.press("seat:1")
    yield "who-sits-here"
    robot.press("player:master", "seat:3", "plus")
    robot.type("Bunica")
    yield "someone-else"
    robot.press("visiting", "house_rules")
    yield "rules-and-pack"
    robot.press("back", "match:True", "head_start", "more:0", "more:0")
    yield "head-start"
    robot.press("done", "open_hands")
    yield "new-game-four"
    robot.press("start")
    robot.app.go_home()
    robot.wait()
    robot.key(pygame.K_DOWN)
    yield "home-continue"
    robot.key(pygame.K_F1)
    yield "keys"
    robot.key(pygame.K_ESCAPE)
    robot.wait()
    yield from _family(robot)
    robot.press("rules")
    yield "rules-1"
    for page in range(2, 9):
        robot.press("page:next")
        yield f"rules-{page}"
    robot.press("back", "settings")
    yield "settings"
    robot.press("eye")
    yield "looks"
    robot.press("back", "hint")
    yield "help"
    robot.press("back", "house_rules")
    yield "house-rules"
    robot.press("own")
    yield "own-rules"
    robot.press("back", "back", "info")
    yield "about"
    robot.press("work:Tabinet")
    yield "licence"
