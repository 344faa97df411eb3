"""What the host sees of guests who come and go. They are on loopback."""

from contextlib import closing

import pygame
import pytest

from build_scripts.guest import Guest, answer_knock, hosting_of, join, url_of, wait_for
from build_scripts.robot import Robot
from tabinet import Rules
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.addresses import Address, listen
from tabinet.remote.chairs import FREE_SEAT
from tabinet.rules.positions import position
from tabinet.ui.scenes.phones.remedies import firewall_advice
from tabinet.ui.scenes.playing.count import CountScene
from tests.play.support import GREED_LOSES
from tests.storage.support import play

BEAR = Player(level="easy")


def invite(robot, *players, **details):
    robot.app.go.play(Sitting.start(players, Rules(), number=2, **details))
    robot.wait()
    return hosting_of(robot).party


def knock(robot, name):
    door, guest = hosting_of(robot).party.door, Guest(url_of(robot))
    guest.say("knock", name=name, picture="owl")
    wait_for(robot, lambda: name in [each.name for each in door.knocking])
    robot.wait()
    return guest


def words(robot):
    return " ".join(robot.labels())


@pytest.mark.parametrize("by_key", [False, True])
def test_a_run_of_presses_admits_one_guest_and_start_waits_for_the_next(robot, by_key):
    party = invite(robot, FREE_SEAT, FREE_SEAT)
    knock(robot, "Ana"), knock(robot, "Eve")
    place = robot.part("let_in:1").box.center
    for pause in (0.1, 0.5, 0.5, 0.5):
        robot.key(pygame.K_RETURN) if by_key else robot.click(place)
        robot.wait(pause)
    assert [player.name for player in party.chairs.players] == ["Ana", ""]
    assert not robot.has("start")
    answer_knock(robot, "turn_away")
    assert robot.has("start")


def test_no_quick_answer_gives_a_sleeping_guests_hand_to_a_newcomer(robot):
    party = invite(robot, FREE_SEAT, Player("Tata"))
    ana = join(robot, "Ana")
    robot.press("start", "phones")
    ana.leave()
    wait_for(robot, lambda: party.left_chairs)
    newcomer = knock(robot, "Ana")
    for _press in range(4):
        robot.key(pygame.K_RETURN)
        robot.wait(1)
    answer_knock(robot)
    assert "Ana: back, with the same cards" in robot.labels()
    robot.press("nobody")
    wait_for(robot, lambda: newcomer.screen == {"screen": "refused"})
    assert "hand" not in "".join(newcomer.heard)


def test_a_game_stored_without_proofs_goes_on_once_the_host_has_said_who_is_who(robot):
    sitting = Sitting.start((BEAR, Player("Bunica", picture="owl", remote=True)), Rules(), number=2)
    robot.app.store.save(sitting)
    robot.app.go_home()
    robot.wait()
    robot.press("play")
    granny = knock(robot, "Bunica")
    answer_knock(robot)
    assert "Who is Bunica?" in robot.labels()
    robot.press("chair:1", "start")
    wait_for(robot, lambda: granny.screen.get("me") == 1)
    assert robot.app.store.unfinished().players[1].proof


def come_back(robot, pages):
    """One after another, the last first."""
    for page in reversed(pages):
        back = Guest(url_of(robot), page.secret)
        wait_for(robot, lambda back=back: back.screen.get("screen") == "lobby")


@pytest.mark.parametrize("starts_anew", [False, True])
def test_after_a_kill_the_command_goes_on_with_the_match_and_a_new_game_keeps_the_teams(robot, starts_anew):
    invite(robot, *[FREE_SEAT] * 4, target=101)
    pages = [join(robot, name) for name in ("Ana", "Bob", "Cici", "Dan")]
    assert "On a phone · plays with Cici" in robot.labels()
    robot.press("teams")
    robot.press("start")
    assert robot.app.store.flush()
    with closing(Robot(robot.app.store.home)) as later:
        later.app.go.invite(listen(Address("127.0.0.1", 0)))
        later.wait()
        assert later.part("start").label == "Continue the match" and not later.has("teams")
        if starts_anew:
            later.press("anew")
            assert "Continue the match: Ana, Cici, Dan, Bob" in later.labels()
        come_back(later, pages)
        later.wait(1)
        later.key(pygame.K_RETURN)
        assert [player.name for player in later.game.sitting.players] == ["Ana", "Cici", "Dan", "Bob"]
        assert (later.game.sitting.id != robot.game.sitting.id) == starts_anew


def test_a_removed_guest_is_offered_her_own_seat_first(robot):
    party = invite(robot, FREE_SEAT, BEAR, Player("Tata"), FREE_SEAT)
    join(robot, "Ana"), join(robot, "Ioana")
    robot.press("start", "phones")
    party.remove(3, party.chairs.players[3])
    knock(robot, "Ioana")
    answer_knock(robot)
    assert robot.app.scene.focused.name == "instead:3"
    assert robot.part("instead:3").label.endswith("Ioana sat here")


def test_the_count_says_who_is_ready_and_who_is_awaited(robot):
    robot.app.go.play(Sitting((FREE_SEAT, FREE_SEAT), [position("2S", "6C", table="9C")], target=101))
    ana, bob = join(robot, "Ana"), join(robot, "Bob")
    robot.press("start")
    for page, card in ((ana, "2S"), (bob, "6C")):
        wait_for(robot, lambda page=page: page.screen.get("may", {}).get("move"))
        page.act("lay", card=card)
    wait_for(robot, lambda: ana.screen["screen"] == "count")
    ana.act("ready")
    wait_for(robot, lambda: ana.screen["isReady"])
    assert "For the next deal, we are waiting for: Bob." in robot.labels()
    assert ana.screen["wayOn"] == "Waiting for: Bob."


def test_the_last_count_of_a_match_on_phones_reviews_the_whole_match(robot, monkeypatch):
    reviewed = []
    monkeypatch.setattr(robot.app.go, "review_match", reviewed.extend)
    players = (Player("Ana", picture="owl", remote=True), BEAR) * 2
    first = robot.app.store.seated(Sitting.start(players, Rules(), number=2, target=21))
    robot.app.store.save(play(first))
    last = Sitting.start(players, Rules(), number=3, target=21, first=1)
    last.earlier, last.match_id = (first.scores,), first.match_id
    robot.app.go.play(play(last, moves=first.cursor - 1))
    ana = knock(robot, "Ana")
    answer_knock(robot)
    robot.press("chair:0", "start")
    wait_for(robot, lambda: ana.screen.get("may", {}).get("move"))
    ana.act("lay", card=ana.screen["hand"][0])
    wait_for(robot, lambda: robot.has("chart"))
    robot.wait(3)
    robot.press("chart")
    assert [deal.id for deal in reviewed] == [first.id, last.id]


def test_new_game_seats_the_same_guests_unasked_and_a_newcomer_may_take_an_absent_ones_place(robot):
    invite(robot, FREE_SEAT, FREE_SEAT)
    _ana, bob = join(robot, "Ana"), join(robot, "Bob")
    robot.press("start", "menu", "home", "cards", "start")
    back = Guest(url_of(robot), bob.secret)
    knock(robot, "Dan")
    answer_knock(robot)
    robot.press("guest", "instead:0", "start")
    wait_for(robot, lambda: "hand" in back.screen)
    assert [player.name for player in robot.game.sitting.players] == ["Dan", "Bob"]


def test_a_players_file_holds_no_secret_and_no_guest_book(robot):
    store = robot.app.store
    mama = store.profiles.create("Mama")
    invite(robot, Player("Mama", profile=mama.id), FREE_SEAT)
    ana = join(robot, "Ana")
    robot.press("start")
    exported = store.exports.profile(mama.id).read_text(encoding="utf-8")
    assert "Ana" in exported and ana.secret not in exported and '"guests"' not in exported


def test_a_knock_during_the_count_is_put_to_the_host_and_the_guest_plays_the_next_deal(robot):
    robot.app.go.play(Sitting((FREE_SEAT, BEAR), [position("2S", "6C", table="9C")], target=101))
    ana = join(robot, "Ana")
    robot.press("start")
    wait_for(robot, lambda: ana.screen.get("may", {}).get("move"))
    ana.act("lay", card="2S")
    wait_for(robot, lambda: isinstance(robot.app.scene, CountScene) and ana.screen["screen"] == "count")
    dan = knock(robot, "Dan")
    ana.act("ready")
    wait_for(robot, lambda: ana.screen["isReady"] and "Dan wants to play" in words(robot))
    robot.press("check", "instead:1")
    wait_for(robot, lambda: "hand" in dan.screen)
    assert [player.name for player in robot.game.sitting.players] == ["Ana", "Dan"]


def test_a_knock_stays_on_the_table_and_a_latecomer_takes_a_computers_place(robot):
    invite(robot, FREE_SEAT, BEAR)
    join(robot, "Ana")
    robot.press("start")
    dan = knock(robot, "Dan")
    robot.wait(20)
    assert "Dan wants to play" in words(robot)
    robot.press("phones")
    answer_knock(robot)
    robot.press("instead:1", "start")
    wait_for(robot, lambda: dan.screen.get("me") == 1)
    assert [sitter.name for sitter in robot.table.options.seating.sitters] == ["Ana", "Dan"]
    assert "wants to play" not in words(robot)


def test_a_free_seat_is_dropped_once_by_a_double_click(robot):
    party = invite(robot, *[FREE_SEAT] * 4)
    robot.press("drop:1", "drop:1")
    assert len(party.chairs.players) == 3


def test_the_computer_is_offered_for_a_guest_who_has_long_done_nothing(robot):
    invite(robot, FREE_SEAT, Player("Tata"))
    ana = join(robot, "Ana")
    robot.press("start")
    robot.wait(30)
    assert not robot.has("take_over")
    robot.wait(31)
    robot.press("take_over")
    wait_for(robot, lambda: ana.screen["screen"] == "stoodIn" and robot.game.sitting.cursor)


def test_the_host_cannot_move_while_another_has_yet_to_vote(robot):
    game = position("2S 3S", "6C 8D", "4H 5H", table="KC")
    robot.app.go.play(sitting := Sitting((FREE_SEAT, Player("Tata"), FREE_SEAT), [game]))
    ana, bob = join(robot, "Ana"), join(robot, "Bob")
    robot.press("start")
    wait_for(robot, lambda: ana.screen.get("may", {}).get("move"))
    ana.act("lay", card="2S")
    wait_for(robot, lambda: ana.screen["may"]["undo"])
    ana.act("undo")
    wait_for(robot, lambda: "Do you agree?" in words(robot))
    robot.press("check")
    robot.wait(10)
    assert not robot.table.awaits_move and "waiting for an answer from: Bob" in words(robot)
    bob.act("vote", at=1, agrees=True)
    wait_for(robot, lambda: "Ana took a move back." in words(robot))
    assert sitting.cursor == 0


def test_a_phones_hint_comes_while_a_menu_covers_the_table(robot):
    robot.app.go.play(Sitting((FREE_SEAT, BEAR), [GREED_LOSES]))
    ana = join(robot, "Ana")
    robot.press("start", "menu")
    wait_for(robot, lambda: ana.screen.get("status") == "Paused at the computer")
    ana.act("hint")
    wait_for(robot, lambda: ana.screen["glowing"])
    assert ana.screen["glowing"] == ["10C", "10S"]


def test_the_advice_for_windows_names_public_networks_and_the_way_back_from_cancel():
    advice = firewall_advice("win32")
    assert "public networks" in advice and "Allow an app through Windows Firewall" in advice
