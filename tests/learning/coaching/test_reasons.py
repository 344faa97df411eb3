"""Each reason is checked by playing it out under the rules."""

import random
from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from tabinet import Move, Rules
from tabinet.learning.coaching import facts
from tabinet.learning.coaching.reasons import why_good, why_worse
from tabinet.learning.coaching.words import decimal, points, sentence
from tabinet.opponents.tally import kind_of
from tabinet.opponents.values import MoveValues
from tabinet.resources.texts import set_language
from tabinet.rules import KEEP, REFUSE
from tabinet.rules.legality import objection
from tabinet.rules.positions import position
from tabinet.rules.sums import best_capture, split
from tests.opponents.reference import HOUSES
from tests.positions import random_games

AGAINST = (
    facts.Leaves
    | facts.RisksMore
    | facts.Spends
    | facts.LaysPoints
    | facts.LosesLastCapture
    | facts.LosesMostCards
    | facts.Concedes
)


def some_moves(game):
    view = game.view(game.turn)
    captures = [Move(card, best_capture(card, game.table, game.rules)) for card in view.hand]
    moves = dict.fromkeys([KEEP, REFUSE, *captures, *map(Move, view.hand)])
    return [move for move in moves if not objection(view, move)]


def points_of(game, move):
    return game.rules.total((move.card, *move.taken)) if move.taken else 0


def out(game, value):
    hidden = [
        *game.stock,
        *(card for seat, hand in enumerate(game.hands) if seat != game.turn for card in hand),
    ]
    return [card for card in hidden if value in (None, card.value)]


def with_card_in_next_hand(after, card):
    given = after.hands[after.turn][0]

    def swapped(cards):
        return tuple({card: given, given: card}.get(each, each) for each in cards)

    return replace(after, hands=tuple(map(swapped, after.hands)), stock=swapped(after.stock))


def tablas_open(game, move):
    """Each tablă that an unseen card could make next."""
    after = game.apply(move)
    sweeps = (Move(card, after.table) for card in out(game, None))
    return [
        sweep
        for sweep in sweeps
        if after.table
        and split(after.table, game.rules.target(sweep.card))
        and with_card_in_next_hand(after, sweep.card).apply(sweep).history[-1].is_tabla
    ]


def check(game, fact, other, fork):
    """`other` is the move that the fact's own was compared with, if any."""
    after, rules, seat = game.apply(fact.move), game.rules, game.turn
    turn = after.history[-1]
    match fact:
        case facts.Wins():
            assert fact.points == points_of(game, fact.move) > 0
            assert other is None
        case facts.WinsMore():
            assert fact.points == points_of(game, fact.move) > points_of(game, other)
            assert fact.other_scores == bool(points_of(game, other))
        case facts.WinsForGood():
            side = game.side_of(seat)
            won = [
                Counter(map(kind_of, filter(rules.points, line.cards_won(side))))
                for line in (fork.better, fork.played)
            ]
            assert fork.exact
            assert Counter(map(kind_of, fact.cards)) <= won[0] - won[1]
            assert set() < set(fact.cards) <= {fact.move.card, *fact.move.taken}
            assert not other.taken or not {*map(kind_of, fact.cards)} & {
                *map(kind_of, (other.card, *other.taken))
            }
        case facts.MakesTabla():
            assert turn.is_tabla
            assert fact.lifts == bool(turn.lifted)
        case facts.TakesMoreCards():
            assert rules.most_cards
            assert fact.more == len(fact.move.taken) + 1 - len(other.taken) - bool(other.taken) > 0
        case facts.Leaves():
            assert fact.reply.card in out(game, None)
            assert fact.still_out == len(out(game, fact.reply.card.value))
            assert not fact.is_held or set(out(game, None)) == set(after.hands[after.turn])
            assert after.side_of(after.turn) != game.side_of(seat)
            replied = with_card_in_next_hand(after, fact.reply.card).apply(fact.reply)
            assert fact.is_tabla == replied.history[-1].is_tabla
            assert not (fact.is_tabla and tablas_open(game, other))
        case facts.RisksMore():
            hers, others = tablas_open(game, fact.move), tablas_open(game, other)
            assert fact.reply.card in [sweep.card for sweep in hers]
            assert fact.is_likelier == (len(hers) > len(others) > 0)
            assert fact.is_likelier or points_of(game, fact.reply) > min(
                points_of(game, each) for each in others
            )
        case facts.Concedes():
            bad, good = fork.played.games[-1], fork.better.games[-1]
            assert set(fact.cards) <= set(good.piles[seat]) & set(bad.piles[1 - seat])
            assert set(fact.held) == set(fact.cards) - {*game.table, *game.hands[seat]}
            lost = rules.total(good.piles[seat]) - rules.total(bad.piles[seat])
            assert rules.total(fact.cards) == lost or fact.has_return
            if not (fact.has_return or fact.most_cards or rules.tabla != "keep"):
                assert fork.gap == 2 * lost + fact.tablas_given + fact.tablas_missed
            assert not fact.is_at_once or fork.played.turns[1].is_tabla
            assert not fact.loses_last_capture or bad.last_capturer != good.last_capturer == seat
            if fact.card_to_keep:
                last = [move for move in fork.better.moves if move.taken][-1]
                assert last.card.value == fact.card_to_keep.value == fact.move.card.value
        case facts.Prepares():
            replace(after, turn=seat).apply(fact.follow_up)
            assert points_of(game, fact.follow_up) > 0
            assert not other or not set(other.taken) & set(fact.follow_up.taken)
            assert fact.still_out == len(out(game, fact.follow_up.card.value))
        case facts.Spends():
            assert [card.value for card in game.hands[seat]].count(fact.move.card.value) == 1
            assert fact.still_out == len(out(game, fact.move.card.value)) > 0
        case facts.LaysPoints():
            assert not fact.move.taken
            assert rules.points(fact.move.card) > 0
        case facts.GivesNoTabla():
            assert not tablas_open(game, fact.move)
        case facts.LeadsTo():
            line, without = (
                (fork.played, fork.better) if fact.by == "opponent" else (fork.better, fork.played)
            )
            [(index, made)] = [(n, made) for n, made in enumerate(line.turns) if made.move == fact.capture]
            assert line.moves[0] == fact.move
            sides = [
                side
                for side in range(len(game.piles))
                if (side != game.side_of(seat)) == (fact.by == "opponent")
            ]
            is_one_more = made.is_tabla and line.tablas_by(sides) > without.tablas_by(sides)
            assert (fact.is_tabla, fact.exact) == (is_one_more, fork.exact)
            assert fact.is_next == (made.seat not in [each.seat for each in line.turns[1:index]])
            assert (fact.by == "mover") == (made.seat == seat)
            assert (fact.by == "opponent") == (game.side_of(made.seat) != game.side_of(seat))
            assert (made.move, made.is_tabla) not in [(each.move, each.is_tabla) for each in without.turns]
        case facts.LosesLastCapture():
            bad, good = fork.played.games[-1], fork.better.games[-1]
            assert bad.last_capturer != good.last_capturer == game.side_of(seat)
            assert rules.total(bad.history[-1].leftovers) > 0
        case facts.LosesMostCards():
            assert rules.most_cards
            bonuses = [
                [count.most_cards for count in line.games[-1].counts] for line in (fork.played, fork.better)
            ]
            leads = [2 * bonus[game.side_of(seat)] - sum(bonus) for bonus in bonuses]
            assert leads[0] < leads[1]
        case facts.Offered():
            assert fact.points == rules.total(game.hands[0])


def test_every_kind_of_reason_is_true_of_its_position():
    chance, seen = random.Random(1), Counter()
    for seed, rules in enumerate(HOUSES * 3):
        games = random_games(seed, 2 + seed // len(HOUSES), rules)[:-1]
        # The first moves of a last hand are slow to solve, and bring no other kind of reason.
        for game in games[:-12] + games[-8:]:
            view, moves = game.view(game.turn), some_moves(game)
            found = [(why_good(view, chance.choice(moves)), None, None)]
            values = MoveValues(view)
            for _pair in range(2 * (len(moves) > 1)):
                worse, better = chance.sample(moves, 2)
                fork = None
                if not view.stock_size or chance.random() < 0.05:
                    better, fork = values.best, values.fork(values.verdict(worse))
                if worse == better:
                    continue
                fact = why_worse(view, worse, better, fork)
                against = isinstance(fact, AGAINST) or getattr(fact, "by", "") == "opponent"
                assert fact.move == (worse if against else better)
                found.append((fact, better if against else worse, fork))
            for fact, other, fork in found:
                check(game, fact, other, fork)
                assert "{" not in sentence(fact, rules)
                assert len(sentence(fact, rules)) <= 140
                seen[type(fact)] += 1
    assert set(seen) == set(get_args(facts.Fact)) - {facts.LooksClose}  # Only a verdict gives that.
    assert seen[facts.LooksBest] < seen.total() / 2


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "Laying down the 5 leaves 9 + 5 for a tablă, and three kings are still out."),
        ("ro", "Dacă pui jos 5, lași 9 + 5 de tablă, și mai sunt trei popi în joc."),
    ],
)
def test_a_reason_is_in_the_words_of_the_game(language, expected):
    game = position("5H 8C KS", "2D 2H 3D", table="9C", stock="JC JD")
    fact = why_worse(game.view(0), Move.parse("5H"), Move.parse("8C"))
    set_language(language)
    try:
        assert sentence(fact, Rules()).replace("\u00a0", " ") == expected
        assert sentence(fact, Rules(), is_named=True).startswith(("That leaves ", "Așa lași "))
    finally:
        set_language("en")


def test_a_card_laid_down_beside_points_is_told_of_the_capture_and_not_of_a_threat():
    game = position("10D", "QH", table="3D 4C 6S", stock="QC QD")
    [capture] = [move for move in some_moves(game) if move.taken]
    told = sentence(why_worse(game.view(0), Move.parse("10D"), capture), Rules())
    assert told.replace("\u00a0", " ") == "Taking 6 + 4 with the 10 of diamonds wins 2 points at once."


def test_figures_are_written_as_people_write_them():
    assert [points(number) for number in (1, 1.04, 1.5, 2)] == [
        "1 point",
        "1 point",
        "1.5 points",
        "2 points",
    ]
    assert [decimal(number, signed=True) for number in (-0.04, -2.0, 10.0)] == ["0", "−2", "+10"]
