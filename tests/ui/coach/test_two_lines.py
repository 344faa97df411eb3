import pygame

from build_scripts.gallery.audit import faults
from build_scripts.gallery.tours.coach import deal_against_the_rooster
from tabinet import Rules
from tabinet.learning.coaching.remarks import remarks_on
from tabinet.play.sight import Sight
from tabinet.play.two_lines import Branch, TwoLines, lines_of, parting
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


def test_each_move_has_its_own_caption_and_the_better_move_a_reason():
    sitting, kinds = deal_against_the_rooster("easy", 15, Rules()), set()
    for remark in (remark for remark in remarks_on(sitting.games) if remark.fork):
        lines = lines_of(remark, "Hers")
        kinds.add(lines.second.comment.startswith("In this line"))
        assert lines.caption(lines.first, 0).startswith(remark.headline)
        assert "choice" not in lines.caption(lines.second, 0)
        for branch in (lines.first, lines.second):
            for index in range(1, len(branch.games) - 1):
                caption, turn = lines.caption(branch, index), branch.games[index + 1].history[-1]
                assert branch.comment not in caption
                assert ("imagined" in caption) == (turn.seat != lines.seat and not remark.verdict.exact)
                scores = turn.is_tabla or Rules().total((turn.move.card, *turn.move.taken))
                assert ("It wins" in caption) == bool(turn.move.taken and scores)
    assert kinds == {True, False}
