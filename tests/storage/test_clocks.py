"""Computers whose clocks are wrong."""

import json
import random
from dataclasses import replace
from datetime import date, datetime
from itertools import permutations

import pytest

from tabinet.learning.attempts import Attempt, merged
from tabinet.learning.knowledge import Knowledge
from tabinet.learning.syllabus import TO_TEN
from tabinet.people.clock import DAY, believable_day
from tabinet.people.portraits import PORTRAITS
from tabinet.play.companies import Companies
from tabinet.play.daily import daily_deal
from tabinet.play.sitting import Player
from tabinet.reports.wrong_clocks import doubt_about_dates
from tabinet.storage.store import Store
from tests.storage.support import class_file, listed, merge, play, saved, start

TODAY = datetime(2027, 3, 15, 10).timestamp()
YEAR = 365 * DAY
IN_2010 = datetime(2010, 1, 1, 10).timestamp()
WRONG = {
    "2010": IN_2010,
    "40 days behind": TODAY - 40 * DAY,
    "before 1980": 9 * YEAR,
    "1970": 0.0,
    "before 1970": -3600.0,
    "two years ahead": TODAY + 2 * YEAR,
    "2200": TODAY + 173 * YEAR,
}
wrong_clocks = pytest.mark.parametrize("wrong", WRONG.values(), ids=WRONG)


class Room:
    """Every step starts the game anew, on a computer whose clock says `when`."""

    def __init__(self, folder, monkeypatch, first_day=TODAY - 60 * DAY):
        self.folder, self.monkeypatch, self.store = folder, monkeypatch, None
        self.ana, self.dan = (
            pupil.id for pupil in self.at("a", first_day).classes.enrol("I A", ["Ana", "Dan"], "en")
        )
        self.first_file = class_file(self.store)

    def at(self, computer, when):
        if self.store:
            self.store.close()
        self.monkeypatch.setattr("time.time", lambda: when)
        self.store = Store(self.folder / computer)
        if computer != "a" and not self.store.profiles.all():
            assert not merge(self.store, self.first_file).faults
        return self.store

    def answer(self, outcome, count=10, pupil=None):
        """Returns the ids."""
        answers = [
            Attempt(kind="puzzle", topic=TO_TEN.key, outcome=outcome, sums="4+5") for _ in range(count)
        ]
        for each in answers:
            self.store.add_attempts(pupil or self.ana, [each])
        return [each.id for each in answers]

    def lesson(self, computer, when, outcome, *files, pupil=None):
        """Returns the class file."""
        assert not merge(self.at(computer, when), *files).faults
        self.answer(outcome, pupil=pupil)
        return class_file(self.store)

    def percent(self, *files):
        assert not merge(self.at("teacher", TODAY + DAY), *files).faults
        return Knowledge(self.store.attempts(self.ana)).verdict(TO_TEN).percent


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _file: None)
    room = Room(tmp_path, monkeypatch)
    yield room
    room.store.close()
    assert not [*tmp_path.glob("*/logs"), *tmp_path.glob("*/damaged")]


def warning(store):
    return doubt_about_dates(store.clock, store.profiles.all())


def without_stamps(room, pupil):
    """Her file as an earlier release passes it on."""

    def plain(fields):
        return {name: value for name, value in fields.items() if name not in ("stamp", "begun_stamp", "seen")}

    path = room.store.exports.profile(pupil)
    path.write_text(json.dumps(json.loads(path.read_bytes(), object_hook=plain)))
    return path


@wrong_clocks
def test_answers_come_after_those_that_their_computer_had_seen_and_the_teacher_is_told(room, wrong):
    last_month = room.lesson("a", TODAY - 30 * DAY, "right")
    assert room.percent(last_month) == 100
    assert not warning(room.store)
    assert room.percent(room.lesson("b", wrong, "missed", last_month)) == 0
    assert "were saved with a wrong date: Ana (" in warning(room.store) and "Dan" not in warning(room.store)
    last = room.store.attempts(room.ana)[-1]
    assert believable_day(last.time, last.stamp) is None
    assert not warning(room.at("teacher", TODAY + 9 * DAY))


def test_a_computer_that_is_behind_says_so_until_its_clock_is_set(room):
    room.lesson("b", TODAY - 40 * DAY, "right", room.lesson("a", TODAY, "right"))
    assert "today is 3 Feb 2027" in warning(room.store)
    assert room.at("b", TODAY).clock.today == date(2027, 3, 15)
    assert not warning(room.store)


def test_two_wrong_clocks_are_told_by_whose_answers_they_dated(room):
    room.percent(
        room.lesson("b", IN_2010, "right"), room.lesson("c", TODAY + 8 * YEAR, "right", pupil=room.dan)
    )
    assert warning(room.store).endswith("Ana (1 Jan 2010); Dan (13 Mar 2035).")


def test_only_the_file_of_the_wrong_computer_is_blamed_and_only_once(room):
    wrong = room.lesson("b", IN_2010, "right")
    passed_on = room.lesson("c", TODAY, "right", wrong)
    assert merge(room.at("teacher", TODAY), wrong).wrong_clocks == {wrong.name: IN_2010}
    assert not merge(room.store, wrong).wrong_clocks
    assert not merge(room.at("d", TODAY), passed_on).wrong_clocks


def test_a_computer_that_is_years_ahead_says_so(room):
    room.lesson("b", TODAY + 8 * YEAR, "right")
    assert "today is 13 Mar 2035" in warning(room.store)
    assert not warning(room.at("b", TODAY))


def test_the_warning_ends_a_week_after_a_clock_that_was_months_ahead_is_set(room):
    room.percent(room.lesson("b", TODAY + 200 * DAY, "right"))
    assert warning(room.store)
    mended = room.lesson("b", TODAY + 9 * DAY, "right")
    merge(room.at("teacher", TODAY + 9 * DAY), mended)
    assert not warning(room.store)


def test_a_classmates_answers_date_hers_too(room):
    unseen = room.lesson("c", TODAY - 9 * DAY, "right")
    yesterday = room.lesson("a", TODAY - DAY, "right", pupil=room.dan)
    assert room.percent(room.lesson("b", IN_2010, "missed", yesterday), unseen) == 0


@pytest.mark.parametrize("years", [3, 14])
def test_a_clock_years_ahead_spoils_nothing_after_it(room, years):
    ahead = room.lesson("b", TODAY + years * YEAR, "missed")
    assert room.percent(ahead, room.lesson("a", TODAY - 5 * DAY, "right")) == 100
    assert room.percent(room.lesson("c", TODAY - 4 * DAY, "missed", ahead)) == 0
    assert room.percent(room.lesson("d", TODAY - 3 * DAY, "right")) == 100
    assert room.store.clock.today


def test_dates_still_decide_after_an_earlier_release_has_brought_one_from_the_future(room):
    room.lesson("b", TODAY + 14 * YEAR, "missed")
    future = without_stamps(room, room.ana)
    room.lesson("a", TODAY - 6 * DAY, "right", future)
    assert room.percent(room.lesson("a", TODAY - 5 * DAY, "right")) == 100
    assert room.percent(room.lesson("c", TODAY - 4 * DAY, "missed", future)) == 0
    assert room.store.clock.today


def test_two_clocks_that_agree_are_believed_after_years_without_a_lesson(room):
    later = TODAY + 5 * YEAR
    monday = room.lesson("a", later, "right")
    room.lesson("b", later + DAY, "right", monday)
    ahead = room.lesson("c", later + 9 * YEAR, "missed", class_file(room.store))
    room.lesson("b", later + 3 * DAY, "right")
    merge(room.store, ahead)
    assert room.store.attempts(room.ana)[-1].outcome == "right"


@pytest.mark.parametrize(("year", "years_away"), [(2025, 0), (2030, 0), (2060, 0), (2027, 2.4)])
def test_right_clocks_are_believed_in_any_year_and_after_two_years_away(
    tmp_path, monkeypatch, year, years_away
):
    monkeypatch.setattr("os.fsync", lambda _file: None)
    first_day = datetime(year, 3, 1, 10).timestamp()
    room = Room(tmp_path, monkeypatch, first_day)
    room.lesson("a", first_day + DAY, "hinted")
    monday = first_day + 7 * DAY + years_away * YEAR
    files = [room.lesson("b", monday, "right")]
    files.append(room.lesson("a", monday + DAY, "missed", *files))
    files.append(room.lesson("c", monday + 2 * DAY, "searched"))  # It has had no file since the first day.
    store = room.at("a", monday + 3 * DAY)
    merge(store, *files)
    log = store.attempts(room.ana)
    assert [each.outcome for each in log[::10]] == ["hinted", "right", "missed", "searched"]
    assert all(believable_day(each.time, each.stamp) for each in log)
    assert not warning(store)
    store.close()


def test_a_dead_battery_keeps_the_days_in_order_and_each_is_a_visit(room):
    given = []
    for _morning in range(3):
        progress = room.at("b", IN_2010).progress(room.ana)
        assert progress.has_come_back_without("errand", IN_2010) == bool(given)
        room.at("b", IN_2010 + 300)
        given += room.answer("right", 3)
        assert [each.id for each in room.store.attempts(room.ana)] == given
        room.store.add_attempts(
            room.ana, [errand := Attempt(kind="x", topic="", outcome="right", occasion="errand")]
        )
        given.append(errand.id)
        assert not room.store.progress(room.ana).has_come_back_without("errand", IN_2010 + 310)


@pytest.mark.parametrize("when", [TODAY, IN_2010])
def test_runs_that_knew_nothing_of_each_other_stay_whole_in_any_order_of_files(room, when):
    files = []
    for computer, outcome in zip("bcd", ("right", "missed", "hinted"), strict=True):
        room.at(computer, when)
        for second in range(0, 100, 20):
            room.monkeypatch.setattr("time.time", lambda second=second: when + second)
            room.answer(outcome, 1)
        files.append(class_file(room.store))
    logs = set()
    for number, order in enumerate(permutations(files)):
        merge(room.at(f"teacher{number}", TODAY), *order)
        logs.add(room.store.attempts(room.ana))
    (log,) = logs
    assert [len({each.outcome for each in log[first : first + 5]}) for first in (0, 5, 10)] == [1, 1, 1]


def test_logs_of_earlier_releases_keep_the_order_of_their_dates():
    times = random.Random(1).sample(range(0, 4_000_000_000, 1000), 200)
    log = [Attempt(kind="puzzle", topic="", outcome="right", time=time) for time in times]
    assert [each.time for each in merged(log)] == sorted(times)


def test_what_an_earlier_release_left_in_the_folder_counts_as_seen(room):
    room.lesson("a", TODAY - 30 * DAY, "right")
    old = without_stamps(room, room.ana)
    merge(room.at("b", TODAY), old)
    for path in room.store.home.glob("clock.json*"):
        path.unlink()
    assert room.percent(room.lesson("b", IN_2010, "missed")) == 0


@pytest.mark.parametrize("order", [1, -1])
def test_stamps_that_an_earlier_release_dropped_come_back(room, order):
    store = room.at("b", TODAY - 30 * DAY)
    store.profiles.choose(room.ana)
    room.answer("right")
    first = saved(store, play(store.seated(start(1)))), store.classes.set_task([store.profile], "to-ten", 5)
    store = room.at("b", IN_2010)
    room.answer("missed")
    second = saved(store, play(store.seated(start(2)))), store.classes.set_task([store.profile], "to-ten", 5)
    assert room.percent(*[without_stamps(room, room.ana), class_file(store)][::order]) == 0
    assert listed(room.store.games.results(room.ana)) == [second[0].id, first[0].id]
    assert room.store.classes.tasks("I A") == [second[1], first[1]]


@pytest.mark.parametrize("clocks", [(TODAY, TODAY - 40 * DAY), (TODAY, 0.0), (TODAY + 14 * YEAR, TODAY)])
def test_games_keep_their_order(room, clocks):
    day, games = date(2027, 3, 15), []
    for number, when in enumerate(clocks):
        store = room.at("a", when)
        store.profiles.choose(room.ana)
        daily = store.seated(daily_deal(day, store.identity.player))
        rated = store.seated(replace(start(number), rated=True))
        waiting = store.seated(replace(start(number + 10), rated=False))
        games.append([saved(store, each).id for each in (play(daily), play(rated), play(waiting, 3))])
    file = class_file(store)
    merge(room.at("b", TODAY), file)
    statistics = room.store.statistics(room.ana)
    assert statistics.daily_deals()[day].game.id == games[0][0]
    assert [deal.game.id for deal in statistics.rated if deal.game.number < 2] == [games[0][1], games[1][1]]
    assert room.store.games.latest_unfinished(room.ana).id == games[1][2]


def test_a_visitors_games_from_before_she_was_deleted_are_hers_whatever_the_clock_said(room):
    store, people = room.at("a", TODAY), (Player(), Player("Ilinca"))
    before = saved(store, play(start(1, people)))
    ilinca = store.add_companion("Ilinca", PORTRAITS[0], is_child=True, was_visitor="Ilinca")
    room.at("a", IN_2010).profiles.delete(ilinca.id)
    store = room.at("a", IN_2010 - DAY)
    saved(store, play(start(2, people)))
    ilinca = store.profiles.get(ilinca.id)
    companies = Companies(store.games.all_summaries(), (), store.profiles, store.identity, [ilinca])
    assert companies.visits_of(ilinca) == {before.id: 1}
