"""The two lines of a mistake, and the figure and words that go with them."""

import random
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from tabinet import Game, Move, Rules
from tabinet.learning.coaching import facts
from tabinet.learning.coaching.outcomes import chance_in_words
from tabinet.learning.coaching.reasons import why_worse
from tabinet.learning.coaching.remarks import best_moves, remark_on, try_move
from tabinet.learning.coaching.words import move_label, sentence
from tabinet.opponents import values
from tabinet.rules import KEEP, PACK, REFUSE
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.house import TABLIC
from tabinet.rules.positions import position
from tabinet.rules.view import Tabla
from tests.opponents.reference import HOUSES, legal_moves, margin, minimax, rearranged
from tests.positions import deck_from, random_games


def small_endings(rules):
    endings = [game for seed in range(4) for game in random_games(seed, 2, rules)[-6:-2]]
    return [game for game in endings if len(game.table) + sum(map(len, game.hands)) <= 8]


def replayed(game, moves):
    games = [game]
    for move in moves:
        games.append(games[-1].apply(move))
    return games


def stated_changes(headline):
    """What the words say of her final score, and of the other side's."""
    figures = [int(each.replace("−", "-")) for each in re.findall(r"[−+]?\d+", headline)]
    if headline.startswith("This costs"):
        return -figures[0], None
    return (0, *figures) if headline.startswith("Opponent") else tuple(figures)


@pytest.mark.parametrize("rules", HOUSES)
def test_solved_lines_and_the_best_moves_agree_with_plain_minimax(rules):
    mistakes = 0
    for game in small_endings(rules):
        seat, view = game.turn, game.view(game.turn)
        results = {move: minimax(game.apply(move), seat) for move in legal_moves(game)}
        for move, result in results.items():
            remark = try_move(view, move)
            fork = remark.fork
            played, better = replayed(game, fork.played.moves), replayed(game, fork.better.moves)
            assert (fork.played.moves[0], fork.better.moves[0]) == (move, remark.verdict.best)
            assert (fork.exact, played[-1].is_over, better[-1].is_over) == (True, True, True)
            # No later move of either side lets the value slip.
            assert {minimax(each, seat) for each in played[1:]} == {result}
            assert {minimax(each, seat) for each in better[1:]} == {max(results.values())}
            gaps = [margin(high, seat) - margin(low, seat) for low, high in zip(played, better, strict=True)]
            assert set(gaps[fork.length :]) == {remark.verdict.loss}
            assert remark.value.endswith(f" {played[-1].scores[seat]}–{played[-1].scores[1 - seat]}")
            if remark.verdict.loss:
                mistakes += 1
                assert gaps[fork.length - 1] != remark.verdict.loss
                changes = [
                    abs(one - other) for one, other in zip(played[-1].scores, better[-1].scores, strict=True)
                ]
                assert remark.cost in changes
                own, other = (played[-1].scores[side] - better[-1].scores[side] for side in (seat, 1 - seat))
                assert stated_changes(remark.headline) in ((own, other), (own, None))
                assert stated_changes(remark.headline)[1] is not None or other in (0, -own)
                assert not re.search(r"\d point", remark.reason(rules) + remark.clue(rules))
                assert "Think" not in remark.clue(rules)
                assert not isinstance(remark.fact, facts.LooksBest)
        listed = [results[each.verdict.played] for each in best_moves(view, 20)]
        assert (listed[0], set(listed)) == (max(results.values()), set(results.values()))
    assert mistakes


def test_a_solved_line_is_found_even_with_no_work_to_spare(monkeypatch):
    monkeypatch.setattr(values, "_WORK_FOR_A_TRY", 1)
    for before, after in pairwise(random_games(2, 2)[-11:]):
        remark = try_move(before.view(before.turn), after.moves[-1])
        assert margin(remark.fork.better.games[-1], before.turn) == remark.verdict.expected
        assert remark.fork.gap == remark.verdict.loss


@pytest.mark.parametrize(("players", "rules"), list(zip((2, 3, 4, 2, 4, 3), HOUSES, strict=True)))
def test_likely_lines_are_legal_and_depend_on_no_unseen_card(players, rules):
    games, chance = random_games(7, players, rules), random.Random(1)
    for game, after in (
        list(pairwise(games))[2:-12:9] + list(pairwise(games))[players * rules.hand_size :][:1]
    ):
        seat, move = game.turn, after.moves[-1]
        remark = try_move(game.view(seat), move)
        assert remark == try_move(rearranged(game, chance).view(seat), move)
        for line in (remark.fork.played, remark.fork.better):
            assert line.games[0].view(seat) == game.view(seat)
            assert not line.games[0].deck
            assert replayed(line.games[0], line.moves)[-1].scores == line.scores
            assert len(line.moves) > 1
            assert all(set(each.hands[seat]) <= set(game.hands[seat]) for each in line.games)
            assert remark.fork.exact or remark.ending(line).startswith(("If they have", "For example"))


def test_two_decks_that_differ_only_in_unseen_cards_get_the_same_advice():
    deck, rules = numbered_deck(1003, Rules()), Rules(offer=False)
    other = (*deck[:6], *deck[-6:], *deck[12:16], *deck[6:12], *deck[16:-6])
    first, second = (Game.start(each, 2, rules) for each in (deck, other))
    assert set(first.hands[1]).isdisjoint(second.hands[1])
    assert best_moves(first.view(0)) == best_moves(second.view(0))


def test_a_likely_line_shows_the_risk_coming_true():
    game = position("KH 8C 8S 8D 7H 6S", "2D 2H 3D 3H 4S 4D", stock="JC JD")
    remark = remark_on(game.view(0), Move.parse("KH"))
    reply = remark.fork.played.turns[1]
    assert (reply.move.card.rank, reply.is_tabla, remark.fork.exact) == ("K", True, False)
    assert remark.ending(remark.fork.played) == (
        "If they have one king (about 1 chance in 3), it may go so: they get a tablă and two kings."
    )
    assert remark.fork.gap > 0


def test_a_likely_line_runs_on_until_points_change_hands_not_just_cards():
    game = position("8D 9D", "AC 3S", "9C 9H", table="10D 5H", rules=TABLIC)
    rest = [card for card in PACK if card not in (*game.table, *sum(game.hands, ()))]
    game = replace(game, piles=(tuple(rest[:13]), tuple(rest[13:20]), tuple(rest[20:])), last_capturer=2)
    remark = remark_on(game.view(0), Move.parse("8D"))
    assert remark.is_costly
    assert remark.fork.gap >= 1
    assert not isinstance(remark.fact, facts.LooksBest)


def test_a_capture_that_comes_twice_is_said_to():
    first, second = Move.parse("8H x 6C 2D"), Move.parse("8S x 6D 2H")
    told = sentence(facts.LeadsTo(first, second, "mover", False, False, True), Rules())
    assert told.endswith("with the 8 once more.")


def test_a_slip_of_half_a_point_is_neither_marked_nor_praised():
    game = position("4H 8C 8S 8D 7H 6S", "2D 2H 3D 3H 4S 4D", table="10D", stock="JC JD")
    remark = remark_on(game.view(0), Move.parse("4H"))
    assert 0.5 < remark.verdict.loss < 1
    assert (remark.is_right, remark.cost, remark.headline) == (True, 0, "A fair move")


def test_a_king_that_goes_to_the_other_side_costs_one_point():
    game = next(
        game
        for seed in range(20)
        for game in random_games(seed, 2, Rules(last_move_tabla=False))[-2:-1]
        if game.last_capturer != game.turn and game.rules.total(game.table) and len(legal_moves(game)) > 1
    )
    card = game.hands[game.turn][0]
    remark = remark_on(game.view(game.turn), Move(card))
    assert remark.cost == game.rules.total((card, *game.table)) == remark.verdict.loss / 2


def test_an_estimate_is_called_an_average_and_its_warning_keeps_the_answer_back():
    games, kinds = random_games(3, 2), set()
    for before, after in pairwise(games):
        remark, rules = remark_on(before.view(before.turn), after.moves[-1]), before.rules
        if not remark.is_right:
            if not remark.verdict.exact:
                cost, fact = [str(remark.cost)] * remark.is_costly, remark.fact
                is_missed = isinstance(fact, facts.WinsMore) and not fact.other_scores
                missed = [str(fact.points)] if is_missed else []
                figure = r"([\d.]+) points?"
                assert re.findall(figure, remark.in_full(rules)) == cost + missed
                assert re.findall(figure, remark.warning(rules)) == cost
                assert re.findall(figure + " on average", remark.headline) == cost
                assert re.findall("about −" + figure, remark.value) == cost
            is_about_hers = remark.fact.move == remark.verdict.played
            assert is_about_hers or sentence(remark.fact, rules) not in remark.clue(rules)
            assert move_label(remark.verdict.best, rules) not in remark.warning(rules)
            kinds.add(is_about_hers)
    assert kinds == {True, False}


def test_leaving_a_card_for_later_is_no_argument_against_taking_it_now():
    view = position("JS 4H 7C", "2D 2H 3D", table="JH 9C", stock="5C 5D").view(0)
    assert not isinstance(why_worse(view, Move.parse("JS x JH"), Move.parse("7C")), facts.Prepares)


def test_both_answers_to_an_offer_are_listed_without_lines():
    listed = best_moves(Game.start(deck_from("10D 9C 8H 7S")).view(0))
    assert [(each.verdict.played, each.fork) for each in listed] == [(KEEP, None), (REFUSE, None)]
    assert listed[0].value == "the best"


def ending_of(hand, other, table):
    game = position(hand, other, table=table)
    rest = [card for card in PACK if card not in (*game.table, *sum(game.hands, ()))]
    return replace(game, piles=(tuple(rest[::2]), tuple(rest[1::2])), last_capturer=1).view(0)


def test_a_solved_mistake_is_told_whole_and_with_the_card_to_keep():
    view = ending_of("KS 5H 3D 2D JH 9S", "9D 4C 5C 4H AC 10S", "KH 9C")
    view = replace(view, face_up=(Tabla(side=1, card=view.piles[1][0]),))
    assert remark_on(view, Move.parse("KS x KH")).in_full(view.rules) == (
        "You −2, opponent +3. That gives away a tablă at once, one jack"
        " and one 10 (in their hand). Keep the king for the last capture."
    )


def test_a_card_that_both_moves_take_is_no_reason():
    view = ending_of("AD JC KS 5C 10D 6C", "4C 2D 9C 4D 10H 6D", "3S JD QC AC")
    fact = remark_on(view, Move.parse("KS x QC AC")).fact
    assert [str(card) for card in fact.cards] == ["AD"]


def test_only_a_move_that_loses_nothing_is_said_to_come_out_best():
    listed = [each for game in random_games(4, 2)[:24:2] for each in best_moves(game.view(game.turn))]
    assert any(isinstance(each.fact, facts.LooksClose) for each in listed)
    for each in listed:
        if isinstance(each.fact, facts.LooksBest) and each.fact.move == each.verdict.played:
            assert each.value == "the best"


def test_a_chance_is_told_in_small_numbers():
    assert [chance_in_words(chance) for chance in (0.13, 0.35, 0.62, 0.95, 1)] == [
        "about 1 chance in 8",
        "about 1 chance in 3",
        "about 3 chances in 5",
        "almost certain",
        "certain",
    ]
