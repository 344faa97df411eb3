"""The real game, known to the test only as a screen reader knows it."""

import re
import sys
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import combinations

from jeepney import DBusErrorResponse

from build_scripts.desktop.atspi import Accessibility
from tabinet import Rules
from tabinet.learning.naming import card_called
from tabinet.play.narration import Narration
from tabinet.storage.store import Store
from tests.xvfb import virtual_screen, wait_until

GAME = [sys.executable, "-m", "tabinet"]


class Listener:
    def __init__(self, accessibility):
        self.bus, self.heard = accessibility, []

    def find(self, name):
        return wait_until(lambda: self.bus.window().children[0].find(name), repr(name))

    def hear(self):
        self.heard += self.bus.announcements()
        return " ".join(self.heard)

    def press_until(self, name, done):
        """A press that comes too soon after another is refused."""

        def tried():
            if not done() and (button := self.bus.window().find(name)):
                with suppress(DBusErrorResponse):
                    self.bus.press(button)
            return done()

        wait_until(tried, f"{name} to work", pause=0.2)

    def cards(self, group):
        found = self.bus.window().find(group)
        return [each for each in found.children if each.role == "toggle button"] if found else []


@contextmanager
def listening(home, *arguments, **settings):
    with closing(Store(home)) as store:
        store.change_settings(**{"language": "en", **settings})
    with virtual_screen((1280, 800), needs=["dbus-daemon"]) as screen, Accessibility(screen) as accessibility:
        window = screen.open([*GAME, *arguments], {"TABINET_HOME": str(home)})
        yield Listener(accessibility), window
        assert window.close() == 0
    assert not list(home.rglob("*.log"))


def value(card):
    return int(card.name.split()[0])


def choose(hand, table):
    """The longest sum, or else the first card alone."""
    for size in range(min(3, len(table)), 0, -1):
        for taken in combinations(table, size):
            for card in hand:
                if value(card) == sum(map(value, taken)):
                    return card, taken
    return hand[0], ()


def play(listener):
    card, taken = choose(listener.cards("Your hand"), listener.cards("On the table"))
    for each in (*taken, card):
        listener.bus.press(each)
    listener.press_until("Take" if taken else "Lay down", lambda: has_left_the_hand(listener, card))
    return card.name.split(",")[0], sorted(each.name.split(",")[0] for each in taken)


def has_left_the_hand(listener, card):
    hand = listener.bus.window().find("Your hand")
    return not (hand and hand.find(card.name))


def test_a_whole_deal_is_played_by_names_and_actions(tmp_path):
    settings = {
        "speed": "fast",
        "tabla_explained": True,
        "chatter": False,
        "rules": Rules(highest=5, offer=False),
    }
    played = []
    with listening(tmp_path, "--deal", "7", **settings) as (listener, _window):

        def news():
            said = listener.hear()
            return "over" if "The deal is over." in said else said.count("Your turn!") > len(played)

        while wait_until(news, "a turn") != "over":
            wait_until(lambda: listener.cards("Your hand"), "the hand")
            played.append(play(listener))
        listener.press_until("Home", lambda: "Home." in listener.hear())
        said = listener.hear()

    with closing(Store(tmp_path)) as store:
        (listed,) = store.games.results(None)
        game = store.games.load(listed.game.id).game
    own = [turn.move for turn in game.history if turn.seat == 0]
    called = partial(card_called, rules=game.rules)
    assert played == [(called(move.card), sorted(map(called, move.taken))) for move in own]
    assert any(taken for _card, taken in played)
    narration = Narration(["You", "Bear"], [], 0)
    moves = [narration.move(turn.seat, turn.move, game.rules) for turn in game.history]
    assert re.findall("|".join(map(re.escape, moves)), said) == moves
    assert f"You: {game.scores[0]} points." in said
    assert f"Bear: {game.scores[1]} points." in said


def test_a_reader_that_comes_back_finds_roles_states_bounds_and_typed_text(tmp_path):
    with listening(tmp_path, table="plain") as (listener, window):
        bus = listener.bus
        listener.find("Settings")
        bus.switch(on=False)
        bus.switch(on=True)
        listener.press_until("Settings", lambda: bus.window().find("A voice"))
        voice = listener.find("A voice")
        assert (voice.role, voice.states) == ("check box", {"sensitive", "checked"})
        x, y, width, height = bus.ask(voice, "Component", "GetExtents", "u", 0)
        window.click((x + width / 2 - window.corner[0], y + height / 2 - window.corner[1]))
        wait_until(lambda: listener.find("A voice").states == {"sensitive", "focused"}, "the switch")
        assert "active" in bus.window().states

        for name, then in (
            ("Back", "Who is playing?"),
            ("Who is playing?", "A grown-up"),
            ("A grown-up", "Name"),
        ):
            listener.press_until(name, lambda then=then: bus.window().children[0].find(then))
        field = listener.find("Name")
        window.press("A", "n", "a", "Left")
        wait_until(lambda: bus.ask(field, "Text", "GetText", "ii", 0, -1) == "Ana", "the name")
        wait_until(lambda: bus.property(field, "Text", "CaretOffset") == 2, "the caret")
