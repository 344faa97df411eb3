import pytest

from tabinet.learning.attempts import Effort
from tabinet.learning.facts import Fact
from tabinet.learning.game_answers import attempts_in_game
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.rules import Move
from tabinet.rules.positions import position

TABLE = "6C 7D 9S 10H 2D"


def entries(move, table=TABLE, **effort):
    return attempts_in_game(position("QH 5S", "3S", table=table).view(0), Move.parse(move), Effort(**effort))


def test_a_capture_is_evidence_of_its_sum():
    [entry] = entries("QH x 6C 7D")
    assert (entry.topic, entry.sums, entry.outcome, entry.chance) == ("crossing-ten", "6+7", "right", 0.1)


def test_the_same_sum_twice_in_one_move_is_one_answer():
    made = entries("QH x 6C 7D 7S 6H", table="6C 7D 7S 6H 2D")
    assert [(entry.topic, entry.sums) for entry in made] == [("crossing-ten", "6+7"), ("groups", "")]


def test_an_overlooked_pair_is_a_miss_and_a_forced_lay_down_is_nothing():
    assert [(entry.sums, entry.outcome) for entry in entries("5S")] == [("6+7", "missed")]
    assert entries("5S", table="9S 10H") == []


@pytest.mark.parametrize(
    ("table", "effort", "standing"),
    [
        (TABLE, {}, Standing.SURE),
        (TABLE, {"hints": 1}, Standing.SHAKY),
        (TABLE, {"unpicks": 1}, Standing.SHAKY),
        (TABLE, {"overshoots": 1}, Standing.SHAKY),
        (TABLE, {"quick": True}, Standing.NOT_MET),
        (TABLE, {"undone": True}, Standing.NOT_MET),
        ("6C 7D", {}, Standing.NOT_MET),
    ],
)
def test_only_own_finding_is_mastery(table, effort, standing):
    progress = Progress(entry for _ in range(30) for entry in entries("QH x 6C 7D", table, **effort))
    assert progress.standing(Fact.of_parts(6, 7)) is standing
    assert bool(progress.stars) == (standing is Standing.SURE)
