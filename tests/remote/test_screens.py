"""What a page is told holds for the guest who reads it."""

import pytest

from tabinet import Move, Rules
from tabinet.play.needs import Needs
from tabinet.remote.chairs import FREE_SEAT
from tabinet.rules.positions import position
from tests.play.support import GREED_LOSES, LateCoach
from tests.remote.support import ADULT, LEARNER, begin, poll


def test_onlookers_see_the_picks_and_no_sum_across_their_groups():
    _party, ana, bob = begin(position("KH 2S", "6C 8D", table="9C 5D 10H 4C 7H"))
    ana.select("KH", "9C 5D 10H 4C", released=False)
    assert [made["text"] for made in ana.screen["sums"]] == ["9 + 5 = 14", "10 + 4 = 14"]
    assert (bob.screen["othersPicks"], bob.screen["sums"]) == (["9C", "5D", "10H", "4C"], [])


def wrong_sum(page):
    page.select("KH", "9C 7H")


def second_hint(page):
    page.act("hint")
    page.act("hint")


def lay_down(page):
    page.act("lay", card="2S")


@pytest.mark.parametrize(
    ("act", "game", "needs"),
    [
        (wrong_sum, position("KH 2S", "6C", table="9C 5D 7H"), LEARNER),
        (second_hint, position("KH 2S", "6C", table="9C 5D 7H"), LEARNER),
        (second_hint, GREED_LOSES, ADULT),
        (lay_down, position("KH 2S", "6C", table="9C 5D", rules=Rules(must_capture=True)), ADULT),
        (lay_down, position("KH 2S", "6C", table="9C 5D"), Needs(is_learner=True, wants_warnings=True)),
    ],
)
def test_a_note_follows_a_change_of_language(act, game, needs):
    def notes(first, then):
        party, ana, _bob = begin(game, needs=needs, coach=(coach := LateCoach()))
        ana.say("hello", language=first)
        act(ana)
        coach.answer()
        poll(party)
        before = ana.screen["note"]
        ana.say("hello", language=then)
        return before, ana.screen["note"]

    english, romanian = notes("en", "ro")
    assert "" != english != romanian and notes("ro", "en") == (romanian, english)


def test_a_guest_who_has_agreed_sees_who_is_still_asked():
    _party, ana, bob, _cici = begin(position("2S 3S", "4S", "5S"), (FREE_SEAT,) * 3)
    ana.make(Move.parse("2S"))
    ana.act("undo")
    bob.act("vote", at=1, agrees=True)
    question = bob.screen["question"]
    assert (question["text"], question["awaitsMe"]) == ("To take the move back, we are asking: Cici", False)


@pytest.mark.parametrize(
    ("score", "is_told"),
    [
        ({}, True),
        ({"earlier": ((5, 9),)}, True),
        ({"target": 101}, True),
        ({"target": 101, "earlier": ((5, 9),)}, False),
    ],
)
def test_a_head_start_is_told_until_the_guests_first_card(score, is_told):
    _party, ana, bob = begin(position("2S 3S", "4S 9S"), score={"head_start": (3, 0), "first": 0} | score)
    told = "A head start for Ana: 3 points." if is_told else ""
    assert (ana.screen["note"], bob.screen["note"]) == (told, told)
    ana.make(Move.parse("2S"))
    assert (ana.screen["note"], bob.screen["note"]) == ("", told)
