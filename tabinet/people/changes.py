"""What has become of the players who were here before a merge."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tabinet.people.classes import open_tasks
from tabinet.people.profile import Profile, SetTask


class Changes(NamedTuple):
    """Each pair is the old and the new."""

    classes: list[tuple[str, str]]
    renamed: list[tuple[Profile, Profile]]
    moved: list[tuple[Profile, Profile]]  # To another class, without their classmates.
    withdrawn: list[SetTask]


def changes_between(before: Sequence[Profile], after: Sequence[Profile]) -> Changes:
    by_id = {key: player for player in after for key in player.ids}
    pairs = [(old, by_id[old.id]) for old in before if old.id in by_id]
    went_to = defaultdict(set)
    for old, new in pairs:
        went_to[old.class_name].add(new.class_name)
    classes = {old: min(new) for old, new in went_to.items() if old and len(new) == 1 and not new & {old, ""}}
    withdrawn = {task.id for _old, new in pairs for task in new.tasks if task.withdrawn}
    withdrawn -= {task.id for task in open_tasks(after)}
    return Changes(
        sorted(classes.items()),
        [(old, new) for old, new in pairs if old.name != new.name],
        [(old, new) for old, new in pairs if new.class_name != classes.get(old.class_name, old.class_name)],
        [task for task in open_tasks(before) if task.id in withdrawn],
    )
