from contextlib import closing

import pytest

from tabinet.play.next_deal import next_deal
from tabinet.play.sitting import Player
from tabinet.play.summary import to_invite_to
from tabinet.rules import Rules
from tabinet.storage.records import read_record
from tabinet.storage.store import Store
from tests.storage.support import class_file, listed, merge, play, reopened, saved, start


def test_a_match_that_was_given_up_is_kept_but_never_offered_again(store):
    ana = store.profiles.create("Ana")
    first = saved(store, play(start(rules=Rules(highest=5), target=500)))
    older_file = store.exports.player_file(ana.id)
    second = saved(store, play(next_deal(first), 5))
    store.games.save(second, ana.id, given_up=True)
    assert store.unfinished() is None
    store = reopened(store)
    assert store.unfinished() is None

    saved(store, play(saved(store, start())))  # Another game takes its place as the autosave.
    store.exports.merge(older_file)
    store = reopened(store)
    assert (store.unfinished(), len(store.games.unfinished(ana.id))) == (None, 0)
    assert len(store.games.results(ana.id)) == 2
    assert store.games.find(second.id).sitting.given_up
    assert store.games.load(second.id) == second


def test_a_deck_that_was_given_up_has_been_seen(store):
    store.games.save(play(start(number=7), 5), None, given_up=True)
    assert reopened(store).seated(start(number=7)).repeated


def test_a_deal_that_was_given_up_travels_in_a_players_file_and_in_a_class_file(store, school, tmp_path):
    ana = store.profiles.create("Ana", class_name="I A")
    store.games.save(sitting := play(start(number=7), 5), ana.id, given_up=True)
    with closing(Store(tmp_path / "third")) as third:
        for computer, path in ((school, store.exports.profile(ana.id)), (third, class_file(store))):
            assert merge(computer, path).faults == []
            computer.profiles.choose(ana.id)
            assert computer.games.load(sitting.id).game == sitting.game
            assert (computer.unfinished(), computer.games.unfinished(ana.id)) == (None, [])
            assert computer.seated(start(number=7)).repeated


AT_SCHOOL = {
    "left alone": lambda sitting: [sitting],
    "played as far": lambda sitting: [play(sitting, 2)],
    "played further": lambda sitting: [play(sitting, 4)],
    "played another way": lambda sitting: [play(sitting, 2, card=-1)],
    "finished": lambda sitting: [play(sitting)],
    "in its next deal": lambda sitting: [play(sitting), play(next_deal(sitting), 3)],
}


@pytest.mark.parametrize(
    ("there", "target"),
    [*((there, 500) for there in AT_SCHOOL), ("played further", None), ("played another way", None)],
)
def test_no_merge_brings_back_a_game_that_was_given_up(store, school, there, target):
    ana = store.profiles.create("Ana")
    sitting = saved(store, play(start(rules=Rules(highest=5), target=target), 4))
    school.exports.merge(store.exports.player_file(ana.id))
    school.profiles.choose(ana.id)
    for state in AT_SCHOOL[there](school.unfinished()):
        saved(school, state)
    store.games.save(play(sitting, 2), ana.id, given_up=True)
    finished, kept = len(school.games.results(ana.id)), []
    for _trip in range(2):
        from_home, from_school = store.exports.player_file(ana.id), school.exports.player_file(ana.id)
        for computer, file in ((store, from_school), (school, from_home)):
            computer.exports.merge(file)
            with closing(reopened(computer)) as later:
                assert (later.unfinished(), later.games.unfinished(ana.id)) == (None, [])
                assert len(later.games.results(ana.id)) == finished
                kept.append(sorted(record.line for record in later.exports.player_file(ana.id).unfinished))
    assert kept == kept[:1] * 4


def test_a_record_of_a_game_that_was_given_up_opens_as_a_new_game(store):
    path = store.exports.game(sitting := saved(store, play(start(target=101), 5)))
    store.games.save(sitting, None, given_up=True)
    again = saved(store, store.seated(read_record(path)))
    assert (listed(store.games.unfinished(None)), again.repeated) == ([again.id], True)
    assert store.games.find(sitting.id).sitting.given_up


@pytest.mark.parametrize(("target", "moves"), [(None, 4), (500, 4), (500, 99)])
def test_no_merge_brings_back_a_game_that_was_thrown_away(store, school, target, moves):
    ana = store.profiles.create("Ana")
    sitting = saved(store, play(start(rules=Rules(highest=5), target=target), moves))
    school.exports.merge(older := store.exports.player_file(ana.id))
    school.profiles.choose(ana.id)
    saved(school, play(school.unfinished(), 2))
    store.games.give_up(sitting.id, throw_away=True)
    assert store.whole_games() == []
    for computer, other in ((store, school), (school, store)):
        computer.exports.merge(other.exports.player_file(ana.id))
        computer.exports.merge(older)
        with closing(reopened(computer)) as later:
            assert (later.whole_games(), later.unfinished()) == ([], None)


@pytest.mark.parametrize("restart", [reopened, lambda store: store])
def test_only_the_game_that_she_played_last_is_continued(store, restart):
    oldest, older, last = (saved(store, play(start(number), 5)) for number in (1, 2, 3))
    store.games.give_up(oldest.id)
    assert restart(store).unfinished() == last
    store.games.give_up(last.id, throw_away=True)
    assert restart(store).unfinished() is None
    saved(store, older)
    assert restart(store).unfinished() == older
    play(saved(store, start(4)), store=store)
    assert restart(store).unfinished() is None
    assert listed(store.games.unfinished(None)) == [older.id]


@pytest.mark.parametrize("moves", [0, 99])
def test_playing_on_from_a_replay_neither_takes_over_nor_displaces_her_game(store, moves):
    finished = saved(store, play(start(1)))
    saved(store, play(finished.played_on_from(9), moves))
    assert reopened(store).unfinished() is None
    waiting = saved(store, play(start(2), 5))
    saved(store, play(finished.played_on_from(9), moves))
    assert reopened(store).unfinished() == waiting


def test_a_look_from_a_replay_does_not_take_over_the_invitation(store):
    with_phone = (Player(), Player("Dan", remote=True))
    match = saved(store, play(start(1, target=51), 5))
    assert to_invite_to(store.games.unfinished(None)).id == match.id
    waiting = saved(store, play(start(2, with_phone), 5))
    saved(store, saved(store, play(start(3, with_phone))).played_on_from(10))
    assert to_invite_to(store.games.unfinished(None)).id == waiting.id
