"""Guests and their deal, without a network or a window."""

import json
import random
import re

import pytest

from tabinet import Game, Rules, choose_move
from tabinet.learning.attempts import Effort
from tabinet.learning.coaching.remarks import advise
from tabinet.play.needs import Needs
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.messages import read_message
from tabinet.remote.screens import Attendance, Stage
from tabinet.resources.texts import in_language, language
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.family_rules import sums_to, times_tables
from tabinet.rules.positions import position
from tests.play.support import GREED_LOSES, LateCoach
from tests.remote.support import ADULT, LEARNER, WOLF, Page, begin, dealt, invited, lay_first, poll


def test_someone_not_let_in_gets_nothing_of_the_game_and_can_do_nothing():
    party, ana, _bob = begin(dealt())
    stranger = Page(party, secret="0" * 32)
    stranger.say("knock", name="Eve", picture="cat")
    stranger.act("lay", card=ana.screen["hand"][0], at=ana.screen["at"])
    assert not poll(party)
    lay_first(ana)
    assert stranger.heard == ['{"screen":"join"}', '{"screen":"waiting"}']


def test_a_name_cannot_change_under_the_hosts_hand():
    party = invited(Sitting.start((FREE_SEAT, WOLF), Rules()))
    page = Page(party)
    page.say("knock", name=" Ana\n\u202e ", picture="cat")
    page.say("knock", name="Eve", picture="cat")
    assert [guest.name for guest in party.door.knocking] == ["Ana"]


def test_a_secret_has_128_bits_and_leads_back_to_the_same_seat_and_picks():
    party, ana, bob = begin(position("KH 2S", "6C 8D", table="9C 5D 3H"))
    assert re.fullmatch("[0-9a-f]{32}", ana.secret) and ana.secret != bob.secret
    ana.select("KH", "9C")
    ana.deliver(None)
    assert party.attendance(0) is Attendance.AWAY
    assert bob.screen["seats"][0]["detail"] == "away"
    assert Page(party, ana.secret).screen == ana.screen
    assert party.attendance(0) is Attendance.PRESENT


def test_a_second_window_takes_over_from_the_first():
    party, first, _bob = begin(dealt())
    hand, at = first.screen["hand"], first.screen["at"]
    second = Page(party, first.secret)
    assert (first.screen, first.is_closed) == ({"screen": "elsewhere"}, True)
    first.act("lay", card=hand[0], at=at)
    first.deliver(None)
    assert not poll(party)
    assert (second.screen["hand"], party.attendance(0)) == (hand, Attendance.PRESENT)


def test_a_computer_stands_in_until_the_guest_is_back():
    party, ana, bob = begin(dealt())
    ana.deliver(None)
    assert not poll(party)
    party.stand_in(0)
    assert poll(party) and party.chairs.sitting.helped
    lay_first(bob)
    back = Page(party, ana.secret)
    assert not poll(party)
    lay_first(back)


def test_the_sum_is_told_and_a_whole_capture_plays_itself_on_release():
    party, ana, bob = begin(position("KH 2S", "6C 8D", table="9C 5D 7H"))
    ana.select("KH", "9C")
    assert [made["text"] for made in ana.screen["sums"]] == ["9 + ? = 14"]
    ana.select("KH", "9C 7H")
    assert ana.screen["note"] == "9 + 7 = 16, but you need 14. That is 2 too many."
    assert bob.screen["othersPicks"] == ["9C", "7H"]
    assert (party.playing.open_picks.card, len(party.playing.open_picks.picks)) == (None, 2)
    ana.select("KH", "9C 5D", released=False)
    assert not poll(party)
    ana.select("KH", "9C 5D")
    assert poll(party)
    assert bob.screen["table"] == ["7H"]
    assert bob.screen["shows"][0]["sums"][0]["text"] == "9 + 5 = 14"


def test_a_phone_is_told_its_family_and_what_a_wrong_pair_makes():
    party, ana, _bob = begin(position("4C 2A", "1A", table="9C 13A 8A", rules=sums_to(20)))
    assert ana.screen["note"].startswith("If you can, take two cards")
    ana.select("4C", "9C")
    assert [made["text"] for made in ana.screen["sums"]] == ["? − 9 = 4"]
    ana.select("4C", "8A 13A")
    assert (ana.screen["note"], ana.screen["sums"][0]["isOver"]) == ("13 − 8 = 5, but you need 4.", True)
    ana.act("lay", card="KS")
    assert not poll(party)
    ana.select("4C", "9C 13A")
    assert poll(party)
    assert str(party.chairs.sitting.game.moves[0]) == "4C x 13A 9C"


def test_a_house_rule_is_explained_in_the_guests_own_language():
    party, ana, _bob = begin(position("KH 2S", "6C 8D", table="9C 5D 7H", rules=Rules(must_capture=True)))
    ana.act("lay", card="2S")
    english = ana.screen["note"]
    ana.say("hello", language="ro")
    ana.act("lay", card="2S")
    assert not poll(party)
    assert english and ana.screen["note"] not in ("", english)
    assert (ana.screen["status"], language()) == ("E rândul tău!", "en")


def test_a_learners_hints_come_in_steps_and_only_to_whoever_asked():
    party, ana, bob = begin(position("KH 2S", "6C 8D", table="9C 5D 7H"))
    before = list(bob.heard)
    bob.act("hint")
    assert not party.chairs.sitting.helped
    for _step in range(4):
        ana.act("hint")
    assert sorted(ana.screen["glowing"]) == ["5D", "9C", "KH"]
    assert party.chairs.sitting.hints_taken == 4
    assert len(bob.heard) == len(before) + 1  # Only the answer to his own message.


def test_a_hint_goes_on_from_what_is_picked_on_the_phone():
    for card, pick, taken in (("9H", "4D", "5C"), ("9S", "4S", "5C")):
        _party, ana, _bob = begin(position("9H 9S", "6C 8D", table="4D 4S 5C"))
        ana.act("select", card=card, picks=[pick], released=True)
        for _step in range(4):
            ana.act("hint")
        assert set(ana.screen["glowing"]) == {card, pick, taken}


def test_an_adult_gets_the_coachs_hint_in_her_own_language_when_it_is_ready():
    party, ana, bob = begin(GREED_LOSES, needs=ADULT, coach=(coach := LateCoach()))
    ana, before = Page(party, ana.secret, "ro"), list(bob.heard)
    ana.act("hint")
    assert (ana.screen["glowing"], party.chairs.sitting.helped) == ([], False)
    coach.answer()
    party.update((), party.stage)
    best = advise(party.playing.deal.view)
    assert ana.screen["glowing"] == ["10C", "10S"]
    with in_language("ro"):
        assert ana.screen["note"] == best.as_hint(Rules()).text
    assert (party.chairs.sitting.hints_taken, bob.heard) == (1, before)


@pytest.mark.parametrize(
    "go_on",
    [lambda party, page: page.act("lay", card=page.screen["hand"][0]), lambda party, page: party.stand_in(0)],
)
def test_a_hint_that_comes_after_the_guest_has_moved_or_gone_is_dropped(go_on):
    party, ana, _bob = begin(GREED_LOSES, needs=ADULT, coach=(coach := LateCoach()))
    ana.act("hint")
    go_on(party, ana)
    coach.answer()
    party.update((), party.stage)
    assert (ana.screen.get("glowing", []), party.chairs.sitting.hints_taken) == ([], 0)


def test_a_phone_has_no_tutor():
    party, ana, _bob = begin(GREED_LOSES, needs=Needs(wants_warnings=True))
    lay_first(ana)
    assert (party.chairs.sitting.cursor, party.chairs.sitting.helped) == (1, False)


def test_a_repeated_or_late_message_never_plays_twice():
    party, ana, bob = begin(dealt())
    hand, at = ana.screen["hand"], ana.screen["at"]
    laying = ana.act("lay", card=hand[0])
    ana.act("lay", card=hand[1])  # While the table is still busy with the first.
    assert poll(party)
    lay_first(bob)
    ana.deliver(laying)
    ana.act("lay", card=hand[1], at=at)
    assert not poll(party)
    assert ana.screen["hand"] == hand[1:]

    ana.act("undo")
    bob.act("vote", at=1, agrees=True)
    assert ana.screen["hand"] == hand
    ana.deliver(laying)
    ana.act("lay", card=hand[0], at=at)  # The same position, but not the same moment.
    assert not poll(party)


def test_undo_needs_everyones_yes_and_goes_back_to_the_askers_move():
    party, ana, bob, cici = begin(dealt(players=3), (FREE_SEAT,) * 3)
    assert not ana.screen["may"]["undo"]
    lay_first(ana)
    lay_first(bob)
    ana.act("undo")
    assert bob.screen["question"]["text"] == "Ana wants to take a move back. Do you agree?"
    bob.act("vote", at=1, agrees=True)
    cici.act("vote", at=1, agrees=False)
    assert (party.chairs.sitting.cursor, ana.screen["news"]) == (2, "The move stays as it is.")

    ana.act("undo")
    ana.act("vote", at=2, agrees=True)
    bob.act("vote", at=1, agrees=True)  # A late answer to the first question.
    cici.act("vote", at=2, agrees=True)
    assert party.chairs.sitting.cursor == 2
    bob.act("vote", at=2, agrees=True)
    assert (party.chairs.sitting.cursor, bob.screen["question"], ana.screen["may"]["move"]) == (0, None, True)


def test_against_computers_alone_undo_asks_nobody():
    party, ana = begin(dealt(), (FREE_SEAT, WOLF))
    lay_first(ana)
    assert poll(party)
    ana.act("undo")
    assert party.chairs.sitting.cursor == 0


def all_that_is_sent(deck, moves, players, watcher, number):
    """The others finger their cards and ask for hints, which must not show either."""
    game, coach = Game.start(deck, players, Rules()), LateCoach()
    needs = ADULT if len(moves) < 8 else LEARNER  # The coach is too slow for the long deals.
    party, *pages = begin(game, (FREE_SEAT,) * players, number, needs=needs, coach=coach)
    for move in moves:
        for page in pages:
            if page.screen["hand"]:
                page.select(page.screen["hand"][-1])
            page.act("hint")
        coach.answer()
        party.update((), party.stage)
        if move.card or not poll(party):
            pages[party.chairs.sitting.game.turn].make(move)
    return "".join(pages[watcher].heard).replace(pages[watcher].secret, "")


@pytest.mark.parametrize("seed", range(18))
def test_all_bytes_sent_to_a_seat_are_the_same_for_decks_that_differ_in_cards_it_has_not_seen(seed):
    chance, players = random.Random(seed), 2 + seed % 3
    deck, watcher = numbered_deck(seed, Rules()), chance.randrange(players)
    game = Game.start(deck, players, Rules())
    seen = set(game.hands[watcher])
    for _move in range(chance.randrange(1, 40)):
        game = game.apply(choose_move(game.view(game.turn), "easy", seed=seed))
        seen |= {*game.hands[watcher], *game.table, *(card for pile in game.piles for card in pile)}
    unseen = [card for card in deck if card not in seen]
    swap = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    other = tuple(swap.get(card, card) for card in deck)
    assert other != tuple(deck)

    sent = all_that_is_sent(deck, game.moves, players, watcher, number=123456789)
    assert sent == all_that_is_sent(other, game.moves, players, watcher, number=987654321)
    assert set(re.findall(r'"(\w{1,2}[CDHS])"', sent)) == set(map(str, seen))


def random_message(chance, page):
    """Mostly well formed and nearly right, since those get furthest."""
    screen = page.screen
    cards = [*screen.get("hand", ()), *screen.get("table", ()), str(chance.choice(numbered_deck(1, Rules())))]
    cards += ["42W"] * (chance.random() < 0.2)
    some = chance.choices(cards, k=chance.randrange(4))
    kind, fields = chance.choice(
        [
            *[("select", {"card": chance.choice([*cards, None]), "picks": some, "released": True})] * 4,
            *[("lay", {"card": chance.choice(cards)})] * 2,
            ("offer", {"keeps": chance.random() < 0.5}),
            (
                "vote",
                {"agrees": chance.random() < 0.4, "at": (screen.get("question") or {}).get("number", 1)},
            ),
            *((kind, {}) for kind in ("take", "hint", "ready", "undo")),
        ]
    )
    page.serial += chance.choice((1, 1, 1, 0))
    message = {"say": kind, "serial": page.serial, "at": screen.get("at", 0)} | fields
    if chance.random() < 0.06:
        name = "".join(chance.choices("<>&{}%\0\n\u202eșa😀", k=chance.randrange(70)))
        hello = {"say": "hello", "language": chance.choice(("ro", "en"))}
        message = chance.choice([{"say": "knock", "name": name, "picture": "cat"}, hello])
    if chance.random() < 0.1:
        message[chance.choice(list(message))] = chance.choice(
            [None, -1, 0, 2**70, 0.5, "", "AS", [], {}, [[]]]
        )
    text = json.dumps(message)
    return text[: chance.randrange(len(text))] if chance.random() < 0.02 else text


@pytest.mark.parametrize("seed", range(8))
def test_a_fuzz_of_the_messages_crashes_nothing_and_the_deal_goes_on_to_its_end(seed):
    chance, rules = random.Random(seed), Rules(highest=10, must_capture=seed == 5)
    rules = {6: sums_to(20), 7: times_tables([7])}.get(seed, rules)
    players = (FREE_SEAT, FREE_SEAT, Player("Here"), WOLF)[: 2 + seed % 3]
    party, *seated = begin(Game.start(numbered_deck(seed, rules), len(players), rules), players)
    secrets, stranger, deal = [page.secret for page in seated], Page(party), party.playing.deal
    pages = [*seated, stranger]
    for step in range(30_000):
        index = chance.randrange(len(pages))
        message = read_message(random_message(chance, pages[index]))
        if message or index == len(secrets):
            message and pages[index].deliver(message)
        else:  # As the server does.
            pages[index].deliver(None)
            if chance.random() < 0.3:
                party.stand_in(index)
                poll(party)
            serial, pages[index] = pages[index].serial, Page(party, secrets[index])
            pages[index].serial = serial
        if deal.here and party.playing.undoing.question:
            party.playing.undoing.answer(deal.here[0], agrees=chance.random() < 0.3)
        if deal.awaits_person:
            deal.propose(choose_move(deal.view, "easy", seed=step), Effort())
        if step > 600 and party.playing.undoing.question:
            party.playing.undoing.answer(party.playing.undoing.question.asker, agrees=False)
        if chance.random() < 0.5:
            poll(party)
        if deal.is_over and party.stage is Stage.COUNTING and chance.random() < 0.05:
            break
        party.update((), Stage.COUNTING if deal.is_over else chance.choice((Stage.PLAYING, Stage.PAUSED)))
    assert pages[0].screen["screen"] == "count"
    assert set(stranger.heard) <= {'{"screen":"join"}', '{"screen":"waiting"}'}


@pytest.mark.parametrize("first", [0, 1])
def test_a_head_start_counts_in_each_single_deal_of_the_running_total(first):
    score = {"head_start": (6, 0), "earlier": ((13, 12), (8, 16)), "first": first}
    _party, ana, bob = begin(dealt(), score=score)
    for page, order in ((ana, 1), (bob, -1)):
        shown = [(side["name"], side["score"], side["total"]) for side in page.screen["sides"]]
        assert shown[::order] == [("Ana", 6, 33), ("Bob", 0, 28)]
