"""What each release wrote must open in every later one. Add samples; never change these."""

import shutil

from tabinet.storage.store import Store
from tests.storage.support import SAMPLES


def check_ana(store, ana):
    store.profiles.choose(ana.id)
    assert (ana.name, ana.picture) == ("Ană", "owl")
    assert (store.settings.queen, store.settings.rules.tabla) == ("D", "keep")
    assert [attempt.sums for attempt in store.attempts(ana.id)] == ["4+6"] * 3
    assert store.statistics(ana.id).recent_margins() == [-1]
    assert [entry.game.moves for entry in store.games.unfinished(ana.id).games] == [6, 3]
    match = store.unfinished()
    assert (match.target, match.earlier, match.first, match.helped, match.can_redo) == (
        101,
        ((11, 12),),
        1,
        True,
        True,
    )
    store.close()
    assert store.take_notices() == []


def test_a_data_folder_of_format_1_opens(tmp_path):
    store = Store(shutil.copytree(SAMPLES / "format-1", tmp_path / "home"))
    assert store.settings.window_size == (900, 700)
    check_ana(store, store.profile)


def test_a_player_file_of_format_1_opens(store):
    check_ana(store, store.exports.import_profile(SAMPLES / "format-1.tabinet.json").profile)
