"""Which names of a teacher's list are here already, and which class it is. `players` includes the deleted."""

from collections.abc import Sequence

from tabinet.people.classes import class_names, pupils_of
from tabinet.people.names import name_key
from tabinet.people.profile import Profile

_MOST_NEWCOMERS = 5  # So few are meant for the class that is open. A longer list is another class.


def already_here(players: Sequence[Profile], class_name: str, names: Sequence[str]) -> list[Profile | None]:
    """For each name, the player who has it, even a deleted one. Two namesakes need two players.

    Someone in no class counts only by a full name: the family's "Ana" need not be the list's.
    """
    free = [player for player in players if player.class_name == class_name]
    if class_name:
        free += [player for player in pupils_of(players, "") if len(name_key(player.name)) > 1]
    found: list[Profile | None] = [None] * len(names)
    for key in (str, name_key):  # The very same spelling has the first claim.
        by_key: dict[object, list[Profile]] = {}
        for profile in free:
            by_key.setdefault(key(profile.name), []).append(profile)
        for index, name in enumerate(names):
            if found[index] is None and (waiting := by_key.get(key(name))):
                found[index] = claimed = waiting.pop(0)
                free.remove(claimed)
    return found


def class_of_list(players: Sequence[Profile], names: Sequence[str]) -> str:
    """The class that has more than half of these names already, or ""."""
    for class_name in filter(None, class_names(players)):
        found = already_here(players, class_name, names)
        if 2 * sum(1 for pupil in found if pupil and pupil.class_name) > len(names):
            return class_name
    return ""


def suggested_class(players: Sequence[Profile], names: Sequence[str], in_title: str, open_class: str) -> str:
    return class_of_list(players, names) or in_title or (open_class if len(names) <= _MOST_NEWCOMERS else "")
