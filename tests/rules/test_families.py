from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tabinet.resources.texts import in_language
from tabinet.rules import COWS, PACK, Card, Game, IllegalMove, Move, Reason
from tabinet.rules.adding import capture_sums, read_picks
from tabinet.rules.cards import NumberCard
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.families import Family, Operation
from tabinet.rules.family_packs import MOST_COPIES, choose_families, make_pack
from tabinet.rules.family_rules import TABLES, FamilyRules, sums_to, times_tables
from tabinet.rules.legality import objection
from tabinet.rules.positions import parse_cards, position
from tabinet.rules.sums import best_capture, can_capture, takes_all
from tests.family_reference import Reference, any_deck, captures, is_capture

SUMS, PRODUCTS = sums_to(20), times_tables(TABLES)


def names(cards):
    return [str(card) for card in cards]


def numbers(text):
    return parse_cards(text, NumberCard)


def after(game, move):
    return game.apply(game.rules.parse_move(move))


def test_a_number_card_is_never_a_card_of_tabinet():
    cards = numbers("2C 10D 1S 12H")
    assert not set(cards) & {*PACK, *COWS}
    assert names(cards) == ["2C", "10D", "1S", "12H"]
    assert not cards[2].is_ace
    with pytest.raises(ValueError, match="not a card"):
        Card.parse("7A")


@pytest.mark.parametrize("text", ["", "A", "7", "0A", "07A", "101A", "7X", "7AB", "-7A", "٧A", "KS", "7Ă"])
def test_other_text_is_no_number_card(text):
    with pytest.raises(ValueError, match="not a number card"):
        NumberCard.parse(text)


def test_case_and_spaces_are_forgiven():
    assert str(SUMS.parse_move(" 13 a X 9 w  4b ")) == "13A x 4B 9W"


@pytest.mark.parametrize(
    ("rules", "move", "is_legal"),
    [
        (SUMS, "13A x 9A 4B", True),
        (SUMS, "4A x 13B 9A", True),
        (SUMS, "13A x 9A 4B 6A 7A", True),
        (SUMS, "13A x 13B", False),
        (SUMS, "13A x 6A 4B 3A", False),
        (SUMS, "13A x 9A 4B 13B", False),
        (PRODUCTS, "42A x 6A 7A", True),
        (PRODUCTS, "13A x 9A 4B", False),
    ],
)
def test_a_card_takes_the_pairs_of_its_family(rules, move, is_legal):
    game = position("13A 4A 42A", "1A", table="9A 4B 13B 6A 7A 3A", rules=rules)
    assert objection(game.view(0), rules.parse_move(move)) == (None if is_legal else Reason.NO_FAMILY)


def test_a_tabla_is_never_lifted_and_the_table_is_filled_again():
    game = position("5A 9A", "3B 9B", table="2A 3A", stock="1A 2B 1B 2C 8A", rules=SUMS)
    game = after(game, "5A x 2A 3A")
    assert names(game.table) == ["1A", "2B", "1B", "2C"]
    assert after(game, "3B x 1A 2B 1B 2C").tablas == (1, 1)


def test_the_last_capturer_gets_the_table_and_the_rest_of_the_stock():
    game = after(position("5A", "", table="2A 3A 9A", stock="7A", rules=SUMS), "5A x 2A 3A")
    assert (game.is_over, game.scores, game.tablas, game.stock) == (True, (5, 0), (0, 0), ())


def test_with_no_capture_the_deal_ends_and_nobody_scores():
    game = after(position("5A", "", table="9A", stock="7A", rules=SUMS), "5A")
    assert (game.is_over, game.scores, names(game.stock)) == (True, (0, 0), ["7A"])
    with pytest.raises(IllegalMove):
        after(game, "7A")


@pytest.mark.parametrize("seed", range(150))
def test_whole_games_go_as_the_reference_says(seed):
    random = Random(seed)
    deck, players, operation = any_deck(random), random.randint(2, 4), random.choice(list(Operation))
    rules = FamilyRules(operation=operation)
    game, plain = Game.start(map(NumberCard.parse, deck), players, rules), Reference(deck, players)
    while True:
        assert [names(hand) for hand in game.hands] == plain.hands
        assert (names(game.table), names(game.stock)) == (plain.table, plain.stock)
        assert (game.scores, list(game.tablas), game.is_over) == (plain.scores, plain.tablas, plain.over)
        if plain.over:
            break
        assert game.turn == plain.turn
        card = random.choice(game.hands[game.turn])
        tried = random.sample(game.table, min(len(game.table), random.choice((1, 2, 2, 3, 4))))
        is_legal = objection(game.view(game.turn), Move(card, tuple(tried))) is None
        assert is_legal == is_capture(operation.value, str(card), names(tried))
        taken = tried if is_legal else best_capture(card, game.table, rules) if random.random() < 0.8 else ()
        assert is_capture(operation.value, str(card), names(taken))
        game = game.apply(Move(card, tuple(taken)))
        plain.play(str(card), names(taken))


@pytest.mark.parametrize("seed", range(300))
def test_captures_are_those_that_trying_every_subset_finds(seed):
    random = Random(seed)
    rules = random.choice((SUMS, PRODUCTS))
    values = range(1, 9) if rules is SUMS else (1, 2, 2, 3, 4, 4, 6, 8, 12, 16)
    card, *table = (NumberCard(random.choice(values), letter) for letter in "abcdefghi")
    every = captures(rules.operation.value, str(card), names(table))
    assert can_capture(card, table, rules) == bool(every)
    for size in range(5):
        for taken in combinations(table, size):
            assert takes_all(card, taken, rules) == (set(names(taken)) in every)
            best = set(names(best_capture(card, table, rules, taken))) if size < 4 else None
            holding = [each for each in every if each >= set(names(taken))]
            assert best is None or (
                len(best) == max(map(len, holding), default=0) and best in (holding or [set()])
            )


@pytest.mark.parametrize(
    ("rules", "played", "picks", "written"),
    [
        (SUMS, "13A", "9A 4A", ["9 + 4 = 13"]),
        (SUMS, "4A", "9A 13A", ["13 − 9 = 4"]),
        (SUMS, "4A", "4B 8A", ["8 − 4 = 4"]),
        (SUMS, "13A", "9A", ["9 + ? = 13"]),
        (SUMS, "4A", "13A", ["13 − ? = 4"]),
        (SUMS, "13A", "9A 5A", ["9 + 5 = 14"]),
        (SUMS, "4A", "8A 13A", ["13 − 8 = 5"]),
        (SUMS, "4A", "5A 9A 13A", ["9 − 5 = 4", "13 − ? = 4"]),
        (SUMS, "4A", "5A 9A 13A 1A", ["13 − 9 = 4", "5 − 1 = 4"]),
        (SUMS, "", "9A 4A", ["9; 4"]),
        (PRODUCTS, "42A", "6A 7A", ["6 × 7 = 42"]),
        (PRODUCTS, "6A", "7A 42A", ["42 ÷ 7 = 6"]),
        (PRODUCTS, "6A", "7A", ["? ÷ 7 = 6"]),
        (PRODUCTS, "1A", "5A 5B", ["5 ÷ 5 = 1"]),
        (PRODUCTS, "5A", "6A 7A", ["5 × 6 = 30"]),
        (PRODUCTS, "56A", "42A 6A", ["42 × 6 > 56"]),
        (PRODUCTS, "8A", "42A 5A", ["8 × 5 = 40"]),
        (PRODUCTS, "3A", "20A", ["20 ÷ 3"]),
        (PRODUCTS, "12A", "12B", ["12 = 12"]),
        (SUMS, "12A", "12B", ["12 = 12"]),
    ],
)
def test_a_sum_is_written_from_the_card_played(rules, played, picks, written):
    card = NumberCard.parse(played) if played else None
    assert list(map(str, read_picks(numbers(picks), card, rules))) == written


def test_a_lone_pick_asks_for_the_partner_that_is_on_the_table():
    def question(table):
        return str(*read_picks(numbers("9A"), NumberCard.parse("4A"), SUMS, numbers(table)))

    assert (question("9A 13A"), question("9A 5A")) == ("? − 9 = 4", "9 − ? = 4")


def test_an_equal_card_is_asked_for_its_partner_if_that_is_on_the_table():
    assert str(*read_picks(numbers("6B"), NumberCard.parse("6A"), SUMS, numbers("6B 12A"))) == "? − 6 = 6"


def test_romanian_divides_with_a_colon():
    with in_language("ro"):
        assert str(*capture_sums(PRODUCTS.parse_move("6A x 7A 42A"), PRODUCTS)) == "42 : 7 = 6"


@pytest.mark.parametrize(
    ("rules", "count"),
    [(sums_to(10), 25), (SUMS, 55), (PRODUCTS, 45), (times_tables([7]), 9), (times_tables([5, 2]), 17)],
)
def test_a_pack_is_twelve_whole_families_of_the_choice(rules, count):
    assert len(rules.offered) == count
    for number in range(20):
        chosen = choose_families(rules.offered, rules.usual_weight, Random(number))
        assert len(chosen) == 12 and len(set(chosen)) == min(12, count)
        deck = numbered_deck(number, rules)
        rules.check_deck(deck)
        assert Counter(card.value for card in deck) == Counter(each for family in chosen for each in family)
    for family in rules.offered:
        assert rules.operation.whole(family.small, family.large) == family.whole <= (rules.up_to or 100)
        assert not rules.tables or {family.small, family.large} & set(rules.tables)


def test_families_come_as_often_as_they_weigh():
    weights = dict.fromkeys(SUMS.offered[:20], 1) | dict.fromkeys(SUMS.offered[20:24], 10)
    packs = [choose_families(SUMS.offered, lambda each: weights.get(each, 0), Random(n)) for n in range(300)]
    drawn = Counter(weights[family] for pack in packs for family in pack)
    assert drawn[10] / drawn.total() == pytest.approx(40 / 60, abs=0.02)


def test_a_pack_is_whole_even_if_one_family_has_all_the_weight():
    rules, wanted = times_tables([2]), Family(2, 2, 4)
    assert choose_families(rules.offered, wanted.__eq__, Random(1)).count(wanted) == MOST_COPIES
    assert len(set(make_pack(rules.offered, wanted.__eq__, Random(1)))) == 36


def test_the_shuffle_favours_no_place():
    decks = [make_pack(SUMS.offered, SUMS.usual_weight, Random(number)) for number in range(600)]
    means = [sum(deck[place].value for deck in decks) / len(decks) for place in range(36)]
    assert max(means) - min(means) < 1
