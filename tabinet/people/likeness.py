"""How much two names say about being one child's, and which names of two lists belong together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from typing import Protocol

from tabinet.people.classes import FEWEST_TO_KNOW_A_CLASS
from tabinet.people.names import name_key, name_parts
from tabinet.people.profile import Profile

_CLOSE_SPELLING = 0.85  # About one wrong letter in a short name, or two in a long one.


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def full_name(self) -> str: ...


class Likeness(IntEnum):
    NONE = 0  # Also one name with two fathers' initials.
    RENAMED = 1  # Another surname, a first name more or less, or a letter's difference.
    TURNED = 2  # Radu Mihai and Mihai Radu may be one child, or classmates.
    INITIAL = 3  # Only one of the two is written with a father's initial.
    SAME = 4


def likeness(one: Named, other: Named) -> Likeness:
    if not (one.name and other.name):
        return Likeness.NONE
    ours, theirs = name_parts(one.full_name or one.name), name_parts(other.full_name or other.name)
    if sorted(ours.words) != sorted(theirs.words):
        return Likeness.RENAMED if _may_be_renamed(ours.words, theirs.words) else Likeness.NONE
    if ours.initials and theirs.initials and not _may_be_one_father(ours.initials, theirs.initials):
        return Likeness.NONE
    if ours.words != theirs.words:
        return Likeness.TURNED
    is_written_alike = not (ours.initials and theirs.initials) and name_parts(one.name) == name_parts(
        other.name
    )
    return Likeness.SAME if ours == theirs or is_written_alike else Likeness.INITIAL


def duplicates_of(player: Profile, classmates: Sequence[Profile]) -> list[Profile]:
    """Those who may be the same child. Only a first name in common is too little."""
    surname = name_parts(player.name).words[:1]
    return [
        each
        for each in classmates
        if each.id != player.id
        and not (each.was_guest and player.was_guest)  # A player can be the heir of only one guest.
        and (link := likeness(player, each))
        and (link > Likeness.RENAMED or name_parts(each.name).words[:1] == surname)
    ]


def _may_be_one_father(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    """Gheorghe is G. or Gh., and Mihai Dan is M. or M.D."""
    one, other = "".join(ours), "".join(theirs)
    return one.startswith(other) or other.startswith(one)


def _may_be_renamed(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    if min(len(ours), len(theirs)) < 2:
        return False
    if ours[1:] == theirs[1:] or {*ours} <= {*theirs} or {*theirs} <= {*ours}:
        return True
    one, other = sorted((" ".join(ours), " ".join(theirs)))  # The ratio depends on their order.
    spelling = SequenceMatcher(None, one, other)
    return spelling.quick_ratio() >= _CLOSE_SPELLING and spelling.ratio() >= _CLOSE_SPELLING


def namesake_groups(one: Sequence[Named], other: Sequence[Named]) -> Iterator[tuple[list[int], list[int]]]:
    """For each name that both lists have, in any writing, its places in the one and in the other."""
    groups: defaultdict[tuple[str, ...], tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, people in enumerate((one, other)):
        for place, person in enumerate(people):
            if person.name:
                groups[name_key(person.name)][side].append(place)
    return (group for group in groups.values() if all(group))


def names_in_common(one: Sequence[Named], other: Sequence[Named]) -> int:
    return sum(min(len(ours), len(theirs)) for ours, theirs in namesake_groups(one, other))


def sure_pairs(one: Sequence[Named], other: Sequence[Named]) -> dict[int, int]:
    """The places of names that can mean nobody but each other, in two lists of one class.

    Names that are only alike count too, if most are so: one list has the first names first, or all initials.
    """
    same: dict[int, int] = {}
    alike: dict[int, int] = {}
    for ours, theirs in namesake_groups(one, other):
        links = {(a, b): likeness(one[a], other[b]) for a in ours for b in theirs}
        # A name with its father's initial, letter for letter, has no rival in one without.
        exact = dict(_unrivalled({(a, b): links[a, b] for a, b in links if _is_exact(one[a], other[b])}))
        rest = {(a, b): links[a, b] for a, b in links if a not in exact and b not in exact.values()}
        same.update([*exact.items(), *_unrivalled(rest)])
        if len(links) == 1 and links[ours[0], theirs[0]] in (Likeness.TURNED, Likeness.INITIAL):
            alike[ours[0]] = theirs[0]
    if len(alike) < max(FEWEST_TO_KNOW_A_CLASS, len(same) + 1):
        return same
    # In a list that is turned round, "Radu Mihai" is the other one's "Mihai Radu".
    is_turned = any(likeness(one[a], other[b]) is Likeness.TURNED for a, b in alike.items())
    return alike if is_turned else same | alike


def _is_exact(one: Named, other: Named) -> bool:
    parts = name_parts(one.full_name or one.name)
    return bool(parts.initials) and parts == name_parts(other.full_name or other.name)


def _unrivalled(links: dict[tuple[int, int], Likeness]) -> Iterator[tuple[int, int]]:
    """A lone "Pop Andrei" could be either of "Pop Andrei" and "Pop V. Andrei"."""
    same = [pair for pair, link in links.items() if link is Likeness.SAME]
    ours, theirs = {a for a, _b in same}, {b for _a, b in same}
    rivals = [
        (a, b)
        for (a, b), link in links.items()
        if link is Likeness.SAME or (link is Likeness.INITIAL and not (a in ours and b in theirs))
    ]
    return ((a, b) for a, b in same if sum(a == c or b == d for c, d in rivals) == 1)
