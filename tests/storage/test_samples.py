"""What each release wrote must open in every later one. Add samples; never change these."""

import shutil
from collections import Counter
from contextlib import closing

import pytest

from tabinet.learning.endgame_stars import stars_by_grade
from tabinet.learning.journey import finished_stops
from tabinet.play.scoreboard import Scoreboard
from tabinet.storage.arrivals import Arrivals
from tabinet.storage.store import Store
from tests.storage.support import SAMPLES, merge


def check_ana(store, ana):
    store.profiles.choose(ana.id)
    assert (ana.name, ana.picture) == ("Ană", "owl")
    assert (store.settings.queen, store.settings.rules.tabla) == ("D", "keep")
    assert [attempt.sums for attempt in store.attempts(ana.id)] == ["4+6"] * 3
    assert store.statistics(ana.id).recent_margins() == [-1]
    assert [entry.game.moves for entry in store.games.unfinished(ana.id)] == [6, 3]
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


# Release 1.1.0, which is commit 85905a8. The class is Ana, Ștefan, and Ilinca, who was deleted.

ANA, STEFAN, ILINCA = "7b83420bb7b25a92", "9e1ec4326b19eaa8", "359e1bd885d8a6bb"
TASKS_OF_THE_CLASS = [("making-ten", 10, True), ("taking-away", 3, False)]


def tasks_of(pupil):
    return [(task.skill, task.count, task.withdrawn) for task in pupil.tasks]


def endgame_stars(store, profile_id):
    return stars_by_grade(store.attempts(profile_id))


def check_anas_learning(store):
    ana, log, progress = store.profiles.get(ANA), store.attempts(ANA), store.progress(ANA)
    assert (ana.name, ana.portrait, ana.class_name) == ("Pop Ana", "owl:gold", "II B")
    assert tasks_of(ana) == [*TASKS_OF_THE_CLASS, ("to-ten", 5, False)]
    assert [progress.knowledge.answers_at[task.id] for task in ana.tasks if not task.withdrawn] == [3, 2]
    kinds = Counter(attempt.kind for attempt in log)
    assert [kinds[kind] for kind in ("game", "puzzle", "stop", "lesson")] == [57, 12, 4, 2]
    assert Counter((attempt.topic, attempt.outcome) for attempt in log if attempt.kind == "puzzle") == {
        ("matches", "hinted"): 4,
        ("to-five", "hinted"): 3,
        ("taking-away", "hinted"): 3,
        ("to-ten", "right"): 2,
    }
    stops = [stop.key for stop in finished_stops(progress)]
    assert stops == ["lesson-match", "lesson-sum", "beginner-5", "to-five"]
    assert progress.lessons_done == {"match", "sum"}
    stars = {skill.key: known.stars for skill, known in progress.skills.items() if known.stars}
    assert stars == {"matches": 1, "to-ten": 1, "crossing-ten": 1}
    assert endgame_stars(store, ANA) == {2: 2, 3: 1}


def check_anas_games(store):
    store.profiles.choose(ANA)
    assert store.settings.card_back == "meadow"
    games = [store.games.load(record.id) for record in reversed(store.games.finished_records(ANA))]
    assert [(game.occasion, game.scores, game.head_start, game.target) for game in games] == [
        ("journey:beginner-5", (18, 6), (2, 0), None),
        ("daily:2026-12-26", (11, 14), (), None),
        ("", (17, 9), (), None),
        ("", (21, 5), (10, 0), 101),
        ("", (12, 13), (10, 0), 101),
    ]
    on_the_phone = games[2].players[1]
    assert (on_the_phone.name, on_the_phone.picture, on_the_phone.remote) == ("Bunica", "owl", True)
    match = store.unfinished()
    assert (match.target, match.head_start, match.earlier) == (101, (10, 0), ((21, 5), (12, 13)))
    assert (Scoreboard.of(match).totals, match.cursor) == ((43, 18), 5)
    assert match.match_id == games[3].match_id == games[4].match_id == "50d4486c3b09d578"


def check_classmate(store, profile_id, name):
    pupil = store.profiles.get(profile_id)
    assert (pupil.name, pupil.class_name, tasks_of(pupil)) == (name, "II B", TASKS_OF_THE_CLASS)
    answers = [attempt.topic for attempt in store.attempts(profile_id) if attempt.kind == "puzzle"]
    assert answers == ["taking-away"] * 3


def check_class(store):
    assert [pupil.id for pupil in store.profiles.all() if pupil.id != ANA] == [STEFAN]
    check_anas_learning(store)
    check_anas_games(store)
    check_classmate(store, STEFAN, "Albu Ștefan")
    assert endgame_stars(store, STEFAN) == {2: 1}


def test_a_data_folder_of_85905a8_opens(tmp_path):
    store = Store(shutil.copytree(SAMPLES / "release-85905a8", tmp_path / "home"))
    assert store.profile_id == ANA
    check_class(store)
    assert [pupil.id for pupil in store.profiles.deleted()] == [ILINCA]
    store.profiles.restore(ILINCA)
    check_classmate(store, ILINCA, "Rusu Ilinca")
    store.close()
    assert store.take_notices() == []


def test_a_player_file_of_85905a8_opens(store):
    store.exports.import_profile(SAMPLES / "release-85905a8.tabinet.json")
    check_anas_learning(store)
    check_anas_games(store)
    assert store.take_notices() == []


def test_a_class_file_of_85905a8_opens(store):
    arrivals = Arrivals(store, [SAMPLES / "release-85905a8.tabinet.zip"])
    list(arrivals.merge())
    assert (arrivals.faults, arrivals.question) == ([], None)
    check_class(store)
    assert store.take_notices() == []


@pytest.mark.parametrize(
    ("sample", "ratings"), [("format-1", [1170]), ("release-85905a8", [1182, 1329, 1282])]
)
def test_stored_ratings_stay_as_they_were(store, tmp_path, sample, ratings):
    with closing(Store(shutil.copytree(SAMPLES / sample, tmp_path / "sample"))) as folder:
        assert folder.statistics(folder.profile_id).ratings() == ratings
        for game in folder.games.unfinished(folder.profile_id):  # They were begun on other terms.
            folder.save(folder.seated(folder.games.load(game.game.id)))
            folder.games.give_up(game.game.id)
        assert folder.statistics(folder.profile_id).ratings() == ratings
    imported = store.exports.import_profile(SAMPLES / f"{sample}.tabinet.json").profile
    assert store.statistics(imported.id).ratings() == ratings


@pytest.mark.parametrize(("sample", "deals"), [("format-1", [2, 1]), ("release-85905a8", [3, 1, 1, 1])])
def test_a_stored_match_is_one_game(tmp_path, sample, deals):
    with closing(Store(shutil.copytree(SAMPLES / sample, tmp_path / "sample"))) as store:
        assert [len(game.deals) for game in store.whole_games()] == deals


# The first release with stamps and versions. Ana's misses and her game are from a clock that said 2010.
# A year on, Albu Dan has another surname and Mihai has left.

STAMPED_ANA, LEAVER = "22b105f99d2c45af", "1d18f68f4bca3edd"


def check_class_a_year_on(store):
    pupils = [(each.name, each.full_name, each.versions.name) for each in store.classes.pupils("III B")]
    assert pupils == [("Moraru Dan", "", (300, 0)), ("Pop Ana", "Pop V. Ana", (200, 0))]
    assert [each.outcome for each in store.attempts(STAMPED_ANA)] == ["right"] * 3 + ["missed"] * 3
    (task,) = store.classes.tasks("III B")
    assert store.progress(STAMPED_ANA).knowledge.work_on(task).is_finished
    assert store.statistics(STAMPED_ANA).ratings() == [1050]
    (leaver,) = store.profiles.deleted()
    assert (leaver.id, leaver.left, len(store.attempts(LEAVER))) == (LEAVER, True, 1)
    store.close()
    assert store.take_notices() == []


def test_a_data_folder_with_stamps_opens(tmp_path):
    check_class_a_year_on(Store(shutil.copytree(SAMPLES / "with-stamps", tmp_path / "home")))


def test_a_class_file_with_stamps_opens(store):
    assert not merge(store, SAMPLES / "with-stamps.tabinet.zip").faults
    check_class_a_year_on(store)
