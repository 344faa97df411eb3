import pytest

from tabinet.learning.feedback import correction
from tabinet.learning.naming import card_label, sum_line
from tabinet.play.events import move_events
from tabinet.play.narration import Narration, table_in_words
from tabinet.play.scoreboard import ScoreRow
from tabinet.play.sight import Sight
from tabinet.resources.texts import in_language
from tabinet.rules import Card, Move, Rules
from tabinet.rules.adding import Sum
from tabinet.rules.cards import NumberCard
from tabinet.rules.family_rules import sums_to
from tabinet.rules.positions import position

SIDES = [ScoreRow("Ana", 0, True), ScoreRow("Ion", 1, False)]
ANAS, IONS = (Narration(["Ana", "Ion"], SIDES, me) for me in (0, 1))


@pytest.mark.parametrize(
    ("card", "english", "romanian"),
    [
        ("7S", "7 of spades", "7 de pică"),
        ("KH", "king of hearts, 14, 1 point", "popă de cupă, 14, un punct"),
        ("AC", "ace of clubs, 1 or 11, 1 point", "as de treflă, 1 sau 11, un punct"),
        ("10D", "10 of diamonds, little cow, 2 points", "10 de caro, văcuță, 2 puncte"),
    ],
)
def test_a_card_is_named_with_all_that_its_face_tells(card, english, romanian):
    for code, label in (("en", english), ("ro", romanian)):
        with in_language(code):
            assert card_label(Card.parse(card), Rules()) == label


def test_a_small_games_ace_and_a_number_card_are_numbers():
    assert card_label(Card.parse("AH"), Rules(highest=5)) == "1 of hearts"
    assert [card_label(NumberCard.parse(card), sums_to(20)) for card in ("13A", "2C")] == ["13", "2"]


def test_a_sum_has_words_for_its_signs():
    six, nine = Card.parse("6C"), Card.parse("9C")
    line = sum_line(Sum.of([six], 13))
    assert (line.text, line.words) == ("6 + ? = 13", "6 plus what makes 13?")
    wrong = correction(Sum.of([nine, six], 13))
    assert wrong.words == "9 plus 6 makes 15, but you need 13. That is 2 too many."


def test_a_capture_is_told_sum_by_sum_to_each_player():
    before = position("KH 3C", "4H 6H", table="9S 5D KC")
    after = before.apply(Move.parse("KH x 9S 5D KC"))

    def told(narration):
        sight = Sight.of(after, [narration.me])
        return list(filter(None, (narration.event(event, sight) for event in move_events(before, after))))

    taken = "king of clubs; 9 of spades plus 5 of diamonds"
    assert told(ANAS) == [f"With king of hearts you take {taken}.", "You make a tablă!"]
    assert told(IONS) == [f"Ana takes {taken}, with king of hearts.", "Ana makes a tablă!"]
    assert IONS.last_moves(Sight.of(after, [1])) == " ".join(told(IONS))
    assert ANAS.score(Sight.of(after)).startswith(
        "Ana: 3 points, including a tablă. Ion: 0 points. You took last."
    )


def test_a_hidden_hand_is_only_counted():
    game = position("KH 3C", "4H 6H", table="9S")
    assert ANAS.hand(Sight.of(game), 0) == "In your hand: 3 of clubs, king of hearts."
    assert IONS.hand(Sight.of(game, [1]), 0) == "Ana: 2 cards in hand."
    assert table_in_words(Sight.of(game)) == "On the table: 9 of spades."
