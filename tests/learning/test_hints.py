from random import Random

import pytest

from tabinet.learning.hints import hints, misses_capture
from tabinet.rules import PACK, Game, Move, Rules
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.house import CHOICES
from tabinet.rules.positions import one_move_position, parse_cards, position


def test_each_step_tells_and_points_at_more():
    steps = hints(position("QH 2S", "3S", table="6C 7D 9S").view(0))
    assert [step.text for step in steps[2:]] == ["7 + ? = 13", "7 + 6 = 13"]
    assert [str(step.card) for step in steps] == ["None", "QH", "QH", "QH"]
    assert [len(step.table_cards) for step in steps] == [0, 0, 1, 2]


@pytest.mark.parametrize(
    ("hand", "table", "text"),
    [
        ("3S 9H", "7C", "Lay down 9: it gives no tablă away."),
        ("KS 9H", "7C 8D 10S", "Lay down 9: it is worth no points."),
        ("KS", "7C", "Nothing to take. Lay down your last card."),
    ],
)
def test_with_no_capture_a_card_is_named_and_why(hand, table, text):
    [hint] = hints(position(hand, "3D", table=table).view(0))
    assert (hint.text, hint.move) == (text, Move(hint.card))


@pytest.mark.parametrize("seed", range(60))
def test_following_hints_is_legal_under_any_rules(seed):
    random = Random(seed)
    rules = Rules(**{name: random.choice(choices) for name, choices in CHOICES.items()})
    game = Game.start(numbered_deck(seed, rules), random.randint(2, 4), rules)
    while not game.is_over:
        view = game.view(game.turn)
        *_, last = steps = hints(view)
        assert all(step.card in (None, *view.hand) for step in steps)
        assert all(set(step.table_cards) <= set(last.move.taken) for step in steps)
        assert not misses_capture(view, last.move)
        game = game.apply(last.move)
    assert hints(game.view(0)) == ()


@pytest.mark.parametrize("size", range(10, 47, 3))
def test_a_crowded_table_gets_one_short_line(size):
    cards = Random(size).sample(PACK, size + 6)
    game = one_move_position(cards[:6], cards[6:], Rules())
    steps = hints(game.view(0))
    assert max(len(step.text) for step in steps) < 50
    assert game.apply(steps[-1].move).piles[0]


def test_the_nudge_is_for_lay_downs_only():
    view = position("9H 4S", "3D", table="2C 7S").view(0)
    assert [misses_capture(view, Move.parse(m)) for m in ("4S", "9H x 2C 7S", "keep")] == [True, False, False]


def test_seen_cards_are_the_own_hand_the_table_and_the_piles():
    game = position("5H 5S 3C", "5D 2C", table="2S 3D AH", rules=Rules(highest=5))
    game = game.apply(Move(*parse_cards("5H"), parse_cards("2S 3D")))
    assert [sum(card.rank == rank for card in game.view(0).unseen) for rank in "A2345"] == [3, 3, 2, 4, 2]
