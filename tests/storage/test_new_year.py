"""A class moves up a year, on one computer or on several, and no child is mixed up with another."""

from dataclasses import replace
from itertools import permutations

import pytest

from tabinet.learning.journey import next_stop
from tabinet.people.matching import Doubt
from tests.storage.support import attempts, class_file, merge, reopened

STAYING = ["Albu Ana", "Bălan Ștefan", "Pop I. Andrei", "Pop V. Andrei", "Radu Mihai", "Mihai Radu"]
THIS_YEAR = [*STAYING, "Ciobanu Matei", "Dinu Luca"]
NEXT_YEAR = [*STAYING, "Moraru Luca", "Zamfir Oana"]
YOUNGER = ["Albu Ana", *(f"Mic {name}" for name in ("Dan", "Eva", "Ion", "Lia", "Teo"))]
A_YEAR_ON = {name: 1 + THIS_YEAR.index(name) for name in STAYING} | {"Moraru Luca": 8, "Zamfir Oana": 0}


def drop_list(store, names, title="", full_names=()):
    return store.classes.apply(store.classes.compare(names, title, full_names=full_names), "ro")


def second_year(store):
    """Each pupil has her own number of answers."""
    for number, pupil in enumerate(drop_list(store, THIS_YEAR, "II B"), 1):
        store.add_attempts(pupil.id, attempts(number))
    return store


def page(store, class_name="III B"):
    return {pupil.name: len(store.attempts(pupil.id)) for pupil in store.classes.pupils(class_name)}


def named(store, name):
    (pupil,) = (each for each in store.profiles.with_deleted() if each.name == name)
    return pupil


def quietly(store, *files):
    arrivals = merge(store, *files)
    assert (arrivals.question, arrivals.faults) == (None, [])
    return arrivals


def answer(arrivals, into=None):
    arrivals.accept(arrivals.question.arriving, into)
    list(arrivals.merge())


@pytest.fixture
def teacher(computer):
    return second_year(computer())


@pytest.fixture
def room(computer, teacher):
    quietly(room := computer(), class_file(teacher, "II B"))
    return room


def test_next_years_list_is_the_same_class_with_all_its_answers(teacher):
    task = teacher.classes.set_task(teacher.classes.pupils("II B"), "to-ten", 10)
    teacher.classes.set_task([named(teacher, "Albu Ana")], "to-five", 10)
    before = teacher.profiles.all()
    changes = teacher.classes.compare(NEXT_YEAR, "III B")
    assert [(line.listed.name, line.pupil.name) for line in changes.lines() if line.is_question] == [
        ("Moraru Luca", "Dinu Luca")
    ]
    assert [pupil.name for pupil in changes.leavers()] == ["Ciobanu Matei"]
    assert teacher.profiles.all() == before
    (newcomer,) = teacher.classes.apply(changes, "ro")
    store = reopened(teacher)
    assert (store.classes.names(), page(store), newcomer.tasks) == (["III B"], A_YEAR_ON, (task,))
    store.classes.withdraw(task)
    leaver = store.profiles.restore(named(store, "Ciobanu Matei").id)
    assert leaver.portrait != newcomer.portrait and leaver.tasks[0].withdrawn
    assert page(store)["Ciobanu Matei"] == 7


def test_each_guess_can_be_corrected(teacher):
    changes = teacher.classes.compare(NEXT_YEAR, "III B")
    changes.answer(6, None)
    changes.answer(7, named(teacher, "Ciobanu Matei"))
    changes.staying.add(named(teacher, "Dinu Luca").id)
    changes.class_name = "3 B"
    teacher.classes.apply(changes, "ro")
    assert page(teacher, "3 B") == A_YEAR_ON | {"Moraru Luca": 0, "Dinu Luca": 8, "Zamfir Oana": 7}


def test_a_few_names_add_to_a_class_and_nobody_leaves(teacher):
    changes = teacher.classes.compare(["Albu Ana", "Bălan Gh. Ștefan", "Pop M. Andrei"], open_class="II B")
    assert [(line.is_sure, line.is_question) for line in changes.lines()] == [(1, 0), (0, 1), (0, 0)]
    assert ([name.name for name in changes.newcomers()], changes.leavers()) == (["Pop M. Andrei"], [])


def test_two_of_exactly_one_name_are_asked_about_only_when_it_matters(store):
    drop_list(store, names := ["Albu Dan", "Ene Eva", "Pop Ana", "Pop Ana"], "I A")
    assert all(line.is_sure for line in store.classes.compare(names).lines())
    for last in (["Pop Ana"], ["Pop I. Ana", "Pop V. Ana"]):
        lines = store.classes.compare(names[:2] + last).lines()[2:]
        assert [(line.is_question, len(line.candidates)) for line in lines] == [(True, 2)] * len(last)


def test_a_newcomer_may_have_a_leavers_name(teacher, room):
    drop_list(teacher, NEXT_YEAR, "III B")
    changes = teacher.classes.compare(["Ciobanu Matei"], open_class="III B")
    assert changes.lines()[0].is_question
    teacher.classes.apply(changes, "ro")
    quietly(room, class_file(teacher, "III B"))
    assert page(teacher) == page(room) == A_YEAR_ON | {"Ciobanu Matei": 0}


def test_a_leaver_who_returns_has_her_answers_on_every_computer(teacher, room):
    drop_list(teacher, NEXT_YEAR, "III B")
    quietly(room, without_him := class_file(teacher, "III B"))
    changes = teacher.classes.compare(["Ciobanu Matei"], open_class="III B")
    changes.answer(0, named(teacher, "Ciobanu Matei"))
    teacher.classes.apply(changes, "ro")
    quietly(room, class_file(teacher, "III B"), without_him)
    assert page(teacher) == page(room) == A_YEAR_ON | {"Ciobanu Matei": 7}


def test_the_new_year_travels_and_a_leavers_last_answers_come_back(teacher, room):
    room.add_attempts(named(room, "Ciobanu Matei").id, attempts(3))
    drop_list(teacher, NEXT_YEAR, "III B")
    assert quietly(room, class_file(teacher, "III B")).leavers == {named(room, "Ciobanu Matei").id}
    quietly(teacher, class_file(room, "III B"))
    assert page(room) == page(teacher) == A_YEAR_ON
    assert len(teacher.attempts(named(teacher, "Ciobanu Matei").id)) == 10


def test_the_new_year_on_two_computers_has_one_newcomer(teacher, room):
    for store, title in ((teacher, "III B"), (room, "a III-a B")):
        (newcomer,) = drop_list(store, NEXT_YEAR, title)
        store.add_attempts(newcomer.id, attempts(2))
    ours, theirs = class_file(teacher, "III B"), class_file(room, "a III-a B")
    quietly(teacher, theirs), quietly(room, ours)
    assert page(teacher) == page(room) == A_YEAR_ON | {"Zamfir Oana": 4}


def test_last_years_file_changes_nothing_even_when_another_class_has_its_name(computer, teacher, room):
    (late,) = drop_list(room, ["Nou Ion"], "II B")
    old = class_file(room, "II B")
    drop_list(teacher, NEXT_YEAR, "III B")
    drop_list(teacher, YOUNGER, "II B")
    files = [old, class_file(teacher, "III B"), class_file(teacher, "II B")]
    quietly(teacher, old)
    quietly(fresh := computer(), files[1])
    for store in (teacher, fresh):
        arrivals = merge(store, *files)
        while arrivals.question:
            assert arrivals.question.arriving.name == "Albu Ana"
            answer(arrivals)
        assert (page(store), page(store, "II B")) == (A_YEAR_ON | {late.name: 0}, dict.fromkeys(YOUNGER, 0))


def test_a_pupil_whom_only_this_computer_has_moves_up_with_her_class_and_gets_its_task(teacher, room):
    drop_list(room, ["Nou Ion"], "II B")
    drop_list(teacher, NEXT_YEAR, "III B")
    task = teacher.classes.set_task(teacher.classes.pupils("III B"), "to-ten", 10)
    quietly(room, class_file(teacher, "III B"))
    assert (room.classes.names(), named(room, "Nou Ion").tasks) == (["III B"], (task,))


def test_another_class_of_the_same_name_is_asked_about(computer, teacher):
    drop_list(other := computer(), YOUNGER, "II B")
    assert len(teacher.classes.compare([*YOUNGER, "Mic Zoe"], "II B").other_class()) == 7
    arrivals = merge(teacher, class_file(other, "II B"))
    assert (arrivals.question.doubt, len(teacher.profiles.all())) == (Doubt.OTHER_CLASS, 8)
    answer(arrivals)
    assert (arrivals.question.doubt, arrivals.question.arriving.name) == (Doubt.NAMESAKE, "Albu Ana")


def test_lists_of_two_years_that_never_met_are_one_class(computer, teacher):
    drop_list(other := computer(), NEXT_YEAR, "III B")
    arrivals = merge(teacher, class_file(other, "III B"))
    assert [pupil.name for pupil in arrivals.question.players] == ["Dinu Luca"]
    answer(arrivals, named(teacher, "Dinu Luca"))
    assert (arrivals.question, page(teacher)) == (None, A_YEAR_ON | {"Ciobanu Matei": 7})


@pytest.mark.parametrize("is_shown", [True, False])
def test_two_fathers_initials_are_two_children(computer, is_shown):
    stores = computer(), computer()
    for store, name in zip(stores, ("Pop I. Andrei", "Pop V. Andrei"), strict=True):
        drop_list(store, [name if is_shown else "Pop Andrei"], "I A", [name])
    for store, file in zip(stores, [class_file(store) for store in stores[::-1]], strict=True):
        quietly(store, file)
        assert list(page(store, "I A")) == ["Pop I. Andrei", "Pop V. Andrei"]


@pytest.mark.parametrize("there", ["Bălan Gh. Ștefan", "Ștefan Bălan"])
def test_a_name_that_is_only_alike_is_asked_about(computer, teacher, there):
    drop_list(other := computer(), [there], "II B")
    assert merge(teacher, class_file(other, "II B")).question.players == [named(teacher, "Bălan Ștefan")]


def test_her_own_file_and_a_class_file_are_asked_about_in_either_order(computer):
    (ana,), school = drop_list(home := computer(), ["Pop Ana"], "I A"), computer()
    drop_list(school, ["Pop Ana"], "I A")
    for first, second in permutations([home.exports.profile(ana.id), class_file(school)]):
        quietly(one_by_one := computer(), first)
        assert merge(one_by_one, second).question.doubt is Doubt.NAMESAKE
        assert merge(computer(), first, second).question.arriving.id == ana.id


@pytest.mark.parametrize("agrees", [True, False])
def test_two_who_were_merged_elsewhere_are_joined_here_only_if_the_grown_up_agrees(computer, agrees):
    here, there = computer(), computer()
    for number, pupil in enumerate(
        drop_list(here, ["Pop Ana"], "I A") + drop_list(there, ["Rus Ana"], "I B")
    ):
        (here, there)[number].add_attempts(pupil.id, attempts(1 + number))
    ours = class_file(here)
    quietly(here, class_file(there, "I B"))
    there.exports.import_profile(here.exports.profile(named(here, "Pop Ana").id), named(there, "Rus Ana").id)
    arrivals = merge(here, class_file(there, "I B"), ours)
    assert arrivals.question.doubt is Doubt.JOINED
    answer(arrivals, arrivals.question.players[0] if agrees else None)
    for store in (here, reopened(here)):
        assert [len(store.attempts(each.id)) for each in store.profiles.all()] == ([3] if agrees else [1, 2])
    assert len(arrivals.skipped) == (0 if agrees else 1)


def test_files_of_both_years_give_one_class_when_they_come_one_by_one_in_any_order(computer, teacher, room):
    files = [class_file(room, "II B")]
    for store in (teacher, room):
        store.add_attempts(drop_list(store, NEXT_YEAR, "III B")[0].id, attempts(2))
        files.append(class_file(store, "III B"))
    for order in permutations(files):
        store = computer()
        for file in order:
            quietly(store, file)
        assert (store.classes.names(), page(store)) == (["III B"], A_YEAR_ON | {"Zamfir Oana": 4})


def give_task(store, class_name="II B"):
    return store.classes.set_task(store.classes.pupils(class_name), "to-ten", 5)


def test_one_task_set_on_two_computers_is_one_and_set_again_is_another(teacher, computer):
    drop_list(room := computer(), THIS_YEAR, "II B")
    give_task(teacher)
    task = give_task(room)
    room.add_attempts(
        named(room, "Pop I. Andrei").id, [replace(each, occasion=task.id) for each in attempts(5)]
    )
    quietly(teacher, class_file(room, "II B"))
    pop = named(teacher, "Pop I. Andrei")
    (task,) = teacher.classes.tasks("II B")
    assert next_stop(teacher.progress(pop.id), pop.tasks).task is None
    again = give_task(teacher)
    assert teacher.classes.tasks("II B") == [again, task]
    assert next_stop(teacher.progress(pop.id), named(teacher, "Pop I. Andrei").tasks).task == again


def test_an_old_withdrawal_does_not_swallow_the_same_task_set_later_elsewhere(teacher, room):
    teacher.classes.withdraw(give_task(teacher))
    task = give_task(room)
    quietly(room, class_file(teacher, "II B"))
    quietly(teacher, class_file(room, "II B"))
    assert teacher.classes.tasks("II B") == room.classes.tasks("II B") == [task]
    teacher.classes.withdraw(task)
    quietly(room, class_file(teacher, "II B"))
    assert room.classes.tasks("II B") == []


def test_next_years_class_of_that_name_keeps_its_task_when_last_years_is_withdrawn(teacher, computer):
    last_years = give_task(teacher)
    teacher.classes.rename("II B", "III B")
    drop_list(room := computer(), YOUNGER[1:], "II B")
    task = give_task(room)
    quietly(teacher, class_file(room, "II B"))
    teacher.classes.withdraw(last_years)
    assert (teacher.classes.tasks("II B"), teacher.classes.tasks("III B")) == ([task], [])


def test_nobody_has_left_while_a_question_about_him_is_open(teacher):
    changes = teacher.classes.compare([*THIS_YEAR[:2], "Pop Andrei", *THIS_YEAR[4:]])
    assert (changes.lines()[2].is_question, changes.dropped(), changes.leavers()) == (True, [], [])
    changes.answer(2, named(teacher, "Pop V. Andrei"))
    assert changes.leavers() == [named(teacher, "Pop I. Andrei")]
