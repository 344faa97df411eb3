"""A class is the players who have its name in their profiles. Those in no class have the name ""."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tabinet.people.names import alphabetical, name_key
from tabinet.people.portraits import PORTRAITS, Portrait
from tabinet.people.profile import Profile, SetTask, merged_tasks

LONGEST_CLASS_NAME = 24
_LARGEST_FAMILY = 10


def class_names(players: Iterable[Profile]) -> list[str]:
    """Those that have a pupil who is not deleted, with "" last."""
    names = {player.class_name for player in players if player.deleted is None}
    return sorted(names, key=lambda name: (not name, alphabetical(name)))


def pupils_of(players: Iterable[Profile], class_name: str) -> list[Profile]:
    """Without the deleted. In alphabetical order, and then those who have only a picture."""
    pupils = (player for player in players if player.class_name == class_name and player.deleted is None)
    return sorted(pupils, key=lambda pupil: (not pupil.name, alphabetical(pupil.name)))


def is_family(pupils: Sequence[Profile]) -> bool:
    return len(pupils) <= _LARGEST_FAMILY and not any(pupil.class_name for pupil in pupils)


def class_meant(players: Iterable[Profile], typed: str, renaming: str | None = None) -> str:
    """Typing "i a" means the class "I A". A renaming may change only the capitals and spaces."""

    def letters(text: str) -> str:
        return "".join(text.casefold().split())

    meant = next((name for name in class_names(players) if letters(name) == letters(typed)), None)
    return typed.strip() if meant is None or meant == renaming else meant


def namesakes_of(name: str, players: Iterable[Profile]) -> list[Profile]:
    key = name_key(name)
    return [player for player in players if player.name and name_key(player.name) == key]


def open_tasks(pupils: Iterable[Profile]) -> list[SetTask]:
    """Those that any of them has, the newest first."""
    tasks = merged_tasks(*(pupil.tasks for pupil in pupils))
    return [task for task in reversed(tasks) if not task.withdrawn]


def unused_portrait(players: Sequence[Profile], class_name: str, picture: str | None = None) -> Portrait:
    """A picture and a colour that the fewest have: in the class first, then on this computer."""
    return _rarest(
        Counter((each.class_name, each.picture, each.colour) for each in players), class_name, picture
    )


def new_portraits(players: Sequence[Profile]) -> Iterator[tuple[Profile, Portrait]]:
    """Of classmates with one picture and colour, the later get another colour, or else another picture.

    Merges bring such pairs, and so do folders from before there were colours.
    """
    holders = Counter((each.class_name, each.picture, each.colour) for each in players)
    seen = set()
    for player in players:
        own = (player.class_name, player.picture, player.colour)
        if own in seen:
            choices = [_rarest(holders, player.class_name, wanted) for wanted in (player.picture, None)]
            for picture, colour in choices:
                if not holders[player.class_name, picture, colour]:
                    holders[own] -= 1
                    holders[player.class_name, picture, colour] += 1
                    yield player, (picture, colour)
                    break
        seen.add(own)


def _rarest(holders: Counter[tuple[str, str, str]], class_name: str, picture: str | None) -> Portrait:
    anywhere = Counter(holder[1:] for holder in holders.elements())
    choices = (portrait for portrait in PORTRAITS if picture in (None, portrait[0]))
    return min(
        choices, key=lambda portrait: (holders[class_name, portrait[0], portrait[1]], anywhere[portrait])
    )
