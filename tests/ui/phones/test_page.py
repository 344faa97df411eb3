"""Whole games with real pages in Chromium, at a phone's size, on loopback."""

from contextlib import closing
from functools import partial

import pytest
from aiohttp import WSCloseCode

from build_scripts.browser import Phone, card
from build_scripts.gallery.tours.table import fifty_cards
from build_scripts.guest import answer_knock, hosting_of, url_of
from tabinet import Rules, choose_move
from tabinet.play.selection import Selection
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.addresses import Address, listen
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.server_thread import ServerThread
from tabinet.rules.family_rules import times_tables
from tabinet.rules.legality import must_keep
from tabinet.rules.positions import position
from tests.ui.phones.relay import made
from tests.ui.phones.waiting import cut_off, until

HURRY = """(turn) => {
    const tap = new PointerEvent("pointerdown", {bubbles: true, isPrimary: true});
    document.getElementById("felt").dispatchEvent(tap);
    return Boolean(document.querySelector(turn));
}"""
MARKUP = "<img src=x onerror=a()>"


@pytest.fixture
def seat(robot, browser):
    """Lets a guest in. At the end, no page has failed or fetched anything from elsewhere."""
    phones = []

    def seat(name, **options):
        phones.append(phone := Phone(browser, url_of(robot), partial(until, robot), **options))
        phone.knock(name)
        answer_knock(robot)
        phone.see(".player:nth-child(2)")
        return phone

    yield seat
    for phone in phones:
        phone.context.close()
        assert phone.faults == []
        assert [url for url in phone.requests if not url.startswith((phone.url, "data:"))] == []


def await_turn(robot, phone):
    """A tap hurries the other players' cards."""
    turn = f'#table.my-turn[data-at="{hosting_of(robot).party.playing.position}"]'
    until(robot, lambda: phone.page.evaluate(HURRY, turn))


def play_out(robot, phones, before_move=lambda phone, cursor: None):
    """`phones` are by chair. Every other capture is dragged."""
    sitting = robot.game.sitting
    while not sitting.game.is_over:
        cursor, view = sitting.cursor, sitting.game.view(sitting.game.turn)
        if sitting.mover.remote and not must_keep(view):
            phone, move = phones[sitting.chair_of(view.seat)], choose_move(view, "medium", seed=1)
            before_move(phone, cursor)
            await_turn(robot, phone)
            assert phone.cards() == set(map(str, (*view.hand, *view.table)))
            phone.make(move, dragging=cursor % 4 < 2)
            if move.taken and not Selection(view.rules, move.card, move.taken).plays_itself(view.table):
                phone.tap("#take")
            until(robot, lambda: sitting.cursor > cursor)  # noqa: B023
            assert sitting.game.moves[cursor] == move
        until(robot, lambda: sitting.cursor > cursor)  # noqa: B023


def test_two_phones_play_a_whole_deal_through_a_reload_and_a_dropped_connection(robot, seat):
    robot.app.go.play(Sitting.start((FREE_SEAT, FREE_SEAT), Rules(highest=10), number=1))
    phones = [seat("Ana", reduced_motion="reduce"), seat(MARKUP, reduced_motion="reduce")]
    robot.press("start")
    sitting = robot.game.sitting

    def mishaps(phone, cursor):
        assert robot.table.board.sight.open_seats == set()
        turn = sitting.game.turn
        if cursor == 5:
            await_turn(robot, phone)
            phone.tap(card(chosen := sitting.game.hands[turn][0]))
            until(robot, lambda: hosting_of(robot).party.playing.phones[turn].selection)
            phone.page.reload(wait_until="commit")
            phone.see(f"{card(chosen)}.chosen")
            phone.tap("#cancel")
        elif cursor == 8:
            cut_off(robot, phone, turn)

    play_out(robot, phones, mishaps)
    for phone in phones:
        phone.see("#count")
        assert phone.page.locator(".result strong").all_text_contents() == list(map(str, sitting.scores))
        assert phone.page.locator(".result header b").all_text_contents() == ["Ana", MARKUP]
        assert phone.page.locator("img").count() == 0


def test_a_team_game_in_romanian_goes_on_to_the_next_deal_of_its_match(robot, seat):
    robot.app.change_settings(language="ro")
    players = (FREE_SEAT, *[Player(level="easy")] * 3)
    robot.app.go.play(Sitting.start(players, Rules(), number=2, target=101))
    phone = seat("Ștefănuț")
    robot.press("start")
    first = robot.game.sitting
    play_out(robot, [phone])
    phone.see("#count")
    assert phone.text("#ready") == "Jocul următor"
    phone.tap("#ready")
    phone.see("#table")
    assert robot.game.sitting.earlier == (first.scores,)
    until(robot, lambda: phone.text("#scores small") == "jocul 2, până la 101")
    assert phone.page.locator("#scores .name").all_text_contents() == ["Noi", "Ei"]
    assert phone.page.locator("#scores .total").all_text_contents() == list(map(str, first.scores))
    phone.tap("#table .own-seat")
    phone.tap("#door .language")
    phone.tap("#resume")
    until(robot, lambda: phone.text("#scores small") == "deal 2, to 101")


def test_a_phone_plays_number_families_to_the_count(robot, seat):
    robot.app.go.play(
        sitting := Sitting.start((FREE_SEAT, Player(level="easy")), times_tables([6, 7]), number=2)
    )
    phone = seat("Ana", reduced_motion="reduce")
    robot.press("start")
    await_turn(robot, phone)
    phone.see("body.has-cards")
    pictures = "all => all.map((card) => getComputedStyle(card).backgroundImage)"
    shown = set(phone.page.eval_on_selector_all("[data-card]", pictures))
    assert len(shown) == len({name[:-1] for name in phone.cards()})
    assert all("image/png" in picture for picture in shown)
    play_out(robot, [phone])
    phone.see("#count")
    assert phone.page.locator(".result strong").all_text_contents() == list(map(str, sitting.scores))


def test_dragging_hints_and_undo(robot, seat):
    game = position("KH 2S 3S", "6C 8D", table="9C 5D 10H 4C QS")
    robot.app.go.play(sitting := Sitting((FREE_SEAT, Player("Tata")), [game]))
    phone = seat("Ana")
    robot.press("start")
    await_turn(robot, phone)
    phone.see("body.has-cards")
    assert "image/png" in phone.page.eval_on_selector(card("KH"), "card => getComputedStyle(card).background")
    phone.tap("#hint")
    until(robot, lambda: phone.text("#note").startswith("The Fox's choice"))

    phone.carry(card("2S"), "#status")  # Short of the table.
    phone.release()
    phone.see("#lay")
    phone.carry(card("KH"), card("9C"))
    until(robot, lambda: phone.text("#sums") == "9 + ? = 14")  # Resting on a card picks it.
    phone.carry_on(card("5D"))
    phone.release()
    phone.see("#take")  # It waits, since 10 + 4 could be taken too.
    assert sitting.cursor == 0
    phone.tap("#take")
    until(robot, lambda: sitting.cursor == 1 and "KH" not in phone.cards())
    assert set(map(str, sitting.game.piles[0])) == {"KH", "9C", "5D"}

    phone.tap("#undo")
    phone.see("#question")
    robot.wait()
    robot.press("check")
    await_turn(robot, phone)
    phone.carry(card("3S"), "#felt", (0.85, 0.65))
    phone.wait(200)
    phone.release()
    until(robot, lambda: sitting.cursor == 1)
    assert str(sitting.game.moves[-1]) == "3S"


def test_fifty_cards_fit_and_can_be_touched_on_every_screen(robot, seat):
    robot.app.go.play(Sitting((FREE_SEAT, Player()), [fifty_cards()]))
    phone = seat("Ana", reduced_motion="reduce")
    robot.press("start")
    await_turn(robot, phone)
    covered = """all => all.filter((card) => {
        const {x, y, width, height} = card.getBoundingClientRect();
        return width < 22 || document.elementFromPoint(x + width / 2, y + height / 4) !== card;
    }).length"""
    for width, height in ((360, 640), (640, 360), (768, 1024), (1920, 1080)):
        phone.page.set_viewport_size({"width": width, "height": height})
        until(robot, lambda: phone.page.eval_on_selector_all("[data-card]", covered) == 0)
    assert len(phone.cards()) > 50


def test_a_guest_corrects_her_name_comes_back_from_a_stand_in_and_leaves(robot, seat):
    robot.app.go.play(Sitting.start((FREE_SEAT, Player("Tata")), Rules(), number=2))
    phone, party = seat("Aan"), hosting_of(robot).party
    robot.press("start")
    phone.tap("#table .own-seat")
    phone.tap("#rename")
    phone.page.fill("#name", "Ana")
    phone.tap("#knock")
    until(robot, lambda: party.chairs.players[0].name == "Ana" and not phone.shows("#door"))
    party.stand_in(0)
    phone.tap("#return")
    phone.tap("#table .own-seat")
    phone.tap("#leave")
    phone.see("#stay")
    phone.tap("#leave")
    phone.see("#join")
    assert (party.chairs.players[0].level, party.door.knocking) == ("easy", [])


NO_SOCKET = """() => {
    window.closedEarly = 0;
    window.WebSocket = class {
        static CONNECTING = 0;
        static OPEN = 1;
        readyState = 0;
        close() { closedEarly++; }
    };
    const now = Date.now;
    let later = 0;
    Date.now = () => now() + later;
    window.waitLong = () => { later += 7000; skip(7000); dispatchEvent(new Event("online")); };
}"""


def test_a_page_whose_socket_never_opens_blames_the_browser_only_while_the_computer_answers(robot, seat):
    robot.app.go.play(Sitting.start((FREE_SEAT, FREE_SEAT), Rules()))
    phone, hosting = seat("Ana"), hosting_of(robot)
    phone.page.evaluate(NO_SOCKET)
    hosting.party.guest_in(0).connection.close()
    until(robot, lambda: phone.page.evaluate("waitLong()") or "another browser" in phone.text("#lost-text"))
    robot.app.stop_hosting()
    until(robot, lambda: phone.page.evaluate("waitLong()") or "same Wi-Fi" in phone.text("#lost-text"))
    assert phone.page.evaluate("closedEarly") == 0


def test_a_page_left_open_has_its_seat_again_after_continue(robot, seat):
    robot.app.go.play(Sitting.start((FREE_SEAT, Player(level="easy")), Rules(), number=2))
    phone = seat("Ana")
    robot.press("start")
    await_turn(robot, phone)
    held, robot.app.invitation_address = phone.cards(), hosting_of(robot).address
    robot.press("menu", "home")
    until(robot, lambda: "closed at the computer" in phone.text("#lost-text"))
    robot.press("play")
    phone.see(".player:nth-child(2)")
    robot.press("start")
    await_turn(robot, phone)
    assert (phone.cards(), phone.shows("#lost")) == (held, False)


CHATTER = """async () => {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    window.goodbye = new Promise((resolve) => (socket.onclose = ({code}) => resolve(code)));
    await new Promise((resolve) => (socket.onopen = resolve));
    for (const delay of [0, 1, 3, 6, 10]) setTimeout(() => socket.send('{"say": "ping"}'), delay);
}"""


def test_a_page_that_is_talking_still_hears_that_the_game_was_closed(browser):
    address = Address("127.0.0.1", 0)
    with closing(browser.new_page()) as page:
        for _closing in range(15):
            server = ServerThread(listen(address), {"/words.json": made(b"{}")})
            if address != server.address:
                page.goto(f"{(address := server.address).url}words.json")
            page.evaluate(CHATTER)
            server.stop()
            assert page.evaluate("goodbye") == WSCloseCode.GOING_AWAY
