"""A pupil who was added again, a picture that was a classmate's, and one child who is here twice."""

import pytest

from tabinet.people.matching import Doubt
from tabinet.storage.joining import join_into
from tests.storage.support import attempts, class_file, merge, reopened

NAMES = [f"Elev {letter * 3}" for letter in "abcdefghijklmnopqrstuvwxyzșț"]


@pytest.fixture
def teacher(computer):
    store = computer()
    store.classes.enrol("I A", NAMES, "ro")
    return store


@pytest.fixture
def room(computer, teacher):
    merge(store := computer(), class_file(teacher))
    return store


@pytest.mark.parametrize("room_has_heard", [True, False])
def test_the_answers_of_a_pupil_who_was_erased_and_added_again_arrive(teacher, room, room_has_heard):
    before = teacher.profiles.all()[0]
    teacher.erase(before.id)
    (again,) = teacher.classes.enrol("I A", [before.name], "ro")
    if room_has_heard:
        merge(room, class_file(teacher))
    room.add_attempts(before.id, attempts(1))
    arrivals = merge(teacher, class_file(room))
    if not room_has_heard:
        assert arrivals.question == (Doubt.NAMESAKE, room.profiles.get(before.id), [again])
        arrivals.accept(before, again)
        list(arrivals.merge())
    assert (arrivals.question, arrivals.left_out, len(teacher.attempts(again.id))) == (None, set(), 1)
    room.add_attempts(before.id, attempts(1))
    teacher = reopened(teacher)
    assert merge(teacher, class_file(room)).question is None
    assert (len(teacher.attempts(again.id)), len(teacher.profiles.all())) == (2, 28)
    teacher.close()


def test_an_erased_pupil_stays_erased_beside_a_new_namesake(teacher, room):
    before = teacher.profiles.all()[0]
    teacher.erase(before.id)
    (namesake,) = teacher.classes.enrol("I A", [before.name], "ro")
    room.add_attempts(before.id, attempts(1))
    arrivals = merge(teacher, class_file(room))
    arrivals.accept(before)
    list(arrivals.merge())
    assert (arrivals.left_out, teacher.attempts(namesake.id), len(teacher.profiles.all())) == (
        {before.id},
        (),
        28,
    )


@pytest.mark.parametrize(("wanted", "keeps_the_animal"), [("cat", False), ("stork", True)])
def test_nobody_is_given_what_a_classmate_has_had(teacher, room, wanted, keeps_the_animal):
    """There are three cats in this class, and two storks."""
    pupils = teacher.profiles.all()
    colour = {"cat": "green", "stork": "red"}[wanted]
    teacher.profiles.edit(pupils[8].id, picture=wanted, colour=colour)
    room.profiles.edit(pupils[9].id, picture=wanted, colour=colour)
    changed = merge(teacher, class_file(room)).new_portraits
    teacher.profiles.delete(pupils[5].id)
    newcomers = [
        *teacher.classes.enrol("I A", ["Nou Ion"], "ro"),
        teacher.profiles.create("Eva", class_name="I A"),
    ]
    owners = {pupil.portrait: pupil.id for pupil in pupils}
    assert all(owners.get(each.portrait, each.id) == each.id for each in teacher.profiles.all())
    assert len({each.portrait for each in teacher.profiles.all()}) == 27 + len(newcomers)
    after = {each.id: each.portrait for each in teacher.profiles.all()}
    had = {pupils[8].id: f"{wanted}:{colour}", pupils[9].id: pupils[9].portrait}
    assert {new.id for _old, new in changed} == {key for key in had if had[key] != after[key]}
    assert all(teacher.profiles.get(each.id).picture == wanted for each in pupils[8:10]) == keeps_the_animal


def test_two_who_were_joined_here_are_asked_about_elsewhere(teacher, room):
    one, spare = teacher.profiles.all()[:2]
    room.add_attempts(one.id, attempts(1))
    room.add_attempts(spare.id, attempts(2))
    joined = join_into(teacher, spare, one)
    assert merge(teacher, class_file(room)).question is None
    after = teacher.profiles.get(spare.id)
    assert (after.id, after.name, after.portrait) == (joined.id, one.name, one.portrait)
    assert (len(teacher.attempts(one.id)), len(teacher.profiles.all())) == (3, 27)
    assert merge(room, class_file(teacher)).question.doubt is Doubt.JOINED
