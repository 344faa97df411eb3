from tabinet.play.next_game import next_deal
from tabinet.rules import Rules
from tests.storage.support import play, reopened, saved, start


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
