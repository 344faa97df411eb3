"""Facts and their inverses: in the log, in games of number families, and in her own pack."""

from collections import Counter
from random import Random

import pytest

from tabinet.learning.attempts import Attempt, Effort, parse_sums
from tabinet.learning.facts import FACTS, Fact, facts_in, facts_of
from tabinet.learning.fading import Help
from tabinet.learning.game_answers import attempts_in_game
from tabinet.learning.mastery import Standing
from tabinet.learning.own_pack import own_pack
from tabinet.learning.progress import Progress
from tabinet.learning.syllabus import SKILLS, skill_for
from tabinet.play.keeping import with_own_pack
from tabinet.play.needs import Needs
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import TABLES, sums_to, times_tables
from tabinet.rules.positions import position
from tests.play.support import MemoryKeeper

SUMS, PRODUCTS = sums_to(20), times_tables(TABLES)


def answer(fact, outcome="right", **fields):
    fields = {"topic": skill_for(fact).key, "sums": fact.logged} | fields
    return Attempt(kind="puzzle", outcome=outcome, level=3, chance=0.15, **fields)


def test_there_are_55_sums_and_45_products_and_as_many_inverses():
    assert [len(facts_of(operation)) for operation in Operation] == [55, 45]
    assert len(set(FACTS)) == 200 and {fact.inverse for fact in FACTS} == set(FACTS)


def test_each_product_and_quotient_is_taught_by_one_skill():
    taught = Counter(fact for skill in SKILLS.values() for fact in skill.numbers.facts)
    assert {taught[fact] for fact in FACTS if fact.operation is Operation.PRODUCTS} == {1}


def test_the_log_gives_each_fact_back_and_a_reader_of_additions_sees_only_those():
    for fact in FACTS:
        assert facts_in(fact.logged) == (fact,)
        assert parse_sums(fact.logged) == ((fact.parts,) if fact in facts_of(Operation.SUMS) else ())
    assert facts_in("13-9") == facts_in("13-4")
    assert facts_in("1+2+3 12+5 7:0 7:2 3-9 4-4 1*7 6^2 5") == ()


def test_a_fact_is_known_apart_from_its_inverse():
    product = Fact.of_parts(6, 7, Operation.PRODUCTS)
    progress = Progress([answer(product), answer(product.inverse, "missed")])
    asked = (product, product.inverse, Fact.of_parts(6, 7))
    assert [*map(progress.standing, asked)] == [Standing.RIGHT_SO_FAR, Standing.SHAKY, Standing.NOT_MET]


def test_a_stored_difference_is_of_the_inverse_and_no_sum_that_it_made_sure_is_lost():
    fact = Fact.of_parts(4, 5)
    progress = Progress(answer(fact, topic="taking-away") for _time in range(12))
    assert progress.standing(fact) is progress.standing(fact.inverse) is Standing.SURE
    progress.record([answer(fact, "missed", topic="taking-away")])
    assert (progress.standing(fact), progress.standing(fact.inverse)) == (Standing.SURE, Standing.SHAKY)


def logged(rules, hand, table, move):
    view = position(hand, "1W", table=table, rules=rules).view(0)
    return attempts_in_game(view, rules.parse_move(move), Effort())


@pytest.mark.parametrize(
    ("rules", "hand", "table", "move", "entries"),
    [
        (SUMS, "13A", "9A 4A 2A 1A", "13A x 9A 4A", [("to-twenty", "4+9", "right")]),
        (SUMS, "4A", "13A 9A 7A 3A", "4A x 7A 3A", [("taking-away", "7-3", "right")]),
        (PRODUCTS, "6A", "42A 7A 5A 9A", "6A x 42A 7A", [("dividing-6-9", "42:6", "right")]),
        (PRODUCTS, "12A", "3A 4A 3B 4B 9A", "12A x 3A 4A 3B 4B", [("tables-3-4", "3*4", "right")]),
        (PRODUCTS, "12A 7A", "3A 4A 5A 9A", "7A", [("tables-3-4", "3*4", "missed")]),
        (PRODUCTS, "12A 7A", "3A 4A 5A 9A 8A 10A", "7A", []),
        (PRODUCTS, "7A", "3A 4A 5A 9A", "7A", []),
        (SUMS, "17A", "12A 5A 2A 1A", "17A x 12A 5A", []),
    ],
)
def test_a_move_in_number_families_is_an_answer(rules, hand, table, move, entries):
    assert [(each.topic, each.sums, each.outcome) for each in logged(rules, hand, table, move)] == entries


def test_help_fades_in_games_for_sums_and_products_apart():
    progress = Progress()
    for _move in range(5):
        progress.record(logged(PRODUCTS, "6A", "42A 7A 5A 9A", "6A x 42A 7A"))
    assert [*map(progress.help_with, (PRODUCTS, SUMS, Rules()))] == [Help.TRACK, Help.PIPS, Help.PIPS]
    for _move in range(10):
        progress.record(logged(SUMS, "4A", "13A 9A 7A 3A", "4A x 7A 3A"))
    assert [*map(progress.help_with, (PRODUCTS, SUMS, Rules()))] == [Help.TRACK, Help.WRITTEN, Help.PIPS]


def knows_all_but_the_large_tables():
    known = [f for f in FACTS if f.operation is Operation.PRODUCTS and "6-9" not in skill_for(f).key]
    return [*map(answer, known), answer(Fact.of_parts(7, 8, Operation.PRODUCTS), "missed")]


def test_her_own_pack_is_mostly_what_she_is_learning_with_most_of_what_she_missed():
    progress = Progress(knows_all_but_the_large_tables())
    packs = [[card.value for card in own_pack(progress, PRODUCTS, Random(seed))] for seed in range(20)]
    wholes = Counter(
        value for pack in packs for value in pack if value in (36, 42, 48, 49, 54, 56, 63, 64, 72, 81)
    )
    assert {len(pack) for pack in packs} == {36}
    assert wholes[56] > 2 * len(packs)
    assert 0.6 < wholes.total() / (12 * len(packs)) < 0.85


def test_a_new_game_has_her_own_pack_only_if_she_is_its_one_learner(monkeypatch):
    keeper = MemoryKeeper()
    keeper.add_attempts("current", knows_all_but_the_large_tables())
    child, sister, animal = keeper.identity.player, Player(profile="sister"), Player(level="easy")
    monkeypatch.setattr(keeper, "needs", lambda profile: Needs(is_learner=True))
    own = with_own_pack(keeper, Sitting.start((child, animal), PRODUCTS))
    assert own.number is None and [card.value for card in own.game.deck].count(56)
    others = (
        own,
        Sitting.start((child, sister), PRODUCTS),
        Sitting.start((child, animal), PRODUCTS, number=7),
        Sitting.start((child, animal), Rules()),
    )
    assert all(with_own_pack(keeper, sitting) is sitting for sitting in others)
