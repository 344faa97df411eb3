import json
import shutil
from dataclasses import replace
from pathlib import Path

from build_scripts.bench.storage import fill
from tabinet.play.next_deal import next_deal
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.rules.positions import position
from tabinet.storage.records import read_record
from tabinet.storage.store import Store
from tests.storage.support import PAIR, listed, plain_record, play, reopened, saved, start, write_record


def test_a_new_folder_has_nothing_to_continue_and_is_not_created_by_looking(store):
    assert store.unfinished() is None
    assert store.games.results(None) == []
    assert store.take_notices() == []
    assert not reopened(store).home.exists()


def test_continue_has_the_same_move_seats_match_score_and_redo(store):
    sitting = play(next_deal(play(start(target=101), store=store)), 10, store)
    sitting.undo()
    store.save(sitting)
    assert store.unfinished() == sitting
    assert reopened(store).unfinished() == sitting == read_record(store.home / "autosave.json")


def test_playing_otherwise_after_undo_is_still_one_game(store):
    saved(store, play(start(), 9))
    store = reopened(store)
    sitting = store.unfinished()
    sitting.undo()
    saved(store, play(sitting, 1, card=-1))
    assert listed(reopened(store).games.unfinished(None)) == [sitting.id]


def test_a_finished_game_moves_to_the_archive(store):
    sitting = play(saved(store, start()), store=store)
    store = reopened(store)
    assert store.unfinished() is None
    assert not (store.home / "autosave.json").exists()
    assert listed(store.games.results(None)) == [sitting.id]
    assert store.games.load(sitting.id) == sitting


def test_stepping_through_a_finished_game_adds_nothing(store):
    sitting = saved(store, play(start()))
    saved(store, replace(store.games.load(sitting.id), cursor=5))
    assert (store.unfinished(), store.statistics(None).games) == (None, 1)


def test_a_displaced_game_is_kept_and_can_be_finished(store):
    first, second = saved(store, play(start(1), 5)), saved(store, play(start(2), 3))
    store = reopened(store)
    assert listed(store.games.unfinished(None)) == [second.id, first.id]
    play(store.games.load(first.id), store=store)
    store = reopened(store)
    assert (listed(store.games.unfinished(None)), listed(store.games.results(None))) == (
        [second.id],
        [first.id],
    )


def test_a_match_can_be_continued_between_deals_even_after_another_game(store):
    deal = saved(store, play(start(target=101)))
    assert reopened(store).unfinished() == deal
    other = saved(store, start(2))
    following = next_deal(store.games.load(deal.id))
    store.save(following)
    assert listed(store.games.unfinished(None)) == [following.id, other.id]
    assert listed(reopened(store).games.unfinished(None)) == [following.id, other.id]


def test_a_won_match_leaves_nothing_to_continue(store):
    sitting = saved(store, play(start(target=40)))
    while Scoreboard.of(sitting).match_winner is None:
        sitting = saved(store, play(next_deal(sitting)))
    store = reopened(store)
    assert (store.unfinished(), len(store.games.results(None))) == (None, Scoreboard.of(sitting).deal)


def test_each_player_finds_their_own_game_and_both_find_a_shared_one(store):
    ana = store.profiles.create("Ana")
    hers = saved(store, play(start(1), 3))
    ion = store.profiles.create("Ion")
    assert store.unfinished() is None
    shared = saved(store, start(2, (Player(profile=ion.id), Player(profile=ana.id))))
    his = saved(store, start(3))
    store = reopened(store)
    assert listed(store.games.unfinished(ana.id)) == [shared.id, hers.id]
    assert listed(store.games.unfinished(ion.id)) == [his.id, shared.id]
    store.profiles.choose(ana.id)
    assert store.unfinished() == shared


def test_an_older_export_of_a_game_does_not_replace_its_later_moves(store, tmp_path):
    sitting = play(start(), 3)
    write_record(tmp_path / "early.json", sitting)
    saved(store, play(sitting, 20))
    saved(store, read_record(tmp_path / "early.json"))
    assert [entry.game.moves for entry in reopened(store).games.unfinished(None)] == [3, 23]


def test_a_plain_record_put_in_place_of_the_autosave_is_continued_and_kept(store):
    store.home.mkdir()
    record = plain_record()
    (store.home / "autosave.json").write_text(json.dumps(record | {"moves": record["moves"][:6]}))
    found = store.unfinished()
    assert found.cursor == 6
    other = saved(store, start(2))
    assert listed(store.games.unfinished(None)) == [other.id, found.id]


def test_a_lesson_position_is_not_saved(store):
    saved(store, Sitting(PAIR, [position("9H", "2C", table="9S")]))
    assert store.unfinished() is None


def test_finished_games_come_newest_first(store):
    ids = [saved(store, play(start(number, rules=Rules(highest=5)))).id for number in range(7)][::-1]
    assert listed(store.games.results(None)) == ids


def test_statistics_follow_the_player_whatever_the_seat(store):
    lost = saved(store, play(start(1)))
    won = saved(store, replace(play(start(1, first=1)), helped=True))
    saved(
        store, play(start(1, (Player(), Player(level="hard"), Player(level="master"), Player(level="easy"))))
    )
    saved(store, play(start(1, (Player(), Player()), Rules(highest=10))))
    if lost.scores[0] > lost.scores[1]:
        lost, won = won, lost
    everything = reopened(store).statistics(None)
    assert list(everything.by_level()) == ["easy", "hard", None]  # The master was a partner.
    assert everything.with_pack(10).games == 1
    easy, (seat_0, seat_1) = everything.against("easy"), lost.game.scores
    assert (easy.games, easy.wins) == (2, 1)
    assert (easy.mean_points, easy.tablas) == ((seat_0 + seat_1) / 2, sum(lost.game.tablas))
    assert easy.recent_margins() == [seat_0 - seat_1, seat_1 - seat_0]
    assert easy.recent_margins(1) == [seat_1 - seat_0]


def test_a_lost_index_is_rebuilt_from_the_games(store):
    sitting = saved(store, play(start()))
    for path in store.home.glob("results.*"):
        path.unlink()
    assert listed(store.games.results(None)) == [sitting.id]
    store.flush()
    assert sitting.id in (store.home / "results.v1.jsonl").read_text()


def test_with_10000_games_only_the_statistics_touch_them_and_then_only_the_index(store, monkeypatch):
    fill(store.home, 10_000)
    opened, real_open = [], Path.open
    monkeypatch.setattr(
        Path, "open", lambda path, *how, **more: opened.append(path) or real_open(path, *how, **more)
    )
    store = Store(store.home)
    assert (store.settings.level, store.unfinished()) == ("easy", None)
    saved(store, play(store.seated(start(None)), 5))
    assert not [path for path in opened if path.name.startswith("results")]
    assert store.statistics(None).games == 10_000
    assert not [path for path in opened if path.parent.name == "games"]
    shutil.rmtree(store.home)
