import pytest

from tabinet import Card, Move, Rules
from tabinet.play.selection import Selection
from tabinet.rules.positions import parse_cards


def selection(card, picks):
    return Selection(Rules(), card and Card.parse(card), parse_cards(picks))


@pytest.mark.parametrize(
    ("card", "picks", "written"),
    [
        ("QH", "9S 4D", ["9 + 4 = 13"]),
        ("QH", "6C", ["6 + ? = 13"]),
        ("QH", "9S 6C", ["9 + 6 = 15, 2 too many"]),
        ("QH", "9S 6C 4D", ["9 + 4 = 13", "6 + ? = 13"]),
        ("QH", "9S 4D 4C", ["9 + 4 = 13", "4 + ? = 13"]),
        ("QH", "AS 2C", ["11 + 2 = 13"]),
        ("QH", "AS 2C JD 5C 6C", ["1 + 12 = 13", "2 + 5 + 6 = 13"]),
        ("5H", "AS", ["1 + ? = 5"]),
        ("5H", "KS", ["14, 9 too many"]),
        (None, "9S 6C", ["9 + 6 = 15"]),
    ],
)
def test_the_choice_is_written_as_arithmetic(card, picks, written):
    chosen = selection(card, picks)
    assert [
        f"{made}, {made.excess} too many" if made.excess else str(made) for made in chosen.sums
    ] == written


def test_a_capture_waits_while_a_larger_one_contains_it():
    table = parse_cards("AS 2C JD 5C 6C")
    assert not selection("QH", "AS 2C").plays_itself(table)
    assert selection("QH", "AS 2C JD 5C 6C").plays_itself(table)


def test_a_capture_plays_itself_beside_a_larger_one_that_does_not_contain_it():
    assert selection("KH", "7C 7D").plays_itself(parse_cards("7C 7D 4D 3C"))


def test_a_capture_waits_for_a_larger_one_that_regroups_its_cards():
    assert not selection("10H", "4S 4D 2C").plays_itself(parse_cards("4S 4D 2C 6C 6D 8H"))


def test_only_finished_groups_are_taken():
    assert selection("QH", "9S 6C 4D").capture == Move.parse("QH x 9S 4D")
    assert selection("QH", "9S").capture is None
