from functools import reduce
from itertools import permutations
from random import Random

import pytest

from tabinet.people import details
from tabinet.people.classes import class_meant, namesakes_of, new_portraits, school_year, teachers_class
from tabinet.people.likeness import Likeness, likeness, sure_pairs
from tabinet.people.list_changes import ListChanges, ListedName, listed
from tabinet.people.matching import Meeting
from tabinet.people.profile import Profile


def pupil(key, name, class_name="I A", **fields):
    return Profile(key, name, "owl", class_name=class_name, **fields)


ANA, DAN = pupil("ana", "Pop Ana"), pupil("dan", "Albu Dan")


def test_a_class_is_known_in_any_capitals_unless_they_are_being_changed():
    assert class_meant([ANA], " i a") == "I A"
    assert class_meant([ANA], " i a", renaming="I A") == "i a"
    assert class_meant([ANA], "i a", renaming="II B") == "I A"


def test_a_namesake_may_be_written_in_another_order_but_has_a_name():
    assert namesakes_of("ANA POP", [ANA, DAN]) == [ANA]
    assert namesakes_of("", [pupil("x", "")]) == []


def test_only_a_short_list_is_meant_for_the_open_class():
    strangers = listed([f"Elev {number}" for number in range(6)])
    assert ListChanges.proposed([ANA], strangers[:5], "", "I A").new_class == "I A"
    assert ListChanges.proposed([ANA], strangers, "", "I A").new_class == ""
    a_year_on = ListChanges.proposed([ANA, DAN], listed(["Ana Pop", "Dan Albu"]), "III C")
    assert (a_year_on.old_class, a_year_on.new_class) == ("I A", "III C")


def test_only_classmates_are_told_apart():
    assert list(new_portraits([ANA, pupil("x", "", "II B"), DAN])) == [(DAN, ("owl", "red"))]


def test_a_classmate_of_the_same_name_is_matched_from_a_class_file_and_asked_about_from_her_own():
    arriving = pupil("other", "POP ANA")
    with_class = Meeting([arriving], [ANA, DAN], of_class=True)
    assert (with_class.same_in_list(arriving), with_class.question(arriving)) == (ANA, None)
    assert Meeting([arriving], [ANA, DAN], of_class=False).question(arriving).players == [ANA]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("Bălan Ștefan", "BALAN STEFAN", Likeness.SAME),
        ("Pop I. Andrei", "Pop I Andrei", Likeness.SAME),
        ("Pop I. Andrei", "Pop V. Andrei", Likeness.NONE),
        ("Bălan Gh. Ștefan", "Bălan Ștefan", Likeness.INITIAL),
        ("Bălan Gh. Ștefan", "Bălan G. Ștefan", Likeness.INITIAL),
        ("Ene M.D. Rareș", "Ene Rareș", Likeness.INITIAL),
        ("Radu Mihai", "Mihai Radu", Likeness.TURNED),
        ("Radu G. Mihai", "Mihai O. Radu", Likeness.NONE),
        ("Dinu Luca", "Moraru Luca", Likeness.RENAMED),
        ("Albu Ana", "Albu Ana-Maria", Likeness.RENAMED),
        ("Ionescu Eva", "Ionesku Eva", Likeness.RENAMED),
        ("Pop Ana", "Pop Maria", Likeness.NONE),
        ("Ana M.", "Ana P.", Likeness.NONE),
        ("", "", Likeness.NONE),
    ],
)
def test_what_two_names_say_about_being_one_childs(one, other, expected):
    assert likeness(ListedName(one), ListedName(other)) is expected
    assert likeness(ListedName(other), ListedName(one)) is expected


def test_an_initial_that_is_not_shown_still_counts():
    hidden = ListedName("Pop Andrei", "Pop I. Andrei")
    assert likeness(hidden, ListedName("Pop Andrei", "Pop V. Andrei")) is Likeness.NONE
    assert likeness(hidden, ListedName("Pop I. Andrei")) is Likeness.SAME
    assert likeness(hidden, ListedName("Pop Andrei")) is Likeness.SAME


def test_a_name_is_sure_only_without_a_rival():
    assert sure_pairs(listed(["Pop Andrei", "Pop V. Andrei"]), listed(["Pop Andrei"])) == {}
    both = ["Radu Mihai", "Mihai Radu", "Pop Andrei", "Pop V. Andrei"]
    assert sure_pairs(listed(both), listed(both[::-1])) == {0: 3, 1: 2, 2: 1, 3: 0}


def test_a_name_with_its_initial_is_sure_beside_one_without_but_not_beside_its_twin():
    ene = listed(["Ene Rareș"], ["Ene F. Rareș"])
    assert sure_pairs(ene, listed(["Ene Rares", "Ene F. Rareș"])) == {0: 1}
    assert sure_pairs(ene, listed(["Ene F. Rareș", "Ene F. Rareș"])) == {}


def test_a_whole_list_in_another_writing_needs_no_question_for_each_name():
    names = [("Pop", f"{letter}na") for letter in "ABCDE"]
    plain = listed([" ".join(name) for name in names])
    for writing in ("{1} {0}", "{0} I. {1}"):
        assert len(sure_pairs(listed([writing.format(*name) for name in names]), plain)) == 5


def test_the_year_in_a_classs_name():
    names = ["a III-a B", "III B", "3B", "Clasa I A", "Pregătitoare", "Promoția 2030"]
    assert [school_year(name) for name in names] == [3, 3, 3, 1, 0, 0]


def test_each_detail_is_merged_by_itself():
    renamed = details.edited(ANA, name="Rus Ana", class_name="I B")
    repainted = details.edited(details.edited(ANA, picture="bee"), picture="cat")
    for one, other in permutations((renamed, repainted)):
        merged = details.merged(one, other)
        assert (merged.name, merged.class_name, merged.picture) == ("Rus Ana", "I B", "cat")


def test_an_edit_wins_over_an_adjustment_and_over_an_earlier_releases_edit():
    earlier = pupil("ana", "Rus Ana", edited=50)
    assert details.merged(ANA, earlier).name == details.merged(earlier, ANA).name == "Rus Ana"
    assert details.merged(earlier, details.edited(ANA, name="Ana")).name == "Ana"
    adjusted = details.adjusted(details.adjusted(ANA, colour="red"), colour="green")
    assert details.merged(adjusted, details.edited(ANA, colour="blue")).colour == "blue"


@pytest.mark.parametrize("seed", range(20))
def test_any_edits_end_the_same_in_any_order(seed):
    chance = Random(seed)
    choices = {"name": ("Ana", "Rus Ana"), "class_name": ("", "I B", "II A"), "colour": ("red", "blue")}
    copies = [pupil("ana", f"Pop {number}", edited=chance.randrange(3)) for number in range(4)]
    for _step in range(8):
        at, field = chance.randrange(4), chance.choice([*choices])
        change = chance.choice((details.edited, details.adjusted))
        copies[at] = change(copies[at], **{field: chance.choice(choices[field])})
    assert len({reduce(details.merged, order) for order in permutations(copies)}) == 1


def test_a_teacher_has_come_for_her_class_even_if_she_plays_herself():
    herself, pupils = pupil("t", "Doamna", ""), [pupil(f"p{number}", "") for number in range(5)]
    assert teachers_class([herself, *pupils], herself) == teachers_class([herself, *pupils], None) == "I A"
    assert teachers_class([herself, ANA], herself) is None
