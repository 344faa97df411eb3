"""What `tabinet progress` prints: an entry for each child in some players' files and class files."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tabinet.learning.journey import next_stop
from tabinet.people.classes import class_names, pupils_of
from tabinet.people.profile import Profile
from tabinet.storage.arrivals import Arrivals
from tabinet.storage.errors import RecordError
from tabinet.storage.store import Store


class ProgressList(NamedTuple):
    entries: list[dict[str, object]]
    skipped: list[str]  # A line for each pupil of a class file who could not be read.


def progress_in(paths: Sequence[Path]) -> ProgressList:
    """Merges the files in a data folder of their own, and removes it. Raises RecordError for a bad file."""
    with (
        TemporaryDirectory(prefix="tabinet-", ignore_cleanup_errors=True) as folder,
        closing(Store(Path(folder))) as store,
    ):
        arrivals = Arrivals(store, paths)
        _merge_keeping_namesakes_apart(arrivals)
        children = sorted(store.profiles.all(), key=lambda child: min(child.ids))  # The order of namesakes.
        listed = (child for name in class_names(children) for child in pupils_of(children, name))
        return ProgressList([_entry(store, child) for child in listed], [*dict.fromkeys(arrivals.skipped)])


def _merge_keeping_namesakes_apart(arrivals: Arrivals) -> None:
    while True:
        for _share in arrivals.merge():
            if arrivals.failures:
                break
        if arrivals.failures:
            raise RecordError(arrivals.failures[0])
        if not (question := arrivals.question):
            return
        arrivals.accept(question.arriving)


def _entry(store: Store, child: Profile) -> dict[str, object]:
    progress = store.progress(child.id)
    store.release(child.id)
    return {
        "name": child.name,
        "class": child.class_name,
        "answers": progress.knowledge.answers,
        "needs_help": [skill.key for skill in progress.knowledge.needs_help],
        "next": next_stop(progress).key,  # Without her tasks, which lie beside the path and have random keys.
    }
