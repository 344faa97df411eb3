"""A class is the players who have its name in their profiles. Those in no class have the name ""."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from tabinet.people.names import alphabetical, name_key, name_parts
from tabinet.people.portraits import PORTRAITS, Portrait
from tabinet.people.profile import Profile, SetTask, merged_tasks

LONGEST_CLASS_NAME = 24
FEWEST_TO_KNOW_A_CLASS = 5  # Fewer pupils could have the names of another class by chance.
_LARGEST_FAMILY = 10
_ROMAN_YEARS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")


def class_names(players: Iterable[Profile]) -> list[str]:
    """Those that have a pupil who is not deleted, with "" last."""
    names = {player.class_name for player in players if player.deleted is None}
    return sorted(names, key=lambda name: (not name, alphabetical(name)))


def pupils_of(players: Iterable[Profile], class_name: str) -> list[Profile]:
    """Without the deleted. In alphabetical order, and then those who have only a picture."""
    pupils = (player for player in players if player.class_name == class_name and player.deleted is None)
    return sorted(pupils, key=lambda pupil: (not pupil.name, alphabetical(pupil.name)))


def carried_with(players: Iterable[Profile], class_name: str) -> list[Profile]:
    """Who goes into a class's file: its pupils, and its leavers, so that they leave everywhere."""
    players = list(players)
    leavers = (each for each in players if each.class_name == class_name and each.left and each.deleted)
    return [*pupils_of(players, class_name), *leavers]


def school_year(class_name: str) -> int:
    """3 for "III B", "a III-a B" and "3B", and 0 where the name has no year."""
    for word in re.findall(r"[^\W\d]+|[0-9]+", class_name.casefold()):
        if word.isdecimal() and len(word) == 1:
            return int(word)
        if word in _ROMAN_YEARS:
            return _ROMAN_YEARS.index(word) + 1
    return 0


def is_family(pupils: Sequence[Profile]) -> bool:
    return len(pupils) <= _LARGEST_FAMILY and not any(pupil.class_name for pupil in pupils)


def is_whole_class(pupils: Sequence[Profile]) -> bool:
    """At home, a child who has brought her own file is alone in her class."""
    return len(pupils) >= FEWEST_TO_KNOW_A_CLASS and all(pupil.class_name for pupil in pupils)


def teachers_class(players: Sequence[Profile], current: Profile | None) -> str | None:
    """The class that a grown-up has come for, or None on a family's computer."""
    own = pupils_of(players, current.class_name if current else "")
    if current and current.class_name:
        return current.class_name
    for name in filter(None, class_names(players)):
        if not current or is_whole_class(pupils_of(players, name)):
            return name
    return None if is_family(own) else ""


def class_meant(players: Iterable[Profile], typed: str, renaming: str | None = None) -> str:
    """Typing "i a" means the class "I A". A renaming may change only the capitals and spaces."""

    def letters(text: str) -> str:
        return "".join(text.casefold().split())

    meant = next((name for name in class_names(players) if letters(name) == letters(typed)), None)
    return typed.strip() if meant is None or meant == renaming else meant


def namesakes_of(name: str, players: Iterable[Profile]) -> list[Profile]:
    key = name_key(name)
    return [player for player in players if player.name and name_key(player.name) == key]


def named_too_alike(players: Sequence[Profile]) -> list[Profile]:
    """Classmates of one name, who should be shown by their `full_name`, with the father's initial."""
    counts = Counter((each.class_name, name_parts(each.name).words) for each in players)
    return [
        each
        for each in players
        if each.full_name and counts[each.class_name, name_parts(each.name).words] > 1
    ]


def task_for_newcomer(classmates: Sequence[Profile]) -> list[SetTask]:
    """The newest open task that all of them have, if there is one."""
    held = [{task.id for task in pupil.tasks} for pupil in classmates]
    return [task for task in open_tasks(classmates) if all(task.id in ids for ids in held)][:1]


def open_tasks(pupils: Iterable[Profile]) -> list[SetTask]:
    """Those that any of them has, the newest first."""
    tasks = merged_tasks(*(pupil.tasks for pupil in pupils))
    return [task for task in reversed(tasks) if not task.withdrawn]


def unused_portrait(players: Sequence[Profile], class_name: str, picture: str | None = None) -> Portrait:
    """The picture and colour least likely to be taken for another's. `players` includes the deleted."""
    choices = [portrait for portrait in PORTRAITS if picture in (None, portrait[0])]
    return _clearest(choices, players, class_name)


def new_portraits(players: Sequence[Profile]) -> Iterator[tuple[Profile, Portrait]]:
    """Of classmates with one picture and colour, the later get another colour, or else another picture.

    Merges bring such pairs, and so do folders from before there were colours. `players` includes the deleted.
    """
    everyone, seen = {each.id: each for each in players}, set()
    for player in sorted((each for each in players if each.deleted is None), key=_claim_to_portrait):
        if (player.class_name, player.portrait) in seen:
            others = [each for each in everyone.values() if each.id != player.id]
            picture, colour = _clearest(PORTRAITS, others, player.class_name, player)
            changed = replace(player, picture=picture, colour=colour)
            if all(each.portrait != changed.portrait for each in pupils_of(others, player.class_name)):
                everyone[player.id] = changed
                yield player, (picture, colour)
        seen.add((player.class_name, player.portrait))


def _claim_to_portrait(player: Profile) -> tuple[int, str]:
    """In a class, every computer must change the same pupil. In a family, the earlier player keeps hers."""
    return (-player.versions.portrait[0], min(player.ids)) if player.class_name else (0, "")


def _clearest(
    choices: Sequence[Portrait], others: Sequence[Profile], class_name: str, player: Profile | None = None
) -> Portrait:
    """What a classmate has had, or a deleted one has, may still be hers on another computer."""
    classmates = [each for each in others if each.class_name == class_name]
    held = Counter(each.portrait for each in classmates if each.deleted is None)
    had = {portrait for each in classmates for portrait in (each.portrait, *each.former_portraits)}
    anywhere = Counter(each.portrait for each in others if each.deleted is None)

    def rank(portrait: Portrait) -> tuple[int, ...]:
        name = ":".join(portrait)
        strange = (portrait[0] != player.picture, name not in player.former_portraits) if player else ()
        return held[name], name in had, *strange, anywhere[name]

    return min(choices, key=rank)
