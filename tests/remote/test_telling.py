"""What a page is given for a screen reader."""

import json

from tabinet import Move
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.screens import Stage
from tabinet.rules.family_rules import sums_to
from tabinet.rules.positions import position
from tests.remote.support import begin


def announced(page):
    """All that the page has had to announce, by its own rule."""
    known, texts = {}, []
    for reader in (json.loads(text).get("reader", {}) for text in page.heard):
        present = reader.get("past", {}) | reader.get("present", {})
        texts += [text for key, text in present.items() if key not in known]
        known = present
    return texts


def test_each_guest_is_told_a_lifted_tabla_and_the_result_in_her_own_language():
    party, ana, bob = begin(position("5H 2S", "4C 6D", table="5D"))
    bob.say("hello", language="ro")
    for page, move in zip((ana, bob) * 2, ("5H x 5D", "4C", "2S", "6D x 4C 2S"), strict=True):
        page.make(Move.parse(move))
    party.update((), Stage.COUNTING)
    assert announced(ana)[-3:] == [
        "Bob takes 4 of clubs plus 2 of spades, with 6 of diamonds. Bob makes a tablă! "
        "Your tablă is lifted: −1. "
        "The deal is over.",
        "Let's count the points.",
        "Bob wins! Ana: 0 points. Bob: 1 point.",
    ]
    assert announced(bob)[-4:-2] == [
        "2 plus 4 fac 6.",
        "Cu 6 de caro iei 4 de treflă plus 2 de pică. Ai făcut tablă! Ana pierde o tablă: −1. "
        "Jocul s-a terminat.",
    ]


def test_an_undo_of_several_moves_is_told_as_one_position():
    _party, ana, bob, cici = begin(position("2S 3S", "4S 5S", "6S 7S", table="KD"), (FREE_SEAT,) * 3)
    for page, card in ((ana, "2S"), (bob, "4S"), (cici, "6S")):
        page.make(Move.parse(card))
    before = len(announced(bob))
    ana.act("undo")
    for page in (bob, cici):
        page.act("vote", at=1, agrees=True)
    assert announced(bob)[before:] == [
        "Ana took a move back.",
        "On the table: king of diamonds. In your hand: 4 of spades, 5 of spades.",
        "Ana is playing.",
    ]


def test_points_that_the_page_does_not_show_are_not_told():
    _party, ana, _bob = begin(position("KH 2S", "6C", table="KD 3S"), running_score=False)
    ana.make(Move.parse("KH x KD"))
    assert "point" not in ana.screen["reader"]["score"]
    party, ana, _bob = begin(position("KH 2S", "6C", table="KD 3S"))
    assert "0 points" in ana.screen["reader"]["score"]
    party.update((), Stage.ADDING_UP)
    assert "point" not in ana.screen["reader"]["score"]


def test_a_sum_is_told_in_words_since_readers_skip_its_signs():
    _party, ana, _bob = begin(position("13A 2A", "1B", table="6A 7A 3A", rules=sums_to(20)))
    ana.select("13A", "6A")
    assert announced(ana)[-1] == "6 plus what makes 13?"
