import subprocess
import sys

import pytest

from tabinet import Rules
from tabinet.opponents import choose_move
from tabinet.play.counting import Counting, PointKind, steps_of
from tabinet.play.next_deal import next_deal, next_deal_label
from tabinet.play.next_game import level_to_suggest, rematch_at
from tabinet.play.result_lines import headline
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Move
from tabinet.rules.house import TABLIC
from tabinet.rules.positions import position

DUEL = (Player(), Player(level="easy"))


def fifteen_to_eleven(players=DUEL, **fields):
    """A finished deal that the first side took by 15 to 11."""

    class Scored(Sitting):
        scores = (15, 11)

    game = position("9H", "4H", table="2S").apply(Move.parse("9H")).apply(Move.parse("4H"))
    return Scored(players, [game], **fields)


def played(players, rules, number, **how):
    sitting = Sitting.start(players, rules, number=number, **how)
    while not (game := sitting.game).is_over:
        sitting.play(choose_move(game.view(game.turn), "easy", seed=number))
    return sitting


@pytest.mark.parametrize(
    ("fields", "winner", "words", "next_up"),
    [
        ({}, 0, "You won!", "Another game"),
        ({"earlier": ((0, 20),)}, 0, "You won!", "Another game"),
        ({"head_start": (0, 4)}, None, "A draw!", "Another game"),
        ({"head_start": (0, 5)}, 1, "Bear wins!", "Another game"),
        ({"target": 101, "earlier": ((10, 15),)}, None, "Bear leads by 26 to 25.", "Next deal"),
        ({"target": 101}, None, "You lead by 15 to 11.", "Next deal"),
        (
            {"target": 101, "earlier": ((90, 94),)},
            None,
            "It is level, 105 all. One more deal decides.",
            "Next deal",
        ),
        ({"target": 101, "earlier": ((10, 14),)}, None, "It is level, 25 all.", "Next deal"),
        ({"target": 101, "earlier": ((90, 80),)}, 0, "You won the match!", "Another match"),
        ({"target": 21, "head_start": (0, 10)}, 1, "Bear wins the match!", "Another match"),
        ({"players": (Player("Ana"), Player("Ion"))}, 0, "Ana wins!", "Another game"),
    ],
)
def test_only_the_end_of_a_game_has_a_winner(fields, winner, words, next_up):
    score = Scoreboard.of(fifteen_to_eleven(**fields))
    assert (score.winner, headline(score).text, next_deal_label(score)) == (winner, words, next_up)


def test_the_deal_after_a_tie_past_the_target_is_called_the_decider():
    tied = fifteen_to_eleven(target=21, earlier=((9, 13),))
    assert Scoreboard.of(tied).caption == "deal 2, to 21"
    assert Scoreboard.of(next_deal(tied)).caption == "deal 3, the decider"


def test_two_people_who_win_together_are_both_named():
    players = (Player("Ana"), Player(level="easy"), Player("Ion"), Player(level="easy"))
    assert headline(Scoreboard(players, (15, 11), (0, 0))).text == "Ana and Ion win!"


def test_a_deal_can_be_won_while_the_race_is_being_lost():
    score = Scoreboard.of(fifteen_to_eleven(target=101, earlier=((10, 10),), head_start=(0, 5)))
    assert (score.target, score.before, score.totals) == (101, (10, 15), (25, 26))
    assert (score.points, score.deal_winner, score.leader) == ((15, 11), 0, 1)


@pytest.mark.parametrize(
    ("fields", "level"),
    [
        ({}, "medium"),
        ({"target": 11}, "medium"),
        ({"target": 101}, None),
        ({"head_start": (3, 0)}, None),
        ({"occasion": "daily:2026-12-25"}, None),
        ({"players": (Player(), Player())}, None),
    ],
)
def test_a_level_is_suggested_only_after_an_ordinary_game(fields, level):
    assert level_to_suggest(fifteen_to_eleven(**fields), {"easy": [3, 1, 4]}.get) == level


def test_a_rematch_changes_only_the_level():
    again = rematch_at(fifteen_to_eleven(target=11), "hard")
    assert (again.players, again.target, Scoreboard.of(again).totals) == (
        (Player(), Player(level="hard")),
        11,
        (0, 0),
    )


@pytest.mark.parametrize("rules", [Rules(), TABLIC, Rules(teams=False, highest=10)])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_count_rises_to_each_sides_points_and_shows_no_card_twice(rules, seats):
    for number in range(1, 5):
        head_start = (number - 1, *[0] * (rules.sides(seats) - 1))
        sitting = played((DUEL * 2)[:seats], rules, number, first=number % seats, head_start=head_start)
        counting, sides, totals = Counting(sitting), range(len(head_start)), []
        while not counting.is_done:
            totals.append(tuple(map(counting.total, sides)))
            counting.advance(0.7) if counting.is_running else counting.begin_step()
        assert not any(totals[0])
        assert totals == sorted(totals)
        assert tuple(map(counting.total, sides)) == Scoreboard.of(sitting).points
        cards = [item.card for step in counting.steps for own in step.items for item in own if item.card]
        assert sorted(cards) == sorted(card for card in rules.pack if rules.points(card))


def test_a_tabla_with_a_cow_is_a_mark_and_the_cow_is_counted_once():
    game = position("10D", "4H", table="10S").apply(Move.parse("10D x 10S")).apply(Move.parse("4H"))
    shown = {
        step.kind: [str(item.card) for item in step.items[0]] for step in steps_of(Sitting(DUEL, [game]))
    }
    assert shown == {PointKind.CARDS: ["10S"], PointKind.COWS: ["10D"], PointKind.TABLAS: ["None"]}


def test_the_result_needs_no_pygame():
    code = "import sys, tabinet.play.result_lines, tabinet.play.counting; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("target", "points", "totals"), [(None, (21, 11), (40, 23)), (101, (15, 11), (34, 23))]
)
def test_a_head_start_counts_in_each_single_deal_but_once_in_a_match(target, points, totals):
    score = Scoreboard.of(fifteen_to_eleven(head_start=(6, 0), earlier=((13, 12),), target=target))
    assert (score.before, score.points, score.totals, score.margin(0)) == ((19, 12), points, totals, 4)
