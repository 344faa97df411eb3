"""The computer's side, with guests on loopback."""

import socket
from contextlib import closing

import pygame
import pytest

from build_scripts.gallery.tours.games import played
from build_scripts.guest import Guest, answer_knock, hosting_of, join, url_of, wait_for
from build_scripts.robot import Robot
from tabinet import Card, Move, Rules, choose_move
from tabinet.play.sitting import Player, Sitting
from tabinet.remote import addresses
from tabinet.remote.adapters import Network
from tabinet.remote.addresses import Address
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.guest_book import proof_of
from tabinet.rules.positions import position
from tabinet.ui.scenes.phones.invitation import InvitationScene
from tabinet.ui.scenes.playing.game import GameScene


def invite(robot, *players):
    robot.app.go.play(Sitting.start(players, Rules(), number=2))
    robot.wait()


def words(robot):
    return " ".join(robot.labels())


def move_of(robot, guest):
    """Waits for the guest's turn, and makes a good move."""
    sitting = robot.game.sitting
    wait_for(robot, lambda: guest.screen.get("may", {}).get("move") and sitting.mover.remote)
    cursor, game = sitting.cursor, sitting.game
    guest.make(choose_move(game.view(game.turn), "medium", seed=1))
    wait_for(robot, lambda: sitting.cursor > cursor and not guest.screen["hasOffer"])


def is_listening(address):
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


def test_a_seat_of_a_new_game_can_be_on_a_phone_and_the_server_stops_with_the_game(robot):
    robot.app.go.new_game()
    robot.wait()
    robot.press("seat:2", "phone", "seat:1", "phone")
    assert robot.app.hosting is None
    robot.press("start")
    address = hosting_of(robot).address
    assert str(address) in words(robot)
    ana = join(robot, "Ana")
    robot.press("start")
    here, guest, computer = robot.game.sitting.players
    assert (here.remote, computer.level) == (False, "easy")
    assert guest == Player("Ana", picture="owl", remote=True, proof=proof_of(ana.secret))
    assert robot.table.board.sight.open_seats == {0}
    assert robot.app.keeps_screen_awake

    robot.press("menu")
    wait_for(robot, lambda: ana.screen.get("status") == "Paused at the computer")
    assert is_listening(address)
    robot.press("home")
    assert not is_listening(address)
    wait_for(robot, lambda: not ana.is_connected)


def test_if_nobody_came_the_game_starts_without_a_server(robot):
    invite(robot, Player(), FREE_SEAT)
    address = hosting_of(robot).address
    robot.press("start")
    assert type(robot.game) is GameScene
    assert not is_listening(address)


def test_a_guest_can_be_turned_away_or_removed(robot):
    invite(robot, FREE_SEAT, FREE_SEAT)
    assert not robot.has("start")
    stranger = Guest(url_of(robot))
    stranger.say("knock", name="Eve", picture="cat")
    answer_knock(robot, "turn_away")
    ana = join(robot, "Ana")
    robot.press("cancel:0", "trash")
    wait_for(robot, lambda: (ana.screen["screen"], stranger.screen["screen"]) == ("removed", "refused"))
    assert hosting_of(robot).party.chairs.sitting.players == (FREE_SEAT, FREE_SEAT)


def test_a_guest_matched_to_a_stored_player_has_the_game_in_their_own_list(robot):
    store = robot.app.store
    ana, mama = store.profiles.create("Ana"), store.profiles.create("Mama")
    invite(robot, FREE_SEAT, Player(level="easy"))
    guest = Guest(url_of(robot))
    guest.say("knock", name="ana", picture="cat")
    answer_knock(robot)
    assert robot.app.scene.focused.name == f"player:{ana.id}"
    robot.press(f"player:{ana.id}", "start")
    move_of(robot, guest)
    assert guest.screen["seats"][0]["picture"] == ana.portrait
    assert store.profile_id == mama.id
    assert store.games.latest_unfinished(ana.id).id == store.unfinished().id == robot.game.sitting.id


def test_picks_show_on_the_table_but_the_guests_card_does_not(robot):
    sitting = Sitting((FREE_SEAT, Player()), [position("KH 2S", "6C 8D", table="9C 3D 2H 7S")])
    robot.app.go.play(sitting)
    ana = join(robot, "Ana")
    robot.press("start")
    wait_for(robot, lambda: "at" in ana.screen)
    ana.act("select", card="KH", picks=["9C", "3D"], released=True)
    board = robot.table.board
    wait_for(robot, lambda: board.selection)
    assert [str(made) for made in board.selection.sums] == ["9 + 3 = 12"]
    assert Card.parse("KH") not in board.sprites.by_piece
    ana.act("select", card=None, picks=[], released=True)
    wait_for(robot, lambda: not board.selection)


def test_the_table_shows_who_is_away_and_a_computer_takes_over(robot):
    invite(robot, FREE_SEAT, Player())
    ana = join(robot, "Ana")
    robot.press("start")
    move_of(robot, ana)
    ana.leave()
    wait_for(robot, lambda: robot.has("take_over"))
    assert robot.table.options.seating.sitters[0].detail == "away"
    robot.press("take_over")
    robot.settle()
    assert robot.game.sitting.cursor == 2
    assert robot.table.options.seating.sitters[0].detail == "the computer plays"


def test_undo_is_asked_both_ways(robot):
    invite(robot, FREE_SEAT, Player("Tata"))
    ana = join(robot, "Ana")
    robot.press("start")
    sitting = robot.game.sitting
    move_of(robot, ana)
    move_of(robot, ana)
    robot.settle()
    robot.make(Move(sitting.game.hands[1][0]))
    robot.press("undo")
    wait_for(robot, lambda: ana.screen["question"])
    assert "we are asking: Ana" in words(robot)
    ana.act("vote", at=1, agrees=True)
    wait_for(robot, lambda: isinstance(robot.app.scene, GameScene) and not ana.screen["question"])
    assert sitting.cursor == 2
    assert not robot.has("redo")
    robot.key(pygame.K_y, pygame.KMOD_CTRL)
    assert sitting.cursor == 2

    for answer, cursor in (("cancel", 2), ("check", 1)):
        ana.act("undo")
        wait_for(robot, lambda: "Ana wants to take a move back" in words(robot) and ana.screen["question"])
        robot.wait()
        robot.press(answer)
        wait_for(robot, lambda: not ana.screen["question"])
        assert sitting.cursor == cursor


def test_continue_invites_the_same_seats_and_no_secret_is_stored(robot):
    invite(robot, FREE_SEAT, FREE_SEAT)
    ana, bob = join(robot, "Ana"), join(robot, "Bob", "cat")
    robot.press("start")
    move_of(robot, ana)
    store = robot.app.store
    assert store.flush()
    stored = b"".join(path.read_bytes() for path in store.home.rglob("*") if path.is_file())
    assert b"Bob" in stored and ana.secret.encode() not in stored

    with closing(Robot(store.home)) as later:  # The first was never closed, as after a kill.
        later.picture()
        later.press("play")
        assert isinstance(later.app.scene, InvitationScene)
        back = Guest(url_of(later), bob.secret)
        wait_for(later, lambda: "own" in back.screen)
        later.press("start")
        wait_for(later, lambda: "hand" in back.screen)
        assert back.screen["hand"] == bob.screen["hand"]
        assert back.screen["seats"][0]["detail"] == "the computer plays"

        late = Guest(url_of(later), ana.secret)
        wait_for(later, lambda: late.screen.get("me") == 0 and not late.screen["seats"][0]["isAway"])


def test_on_another_evening_one_press_brings_the_guests_back_to_their_seats_and_their_wins(robot):
    invite(robot, FREE_SEAT, FREE_SEAT)
    _ana, bob = join(robot, "Ana"), join(robot, "Bob", "cat")
    robot.press("start")
    sitting, store = robot.game.sitting, robot.app.store
    robot.app.go_home()
    store.save(played(sitting, 99))
    assert store.flush()
    hers, his = (int(sitting.scores[side] > sitting.scores[1 - side]) for side in range(2))

    with closing(Robot(store.home)) as later:
        assert f"Wins so far: Ana\xa0{hers}, Bob\xa0{his}." in later.part("table").label
        later.press("table")
        back = Guest(url_of(later), bob.secret)
        wait_for(later, lambda: "own" in back.screen)
        later.press("start")
        assert later.game.sitting.players[1] == sitting.players[1]
        assert later.game.sitting.id != sitting.id


def test_a_game_with_phones_can_go_on_at_the_computer_alone(robot):
    invite(robot, Player("Ana", remote=True), Player(level="easy"))
    robot.press("person:0", "start")
    robot.settle()
    assert robot.app.hosting is None
    assert robot.game.deal.awaits_person
    assert robot.game.sitting.players[0] == Player("Ana")


def test_with_no_network_it_says_so_and_can_try_again(robot, monkeypatch):
    robot.app.invitation_address = None
    monkeypatch.setattr(addresses, "networks", list)
    invite(robot, FREE_SEAT, FREE_SEAT)
    assert "This computer is on no network." in words(robot)
    robot.app.invitation_address = ("127.0.0.1", 0)
    robot.press("replay")
    assert join(robot, "Ana").screen["screen"] == "lobby"


def test_a_port_in_use_is_named_and_another_is_offered(robot):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        robot.app.invitation_address = taken.getsockname()
        invite(robot, FREE_SEAT, FREE_SEAT)
        assert f"Port {taken.getsockname()[1]} is in use" in words(robot)
        robot.press("swap")
        assert join(robot, "Ana").screen["screen"] == "lobby"


def test_the_host_chooses_among_several_addresses(robot, monkeypatch):
    wanted, listen = [], addresses.listen

    def on_loopback_instead(address):
        wanted.append(address.host)
        return listen(Address("127.0.0.1", 0))

    monkeypatch.setattr(addresses, "listen", on_loopback_instead)
    monkeypatch.setattr(
        addresses, "networks", lambda: [Network("192.168.1.5", "Wi-Fi"), Network("10.0.0.7", "eth")]
    )
    robot.app.invitation_address = None
    invite(robot, FREE_SEAT, FREE_SEAT)
    first = hosting_of(robot).address
    robot.press("language", "10.0.0.7")
    assert wanted == ["192.168.1.5", "10.0.0.7"]
    assert not is_listening(first)


@pytest.mark.parametrize("anyone_came", [False, True])
def test_when_nobody_arrives_the_likely_reasons_are_shown(robot, anyone_came):
    invite(robot, FREE_SEAT, FREE_SEAT)
    if anyone_came:
        join(robot, "Ana")
    assert "firewall" not in words(robot)
    robot.wait(50)
    assert ("firewall" in words(robot)) != anyone_came
    robot.press("info")
    assert "guest Wi-Fi" in words(robot) and "nearby devices" in words(robot)


def test_giving_up_sends_the_guests_away_and_stops_the_server(robot):
    invite(robot, Player(), FREE_SEAT)
    address, ana = hosting_of(robot).address, join(robot, "Ana")
    robot.press("start")
    robot.settle()
    robot.press("menu", "flag", "flag")
    wait_for(robot, lambda: not ana.is_connected)
    assert (is_listening(address), robot.app.hosting, robot.app.store.unfinished()) == (False, None, None)
