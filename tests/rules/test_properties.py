from functools import cache
from itertools import combinations, product

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tabinet import Card, Rules
from tabinet.rules import PACK
from tabinet.rules.house import CHOICES
from tabinet.rules.positions import parse_cards
from tabinet.rules.sums import best_capture, can_capture, cards_of, split
from tests.positions import random_games

RULES = Rules()
any_rules = st.builds(Rules, **{name: st.sampled_from(values) for name, values in CHOICES.items()})
small_tables = st.lists(st.sampled_from([*PACK, *PACK[:28]]), unique=True, max_size=8)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(st.integers(0, 10**6), st.integers(2, 4), any_rules)
def test_every_card_and_point_is_accounted_for(seed, players, rules):
    games = random_games(seed, players, rules)
    for game in games:
        assert sorted(sum((*game.hands, *game.piles), game.table + game.stock)) == sorted(rules.pack)
    last = games[-1]
    extra = sum(last.scores) - sum(last.tablas) - rules.total(rules.pack) + rules.total(last.table)
    assert extra in (0, rules.most_cards)


def subsets(some):
    return (subset for size in range(len(some) + 1) for subset in combinations(some, size))


@cache
def splits_by_brute_force(taken, target):
    if not taken:
        return True
    for others in subsets(taken[1:]):
        readings = product(*((1, 11) if card.is_ace else (card.value,) for card in (taken[0], *others)))
        rest = tuple(card for card in taken[1:] if card not in others)
        if target in map(sum, readings) and splits_by_brute_force(rest, target):
            return True
    return False


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.sampled_from(PACK[12:] + PACK[:4]), small_tables)
@example(Card.parse("KC"), list(parse_cards("7D 7C 4D 3C")))
def test_captures_agree_with_a_brute_force_search(card, table):
    def merit(taken):
        return RULES.total(taken), len(taken)

    target = RULES.target(card)
    legal = [taken for taken in subsets(table) if splits_by_brute_force(taken, target)]
    assert [taken for taken in subsets(table) if split(taken, target) is not None] == legal
    assert can_capture(card, table, RULES) == (len(legal) > 1)
    for required in [(), *combinations(table, 1)]:
        holding = [taken for taken in legal if set(required) <= set(taken)]
        assert merit(best_capture(card, table, RULES, required)) == max(map(merit, holding), default=(0, 0))


def test_a_king_on_the_fullest_table_leaves_only_what_it_must():
    king = Card.parse("KS")
    taken = best_capture(king, [card for card in PACK if card != king], RULES)
    groups = split(taken, 14)
    assert {sum(term.value for term in group) for group in groups} == {14}
    assert sorted(cards_of(groups)) == sorted(taken)
    assert RULES.total(taken) == 22
