"""Whether someone in a teacher's list or in a file is on this computer. `players` includes the deleted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tabinet.people.classes import class_names, namesakes_of, pupils_of
from tabinet.people.names import name_key
from tabinet.people.profile import Profile

_MOST_NEWCOMERS = 5  # So few are meant for the class that is open. A longer list is another class.
_FEWEST_TO_KNOW_A_CLASS = 5  # Fewer pupils could have the names of another class by chance.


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


@dataclass(eq=False)
class Arrival:
    path: Path
    profile: Profile
    class_here: str  # The name that its class has on this computer.
    classmates: frozenset[str] = frozenset()  # All the ids in its class file. A player's own file has none.

    def leaves_deleted(self, known: Profile) -> bool:
        """A class file does not bring back a pupil who was deleted here. Her own file can."""
        return known.deleted is not None and bool(self.classmates)


class MergeQuestion(NamedTuple):
    """Either someone who was deleted here is arriving, or someone with the name of other players here."""

    arriving: Profile
    was_deleted: bool
    namesakes: list[Profile]


def class_arrivals(
    path: Path, pupils: Sequence[Profile], players: Sequence[Profile], *, is_any_known: bool
) -> list[Arrival]:
    """The list may have been added on both computers, as "II B" on one and "a II-a B" on the other."""
    class_here = ""
    if len(pupils) >= _FEWEST_TO_KNOW_A_CLASS and not is_any_known:
        class_here = class_of_list(players, [pupil.name for pupil in pupils])
    ids = frozenset(key for pupil in pupils for key in pupil.ids)
    return [Arrival(path, pupil, class_here or pupil.class_name, ids) for pupil in pupils]


def question_about(
    arrival: Arrival, known: Profile | None, players: Sequence[Profile], waiting: Iterable[Arrival]
) -> MergeQuestion | None:
    """`known` is the player here who has one of her ids."""
    if known:
        would_come_back = known.deleted is not None and not arrival.leaves_deleted(known)
        return MergeQuestion(arrival.profile, True, []) if would_come_back else None
    namesakes = [player for player in _namesakes(arrival, players) if player.deleted is None]
    if namesakes and not matching_pupil(arrival, players, waiting):
        return MergeQuestion(arrival.profile, False, namesakes)
    return None


def matching_pupil(
    arrival: Arrival, players: Sequence[Profile], waiting: Iterable[Arrival]
) -> Profile | None:
    """The one pupil of this name in this class: the teacher added her list on both computers."""
    if not (arrival.classmates and arrival.class_here):
        return None
    in_class = [player for player in _namesakes(arrival, players) if player.class_name == arrival.class_here]
    found = [pupil for pupil in in_class if pupil.deleted is None] or in_class
    return found[0] if len(found) == 1 and not _has_namesake_waiting(arrival, waiting) else None


def _namesakes(arrival: Arrival, players: Sequence[Profile]) -> list[Profile]:
    """The likeliest first. Someone who is in the same file under another id is another child."""
    arriving = arrival.profile
    found = [each for each in namesakes_of(arriving.name, players) if arrival.classmates.isdisjoint(each.ids)]
    return sorted(found, key=lambda each: (each.picture != arriving.picture, each.colour != arriving.colour))


def _has_namesake_waiting(arrival: Arrival, waiting: Iterable[Arrival]) -> bool:
    """With two of one name in a file, either might be the pupil here."""
    others = (other for other in waiting if other is not arrival and other.path == arrival.path)
    return name_key(arrival.profile.name) in (name_key(other.profile.name) for other in others)


def merged_details(
    here: Profile, arriving: Profile, now: float, *, is_first_meeting: bool
) -> tuple[float, dict[str, str]] | None:
    """The fields that change, and the time of that edit. Those set last win, on either computer."""
    if is_first_meeting:  # Ours stay, and as the later ones they reach the other computer too.
        edited = max(now, here.edited, arriving.edited + 1)
        fields = ("class_name", "was_visitor")
        return edited, {name: getattr(here, name) or getattr(arriving, name) for name in fields}
    if arriving.edited > here.edited:
        later = {name: getattr(arriving, name) for name in ("name", "picture", "colour", "class_name")}
        return arriving.edited, later | {"was_visitor": here.was_visitor or arriving.was_visitor}
    return None
