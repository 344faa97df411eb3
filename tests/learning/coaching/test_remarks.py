import re
from dataclasses import replace
from functools import cache

import pytest

from tabinet import Game, Move, Rules
from tabinet.learning.coaching import facts
from tabinet.learning.coaching.debrief import Debrief
from tabinet.learning.coaching.luck import StrokeOfLuck, greatest_stroke, tablas_against
from tabinet.learning.coaching.remarks import advise, remark_on, remarks_on
from tabinet.opponents.analysis import Balance, analyse, balance
from tabinet.rules import KEEP
from tabinet.rules.positions import position
from tests.opponents.reference import margin as end_margin
from tests.positions import deck_from, random_games


@cache
def reviewed():
    games = random_games(5, 2)
    return games, list(remarks_on(games))


def test_the_coach_gives_the_verdicts_of_the_analyse_command():
    games, remarks = reviewed()
    assert [remark.verdict for remark in remarks] == list(analyse(games))


def test_the_hint_is_the_best_move_with_its_reason():
    game = position("KS 3H", "2D 2H", table="10D 4C 7S", stock="JC JD")
    hint = advise(game.view(0))
    assert hint.verdict.best == hint.verdict.played == Move.parse("KS x 10D 4C")
    assert hint.reason(Rules()) == "Taking 10\u00a0+\u00a04 with the king wins 3 points."
    assert hint.as_hint(Rules()).line.text.endswith("with the king. That wins 3 points.")


def test_the_tutor_stops_a_costly_move_but_not_an_equal_one():
    view = position("KS KH 3H", "2D 2H 6C", table="10D 4C", stock="JC JD").view(0)
    assert remark_on(view, Move.parse("3H")).is_costly
    assert isinstance(remark_on(view, Move.parse("3H")).fact, facts.MakesTabla)
    assert all(remark_on(view, Move.parse(f"{king} x 10D 4C")).is_right for king in ("KS", "KH"))


def test_a_find_is_a_right_move_where_the_obvious_one_loses():
    views = [game.view(game.turn) for seed in range(6) for game in random_games(seed, 2)[-9:-3]]
    hints = [(view, advise(view)) for view in views]
    traps = [(view, hint) for view, hint in hints if hint.is_find and hint.fact.move != hint.verdict.played]
    assert traps
    for view, hint in traps:
        assert remark_on(view, hint.fact.move).verdict.loss == hint.saved >= 1
        assert hint.reason(Rules()).startswith("The obvious move is worse.")
    assert len(traps) < len(hints) / 2


def test_the_turning_points_are_the_seats_costliest_moves_in_order():
    games, remarks = reviewed()
    debrief = Debrief.of(games[-1], remarks, 1)
    chosen = [remark.verdict for remark in debrief.turning_points]
    assert [verdict.seat for verdict in chosen] == [1, 1, 1]
    assert [verdict.move for verdict in chosen] == sorted(verdict.move for verdict in chosen)
    assert max(verdict.loss for verdict in chosen) == max(remark.verdict.loss for remark in debrief.own)
    assert len({verdict.best for verdict in chosen}) == 3


def test_the_graph_runs_from_even_to_the_result_and_drops_by_each_loss():
    games, remarks = reviewed()
    debrief = Debrief.of(games[-1], remarks, 1)
    line, scores = dict(debrief.prospects), games[-1].scores
    assert list(line) == sorted(line)
    assert (line[0], line[len(remarks)]) == (sum(scores) / 2, scores[1])
    for verdict in (remark.verdict for remark in debrief.own):
        assert line[verdict.move] - line[verdict.move + 1] == pytest.approx(verdict.loss / 2)


def test_the_greatest_stroke_of_luck_is_told_as_it_happened():
    told = set()
    for seed in range(6):
        games = random_games(seed, 4)
        verdicts = list(analyse(games))
        for seat in range(4):
            if stroke := greatest_stroke(games, verdicts, seat):
                start, end, them = games[stroke.moves - 3], games[stroke.moves], 1 - seat % 2
                assert end.turn == seat
                assert stroke.swing * balance(games[-1], verdicts, seat).luck > 0
                assert stroke.taken == max(0, end.scores[them] - start.scores[them])
                assert bool(stroke.dealt) == (games[stroke.moves - 4].stock != end.stock)
                if stroke.dealt:
                    hands = next(game.hands for game in games if not game.stock)
                    assert stroke.dealt[1] == Rules().total(hands[them] + hands[them + 2])
                assert abs(end_margin(games[-1], seat)) < 10
                told.add((stroke.headline.split()[1], bool(stroke.dealt)))
    assert told >= {("luckiest", True), ("unluckiest", False)}


def test_the_points_dealt_are_blamed_only_if_they_were_fewer():
    poor, unsuited = StrokeOfLuck(37, -7, (1, 6), 0), StrokeOfLuck(37, -7, (2, 1), 0)
    assert poor.story == "Before move 38, your side was dealt 1 point in new cards, against 6."
    assert unsuited.story == ("Before move 38, the new cards suited the other side better.")


def debrief_of(margin, own, partners, opponents):
    """Each of the three is a list of losses."""
    sample = reviewed()[1][0]

    def remarks(losses):
        return tuple(replace(sample, verdict=replace(sample.verdict, loss=loss)) for loss in losses)

    result = Balance(margin, sum(own) + sum(partners or ()), sum(opponents))
    at_stake = sum(loss for loss in (*own, *(partners or ())) if loss >= 1)
    groups = remarks(own), partners and remarks(partners), remarks(opponents)
    return Debrief(result, *groups, (12, 12 - margin), 49, at_stake)


@pytest.mark.parametrize(
    ("margin", "own", "partners", "opponents", "summary"),
    [
        (-7, [8], None, [1], "Your mistake may have decided it."),
        (-9, [8], None, [1], "It was mostly weaker moves that decided it."),
        (-9, [6, *[0.8] * 5], None, [], "Mistakes and small differences added up."),
        (-9, [2, *[0.8] * 5], None, [1], "Weaker moves and bad luck decided it together."),
        (-22, [13, *[0.8] * 7], None, [], "It was mostly weaker moves that decided it."),
        (-8, [8], None, [1], "Without mistakes it could have been a draw."),
        (-7, [1], [7], [1], "Your partner's play may have decided it."),
        (-7, [4], [4], [1], "Your mistakes and your partner's may have decided it."),
        (-3, [0.9] * 3, None, [], "No real mistake, but small differences added up."),
        (-9, [1], None, [1], "Bad luck cost more than mistakes did."),
        (-9, [0.5], None, [1], "Bad luck decided it."),
        (3, [5], None, [1], "Good luck decided it."),
        (3, [1], None, [5], "Better play decided it, in your favour."),
        (9, [1], None, [5], "Better play and good luck decided it together."),
        (0, [0.5], None, [5], "You played better, but luck made it a draw."),
    ],
)
def test_the_summary_names_what_decided_the_deal(margin, own, partners, opponents, summary):
    assert debrief_of(margin, own, partners, opponents).summary == summary


def test_mistakes_are_counted_by_whose_they_are_and_half_a_point_is_none():
    assert (
        debrief_of(0, [0.5, 2], [3, 1], [4] * 3).mistakes
        == "Mistakes: you 1, your partner 2, your opponents 3."
    )
    games = random_games(2, 4, Rules(highest=5))
    debrief = Debrief.of(games[-1], list(remarks_on(games)), 1)
    groups = (debrief.own, debrief.partners, debrief.opponents)
    assert [{remark.verdict.seat for remark in group} for group in groups] == [{1}, {3}, {0, 2}]


def test_mistakes_are_blamed_only_if_their_lines_win_and_always_for_a_solved_win():
    seen = set()
    for seed in range(12):
        games = random_games(seed, 2)[-8:]
        remarks = list(remarks_on(games))
        for seat in (0, 1):
            debrief = Debrief.of(games[-1], remarks, seat)
            ends = [each.fork.better.games[-1] for each in debrief.own if not each.is_right]
            threw_a_win = (
                end_margin(games[-1], seat) <= 0 < max((end_margin(end, seat) for end in ends), default=0)
            )
            is_blamed = "mistake" in debrief.summary and "decided" in debrief.summary
            assert is_blamed == threw_a_win == debrief.summary.startswith("You had it won")
            seen.add((is_blamed, bool(ends)))
    assert seen >= {(True, True), (False, True)}


@pytest.mark.parametrize(("offer", "moves"), [("10D KC 8H 7S", 0), ("10D 9C 8H 7S", 1)])
def test_an_offer_that_had_to_be_kept_is_not_counted_as_a_move(offer, moves):
    start = Game.start(deck_from(offer))
    debrief = Debrief.of(start.apply(KEEP), [remark_on(start.view(0), KEEP)], 0)
    assert debrief.tally.endswith(f"{moves} of {moves}")


def test_many_tablas_are_each_given_their_cause():
    def given(games):
        return sum(turn.is_tabla and turn.seat == 1 for turn in games[-1].history)

    games = max((random_games(seed, 2, Rules(highest=5)) for seed in range(60)), key=given)
    told = tablas_against(games, list(remarks_on(games)), 0)
    assert sum(map(int, re.findall(r"\d+", told))) == given(games) >= 3
