from pathlib import Path

from tabinet.people.classes import class_meant, namesakes_of, new_portraits
from tabinet.people.matching import (
    Arrival,
    class_arrivals,
    matching_pupil,
    merged_details,
    question_about,
    suggested_class,
)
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
    strangers = [f"Elev {number}" for number in range(6)]
    assert suggested_class([ANA], strangers[:5], "", "I A") == "I A"
    assert suggested_class([ANA], strangers, "", "I A") == ""
    assert suggested_class([ANA, DAN], ["Ana Pop", "Dan Albu"], "III C", "") == "I A"


def test_only_classmates_are_told_apart():
    assert list(new_portraits([ANA, pupil("x", "", "II B"), DAN])) == [(DAN, ("owl", "red"))]


def test_a_classmate_of_the_same_name_is_matched_from_a_class_file_and_asked_about_from_her_own():
    arriving = pupil("other", "Ana Pop")
    (with_class,) = class_arrivals(Path("class"), [arriving], [ANA], is_any_known=False)
    assert matching_pupil(with_class, [ANA, DAN], [with_class]) == ANA
    assert question_about(with_class, None, [ANA, DAN], [with_class]) is None
    alone = Arrival(Path("own"), arriving, "I A")
    assert question_about(alone, None, [ANA, DAN], [alone]).namesakes == [ANA]


def test_the_later_edit_wins_except_at_the_first_meeting():
    renamed = pupil("ana", "Rus Ana", edited=50)
    assert merged_details(ANA, renamed, 10, is_first_meeting=False)[1]["name"] == "Rus Ana"
    assert merged_details(renamed, ANA, 10, is_first_meeting=False) is None
    assert merged_details(ANA, renamed, 10, is_first_meeting=True) == (
        51,
        {"class_name": "I A", "was_visitor": ""},
    )
