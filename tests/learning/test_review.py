from tabinet.learning.review import Missed, missed_captures, retries
from tabinet.rules import Game, Move, Rules
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.positions import position


def played(game, *moves):
    games = [game]
    for move in moves:
        games.append(games[-1].apply(Move.parse(move)))
    return games


def test_a_poorer_capture_is_listed_with_its_gain():
    games = played(position("KS 4H", "3S", table="10D 4C 9H"), "4H x 4C")
    assert missed_captures(games) == [Missed(0, 0, Move.parse("KS x 10D 4C"), 3)]


def test_a_lay_down_is_listed_even_if_the_capture_was_worth_nothing():
    games = played(position("4H 8S", "3S", table="4C 9H"), "8S")
    assert missed_captures(games) == [Missed(0, 0, Move.parse("4H x 4C"), 0)]


def test_fewer_cards_of_the_same_worth_are_no_miss():
    assert missed_captures(played(position("7H", "3S", table="7C 3H 4D KS"), "7H x 7C")) == []


def test_emptying_the_table_counts_whatever_the_rule():
    game = position("7H", "", table="7C 3H 4D", rules=Rules(last_move_tabla=False))
    assert [missed.gain for missed in missed_captures(played(game, "7H x 7C"))] == [1]


def test_the_cow_is_the_better_of_two_tens():
    games = played(position("10S 10D", "3S", table="6C 4H 9S"), "10S x 6C 4H")
    assert missed_captures(games) == [Missed(0, 0, Move.parse("10D x 6C 4H"), 1)]


def test_any_equally_good_answer_is_right():
    [retry] = retries(played(position("JS QS 5H 2H", "3S", table="7C 5D 6H"), "2H"), [0])
    answers = ["JS x 7C 5D", "QS x 7C 6H", "5H x 5D", "JS x 7C 6H", "JS"]
    assert [retry.judge(Move.parse(text)).right for text in answers] == [
        True,
        True,
        False,
        False,
        False,
    ]


def test_the_three_costliest_of_a_seat_come_back_with_seat_0_to_move():
    games = played(Game.start(numbered_deck(7, Rules())), "keep")
    while not games[-1].is_over:
        games.append(games[-1].apply(Move(games[-1].hands[games[-1].turn][0])))
    again = retries(games, [1])
    assert len({retry.missed.better.card for retry in again}) == 3
    assert max(r.missed.gain for r in again) == max(m.gain for m in missed_captures(games) if m.seat == 1)
    for retry in again:
        assert retry.game.hands[0] == games[retry.missed.move].hands[1]
        assert not retry.game.apply(retry.missed.better).is_over
        assert not retry.judge(retry.played).right
