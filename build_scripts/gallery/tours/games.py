"""Stored games: house rules, the lists, saving a deal, and the score sheet."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.gallery.tours.table import CROWD, DUEL
from build_scripts.robot import Robot
from tabinet.opponents import LEVELS
from tabinet.play.next_deal import next_deal
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import KEEP, Move, Rules
from tabinet.rules.sums import best_capture
from tabinet.storage.store import Store
from tabinet.ui.scenes.playing.sheet import ScoreSheetScene
from tabinet.ui.scenes.setup.house_rules import HouseRulesScene


def played(sitting: Sitting, moves: int = 99) -> Sitting:
    """Everyone plays their first card, and takes what it can."""
    while not (game := sitting.game).is_over and sitting.cursor < moves:
        card = game.hands[game.turn][0]
        sitting.play(KEEP if game.offer_is_open else Move(card, best_capture(card, game.table, game.rules)))
    return sitting


def played_match(store: Store, sitting: Sitting) -> list[Sitting]:
    """Its deals, which are saved."""
    deals = [played(store.seated(sitting))]
    while not Scoreboard.of(deals[-1]).is_final:
        deals.append(played(store.seated(next_deal(deals[-1]))))
    for deal in deals:
        store.save(deal)
    return deals


def _rated_game(robot: Robot) -> Iterator[str]:
    app = robot.app
    robot.sit(played(app.store.seated(Sitting.start(DUEL, Rules(), number=40, target=101)), 13))
    yield "rated"
    robot.press("terms")
    yield "terms"
    robot.press("resume", "hint")
    yield "help-costs"
    robot.press("play", "menu", "flag")
    yield "giving-up-costs"
    app.go.play(Sitting.start(DUEL, Rules(), number=41))
    robot.wait(2)
    yield "another-waits"
    app.go_home()
    robot.wait()


def _counted_games(robot: Robot) -> Iterator[str]:
    """One that was finished with help, which leaves the waiting match counted as given up."""
    app = robot.app
    helped = played(app.store.seated(Sitting.start((Player(), Player(level="easy")), Rules(), number=58)), 13)
    helped.note_hint(1)
    app.store.save(played(helped))
    app.go_home()
    robot.wait()
    robot.press("den", "games")
    yield "counted-while-waiting"
    robot.press("tab:finished")
    yield "finished-with-help"
    robot.press("back", "statistics")
    yield "rating-while-waiting"


def _store_games(robot: Robot) -> None:
    store = robot.app.store
    for number, level in enumerate((*LEVELS, None, *["easy"] * 6), 1):
        sitting = played(Sitting.start((Player(), Player(level=level)), Rules(), number=number))
        store.save(replace(sitting, helped=number % 4 == 0))
    store.save(played(Sitting.start(DUEL, Rules(highest=5), number=1)))
    store.save(played(Sitting.start(DUEL, Rules(), number=2), 7))
    store.save(played(Sitting.start(CROWD[:3], Rules(highest=10), number=3, target=101)))
    played_match(store, Sitting.start(DUEL, Rules(), number=20, target=101))
    store.games.save(played(Sitting.start(DUEL, Rules(), number=21), 30), None, given_up=True)
    store.save(played(Sitting.start(CROWD, Rules(), number=987_654_321)))


def tour(robot: Robot) -> Iterator[str]:
    app = robot.app
    app.push(HouseRulesScene(app))
    yield "house-rules"
    robot.wait()
    robot.press("preset:tablic")
    yield "tablic"
    robot.press("back", "den", "games")
    yield "no-games"
    _store_games(robot)
    yield from _rated_game(robot)
    robot.press("den", "games")
    yield "unfinished"
    robot.press("end:1")
    yield "ending"
    robot.press("cancel", "tab:finished")
    yield "finished"
    robot.press("game:2")
    yield "match"
    robot.press("back")
    robot.type("987654321")
    yield "by-number"
    robot.press("game:0", "export")
    yield "exported"
    match = replace(Sitting.start(DUEL, Rules(), number=1, target=101), earlier=((14, 11), (9, 15), (12, 12)))
    app.push(ScoreSheetScene(app, match))
    yield "sheet"
    won = played(Sitting.start(CROWD, Rules(teams=False), number=1, target=101))
    app.push(ScoreSheetScene(app, replace(won, earlier=((9, 3, 7, 5),) * 13)))
    yield "long-sheet"
    yield from _counted_games(robot)
