"""A seat stays with its person."""

from dataclasses import replace

import pytest

from tabinet import Rules, choose_move
from tabinet.learning.attempts import Effort
from tabinet.people.profile import Profile
from tabinet.play.next_deal import next_deal
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.admission import roles_for
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.guest_book import GuestBook
from tabinet.remote.screens import Attendance, Stage
from tabinet.storage.records import to_record, to_sitting
from tests.remote.support import WOLF, Page, begin, deal_out, dealt, invited, knock, lay_first, let_in, poll

BEAR = Player(level="easy")


def new_table(*players, book=None, **details):
    return invited(Sitting.start(players, Rules(), **details), book)


def continued(party):
    """After a kill: only the record and the guest book are left."""
    return invited(to_sitting(to_record(party.chairs.sitting)), party.door.book)


def names(party):
    return [player.level or player.name for player in party.chairs.players]


def remove(party, chair):
    party.remove(chair, party.chairs.players[chair])
    party.update((), party.stage)


def play_to_the_count(party):
    deal = party.playing.deal
    while not deal.is_over:
        if not deal.poll():
            deal.propose(choose_move(deal.view, "easy", seed=1), Effort())
    party.update((), Stage.COUNTING)
    return deal.sitting


def test_namesakes_get_their_own_hands_after_a_kill_in_whichever_order_they_come():
    party = new_table(FREE_SEAT, FREE_SEAT)
    first, second = let_in(party, "Ana"), let_in(party, "Ana")
    deal_out(party)
    later = continued(party)
    second_again, first_again = Page(later, second.secret), Page(later, first.secret)
    assert later.door.knocking == []
    deal_out(later)
    assert (first_again.screen["me"], second_again.screen["me"]) == (0, 1)
    assert first_again.screen["hand"] == first.screen["hand"]


def test_a_record_lets_nobody_in():
    party, ana, _bob = begin(dealt())
    record = to_record(party.chairs.sitting)
    assert ana.secret not in repr(record)
    assert Page(continued(party), record.sitting.chairs[0].proof).screen == {"screen": "join"}
    on_another_computer = invited(to_sitting(record))
    assert Page(on_another_computer, ana.secret).screen == {"screen": "join"}


def test_a_name_and_a_picture_only_order_the_hosts_choices():
    players = (Player("Bob", picture="owl"), Player("Ana", picture="cat"), Player("Ana", picture="owl"))
    party = invited(Sitting(tuple(replace(each, remote=True) for each in players), [dealt(players=3)]))
    page, guest = knock(party, "ana")
    assert [role.own_chair for role in roles_for(guest, party, [])] == [2, 1, 0]
    assert page.screen == {"screen": "waiting"}


def test_a_name_typed_without_diacritics_leads_to_its_player():
    party, stefan = new_table(FREE_SEAT, FREE_SEAT), Profile("s", "Ștefan", "owl")
    _page, guest = knock(party, "stefan")
    assert [role.player.profile for role in roles_for(guest, party, [stefan])] == ["s", None]


def test_a_page_that_has_lost_its_secret_is_let_back_and_the_old_page_is_told():
    party, old, _bob = begin(dealt())
    old.deliver(None)
    new, guest = knock(party, "Ana")
    party.let_back(guest, 0, party.chairs.players[0])
    poll(party)
    assert new.screen["hand"] == old.screen["hand"]
    assert Page(party, old.secret).screen == {"screen": "moved"}


def test_a_guest_who_is_back_in_time_does_not_lose_the_seat_to_a_newcomer():
    party, ana, _bob = begin(dealt())
    ana.deliver(None)
    newcomer, guest = knock(party, "Ana")
    back = Page(party, ana.secret)
    party.let_back(guest, 0, party.chairs.players[0])
    party.let_in(guest, 0, Player("Ana"))
    poll(party)
    assert (back.screen["screen"], newcomer.screen["screen"]) == ("table", "waiting")


def test_known_pages_take_the_seats_of_a_new_game_and_knock_if_there_are_too_few():
    party, *pages = begin(dealt(players=3), (FREE_SEAT,) * 3)
    later = new_table(FREE_SEAT, FREE_SEAT, book=party.door.book)
    assert [Page(later, page.secret).screen["screen"] for page in pages] == ["lobby", "lobby", "waiting"]
    assert (names(later), [guest.name for guest in later.door.knocking]) == (["Ana", "Bob"], ["Cici"])


def test_at_a_remembered_table_each_has_her_chair_and_who_does_not_come_has_no_part():
    party, _ana, bob, cici = begin(dealt(players=3), (FREE_SEAT,) * 3)
    later = new_table(*party.chairs.players, book=party.door.book)
    Page(later, cici.secret), Page(later, bob.secret)
    later.start()
    assert names(later) == ["easy", "Bob", "Cici"]


@pytest.mark.parametrize(("deleted", "screen"), [(None, "waiting"), (1.0, "join")])
def test_a_stored_player_is_not_seated_twice_nor_after_she_is_deleted(deleted, screen):
    profile, kept = Profile(id="1", name="Ana", picture="cat"), []
    party = new_table(FREE_SEAT, WOLF, book=GuestBook((), lambda _id: profile, kept.append))
    page, guest = knock(party, "ana")
    party.let_in(guest, 0, Player("Ana", profile="1"))
    assert "Ana" not in repr(kept)
    now = Profile(id="1", name="Ana", picture="cat", deleted=deleted)
    book = GuestBook(kept[-1], lambda _id: now, kept.append)
    later = new_table(Player("Ana", profile="1"), FREE_SEAT, book=book)
    assert Page(later, page.secret).screen == {"screen": screen}


def test_a_removed_guest_is_told_when_she_wakes_and_is_dealt_in_no_more():
    party, ana, _bob = begin(dealt())
    ana.deliver(None)
    remove(party, 0)
    assert Page(party, ana.secret).screen == {"screen": "removed"}
    assert next_deal(play_to_the_count(party)).players[0] == BEAR
    assert Page(new_table(FREE_SEAT, FREE_SEAT, book=party.door.book), ana.secret).screen == {
        "screen": "join"
    }


def test_a_newcomer_in_a_removed_guests_seat_plays_as_himself():
    party, ana, bob = begin(dealt())
    lay_first(ana)
    remove(party, 0)
    dan, guest = knock(party, "Dan", "cat")
    party.let_in(guest, 0, roles_for(guest, party, [])[0].player)
    lay_first(bob)
    lay_first(dan)
    assert (names(party), ana.screen) == (["Dan", "Bob"], {"screen": "removed"})
    assert party.chairs.sitting.helped


def test_who_goes_or_comes_during_the_count_changes_the_next_deal_and_not_the_finished_one():
    saved = []
    party = invited(Sitting.start((FREE_SEAT, FREE_SEAT), Rules(highest=5), target=101), save=saved.append)
    ana, bob = let_in(party, "Ana"), let_in(party, "Bob")
    deal_out(party)
    finished = play_to_the_count(party)
    bob.act("ready")
    ana.say("leave")
    dan, guest = knock(party, "Dan")
    assert not party.all_are_ready
    party.let_in(guest, 0, Player("Dan"))
    party.update((), party.stage)
    assert (dan.screen["screen"], party.all_are_ready) == ("lobby", True)

    following = party.as_now_seated(next_deal(finished))
    assert [player.name for player in (*finished.players, *following.players)] == ["Ana", "Bob", "Dan", "Bob"]
    assert following is saved[-1] and following.earlier == (finished.scores,)
    assert party.goes_on_with(following)
    deal_out(party, following)
    assert (dan.screen["screen"], ana.screen) == ("table", {"screen": "join"})


def test_empty_seats_go_to_computers_and_a_new_table_grows_to_four():
    party = invited(Sitting.start((FREE_SEAT, FREE_SEAT), Rules()), level="master")
    for name in "ABCD":
        let_in(party, name)
    assert (party.chairs.sitting.game.players, party.chairs.free) == (4, None)
    remove(party, 2)
    party.start()
    assert names(party) == ["A", "B", "master", "D"]


def test_a_free_seat_can_be_dropped_and_the_others_keep_their_head_starts():
    party = new_table(FREE_SEAT, FREE_SEAT, Player("Ioana"), head_start=(0, 0, 6))
    ana = let_in(party, "Ana")
    for chair in (0, 1, 1):
        party.chairs.drop(chair)
    assert (names(party), party.chairs.sitting.head_start) == (["Ana", "Ioana"], (0, 6))
    deal_out(party)
    assert len(ana.screen["seats"]) == 2


def test_a_computer_stands_in_for_someone_who_has_walked_off_from_an_open_page():
    party, ana, bob = begin(dealt())
    party.stand_in(0)
    assert poll(party)
    assert ana.screen["screen"] == "stoodIn" and "hand" not in ana.screen
    lay_first(bob)
    ana.say("hello", language="en")
    assert (poll(party), party.attendance(0)) == (False, Attendance.PRESENT)
    lay_first(ana)


def test_a_visitor_corrects_her_name_and_a_stored_player_keeps_hers():
    party = new_table(FREE_SEAT, FREE_SEAT)
    ana, (mama, guest) = let_in(party, "Aan"), knock(party, "m")
    party.let_in(guest, 1, Player("Mama", profile="1"))
    deal_out(party)
    hand = ana.screen["hand"]
    ana.say("knock", name="Ana", picture="cat")
    mama.say("knock", name="Dan", picture="cat")
    assert (names(party), party.chairs.players[0].picture, ana.screen["hand"]) == (
        ["Ana", "Mama"],
        "cat",
        hand,
    )
    assert not party.chairs.sitting.helped


def test_a_phone_that_is_left_and_handed_on_no_longer_opens_her_other_game():
    match, ana, _bob = begin(dealt())
    other = new_table(FREE_SEAT, WOLF, book=match.door.book)
    tablet = Page(other, ana.secret)
    tablet.say("leave")
    assert other.chairs.players[0] == FREE_SEAT
    tablet.say("knock", name="Dan", picture="cat")
    other.let_in(other.door.knocking[0], 0, Player("Dan"))
    assert Page(continued(match), tablet.secret).screen == {"screen": "waiting"}


def test_a_nameless_guest_is_not_called_you():
    party = new_table(FREE_SEAT, WOLF)
    page = let_in(party, "")
    deal_out(party)
    assert page.screen["seats"][0]["name"] == "Little Owl"


def test_nobody_moves_during_a_vote_and_everyone_hears_how_it_went():
    party, ana, bob, cici = begin(dealt(players=3), (FREE_SEAT,) * 3)
    lay_first(ana)
    ana.act("undo")
    bob.act("vote", at=1, agrees=True)
    bob.act("lay", card=bob.screen["hand"][0])
    assert not poll(party) and not bob.screen["may"]["move"]
    cici.act("vote", at=1, agrees=False)
    assert not poll(party) and bob.screen["news"] == "The move stays as it is."
    lay_first(bob)
    ana.act("undo")
    for page in (bob, cici):
        page.act("vote", at=2, agrees=True)
    assert (party.chairs.sitting.cursor, bob.screen["news"]) == (0, "Ana took a move back.")


@pytest.mark.parametrize(("leaves", "cursor"), [(0, 1), (2, 0)])
def test_a_computer_waits_for_a_vote_too_and_the_vote_for_nobody_who_has_gone(leaves, cursor):
    party, ana, _bob = begin(dealt(players=3), (FREE_SEAT, WOLF, FREE_SEAT))
    lay_first(ana)
    ana.act("undo")
    assert not poll(party)
    remove(party, leaves)
    assert (party.playing.undoing.question, party.chairs.sitting.cursor) == (None, cursor)


def test_knocks_are_answered_in_their_order_whoever_opened_the_page_first():
    party = invited(Sitting.start((FREE_SEAT, FREE_SEAT), Rules()))
    pages = {name: Page(party) for name in ("Ana", "Bob", "Cici")}
    for name in ("Cici", "Ana", "Bob", "Cici"):
        pages[name].say("knock", name=name, picture="owl")
    assert [guest.name for guest in party.door.knocking] == ["Cici", "Ana", "Bob"]


def test_the_teams_stay_once_the_cards_are_dealt():
    party, *_pages = begin(dealt(players=4), (FREE_SEAT,) * 4)
    party.chairs.change_teams()
    assert names(party) == ["Ana", "Bob", "Cici", "Dan"]
