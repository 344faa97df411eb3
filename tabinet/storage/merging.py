"""Joins a player who arrives from another computer with what is stored here."""

import dataclasses
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tabinet.learning.attempts import count_answers
from tabinet.learning.endgame_stars import carried_stars, stars_by_grade
from tabinet.people.clock import EARLIEST, Stamp, is_worth_a_warning, stamp_of
from tabinet.people.profile import Profile
from tabinet.play.identity import Identity
from tabinet.storage.attempt_logs import AttemptLogs
from tabinet.storage.folder import Folder
from tabinet.storage.games import Games
from tabinet.storage.player_files import PlayerFile
from tabinet.storage.profiles import Profiles
from tabinet.storage.records import Record, derived_id


class Imported(NamedTuple):
    profile: Profile
    is_new: bool
    new_games: int
    new_attempts: int
    new_endgame_stars: int
    new_answers: int  # Those of the attempts that a report counts.
    wrong_clock: float | None  # What the file's computer said, if that cannot be right and answers came.


def filed_under(record: Record, keys: Collection[str], profile_id: str) -> Record:
    """The record with this id wherever the player stood under another of their keys."""
    chair, chairs = record.summary.chair_of(Identity(keys)), list(record.sitting.chairs)
    if chair is not None:
        chairs[chair] = dataclasses.replace(chairs[chair], profile=profile_id)
    owner = record.sitting.owner
    # A guest's key means someone else on every computer.
    is_someone_elses = owner is not None and owner not in keys and not owner.startswith("guest-")
    return record.amended(chairs=tuple(chairs), owner=owner if is_someone_elses else profile_id)


def _places(file: PlayerFile) -> Iterator[Stamp]:
    """A file of an earlier release does not say what its computer had seen."""
    yield file.seen or EARLIEST
    yield from map(stamp_of, file.attempts)
    yield from map(stamp_of, file.profile.tasks)
    yield from (record.summary.place for record in (*file.finished, *file.unfinished))


def _as_rated(record: Record) -> object:
    return record.sitting.forfeit, record.sitting.stamp, record.sitting.begun_stamp


class Merger:
    """Merging a file again adds nothing, and files give the same games and answers in any order."""

    def __init__(self, folder: Folder, profiles: Profiles, games: Games, logs: AttemptLogs) -> None:
        self._folder = folder
        self._profiles = profiles
        self._games = games
        self._files = games.files
        self._logs = logs
        # The ids of games that went another way, by the id that they started with.
        self._variants: defaultdict[str, set[str]] = defaultdict(set)

    def merge(self, file: PlayerFile, into: str | None) -> Imported:
        """Raises OSError if the disk does not take it all, and changes nothing if it takes none."""
        known = self._profiles.get(into) if into else self._profiles.same_as(file.profile)
        self._folder.require_written()
        self._folder.require_room()
        self._profiles.clock.see(_places(file))
        profile = known
        if profile is None or profile.erased:
            profile = self._add_profile(file, known.id if known else file.profile.id)
        profile = self._profiles.add_aliases(profile.id, file.profile.ids)
        before = self._games.ids(profile.id)
        carried = carried_stars(file.profile.id, file.settings.last_hands_solved)
        new = self._logs.take_in(profile.id, (*carried, *file.attempts))
        self._add_games(file, profile)
        games, stars = len(self._games.ids(profile.id) - before), stars_by_grade(new).total()
        is_wrong = new and file.saved and is_worth_a_warning(file.saved, file.seen)
        wrong_clock = file.saved if is_wrong else None
        return Imported(profile, not known, games, len(new) - stars, stars, count_answers(new), wrong_clock)

    def _add_profile(self, file: PlayerFile, profile_id: str) -> Profile:
        arriving = replace(
            file.profile, id=profile_id, aliases=(), was_guest=None, deleted=None, erased=False
        )
        return self._profiles.add(arriving, replace(file.settings, players=(), last_hands_solved={}))

    def _add_games(self, file: PlayerFile, profile: Profile) -> None:
        writer = self._folder.writer
        for game in self._games.all_summaries():
            if game.origin:
                self._variants[game.origin].add(game.id)
        going_on = {record.id for record in file.unfinished}
        for record in (*file.unfinished, *file.finished):
            ours = filed_under(record, file.profile.ids, profile.id)
            writer.submit(object(), partial(self._add_game, ours, record.id in going_on))
        self._folder.require_written()
        # Continue trusts the autosave without looking at any other file.
        latest = self._files.autosaved()
        if latest and all(game.id != latest.id for game in self._games.to_continue()):
            writer.submit(object(), partial(self._files.postpone_autosave, latest.id))
            self._folder.require_written()

    def _add_game(self, arriving: Record, goes_on: bool) -> None:
        # A classmate's file must not bring back the name of a child who was erased here.
        if (record := self._games.without_erased(arriving)) is None:
            return
        origin = record.sitting.origin or record.id
        ids = dict.fromkeys((record.id, origin, *sorted(self._variants[origin])))
        stored = [here for key in ids if (here := self._files.finished(key) or self._files.find(key))]
        if here := next((here for here in stored if here.continues(record)), None):
            further = here.with_help_of(record)
            if here.sitting.over:  # It changes only for the rating and the order, which both computers share.
                if _as_rated(further) != _as_rated(here):
                    self._files.amend_finished(further)
                further = here
        elif here := next((here for here in stored if record.continues(here)), None):
            further = record.with_help_of(here).amended(id=here.id, origin=here.sitting.origin)
        else:
            further = record
            while self._files.find(further.id):
                further = record.amended(id=derived_id(further.id, record.line), origin=origin)
            self._variants[origin].add(further.id)
        if further != here:
            self._files.put(further)
        if record.sitting.over and not goes_on:  # Its match has gone on to a later deal over there.
            self._files.stop_continuing(further.id)
