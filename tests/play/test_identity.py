"""Whose chair it is."""

import pytest

from tabinet.play.identity import Identity
from tabinet.play.sitting import Player

GUEST = Identity(("guest-1",))
ANA = Identity(("ana", "ana-at-home", "guest-0"), Player("Ana", profile="ana"))
ION, VISITOR = Player("Ion", profile="ion"), Player("Bunicul")
NAMELESS, PHONE, BEAR = Player(), Player(remote=True), Player(level="easy")


@pytest.mark.parametrize(
    ("who", "players", "own", "watched", "learners"),
    [
        (GUEST, (VISITOR, NAMELESS), 1, 1, [None, NAMELESS]),
        (GUEST, (BEAR, VISITOR), None, 1, [None, None]),
        (GUEST, (PHONE, NAMELESS, NAMELESS), 1, 1, [None, NAMELESS, None]),
        (GUEST, (BEAR, BEAR), None, 0, [None, None]),
        (ANA, (BEAR, NAMELESS), 1, 1, [None, ANA.player]),
        (ANA, (NAMELESS, ION, Player(profile="ana-at-home")), 2, 2, [None, ION, ANA.player]),
        (ANA, (BEAR, ION), None, 1, [None, ION]),
    ],
)
def test_results_the_view_and_answers_follow_one_chair(who, players, own, watched, learners):
    assert (who.chair_in(players), who.chair_to_watch(players)) == (own, watched)
    assert [who.learner_in(players, chair) for chair in range(len(players))] == learners


def test_a_nameless_chair_is_that_of_the_games_owner():
    chairs = [who.chair_in((BEAR, NAMELESS), owner="guest-0") for who in (ANA, GUEST)]
    assert chairs == [1, None]
