import pytest

from tabinet.learning.attempts import Effort
from tabinet.learning.endgame_stars import stars_by_grade
from tabinet.play.last_hands import find_last_hand, last_hand_hints
from tabinet.play.sitting import Player
from tabinet.play.solving import Solving
from tabinet.rules import Move
from tests.play.support import Thinker, result_of


@pytest.mark.parametrize(("before", "stars"), [("nothing", {2: 1}), ("a hint", {}), ("a move", {})])
def test_a_star_needs_the_first_try_without_help(before, stars):
    log = []
    solving = Solving(result_of(find_last_hand(2, 1)), Player(), Thinker(), lambda events: None, log.extend)
    solving.deal.start()
    if before == "a hint":
        solving.next_hint()
    elif before == "a move":
        assert not solving.offer(Move(solving.puzzle.game.hands[0][0]), Effort())
    solving.start_again()
    deal = solving.deal
    deal.start()
    while not deal.is_over:
        if deal.awaits_person:
            assert not solving.offer(last_hand_hints(deal.sitting.game)[-1].move, Effort())
        deal.poll()
    assert solving.is_won
    assert stars_by_grade(log) == stars
