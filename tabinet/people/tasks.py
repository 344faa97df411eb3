"""A teacher's task, as a pupil's profile keeps it."""

from collections.abc import Iterable
from typing import Annotated

import msgspec

from tabinet.people.fields import Id, Time

MOST_PUZZLES = 100


class SetTask(msgspec.Struct, frozen=True, omit_defaults=True):
    """Every pupil who got the task has a copy with the same id. Their answers name that id."""

    id: Id
    skill: str  # A plain word, so that a task of a later release is kept.
    count: Annotated[int, msgspec.Meta(ge=1, le=MOST_PUZZLES)]
    time: Time
    withdrawn: bool = False  # It is kept, or the next class file would bring it back.


def merged_tasks(*lists: Iterable[SetTask]) -> tuple[SetTask, ...]:
    """Each task once, oldest first. One that was withdrawn anywhere stays withdrawn."""
    withdrawn_last = sorted((task for tasks in lists for task in tasks), key=lambda task: task.withdrawn)
    by_id = {task.id: task for task in withdrawn_last}
    return tuple(sorted(by_id.values(), key=lambda task: (task.time, task.id)))
