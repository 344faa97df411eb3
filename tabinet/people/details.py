"""Edits a profile's details, and merges each of them by itself, with no clock.

A detail has a version, which rises past all that this computer has seen. So an edit wins over whatever it
replaced, wherever the two meet. Between equal versions the values decide, in the same way on every computer.
"""

from typing import Any

from msgspec.structs import asdict, replace

from tabinet.people.classes import school_year
from tabinet.people.clock import LAST_TIME
from tabinet.people.profile import Profile, Version, Versions, merged_tasks

# A list that was added on two computers has counted its edits apart. This lets the later year's list win.
_EDITS_A_YEAR = 100
# The fields that change together, by the name of their version.
_DETAILS = {
    "name": ("name", "full_name"),
    "portrait": ("picture", "colour"),
    "class_name": ("class_name",),
    "left": ("left",),
}


def edited(profile: Profile, **fields: str | bool) -> Profile:
    """As a person wants it."""
    return _changed(profile, fields, is_edit=True)


def adjusted(profile: Profile, **fields: str | bool) -> Profile:
    """As the game thinks best. It gives way to any edit that this computer has not seen yet."""
    return _changed(profile, fields, is_edit=False)


def merged(here: Profile, arriving: Profile, renaming: tuple[str, str] | None = None) -> Profile:
    """`here`, with the newer of each detail and the tasks of both.

    `renaming` is her class's old and new name, if her classmates show that it has been renamed.
    """
    result = replace(
        here,
        edited=max(here.edited, arriving.edited),
        tasks=merged_tasks(here.tasks, arriving.tasks),
        was_visitor=here.was_visitor or arriving.was_visitor,
    )
    for detail in _DETAILS:
        newer = max(here, arriving, key=lambda profile: _rank(profile, detail))
        result = _with(result, detail, _version(newer, detail), _values(newer, detail))
    result = _remembering(result, here, arriving)
    if missed := _missed_by_the_later(here, arriving, renaming):
        return replace(result, **missed, edited=min(result.edited + 1, LAST_TIME))  # Later than both.
    return result


def _missed_by_the_later(one: Profile, other: Profile, renaming: tuple[str, str] | None) -> dict[str, Any]:
    """A release without versions does not say what was edited, so the later copy would undo all of the other.

    But if it has the class's old name, it had not seen the other. A new picture then explains its own edit.
    """
    earlier, later = sorted((one, other), key=lambda copy: copy.edited)
    if earlier.edited == later.edited or not one.versions == other.versions == Versions():
        return {}
    has_new_picture = later.portrait != earlier.portrait
    is_a_year_behind = has_new_picture and 0 < school_year(later.class_name) < school_year(earlier.class_name)
    if not is_a_year_behind and (later.class_name, earlier.class_name) != renaming:
        return {}
    return _values(earlier, "class_name") | (_values(earlier, "name") if has_new_picture else {})


def _changed(profile: Profile, fields: dict[str, Any], *, is_edit: bool) -> Profile:
    result = Profile(**asdict(profile) | fields)
    for detail in _DETAILS:
        if _values(result, detail) != _values(profile, detail):
            edits, adjustments = _version(profile, detail)
            least = _EDITS_A_YEAR * school_year(result.class_name) if detail in ("name", "class_name") else 0
            version = (max(edits + 1, least), 0) if is_edit else (edits, adjustments + 1)
            result = _with(result, detail, version, {})
    return _remembering(result, profile)


def _remembering(profile: Profile, *copies: Profile) -> Profile:
    had = {portrait for copy in copies for portrait in (copy.portrait, *copy.former_portraits)}
    return replace(profile, former_portraits=tuple(sorted(had - {profile.portrait})))


def _with(profile: Profile, detail: str, version: Version, values: dict[str, Any]) -> Profile:
    return replace(profile, **values, versions=replace(profile.versions, **{detail: version}))


def _version(profile: Profile, detail: str) -> Version:
    version: Version = getattr(profile.versions, detail)
    return version


def _values(profile: Profile, detail: str) -> dict[str, Any]:
    return {field: getattr(profile, field) for field in _DETAILS[detail]}


def _rank(profile: Profile, detail: str) -> tuple[Any, ...]:
    edits, adjustments = _version(profile, detail)
    # Of edits in a release without versions, only their time is known.
    earlier_edit = 0 if edits or detail == "left" else profile.edited
    return edits, earlier_edit, adjustments, *_preference(profile, detail), *_values(profile, detail).values()


def _preference(profile: Profile, detail: str) -> tuple[int, ...]:
    """The name that says more; a class rather than none, then the later year, then the shorter name."""
    if detail == "name":
        return len(profile.full_name or profile.name), len(profile.name), not profile.name.islower()
    if detail == "class_name":
        return bool(profile.class_name), school_year(profile.class_name), -len(profile.class_name)
    return ()
