"""Reads and changes the classes on this computer."""

import itertools
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tabinet.people.classes import (
    carried_with,
    class_names,
    named_too_alike,
    new_portraits,
    open_tasks,
    pupils_of,
    school_year,
    task_for_newcomer,
    unused_portrait,
)
from tabinet.people.clock import now, stamp_of
from tabinet.people.details import adjusted, edited
from tabinet.people.list_changes import ListChanges, as_listed, listed
from tabinet.people.profile import Profile, SetTask, merged_tasks
from tabinet.play.sitting import new_id
from tabinet.storage.profiles import Profiles
from tabinet.storage.records import derived_id
from tabinet.storage.settings import Settings


class Classes:
    def __init__(self, profiles: Profiles) -> None:
        self._profiles = profiles

    def names(self) -> list[str]:
        return class_names(self._profiles.all())

    def pupils(self, class_name: str) -> list[Profile]:
        return pupils_of(self._profiles.all(), class_name)

    def carried(self, class_name: str) -> list[Profile]:
        """Those who go into the class's file."""
        return carried_with(self._profiles.with_deleted(), class_name)

    def compare(
        self, names: Sequence[str], in_title: str = "", open_class: str = "", full_names: Sequence[str] = ()
    ) -> ListChanges:
        """What a list would change. The teacher corrects that, and then it is applied."""
        players = self._profiles.with_deleted()
        return ListChanges.proposed(players, listed(names, full_names), in_title, open_class)

    def apply(self, changes: ListChanges, language: str | None) -> list[Profile]:
        """Returns the newcomers. Who is playing does not change, unless she leaves."""
        profiles, class_name = self._profiles, changes.new_class
        lines, newcomers, leavers = changes.lines(), changes.newcomers(), changes.leavers()
        tasks = task_for_newcomer(changes.pupils) if class_name else []
        if changes.old_class:
            self._move(changes.old_class, class_name)
        for pupil in leavers:
            profiles.edit(pupil.id, left=True)
        for line in lines:
            if line.pupil and (here := profiles.get(line.pupil.id)):
                profiles.update(as_listed(here, line, class_name, tasks))
        added = []
        for name, full_name in newcomers:
            picture, colour = unused_portrait(profiles.with_deleted(), class_name)
            pupil = Profile(new_id(), "", picture, colour=colour, tasks=tuple(tasks))
            pupil = edited(pupil, name=name, full_name=full_name, class_name=class_name)
            added.append(profiles.add(pupil, Settings(language=language, table="learner")))
        self.tell_apart()
        return added

    def enrol(self, class_name: str, names: Sequence[str], language: str | None) -> list[Profile]:
        """Apply a list that only adds to a class, with every guess taken as right."""
        return self.apply(ListChanges(self._profiles.with_deleted(), listed(names), class_name), language)

    def rename(self, class_name: str, new_name: str) -> None:
        self._move(class_name, new_name)
        self.tell_apart()

    def _move(self, class_name: str, new_name: str) -> None:
        """The leavers too, or they would belong to the next class of that name."""
        for pupil in self.carried(class_name):
            self._profiles.edit(pupil.id, class_name=new_name)

    def tell_apart(self) -> None:
        for pupil in named_too_alike(self._profiles.all()):
            self._profiles.update(adjusted(pupil, name=pupil.full_name))
        for pupil, (picture, colour) in new_portraits(self._profiles.with_deleted()):
            self._profiles.update(adjusted(pupil, picture=picture, colour=colour))

    def welcome(self, pupil: Profile) -> None:
        """Give the class's open task to someone who has just joined it."""
        if pupil.class_name:
            classmates = [each for each in self.pupils(pupil.class_name) if each.id != pupil.id]
            self.add_tasks(pupil.id, task_for_newcomer(classmates))

    def tasks(self, class_name: str) -> list[SetTask]:
        return open_tasks(self.pupils(class_name))

    def set_task(self, pupils: Sequence[Profile], skill: str, count: int) -> SetTask:
        self._profiles.clock.see(stamp_of(task) for pupil in self._profiles.all() for task in pupil.tasks)
        task_id = self._task_id(pupils[0].class_name if pupils else "", skill, count)
        task = SetTask(task_id, skill, count, now(), stamp=self._profiles.clock.stamp())
        for pupil in pupils:
            self.add_tasks(pupil.id, [task])
        return task

    def _task_id(self, class_name: str, skill: str, count: int) -> str:
        """Computers that give a class one task get one id for it. One that has that task gets the next id."""
        if not class_name:
            return new_id()
        known = {task.id for pupil in self._profiles.with_deleted() for task in pupil.tasks}
        year, letter = school_year(class_name), class_name[-1].casefold()  # "a II-a B" is also "2b".
        ids = (derived_id(year, letter, skill, count, turn) for turn in itertools.count())
        return next(each for each in ids if each not in known)

    def withdraw(self, task: SetTask) -> None:
        """From its own class. Next year's class of that name may have been given the same id elsewhere."""
        holders = [
            (each, its) for each in self._profiles.with_deleted() for its in each.tasks if its.id == task.id
        ]
        own = {profile.class_name for profile, its in holders if its.time == task.time}
        for profile, _its in holders:
            if profile.class_name in own:
                self.add_tasks(profile.id, [replace(task, withdrawn=True)])

    def add_tasks(self, profile_id: str, tasks: Iterable[SetTask]) -> None:
        if profile := self._profiles.get(profile_id):
            self._profiles.set_tasks(profile.id, merged_tasks(profile.tasks, tasks))
