"""Home, and the pages that explain and set things."""

from collections.abc import Iterator

import pygame

from build_scripts.robot import Robot


def tour(robot: Robot) -> Iterator[str]:
    yield "home"
    robot.press("cards")
    yield "new-game"
    robot.press("seat:1")
    yield "who-sits-here"
    robot.press("player:master", "seat:3", "plus")
    robot.type("Bunica")
    yield "someone-else"
    robot.press("save", "house_rules")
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
