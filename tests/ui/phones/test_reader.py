"""The page without its picture: by roles, names and announcements, and by keyboard."""

from contextlib import closing
from functools import partial

import pytest

from build_scripts.browser import Phone
from build_scripts.guest import answer_knock, url_of
from tabinet import Move, Rules, choose_move
from tabinet.learning.naming import card_called, card_label
from tabinet.play.events import OPENING, move_events
from tabinet.play.needs import Needs
from tabinet.play.sight import Sight
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.screens import Attendance, Face, PublicSitting
from tabinet.rules.positions import position
from tests.ui.phones.reading import Reader
from tests.ui.phones.waiting import cut_off, until

GAME = position("KH 2S 3S", "6C 8D 9S", table="9C 5D 10D AC")


def test_a_guest_joins_and_plays_a_whole_deal_by_names_and_hears_each_move_once(robot, browser):
    robot.app.change_settings(language="ro", always_confirm=True)
    robot.app.go.play(Sitting.start((FREE_SEAT, Player(level="easy")), Rules(highest=5), number=7))
    phone = Phone(browser, url_of(robot), partial(until, robot), reduced_motion="reduce")
    with closing(phone.context):
        page = phone.page
        until(robot, page.get_by_role("textbox", name="Cum te cheamă?").is_visible)
        reader, heard = Reader(page), []

        def hear(text):
            until(robot, lambda: heard.append(reader.heard()) or text in " ".join(heard[since:]))

        since = 0
        page.get_by_role("textbox", name="Cum te cheamă?").fill("Ana")
        page.get_by_role("radio", name="Ariciul").evaluate("(radio) => radio.click()")
        reader.press("Vreau să joc")
        hear("Roagă")
        answer_knock(robot)
        hear("Jocul pornește")
        robot.press("start")
        sitting, since = robot.game.sitting, len(heard)
        rules, start = sitting.game.rules, since
        while not (game := sitting.game).is_over:
            hear("E rândul tău!")
            game, since = sitting.game, len(heard)
            move = choose_move(game.view(0), "medium", seed=1)
            labels = [card_label(card, rules) for card in sorted(game.hands[0])]
            until(robot, lambda: page.evaluate("skip(1000)") or reader.buttons_in("În mână") == labels)  # noqa: B023
            if move.card is None:
                reader.press("Le păstrez" if move.keeps else "Le refuz")
            else:
                way = "Iau" if move.taken else "Pun jos"
                until(robot, lambda: page.evaluate("skip(1000)") or reader.button("Indiciu").is_visible())
                if len(game.hands[0]) == 2:
                    cut_off(robot, phone, 0)
                reader.press(*(card_called(card, rules) for card in (move.card, *move.taken)))
                until(robot, reader.button(way).is_visible)
                reader.press(way)
            until(robot, lambda: sitting.game.is_over or sitting.cursor > len(game.moves) + bool(move.card))  # noqa: B023
            assert sitting.game.moves[len(game.moves)] == move
        hear(f"Ana: {sitting.scores[0]} ")
        assert (reader.focus, phone.faults) == ('group "Scor"', [])
        assert str(sitting.scores[0]) in reader.group("Ana").aria_snapshot()

    faces = [Face("owl", Attendance.PRESENT)] * 2
    narration = PublicSitting.of(sitting, faces, 0, shows_score=True).narration
    changes = [OPENING, *map(move_events, sitting.games, sitting.games[1:])]
    told = [
        narration.event(event, Sight.of(game, [0]))
        for events, game in zip(changes, sitting.games, strict=True)
        for event in events
    ]
    told, said, place = list(filter(None, told)), " ".join(heard[start:]), 0
    for sentence in told:
        assert said.count(sentence) == told.count(sentence), sentence
        place = said.index(sentence, place)


@pytest.fixture(scope="module")
def reader(relay):
    return Reader(relay.page, relay.carry)


def sit(relay, reader, game=GAME, **options):
    guests = relay.sit(game, **options)
    reader.heard()
    return guests


def watch(relay):
    """Until the page has acted out the last move."""
    relay.carry()
    for _step in range(4):
        relay.skip(2000)


def test_the_table_is_a_few_groups_with_cards_named_as_people_say_them(relay, reader):
    ana, _bob = sit(relay, reader, chair=1)
    ana.make(Move.parse("KH x 9C 5D"))
    watch(relay)
    reader.press("8 of diamonds", "ace of clubs")
    assert reader.heard() == (
        "Ana takes 9 of clubs plus 5 of diamonds, with king of hearts. Your turn! 1 plus what makes 8?"
    )
    assert reader.buttons_in("On the table") == [
        "10 of diamonds, little cow, 2 points",
        "ace of clubs, 1 or 11, 1 point",
    ]
    assert reader.buttons_in("Your hand") == ["6 of clubs", "8 of diamonds", "9 of spades"]
    pressed = relay.page.get_by_role("button", pressed=True).all()
    assert [card.get_attribute("aria-label")[:3] for card in pressed] == ["ace", "8 o"]
    assert "Ana: 2 cards in hand. Ana takes 9 of clubs" in reader.group("Players").inner_text()
    assert reader.group("Score").inner_text().startswith("Bob: 0 points. Ana: 1 point. Ana took last.")


def test_a_tabla_and_a_wrong_sum_are_announced(relay, reader):
    ana, _bob = sit(relay, reader, position("5H 2S 3S", "4C 2D 9S", table="5D"), chair=1)
    ana.make(Move.parse("5H x 5D"))
    watch(relay)
    assert reader.heard() == "Ana takes 5 of diamonds, with 5 of hearts. Ana makes a tablă! Your turn!"
    reader.press("9 of spades", "Lay down")
    ana.make(Move.parse("2S"))
    watch(relay)
    reader.heard()
    reader.press("4 of clubs", "9 of spades")
    assert reader.heard() == "You picked 9, but you need 4. That is 5 too many."


def test_a_hint_names_what_it_lights_and_is_announced_whenever_it_is_asked_for(relay, reader):
    sit(relay, reader)
    hints = [reader.press("Hint") or reader.heard() for _press in range(5)]
    assert "Hint: king of hearts, 5 of diamonds, 9 of clubs." in hints[-1] == hints[-2]
    assert reader.focus == 'button "Hint"'


def test_nothing_is_announced_again_after_a_redraw_a_reconnection_or_in_another_language(relay, reader):
    ana, bob = sit(relay, reader, chair=1)
    ana.make(Move.parse("2S"))
    watch(relay)
    reader.press("6 of clubs", "9 of clubs")
    reader.heard()
    places = reader.group("Players").locator("p").element_handles()
    for language in ("en", "ro", "en"):
        bob.say("hello", language=language)
        relay.turn((360, 600 + len(bob.heard)))
        watch(relay)
        assert reader.heard() == ""
    assert reader.focus == 'button "9 of clubs"'
    assert [place.evaluate("(place) => place.isConnected") for place in places] == [True]


def test_moves_that_a_sleeping_page_missed_are_announced_in_order(relay, reader):
    game = position("2S 3S", "4S 5S", "6S 7S", table="KD")
    ana, bob, cici = relay.sit(game, (FREE_SEAT,) * 3, chair=2)
    reader.heard()
    ana.make(Move.parse("2S"))
    bob.make(Move.parse("4S"))
    cici.say("hello", language="en")
    relay.page.evaluate("(screen) => connection.onMessage(screen)", cici.screen)
    assert reader.heard() == "Ana lays down 2 of spades. Bob lays down 4 of spades. Your turn!"


def test_a_card_pressed_out_of_turn_says_whose_turn_it_is(relay, reader):
    sit(relay, reader, chair=1)
    reader.press("9 of clubs")
    assert (reader.heard(), relay.guest.screen["picks"]) == ("Ana is playing", [])


def test_a_vote_takes_the_focus_takes_no_stray_key_and_gives_the_focus_back(relay, reader):
    ana, _bob = sit(relay, reader, chair=1)
    ana.make(Move.parse("2S"))
    watch(relay)
    reader.press("6 of clubs")
    reader.heard()
    for answer, outcome in (("No", "The move stays as it is."), ("I agree", "Ana took a move back. On the")):
        ana.act("undo")
        watch(relay)
        assert reader.focus == 'alertdialog "Ana wants to take a move back. Do you agree?"'
        relay.page.keyboard.press("Enter")
        relay.carry()
        assert relay.guest.screen["question"]
        reader.press(answer)
        assert reader.heard().startswith(outcome)
        assert reader.focus == 'button "6 of clubs"'
    assert relay.moves == []


def tab_to(relay, name):
    for _press in range(20):
        relay.page.keyboard.press("Tab")
        if (
            relay.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText")
            == name
        ):
            return relay.skip(1000)
    pytest.fail(f"Tab does not reach {name}")


def enter(relay):
    relay.page.keyboard.press("Enter")
    relay.carry()


def test_the_keyboard_captures_and_undoes_and_its_focus_rests_where_enter_does_nothing(relay, reader):
    _ana, bob = sit(relay, reader, position("KH 2S", "6C", table="9C 5D 3D"))
    for name in ("king of hearts, 14, 1 point", "9 of clubs", "5 of diamonds"):
        tab_to(relay, name)
        enter(relay)
    assert (relay.moves, reader.focus) == (["KH x 5D 9C"], 'group "Your hand"')
    watch(relay)
    tab_to(relay, "Undo")
    enter(relay)
    bob.act("vote", at=1, agrees=True)
    watch(relay)
    assert (relay.moves, reader.focus) == ([], 'group "Your hand"')


def test_neither_a_doubled_nor_a_held_key_insists_after_a_warning(relay, reader):
    sit(relay, reader, needs=Needs(is_learner=True, wants_warnings=True))
    reader.press("2 of spades")
    tab_to(relay, "Lay down")
    enter(relay)
    relay.page.keyboard.down("Enter")
    relay.skip(2000)
    relay.page.keyboard.down("Enter")
    relay.page.keyboard.up("Enter")
    relay.carry()
    assert (relay.moves, reader.heard()) == (
        [],
        "You can take something. Look again! Too quick. Press again.",
    )
    enter(relay)
    assert (relay.moves, reader.heard()) == (["2S"], "You lay down 2 of spades. Bob is playing.")


def test_the_own_seat_hides_the_table_and_gives_the_focus_back(relay, reader):
    sit(relay, reader)
    reader.press("My seat")
    tab_to(relay, "Back to the game")
    assert relay.page.evaluate("document.getElementById('table').inert")
    enter(relay)
    assert reader.focus == 'button "My seat"'
