"""Reads and changes the classes on this computer."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tabinet.people.classes import class_names, new_portraits, open_tasks, pupils_of, unused_portrait
from tabinet.people.clock import now, place_of
from tabinet.people.matching import already_here
from tabinet.people.profile import Profile, SetTask, merged_tasks
from tabinet.play.sitting import new_id
from tabinet.storage.profiles import Profiles
from tabinet.storage.settings import Settings


class Classes:
    def __init__(self, profiles: Profiles) -> None:
        self._profiles = profiles

    def names(self) -> list[str]:
        return class_names(self._profiles.all())

    def pupils(self, class_name: str) -> list[Profile]:
        return pupils_of(self._profiles.all(), class_name)

    def enrol(self, class_name: str, names: Sequence[str], language: str | None) -> list[Profile]:
        """Add those who are not here yet, and return them. Who is playing does not change."""
        added, found = [], already_here(self._profiles.with_deleted(), class_name, names)
        for name, known in zip(names, found, strict=True):
            if known:
                self._profiles.edit(known.id, class_name=class_name)
            else:
                picture, colour = unused_portrait(self._profiles.all(), class_name)
                pupil = Profile(new_id(), name, picture, colour=colour, class_name=class_name)
                added.append(self._profiles.add(pupil, Settings(language=language, table="learner")))
        self.tell_apart()
        return added

    def rename(self, class_name: str, new_name: str) -> None:
        for pupil in self.pupils(class_name):
            self._profiles.edit(pupil.id, class_name=new_name)
        self.tell_apart()

    def tell_apart(self) -> None:
        for pupil, (picture, colour) in new_portraits(self._profiles.all()):
            # Not counted as an edit, which could win over a teacher's in a later merge.
            self._profiles.edit(pupil.id, pupil.edited, picture=picture, colour=colour)

    def tasks(self, class_name: str) -> list[SetTask]:
        return open_tasks(self.pupils(class_name))

    def set_task(self, pupils: Iterable[Profile], skill: str, count: int) -> SetTask:
        self._profiles.clock.see(place_of(task) for pupil in self._profiles.all() for task in pupil.tasks)
        task = SetTask(new_id(), skill, count, now(), stamp=self._profiles.clock.stamp())
        for pupil in pupils:
            self.add_tasks(pupil.id, [task])
        return task

    def withdraw(self, task: SetTask) -> None:
        for profile in self._profiles.all():
            if any(each.id == task.id for each in profile.tasks):
                self.add_tasks(profile.id, [replace(task, withdrawn=True)])

    def add_tasks(self, profile_id: str, tasks: Iterable[SetTask]) -> None:
        if profile := self._profiles.get(profile_id):
            self._profiles.set_tasks(profile.id, merged_tasks(profile.tasks, tasks))
