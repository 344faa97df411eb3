from tabinet import Rules
from tabinet.rules import PACK, Reason
from tabinet.rules.positions import position
from tests.positions import cards, play, refusal


def test_leftovers_go_to_the_last_capturer_and_are_no_tabla():
    game = play(position("5H", "KC", table="5S 10D"), "5H x 5S", "KC")
    assert (game.is_over, game.table, game.scores, game.tablas) == (True, (), (3, 0), (0, 0))
    assert refusal(game, "KC") is Reason.GAME_OVER


def test_leftovers_stay_if_nobody_captured():
    game = play(position("5H", "KC", table="10D"), "5H", "KC")
    assert (cards(game.table), game.scores) == ("10D 5H KC", (0, 0))


def test_the_pack_holds_23_points_on_21_cards():
    assert Rules().total(PACK) == 23
    assert sum(Rules().points(card) > 0 for card in PACK) == 21
    assert Rules(two_of_clubs=1).total(PACK) == 22


def test_most_cards_score_only_at_the_end_and_only_alone():
    rules = Rules(most_cards=3)
    game = play(position("5H", "6C", table="5S 6S 3D", rules=rules), "5H x 5S")
    assert game.scores == (0, 0)
    assert play(game, "6C x 6S").scores == (0, 3)
    level = position("5H", "6C", table="5S 6S", rules=Rules(most_cards=3, last_move_tabla=False))
    assert play(level, "5H x 5S", "6C x 6S").scores == (0, 0)


def test_partners_share_a_score_unless_the_house_plays_without_teams():
    hands, moves = ("KH", "3C", "QH", "4C"), ("KH x KS", "3C", "QH x QS", "4C")
    assert play(position(*hands, table="KS QS"), *moves).scores == (4, 0)
    assert play(position(*hands, table="KS QS", rules=Rules(teams=False)), *moves).scores == (2, 0, 2, 0)
