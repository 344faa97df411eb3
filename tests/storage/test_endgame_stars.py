"""Release 85905a8 kept endgame stars as a setting. Its samples give Ana three."""

import json
import shutil
from itertools import permutations

import pytest

from tabinet.learning.attempts import ENDGAME
from tabinet.learning.endgame_stars import endgame_star, stars_by_grade
from tabinet.learning.progress import Progress
from tabinet.storage.arrivals import Arrivals
from tabinet.storage.store import Store
from tests.storage.support import SAMPLES, reopened
from tests.storage.test_samples import ANA, STEFAN, check_anas_learning

PLAYER_FILE, CLASS_FILE = (SAMPLES / f"release-85905a8.tabinet.{suffix}" for suffix in ("json", "zip"))
ANAS_STARS = {2: 2, 3: 1}


@pytest.fixture
def released(tmp_path):
    store = Store(shutil.copytree(SAMPLES / "release-85905a8", tmp_path / "released"))
    yield store
    store.close()


def stars(store, profile_id=ANA):
    return stars_by_grade(store.attempts(profile_id))


def take_in(store, *paths):
    for path in paths:
        arrivals = Arrivals(store, [path])
        list(arrivals.merge())
        assert (arrivals.faults, arrivals.question) == ([], None)


def anas_file(path, counts, profile_id=ANA):
    """As that release would have written it on another day, or on another computer."""
    fields = json.loads(PLAYER_FILE.read_bytes())
    fields["settings"]["last_hands_solved"] = counts
    fields["profile"]["id"] = profile_id
    path.write_text(json.dumps(fields | {"finished": [], "unfinished": []}))
    return path


def test_the_same_stars_count_once_however_they_arrive(released):
    take_in(released, PLAYER_FILE, CLASS_FILE, PLAYER_FILE, released.exports.profile(ANA))
    check_anas_learning(released)
    assert (stars(released), stars(released, STEFAN)) == (ANAS_STARS, {2: 1})
    assert released.exports.import_profile(PLAYER_FILE).new_endgame_stars == 0


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_older_and_newer_files_give_the_same_stars_in_any_order(store, tmp_path, order):
    files = [anas_file(tmp_path / "older", {2: 1}), CLASS_FILE, anas_file(tmp_path / "newer", {2: 3, 5: 1})]
    take_in(store, *(files[index] for index in order))
    store = reopened(store)
    assert stars(store) == {2: 3, 3: 1, 5: 1}
    store.close()


def test_a_player_who_is_here_already_gets_the_stars_and_no_answers_with_them(store, tmp_path):
    take_in(store, anas_file(tmp_path / "starless", {}))
    imported = store.exports.import_profile(PLAYER_FILE)
    assert (stars(store), imported.new_endgame_stars, imported.new_attempts) == (ANAS_STARS, 3, 0)


def test_new_stars_from_two_computers_add_to_the_carried_ones(released, school):
    take_in(school, CLASS_FILE)
    released.add_attempts(ANA, [endgame_star(2)])
    school.add_attempts(ANA, [endgame_star(2), endgame_star(4)])
    for _time in range(2):
        take_in(school, released.exports.profile(ANA))
        take_in(released, school.exports.profile(ANA))
    assert stars(released) == stars(school) == {2: 4, 3: 1, 4: 1}


def test_the_stars_of_merged_namesakes_add_up_once(released, school, tmp_path):
    namesake = anas_file(tmp_path / "namesake", {2: 1}, "0123456789abcdef")
    released.exports.import_profile(namesake, ANA)
    take_in(school, released.exports.profile(ANA), namesake, PLAYER_FILE)
    take_in(released, school.exports.profile(ANA), namesake)
    assert stars(released) == stars(school) == {2: 3, 3: 1}


def test_a_guests_stars_go_to_the_first_player_once(store, school):
    store.change_settings(last_hands_solved={2: 2})
    store.add_attempts(None, [endgame_star(3)])
    assert stars(store, None) == ANAS_STARS
    heir = store.profiles.create("Ana")
    take_in(school, store.exports.profile(heir.id))
    assert (stars(store, heir.id), stars(school, heir.id), stars(store, None)) == (ANAS_STARS, ANAS_STARS, {})


def test_an_erased_players_stars_go_with_her(released):
    released.erase(ANA)
    assert released.attempts(ANA) == ()


def test_absurd_counts_are_cut_short(store, tmp_path):
    take_in(store, anas_file(tmp_path / "absurd", {2: 999_999, 77: 5}))
    assert stars(store) == {2: 9999}


def test_stars_change_nothing_in_what_a_child_knows(released):
    def known(log):
        progress = Progress(log)
        skills = [record.stars for record in progress.skills.values()]
        return (
            skills,
            progress.sure_facts,
            progress.puzzles,
            progress.knowledge.answers,
            progress.knowledge.answers_at,
        )

    released.add_attempts(ANA, [endgame_star(grade) for grade in (2, 3, 4, 5) * 10])
    log = released.attempts(ANA)
    assert known(log) == known([entry for entry in log if entry.kind != ENDGAME])


def test_stars_do_not_make_a_learner(store):
    store.add_attempts(None, [endgame_star(2)])
    assert not store.needs(store.profile_id).is_learner
