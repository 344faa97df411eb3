"""Seeded evenings of guests who join, sleep, share names, are removed and outlive the host.

Who owns which chair is written down here from what the host does, without a look at any proof.
"""

import json
import random
from collections import Counter
from itertools import count

import pytest

from tabinet import Rules, choose_move
from tabinet.learning.attempts import Effort
from tabinet.play.next_deal import next_deal
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.admission import roles_for
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.guest_book import GuestBook
from tabinet.remote.screens import Stage
from tabinet.storage.records import to_record, to_sitting
from tests.remote.support import WOLF, Page, deal_out, invited

RULES = Rules(highest=5)


class Phone(Page):
    """It checks whatever it is sent, at the moment of sending."""

    def __init__(self, evening):
        self.evening, self.heard, self.serial, self.kept = evening, [], 0, ""
        self.is_awake = self.is_trusted = False

    @property
    def party(self):
        return self.evening.party

    def send(self, text):
        message, evening = json.loads(text), self.evening
        self.kept = message.get("secret", self.kept)
        self.heard = [text] if "screen" in message else self.heard
        if "hand" in message:
            sitting = self.party.playing.sitting
            assert evening.dealt_to[sitting.chair_of(message["me"])] is self
            assert set(message["hand"]) == set(map(str, sitting.game.hands[message["me"]]))
            evening.happened["hand shown"] += 1


class Evening:
    def __init__(self, seed):
        self.chance, self.happened = random.Random(seed), Counter()
        self.phones = [Phone(self) for _count in range(6)]
        self.book, self.owners, self.stored = (), {}, {}
        self.invite(Sitting.start((FREE_SEAT, FREE_SEAT), RULES, target=30), {})

    def invite(self, sitting, owners):
        """The host starts afresh, from what is on its disk."""
        book = GuestBook(self.book, lambda profile: None, lambda guests: setattr(self, "book", guests))
        self.party, self.owners, self.dealt_to = invited(sitting, book, self.save), dict(owners), {}
        self.came = set()
        for phone in self.phones:
            phone.is_awake = False

    def save(self, sitting):
        self.stored[sitting.match_id] = to_record(sitting), self.owners

    def own(self, chair, phone):
        """The list of a finished deal stays as it is."""
        self.owners = self.owners | {chair: phone}
        if self.party.playing and not self.party.playing.deal.is_over:
            self.dealt_to = self.owners

    def forget(self, phone):
        """Its chairs in other games are no longer this phone's either."""
        if phone:
            phone.is_trusted = False
            for key, (record, owners) in self.stored.items():
                self.stored[key] = (
                    record,
                    {chair: each for chair, each in owners.items() if each is not phone},
                )

    def chair_of(self, phone):
        return next((chair for chair, owner in self.owners.items() if owner is phone), None)

    # What guests do. Each says whether it could happen.

    def wake(self, phone):
        chair, players = self.chair_of(phone), self.party.chairs.players
        if chair is None and phone.is_trusted and FREE_SEAT in players and phone not in self.came:
            self.own(chair := players.index(FREE_SEAT), phone)
            self.happened["seated unasked"] += 1
        phone.is_awake = True
        self.came.add(phone)
        phone.say("hello", language="en", secret=phone.kept)
        assert ("own" in phone.screen) == (chair is not None)
        return True

    def sleep(self, phone):
        was_awake, phone.is_awake = phone.is_awake, False
        phone.deliver(None)
        return was_awake

    def lose_secret(self, phone):
        """As when the computer has another address."""
        self.sleep(phone)
        self.forget(phone)
        phone.kept = ""
        self.owners = {chair: each for chair, each in self.owners.items() if each is not phone}
        return True

    def knock(self, phone):
        return phone.is_awake and phone.say(
            "knock", name=self.chance.choice(["Ana", "Ana", ""]), picture="owl"
        )

    def leave(self, phone):
        if not phone.is_awake:
            return False
        if (chair := self.chair_of(phone)) is not None:
            self.own(chair, None)
        self.forget(phone)
        return phone.say("leave")

    # What the host does.

    def answer(self, phone):
        party, guest = self.party, self.party.door.on(phone)
        if guest not in party.door.knocking:
            return False
        role = self.chance.choice([*roles_for(guest, party, []) * 3, None])
        if role is None:
            party.refuse(guest)
            return True
        chair, phone.is_trusted = role.own_chair, True
        if chair is not None:
            self.forget(self.owners.get(chair))
            self.own(chair, phone)
            party.let_back(guest, chair, role.player)
            self.happened["let back"] += 1
        else:
            chair = self.chance.choice(party.spare_chairs) if party.chairs.free is None else party.chairs.free
            self.own(chair, phone)
            party.let_in(guest, chair, role.player)
        return True

    def remove(self, phone):
        if (chair := self.chair_of(phone)) is not None:
            self.own(chair, None)
            self.forget(phone)
            self.party.remove(chair, self.party.chairs.players[chair])
        return chair is not None

    def stand_in(self, phone):
        if can := self.party.playing and (chair := self.chair_of(phone)) is not None:
            self.party.stand_in(chair)
        return can

    def play(self, _phone):
        party = self.party
        if party.playing is None:
            if not party.has_a_person:
                return False
            if party.chairs.is_new:
                self.owners = {chair: each for chair, each in self.owners.items() if each in self.came}
            self.dealt_to = self.owners
            deal_out(party)
        elif party.playing.deal.is_over:
            self.dealt_to = self.owners
            deal_out(party, party.as_now_seated(next_deal(party.playing.sitting)))
            self.happened["next deal"] += 1
        deal = party.playing.deal
        for _move in range(self.chance.randrange(12)):
            deal.lift_curtain()
            if not (deal.is_over or deal.poll()):
                deal.propose(choose_move(deal.view, "easy", seed=1), Effort())
                deal.poll()
        self.save(deal.sitting)
        party.update((), Stage.COUNTING if deal.is_over else Stage.PLAYING)
        return True

    def kill_and_continue(self, _phone):
        if not self.stored:
            return False
        record, owners = self.chance.choice(list(self.stored.values())[-2:])
        sitting = to_sitting(record)
        self.invite(next_deal(sitting) if sitting.game.is_over else sitting, owners)
        return True

    def new_game(self, _phone):
        if self.chance.random() < 0.5:
            self.invite(Sitting.start(self.party.chairs.players, RULES, target=30), self.owners)
        else:
            players = (FREE_SEAT, *self.chance.choices((FREE_SEAT, WOLF, Player("Tata")), k=2))
            self.invite(Sitting.start(players, RULES, target=30), {})
        return True


HOW_OFTEN = {
    Evening.wake: 30,
    Evening.knock: 20,
    Evening.answer: 30,
    Evening.play: 10,
    Evening.sleep: 6,
    Evening.remove: 3,
    Evening.stand_in: 2,
    Evening.leave: 2,
    Evening.lose_secret: 1,
    Evening.kill_and_continue: 2,
    Evening.new_game: 1,
}


@pytest.mark.parametrize("seed", range(3))
def test_no_hand_is_shown_to_the_wrong_page_and_every_owner_finds_her_chair(seed, monkeypatch):
    monkeypatch.setattr("tabinet.play.sitting.random_deal_number", count(1).__next__)
    evening = Evening(seed)
    for event in evening.chance.choices(list(HOW_OFTEN), list(HOW_OFTEN.values()), k=1200):
        evening.happened[event.__name__] += bool(event(evening, evening.chance.choice(evening.phones)))
        evening.party.update((), evening.party.stage)
    expected = {
        "hand shown",
        "seated unasked",
        "let back",
        "next deal",
        *(each.__name__ for each in HOW_OFTEN),
    }
    assert set(+evening.happened) == expected
