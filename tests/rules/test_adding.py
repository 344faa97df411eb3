import pytest

from tabinet import Move, Rules
from tabinet.rules.adding import Sum, capture_sums, read_sums
from tabinet.rules.positions import parse_cards
from tabinet.rules.sums import totals_with


@pytest.mark.parametrize(
    ("cards", "target", "written", "missing", "excess"),
    [
        ("9S 4D", 13, "9 + 4 = 13", 0, 0),
        ("6C", 13, "6 + ? = 13", 7, 0),
        ("", 13, "? = 13", 13, 0),
        ("9S 6C", 13, "9 + 6 = 15", 0, 2),
        ("KS", 5, "14", 0, 9),
        ("5S", 5, "5 = 5", 0, 0),
        ("9S 6C", None, "9 + 6 = 15", 0, 0),
        ("AS 4C", 14, "1 + 4 + ? = 14", 9, 0),
        ("AS 3C", 14, "11 + 3 = 14", 0, 0),
        ("AS AC", 14, "11 + 1 + ? = 14", 2, 0),
        ("2C 2D 2H 2S 3C 3D 3H 4S", None, "2 + 2 + 2 + … + 3 + 4 = 21", 0, 0),
    ],
)
def test_a_sum_is_written_with_what_it_lacks(cards, target, written, missing, excess):
    made = Sum.of(parse_cards(cards), target)
    assert (str(made), made.missing, made.excess) == (written, missing, excess)


def test_finished_sums_come_before_the_unfinished_one():
    sums = read_sums(parse_cards("6C 9S 4D"), 13)
    assert [(str(made), made.is_complete) for made in sums] == [("9 + 4 = 13", True), ("6 + ? = 13", False)]


@pytest.mark.parametrize(
    ("move", "written"),
    [
        ("QH x 4D 9S QC", ["13 = 13", "9 + 4 = 13"]),
        ("QH x 2C AS", ["11 + 2 = 13"]),
        ("QH x 9S", []),
        ("QH", []),
    ],
)
def test_a_capture_is_regrouped_from_the_largest_term_down(move, written):
    assert [str(made) for made in capture_sums(Move.parse(move), Rules())] == written


def test_a_card_makes_totals_alone_and_with_the_table():
    card, *table = parse_cards("2C AS 9D")
    assert totals_with(card, table, Rules()) == {2, 3, 11, 12, 13}
    assert totals_with(card, table, Rules(highest=10)) == {2, 3}
