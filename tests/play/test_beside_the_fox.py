from functools import cache

import pytest

from build_scripts.calibrate_coach import played_deal
from tabinet.play.beside_the_fox import BesideTheFox
from tabinet.play.surplus import Surplus
from tabinet.rules import Card, Game, Rules


@cache
def comparisons():
    """Either game may be the better one."""
    found = []
    for number in range(25):
        weak, strong = (played_deal(number, (level, "medium"), Rules()) for level in ("beginner", "medium"))
        found += [BesideTheFox(weak, strong), BesideTheFox(strong, weak)]
    return found


def margin(scores):
    return scores[0] - scores[1]


def test_one_king_for_another_is_no_surplus():
    def with_pile(cards):
        return Game(rules=Rules(), hands=((), ()), piles=(tuple(map(Card.parse, cards.split())), ()))

    one, other = with_pile("KH AS 5S"), with_pile("KD")
    assert (Surplus.of(0, one, other).words, Surplus.of(0, other, one).words) == ("one ace", "")


def test_the_scores_end_as_the_games_did_and_the_named_hand_gained_most():
    for both in comparisons():
        own, hers = both.scores_by_hand(False), both.scores_by_hand(True)
        assert (len(own), own[-1], hers[-1]) == (4, both.own[-1].scores, both.foxs[-1].scores)
        leads = [0, *(margin(one) - margin(other) for one, other in zip(hers, own, strict=True))]
        gains = [leads[hand + 1] - leads[hand] for hand in range(4)]
        assert bool(both.swings) == bool(leads[-1])
        if both.deciding_hand is not None:
            who, most = ("The Fox", max(gains)) if leads[-1] > 0 else ("You", min(gains))
            assert both.summary.startswith(f"{who} gained most")
            assert both.summary.endswith(f"hand {gains.index(most) + 1}.")


def test_the_games_part_at_the_first_difference():
    for both in comparisons():
        move = both.first_difference.move
        assert (both.own[move] == both.foxs[move], both.own[move + 1] == both.foxs[move + 1]) == (True, False)


def test_a_swing_scores_for_the_better_player_or_against_the_other():
    for both in comparisons():
        is_fox_better = margin(both.foxs[-1].scores) > margin(both.own[-1].scores)
        for swing in both.swings:
            before, after = both.games(swing.is_foxs)[swing.move : swing.move + 2]
            side = int(swing.what.startswith("The Rooster"))
            assert side == (swing.is_foxs != is_fox_better)
            assert margin(after.scores) != margin(before.scores) or after.is_over
            assert len(after.piles[side]) > len(before.piles[side])


def values(cards):
    return [card.value for card in cards]


def could_too(capture, other, here, there):
    has_cards = all(
        values(other.table).count(v) >= values(capture.taken).count(v) for v in values(capture.taken)
    )
    return has_cards and capture.card.value in values(other.hands[other.turn]) and there[-1] != capture


def was_played(capture, other, here, there):
    return capture.card in [move.card for move in there[:-1]]


def was_given(capture, other, here, there):
    return here[-2].card in capture.taken and here[-2] != there[-2]


@pytest.mark.parametrize(
    ("words", "holds"), [("but chose", could_too), ("already played", was_played), ("the chance", was_given)]
)
def test_what_is_said_of_the_other_game_is_true(words, holds):
    said = [(both, swing) for both in comparisons() for swing in both.swings if words in swing.why]
    assert said
    for both, swing in said:
        games, others = both.games(swing.is_foxs), both.games(not swing.is_foxs)
        here, there = games[swing.move + 1].moves, others[swing.move + 1].moves
        assert holds(here[-1], others[swing.move], here, there)
