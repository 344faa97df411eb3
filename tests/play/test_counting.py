import pytest

from tabinet.play.counting import PointKind, steps_of
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tests.play.support import played_out


@pytest.mark.parametrize("tabla", ["lift", "net", "keep"])
def test_the_count_shows_every_tabla_that_was_made_and_scores_those_that_stand(tabla):
    players, crossed_out = (Player(level="beginner"), Player(level="easy")), 0
    for number in range(1, 13):
        sitting = played_out(Sitting.start(players, Rules(tabla=tabla), number=number, first=number % 2))
        made = [sitting.chair_of(turn.seat) for turn in sitting.game.history if turn.is_tabla]
        for step in (step for step in steps_of(sitting) if step.kind is PointKind.TABLAS):
            assert (step.points(0), step.points(1)) == sitting.by_side(sitting.game.tablas)
            assert all(step.points(side) + step.lifted(side) == made.count(side) for side in (0, 1))
            crossed_out += step.lifted(0) + step.lifted(1)
    assert bool(crossed_out) == (tabla != "keep")
