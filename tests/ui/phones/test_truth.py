"""What the page says is so, and it loads whole."""

from contextlib import closing, suppress
from dataclasses import replace

import pytest
from playwright.sync_api import Error

from build_scripts.browser import Phone, card
from tabinet import Move, Rules
from tabinet.play.sitting import Sitting
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.screens import Stage
from tabinet.rules import Card, Tabla
from tabinet.rules.positions import position
from tests.remote.support import invited, let_in
from tests.ui.phones.relay import SIDEWAYS, UPRIGHT, made, wait

FOUR = (FREE_SEAT,) * 4


def act_out(relay):
    relay.carry()
    for _show in range(5):
        relay.skip(1500)


@pytest.mark.parametrize(
    ("hands", "size", "cards", "words"),
    [(2, UPRIGHT, 5, ""), (2, SIDEWAYS, 5, ""), (4, UPRIGHT, 1, "4 cards"), (4, SIDEWAYS, 1, "4 cards")],
)
def test_a_last_move_shows_all_its_cards_or_says_how_many(relay, hands, size, cards, words):
    relay.turn(size)
    game = position(*("JH 2S", "3S", "3C", "3D")[:hands], table="4C 6D AS AH KS")
    ana, *_others = relay.sit(game, FOUR[:hands], chair=1)
    ana.make(Move.parse("JH x 4C 6D AS AH"))
    act_out(relay)
    assert (len(relay.boxes(".last .card")), relay.page.inner_text(".last").strip()) == (cards, words)


@pytest.mark.parametrize(
    ("hands", "chair", "text"),
    [
        (2, 0, "Your tablă is lifted: −1"),
        (3, 1, "Ana loses a tablă: −1"),
        (3, 2, "Ana loses a tablă: −1"),
        (4, 2, "Our tablă is lifted: −1"),
        (4, 3, "The other side's tablă is lifted: −1"),
    ],
)
def test_each_page_is_told_whose_tabla_is_lifted(relay, hands, chair, text):
    game = position(*("2S 2C", "9S 3S", "3C", "3D")[:hands], table="7D")
    game = replace(game, face_up=(Tabla(0, Card.parse("KS")),))
    ana, bob, *_others = relay.sit(game, FOUR[:hands], chair=chair)
    ana.make(Move.parse("2S"))
    relay.carry()
    bob.make(Move.parse("9S x 7D 2S"))
    relay.carry()
    for pause in (950, 260, 700):
        relay.skip(pause)
    assert relay.phone.text(".banner") == text
    act_out(relay)


def test_a_matchs_trophy_stands_beside_the_total_that_won_it(relay):
    game = position("2S", "KD", table="KS")
    ana, bob = relay.sit(game, score={"target": 101, "earlier": ((101, 60),), "first": 0})
    ana.make(Move.parse("2S"))
    bob.make(Move.parse("KD x KS"))
    relay.party.update((), Stage.COUNTING)
    relay.carry()
    lost, won = relay.party.chairs.sitting.scores
    assert lost < won and relay.phone.text("strong:has(.icon-trophy)") == str(101 + lost)
    assert relay.page.locator(".result footer b").all_text_contents() == [f"+{lost}", f"+{won}"]


LONG_NAME = "Ioana-Ștefania Mică"


def is_cut(relay, selector):
    return relay.page.eval_on_selector(selector, "(each) => each.scrollHeight > each.clientHeight + 2")


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_a_long_name_is_whole_in_the_turn_and_the_counts_buttons_cover_nothing(relay, size):
    relay.turn(size)
    game = position("KH", "2S", "5D", "10D", table="KS 8C")
    ana, *others = relay.sit(game, FOUR, chair=1, score={"target": 21})
    ana.say("knock", name=LONG_NAME, picture="owl")
    relay.carry()
    assert relay.phone.text("#status") == f"{LONG_NAME} is playing" and not is_cut(relay, "#status")
    for guest, move in zip((ana, *others), ("KH x KS", "2S", "5D", "10D x 8C 2S"), strict=True):
        guest.make(Move.parse(move))
    relay.party.update((), Stage.COUNTING)
    act_out(relay)
    relay.tap("#ready")
    assert relay.phone.text("#ready") == f"Waiting for: {LONG_NAME}, Cici, Dan."
    sheet, ready, seat = relay.boxes("#sheet, #count button")
    assert sheet["bottom"] <= ready["top"] and ready["bottom"] <= size[1] and not is_cut(relay, "#sheet")
    assert ready["top"] + ready["bottom"] == pytest.approx(seat["top"] + seat["bottom"], abs=1)


def test_the_lobby_shows_the_teams_as_the_host_changes_them(relay):
    party = invited(Sitting.start(FOUR, Rules()))
    ana, *_others = (let_in(party, name) for name in ("Ana", "Bob", "Cici", "Dan"))
    for partner in ("Cici", "Dan", "Bob", "Cici"):
        relay.page.evaluate("(screen) => connection.onMessage(screen)", ana.screen)
        own = relay.page.locator(".team", has_text="Your team")
        assert own.locator("b").all_text_contents() == ["Ana", partner]
        party.chairs.change_teams()
        party.update((), party.stage)


def test_a_lifted_tabla_adds_no_figure_to_the_count(relay):
    ana, bob = relay.sit(position("KH 2S 5S", "3D 5D 9D", table="KS"))
    for guest, move in zip((ana, bob) * 3, ("KH x KS", "3D", "2S", "5D x 3D 2S", "5S", "9D"), strict=True):
        guest.make(Move.parse(move))
    relay.party.update((), Stage.COUNTING)
    relay.carry()
    lines = relay.page.locator(".line", has_text="Tablas made")
    assert lines.all_text_contents() == ["Tablas made (1 lifted)", "Tablas made+1"]


def test_a_newer_message_takes_the_place_of_an_older_one(relay):
    relay.turn(UPRIGHT)
    ana, bob = relay.sit(position("2S 9S 3H", "KD 3S", table="JS 4D"))
    ana.make(Move.parse("2S"))
    bob.make(Move.parse("KD"))
    relay.carry()
    relay.tap("#hint", "#undo")
    bob.act("vote", at=1, agrees=False)
    relay.carry()
    assert relay.phone.text("#note") == "The move stays as it is."
    relay.tap(card("9S"), card("JS"))
    assert relay.phone.text("#note") == "You picked 12, but you need 9. That is 3 too many."
    relay.party.update((), Stage.PAUSED)
    relay.carry()
    assert relay.phone.text("#note") == "Paused at the computer"
    assert relay.page.inner_text("#table").count("Paused") == 1
    relay.party.update((), Stage.PLAYING)
    ana.say("hello", language="ro")
    relay.carry()
    assert relay.phone.text("#note") == ana.screen["note"] != ana.screen["news"] != ""


def test_a_page_that_stays_open_gets_the_pictures_of_the_next_pack(relay):
    def shown(name):
        style = "(card) => [getComputedStyle(card).backgroundImage, getComputedStyle(card, ':after').content]"
        return relay.page.eval_on_selector(card(name), style)

    relay.sit(position("KH", "2S"))
    assert shown("KH") == ["none", '"K"']
    relay.files["/cards.css"] = made(b".card-KH{--plain:none;--picture:url(data:,king)}")
    relay.page.evaluate("connection.open()")
    wait(lambda: shown("KH") == ['url("data:,king")', "none"])


def open_page(relay, browser):
    phone = Phone(browser, relay.phone.url, wait)
    phone.see("body.has-cards")
    return phone


def test_a_reload_fetches_no_file_again(relay, browser):
    relay.files["/cards.css"] = made(b" " * 3_400_000)
    fetched = "performance.getEntriesByType('resource').reduce((sum, each) => sum + each.transferSize, 0)"
    with closing((phone := open_page(relay, browser)).context):
        assert phone.page.evaluate(fetched) > 3_400_000
        phone.page.reload()
        phone.see("body.has-cards")
        assert phone.page.evaluate(fetched) < 20_000
        assert phone.page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(14, 63, 47)"


def test_the_page_loads_although_any_one_request_fails(relay, browser):
    relay.files["/cards.css"] = made(b"")
    failing = ["art.css", "layout.js", "words.json", "cards.css", "cards.css?"]

    def answer(route):
        if failing and failing[0] in route.request.url:
            failing.pop(0)
            route.abort()
        else:
            route.continue_()

    def has_loaded():
        with suppress(Error):  # While it reloads.
            phone.page.evaluate("document.readyState === 'complete' && skip(1000)")
            return phone.shows("body.has-cards")

    with closing((phone := open_page(relay, browser)).context):
        phone.page.route("**/*.*", answer)
        while failing:
            phone.page.reload(wait_until="commit")
            wait(has_loaded)
        assert phone.faults == []
