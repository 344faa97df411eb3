"""Logs and profiles without stamps and versions, as earlier releases and other programs write them."""

import json
import random
from itertools import permutations
from zipfile import ZipFile

import pytest
from msgspec import to_builtins

from tabinet.learning.attempts import Attempt
from tabinet.people.clock import DAY
from tabinet.people.portraits import PICTURES
from tabinet.reports.progress_list import progress_in
from tests.storage.support import merge
from tests.storage.test_clocks import IN_2010, TODAY, YEAR

ANA = "a" * 16


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setattr("time.time", lambda: TODAY)


def answers(outcome, when):
    return [
        to_builtins(Attempt(kind="puzzle", topic="to-ten", outcome=outcome, sums="4+5", time=when + number))
        for number in range(20)
    ]


def her_file(path, lines, **profile):
    profile = {"id": ANA, "name": "Pop Ana", "picture": "owl"} | profile
    path.write_text(
        json.dumps({"kind": "tabinet-player", "format": 1, "profile": profile, "attempts": lines})
    )
    return path


def outcomes(store):
    return [each.outcome for each in store.attempts(ANA)[::20]]


@pytest.mark.parametrize(
    "days", [(TODAY - 30 * DAY, IN_2010), (TODAY - 9 * DAY, TODAY - 40 * DAY), (TODAY + 14 * YEAR, TODAY)]
)
@pytest.mark.parametrize(
    ("order", "needs_help"), [(("right", "missed"), ["to-ten"]), (("missed", "right"), [])]
)
def test_the_later_lines_of_a_file_are_the_later_answers(tmp_path, days, order, needs_help):
    path = her_file(tmp_path / "ana.json", [*answers(order[0], days[0]), *answers(order[1], days[1])])
    assert progress_in([path]).entries[0]["needs_help"] == needs_help


@pytest.mark.parametrize("disorder", [list.reverse, random.Random(1).shuffle])
def test_shuffled_lines_go_by_their_dates(store, tmp_path, disorder):
    lines = [*answers("right", TODAY - 9 * DAY), *answers("missed", TODAY)]
    ids = [line["id"] for line in lines]
    disorder(lines)
    merge(store, her_file(tmp_path / "ana.json", lines))
    assert [each.id for each in store.attempts(ANA)] == ids


def test_in_a_folder_only_a_date_before_the_game_gives_way_to_the_order_of_lines(computer, tmp_path):
    store, other = computer(), computer()
    merge(store, her_file(tmp_path / "ana.json", []))
    merged_later = answers("hinted", TODAY - 40 * DAY)
    lines = [*answers("right", TODAY - 30 * DAY), *answers("missed", IN_2010), *merged_later]
    assert store.flush()
    (store.home / "players" / ANA / "attempts.v1.jsonl").write_text("\n".join(map(json.dumps, lines)))
    store.release(ANA)
    merge(other, store.exports.profile(ANA))
    assert outcomes(store) == outcomes(other) == ["hinted", "right", "missed"]


def test_the_order_in_which_files_arrive_places_nothing(computer, tmp_path):
    right, missed = answers("right", TODAY - 30 * DAY), answers("missed", IN_2010)
    by_date = [*answers("hinted", IN_2010 + DAY), *missed][::-1]
    logs = {"first": right, "in order": [*right, *missed], "by date": by_date}
    for paths in permutations(her_file(tmp_path / f"{name}.json", log) for name, log in logs.items()):
        store = computer()
        for path in paths:
            merge(store, path)
        assert store.flush()
        store.release(ANA)
        assert outcomes(store) == ["hinted", "right", "missed"]


def test_without_versions_the_later_edit_wins(tmp_path):
    old = her_file(tmp_path / "old.json", [], name="Popescu Ana")
    new = her_file(tmp_path / "new.json", [], edited=TODAY)
    assert [entry["name"] for entry in progress_in([old, new]).entries] == ["Pop Ana"]


def class_of(path, class_name, when, **ana):
    names = ["Pop Ana", "Albu Dan", "Rusu Mihai"]
    pupils = [
        {"id": key * 16, "name": name, "picture": picture, "class_name": class_name, "edited": when}
        for key, name, picture in zip("abc", names, PICTURES, strict=False)
    ]
    pupils[0] |= ana
    with ZipFile(path, "w") as archive:
        archive.writestr("tabinet-class.json", json.dumps({"format": 1, "pupils": pupils}))
        for pupil in pupils:
            archive.write(her_file(path.with_name(f"{pupil['id']}.tabinet.json"), [], **pupil))
    return path


@pytest.mark.parametrize("new_name", ["III B", "Albinuțele"])
def test_a_later_picture_undoes_no_renaming(computer, tmp_path, new_name):
    files = (
        class_of(tmp_path / "first.zip", "II B", 0),
        class_of(tmp_path / "renamed.zip", new_name, TODAY - DAY, name="Dinu Ana"),
        class_of(tmp_path / "picture.zip", "II B", 0, picture=PICTURES[5], edited=TODAY),
    )
    for paths in permutations(files):
        store = computer()
        for path in (*paths, *paths):
            merge(store, path)
        ana = store.profiles.get(ANA)
        assert (ana.name, ana.picture, store.classes.names()) == ("Dinu Ana", PICTURES[5], [new_name])


def test_a_pupil_who_was_moved_to_another_class_stays_there(store, tmp_path):
    first = class_of(tmp_path / "first.zip", "II B", TODAY - DAY)
    merge(store, first)
    merge(store, her_file(tmp_path / "ana.json", [], class_name="II C", edited=TODAY))
    merge(store, first)
    assert store.profiles.get(ANA).class_name == "II C"


def test_her_own_file_from_last_years_class_brings_only_its_picture(tmp_path):
    renamed = her_file(tmp_path / "a.json", [], name="Dinu Ana", class_name="III B", edited=TODAY - DAY)
    picture = her_file(tmp_path / "b.json", [], picture=PICTURES[5], class_name="II B", edited=TODAY)
    (entry,) = progress_in([renamed, picture]).entries
    assert (entry["name"], entry["class"]) == ("Dinu Ana", "III B")
