from itertools import combinations
from random import Random

import pytest

from tabinet.learning.captures import richest_capture, worth
from tabinet.learning.hints import hints, misses_capture
from tabinet.rules import PACK, Card, Game, Move, Rules
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.house import CHOICES
from tabinet.rules.legality import objection
from tabinet.rules.positions import one_move_position, parse_cards, position


def test_each_step_tells_and_points_at_more():
    steps = hints(position("QH 2S", "3S", table="6C 7D 9S").view(0))
    assert [step.text for step in steps[2:]] == ["7 + ? = 13", "7 + 6 = 13"]
    assert [str(step.card) for step in steps] == ["None", "QH", "QH", "QH"]
    assert [len(step.table_cards) for step in steps] == [0, 0, 1, 2]


@pytest.mark.parametrize(
    ("hand", "table", "text"),
    [
        ("3S 9H", "7C", "Nothing to take. Lay down 9: then nobody can take the whole table."),
        ("KS 9H", "7C 8D 10S", "Nothing to take. Lay down 9: it is worth no points."),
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


def going_on(hand, table, card, picks=""):
    view = position(hand, "AD", table=table, rules=Rules(highest=10)).view(0)
    return hints(view, Card.parse(card) if card else None, parse_cards(picks))


@pytest.mark.parametrize(
    ("card", "picks", "move", "start"),
    [
        ("4H", "", "4H x 4C 3S AS", "3 + ? = 4"),
        ("6H", "", "6H x 3S AS 2D", "3 + ? = 6"),
        ("4H", "AS", "4H x 4C 3S AS", "1 + ? = 4"),
        ("4H", "AS 3S", "4H x 4C 3S AS", "Look for a card worth 4."),
        ("6H", "AS 2D", "6H x 3S AS 2D", "1 + 2 + ? = 6"),
        ("", "4C", "4H x 4C 3S AS", "3 + ? = 4"),
        ("", "2D", "6H x 3S AS 2D", "2 + ? = 6"),
    ],
)
def test_a_hint_goes_on_from_her_choice(card, picks, move, start):
    steps = going_on("4H 6H", "3S AS 4C 2D", card, picks)
    assert (steps[0].text, steps[2].text) == ("That is a good start. Go on!", start)
    assert steps[-1].move == Move.parse(move)


def test_her_card_is_kept_when_a_pick_has_to_go_and_a_poorer_card_is_not():
    steps = going_on("4H 6H", "3S AS 4C 2D", "4H", "3S 2D")
    assert (steps[0].text, steps[2].text) == ("You can take something. Look again!", "3 + ? = 4")
    assert going_on("4H 2H", "3S AS 4C 2D", "2H")[-1].move == Move.parse("4H x 4C 3S AS")


def test_a_best_capture_that_is_all_picked_needs_only_taking():
    [hint] = going_on("4H 6H", "3S AS 4C 2D", "4H", "4C AS 3S")
    assert (hint.text, hint.move) == (
        "That's right! Now press the yellow button.",
        Move.parse("4H x 4C 3S AS"),
    )


@pytest.mark.parametrize("card", ["9H", "9S"])
def test_her_card_is_laid_down_if_no_other_is_safer(card):
    assert going_on("9H 9S", "7C", card)[0].move == Move.parse(card)


@pytest.mark.parametrize("highest", [5, 10, 14])
def test_every_start_of_every_best_capture_is_gone_on_from(highest):
    random, rules, tried = Random(highest), Rules(highest=highest), 0
    for _position in range(25):
        cards = random.sample(rules.pack, 9)
        view = one_move_position(cards[:4], cards[4:], rules).view(0)
        every = (
            Move(card, taken)
            for card in view.hand
            for n in range(1, 6)
            for taken in combinations(view.table, n)
        )
        for move in (move for move in every if not objection(view, move)):
            if worth(view, move) == worth(view, richest_capture(view)):
                picks = random.sample(move.taken, random.randint(0, len(move.taken)))
                hinted, tried = hints(view, move.card, picks)[-1].move, tried + 1
                assert (hinted.card, worth(view, hinted)) == (move.card, worth(view, move))
                assert set(picks) <= set(hinted.taken)
                assert not objection(view, hinted)
    assert tried > 15


def test_the_nudge_is_for_lay_downs_only():
    view = position("9H 4S", "3D", table="2C 7S").view(0)
    assert [misses_capture(view, Move.parse(m)) for m in ("4S", "9H x 2C 7S", "keep")] == [True, False, False]


def test_seen_cards_are_the_own_hand_the_table_and_the_piles():
    game = position("5H 5S 3C", "5D 2C", table="2S 3D AH", rules=Rules(highest=5))
    game = game.apply(Move(*parse_cards("5H"), parse_cards("2S 3D")))
    assert [sum(card.rank == rank for card in game.view(0).unseen) for rank in "A2345"] == [3, 3, 2, 4, 2]
