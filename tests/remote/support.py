"""Pages and their party, without a network or a window."""

import json

from build_scripts.robot import InstantThinker
from tabinet import Card, Game, Move, Rules
from tabinet.play.deal import Deal
from tabinet.play.needs import Needs
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.guest_book import GuestBook
from tabinet.remote.messages import read_message
from tabinet.remote.party import Party
from tabinet.rules.dealing import numbered_deck
from tabinet.storage.settings import Settings
from tests.play.support import LateCoach

WOLF = Player(level="medium")
LEARNER, ADULT = Needs(is_learner=True), Needs()


class Page:
    def __init__(self, party, secret="", language="en"):
        self.party, self.heard, self.serial, self.is_closed = party, [], 0, False
        self.say("hello", language=language, secret=secret)

    def send(self, text):
        self.heard.append(text)

    def close(self):
        self.is_closed = True

    @property
    def screen(self):
        return next(json.loads(text) for text in reversed(self.heard) if "screen" in text)

    @property
    def secret(self):
        return next(json.loads(text)["secret"] for text in self.heard if text.startswith('{"secret"'))

    def deliver(self, message):
        self.party.update([(self, message)], self.party.stage)

    def say(self, kind, **fields):
        message = read_message(json.dumps({"say": kind, **fields}))
        assert message
        self.deliver(message)
        return message

    def act(self, kind, **fields):
        self.serial = max(self.serial, self.screen.get("serial", 0)) + 1
        return self.say(kind, **({"serial": self.serial, "at": self.screen.get("at", 0)} | fields))

    def select(self, card, picks="", released=True):
        return self.act("select", card=card, picks=picks.split(), released=released)

    def make(self, move):
        if move.card is None:
            self.act("offer", keeps=move.keeps)
        elif move.taken:
            self.select(str(move.card), " ".join(map(str, move.taken)), released=False)
            self.act("take")
        else:
            self.act("lay", card=str(move.card))
        assert poll(self.party)


def poll(party):
    has_moved = party.playing.deal.poll()
    party.update((), party.stage)
    return has_moved


def invited(sitting, book=None, save=lambda sitting: None, **settings):
    book = book or GuestBook((), lambda profile: None, lambda guests: None)
    return Party(sitting, book, Settings(**settings), lambda player: player.picture, save)


def knock(party, name, picture="owl"):
    page = Page(party)
    page.say("knock", name=name, picture=picture)
    return page, party.door.on(page)


def let_in(party, name):
    page, guest = knock(party, name)
    party.let_in(guest, party.chairs.free, Player(guest.name))
    return page


def deal_out(party, sitting=None, needs=LEARNER, coach=None):
    """As Start does, or Next deal if a `sitting` is given."""
    if sitting is None:
        party.start()
    thinker = InstantThinker()
    deal = Deal(sitting or party.chairs.sitting, thinker)
    party.join(deal, thinker, lambda: coach or LateCoach(), lambda seat: needs)
    deal.start()
    return deal


def begin(
    game, players=(FREE_SEAT, FREE_SEAT), number=None, score=None, needs=LEARNER, coach=None, **settings
):
    party = invited(Sitting(players, [game], number=number, **score or {}), **settings)
    pages = [let_in(party, name) for name in ("Ana", "Bob", "Cici", "Dan")[: players.count(FREE_SEAT)]]
    deal_out(party, needs=needs, coach=coach)
    return party, *pages


def dealt(number=7, players=2):
    """After the offer."""
    return Game.start(numbered_deck(number, Rules()), players, Rules()).apply(Move.parse("keep"))


def lay_first(page):
    page.make(Move(Card.parse(page.screen["hand"][0])))
