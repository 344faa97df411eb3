import pickle

import pytest

from tabinet import Card, Game, IllegalMove, Move, Rules, choose_move
from tabinet.rules import PACK, Reason


def test_every_card_reads_back():
    assert [Card.parse(str(card)) for card in PACK] == list(PACK)
    assert len({str(card) for card in PACK}) == 52


@pytest.mark.parametrize("typed", ["10d X 8h  2c", " 10♦ x 2♣ 8♥ ", "10♦\ufe0f x 8 ♥\t2 C", "10Dx2C 8H"])
def test_reading_forgives_case_spaces_symbols_and_order(typed):
    assert str(Move.parse(typed)) == "10D x 2C 8H"
    assert Move.parse(typed) == Move.parse("10D x 8H 2C")


@pytest.mark.parametrize("text", ["", "1S", "11H", "9", "9H x", "x 9H", "9H 2C", "9H x 2C x 7S", "keep 9H"])
def test_other_text_is_no_move(text):
    with pytest.raises(ValueError, match="is not a move"):
        Move.parse(text)


def test_the_answers_to_the_offer_differ():
    assert [str(Move.parse(text)) for text in ("Keep", " REFUSE ")] == ["keep", "refuse"]
    assert Move.parse("keep") != Move.parse("refuse")


@pytest.mark.parametrize("rule", [{"tabla": "drop"}, {"offer": 1}, {"two_of_clubs": True}, {"most_cards": 2}])
def test_an_unknown_rule_value_is_named(rule):
    with pytest.raises(ValueError, match=next(iter(rule))):
        Rules(**rule)


def test_an_illegal_move_keeps_its_reason_across_processes():
    assert pickle.loads(pickle.dumps(IllegalMove(Reason.WRONG_SUM))).reason is Reason.WRONG_SUM


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda game: game.apply("keep"), "a Move, such as Move.parse.*not str"),
        (lambda game: game.view("0"), "number of a seat, not str"),
        (lambda game: choose_move(game, "easy"), "view, such as game.view.*not Game"),
        (lambda game: choose_move(game.view(0), "easy", seconds="1"), "number of seconds, not str"),
        (lambda game: Game.start(PACK, rules={"tabla": "keep"}), "Rules, such as.*not dict"),
        (lambda game: Game.start(None), "list of Cards, not NoneType"),
        (lambda game: Card.parse(5), "text of a card.*not int"),
        (lambda game: Move.parse(PACK[0]), "text of a move.*not Card"),
    ],
)
def test_an_argument_of_the_wrong_type_is_told_what_was_expected(call, words):
    with pytest.raises(TypeError, match=words):
        call(Game.start(PACK))


def test_a_deck_of_texts_is_a_value_error_as_in_the_first_release():
    with pytest.raises(ValueError, match=r"Card\.parse, not str"):
        Game.start([str(card) for card in PACK])
