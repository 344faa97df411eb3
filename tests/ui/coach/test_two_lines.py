import pygame

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.coach import deal_against_the_rooster
from tabinet import Rules
from tabinet.play.sight import Sight
from tabinet.play.two_lines import Branch, TwoLines, parting
from tabinet.ui.scenes.coach.two_lines import TwoLinesScene
from tests.ui.games.support import says


def test_two_games_play_from_where_they_part_and_can_be_stepped_replayed_and_switched(robot):
    hers, other = (deal_against_the_rooster(level, 3, Rules(highest=5)) for level in ("beginner", "hard"))
    shared = parting(hers.games, other.games)
    assert hers.games[shared] == other.games[shared]
    assert hers.games[shared + 1] != other.games[shared + 1]
    first = Branch("Hers", hers.games[shared:], "One end", "Watch this")
    lines = TwoLines(0, first, Branch("Other", other.games[shared:], "Another end"))
    robot.app.push(scene := TwoLinesScene(robot.app, hers, lines))

    def shows(game):
        robot.settle()
        return robot.table.board.sight == Sight.of(game, [0])

    robot.wait()
    assert says(robot, "Watch this")
    assert robot.part("line:first").label == "Hers · {}–{}".format(*hers.game.scores)
    robot.wait_until(lambda: not scene.is_playing)
    assert shows(hers.game)
    assert says(robot, "One end")
    assert faults(robot.app) == []
    robot.press("other", "done")  # A doubled click.
    assert (robot.app.scene, scene.branch.name) == (scene, "Other")
    robot.key(pygame.K_HOME)
    robot.press("next")
    assert shows(other.games[shared + 1])
    robot.key(pygame.K_END)
    assert says(robot, "Another end")
    robot.press("play")
    assert (scene.shown, scene.is_playing) == (0, True)
    robot.press("next", "done")
    assert robot.app.scene is not scene
