from tabinet import Game, Rules
from tabinet.rules import Reason
from tests.positions import cards, deck_from, play, refusal

DECK = deck_from("3C 4C 5C 10D")


def test_a_kept_offer_is_filled_to_six():
    game = play(Game.start(DECK), "keep")
    assert (game.hands, game.table, game.turn) == ((DECK[:6], DECK[6:12]), DECK[12:16], 0)


def test_a_refused_offer_is_the_table():
    game = play(Game.start(DECK), "refuse")
    assert cards(game.table) == "3C 4C 5C 10D"
    assert game.hands == (DECK[4:10], DECK[10:16])


def test_two_scoring_cards_must_be_kept():
    assert refusal(Game.start(deck_from("3C 4C 2C JH")), "refuse") is Reason.MUST_KEEP


def test_the_offer_is_answered_first_and_once():
    assert refusal(Game.start(DECK), "3C") is Reason.OFFER_OPEN
    assert refusal(play(Game.start(DECK), "keep"), "keep") is Reason.NO_OFFER


def test_the_house_may_play_without_an_offer():
    game = Game.start(DECK, rules=Rules(offer=False))
    assert game.table == DECK[12:16]
    assert refusal(game, "keep") is Reason.NO_OFFER
