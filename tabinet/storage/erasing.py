"""Removes all that the data folder holds about one child."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from tabinet.play.companies import Companies
from tabinet.play.sitting import Player
from tabinet.play.summary import Summary
from tabinet.storage.disk import names_in, write_atomically
from tabinet.storage.erased import without_her
from tabinet.storage.errors import RecordError
from tabinet.storage.figures import Figure
from tabinet.storage.folder import Folder, backup_path
from tabinet.storage.games import Games
from tabinet.storage.journal import Journal
from tabinet.storage.preferences import Preferences
from tabinet.storage.profiles import Profiles
from tabinet.storage.reading import encode, naming, text_of
from tabinet.storage.records import parse_record


def erase(
    profile_id: str, folder: Folder, profiles: Profiles, preferences: Preferences, games: Games
) -> None:
    """The profile is blanked last, so that an erasing that was cut short can be done again."""
    with naming(folder.home):  # Or the files would go when the disk is back, though she was said to stay.
        folder.require_presence()
    keys = profiles.keys(profile_id)
    her = profiles.get(profile_id)
    if her is None:
        raise KeyError(profile_id)
    deleted = [her] if her.deleted else []
    companies = Companies(games.all_summaries(), (), profiles, profiles.identity(profile_id), deleted)

    def is_her(player: Player) -> bool:
        return player.profile in keys or companies.heir_of(player) == her.id

    guests = preferences.of(her.id).guests
    preferences.change(her.id, {"guests": tuple(guest for guest in guests if not is_her(guest))})
    others = [each for each in profiles.with_deleted() if each.id != profile_id]
    for key in (*(other.id for other in others), *profiles.keys(None)):
        if any(map(is_her, preferences.personal(key).players)):
            preferences.change(key, {"players": ()})  # The chairs of their last game have her name.
    others_keys = {*profiles.keys(None), *(key for other in others for key in profiles.keys(other.id))}
    with naming(folder.home):
        visits = companies.visits_of(her)
        folder.writer.submit(object(), partial(_erase_files, folder, keys, others_keys, visits))
        folder.require_written()
        profiles.blank(profile_id)
        folder.require_written()
    preferences.forget_what_was_read()


def _erase_files(
    folder: Folder, keys: Collection[str], others: Collection[str], visits: Mapping[str, int]
) -> None:
    """A writer's job. `keys` are the child's, and `others` those of everyone else here.

    A game that she shared with one of them stays, without her name. So does her blanked profile.
    `visits` has her chair in the games that she played before she was stored.
    """
    home = folder.home
    changed: dict[str, Summary | None] = {}
    for path in (*_files(home / "games"), *_files(home / "unfinished"), *home.glob("autosave.json*")):
        if _mentions(path, (*keys, *visits)):
            _erase_from_game(path, keys, others, visits, changed)

    def amended(summary: Summary) -> Summary | None:
        is_hers = summary.owner in keys or any(player.profile in keys for player in summary.chairs)
        return changed.get(summary.id) if is_hers or summary.id in visits else summary

    results = Journal(folder, home / "results", Summary)
    gone = {game_id for game_id, summary in results.read().items() if amended(summary) is None}
    # An earlier release kept a figure for each game, under its id.
    figures = Journal(folder, home / "figures", Figure)
    figures.amend(lambda figure: figure if gone.isdisjoint(figure.id.split()) else None)
    results.amend(amended)
    for key in keys:
        own = home / "players" / key
        for path in own.glob("*"):
            if path not in (own / "profile.json", backup_path(own / "profile.json")):
                path.unlink()
    for path in _files(home / "damaged"):
        if _mentions(path, (*keys, *visits)) or any(f"-{key}-" in path.name for key in keys):
            path.unlink()


def _files(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder) if (folder / name).is_file()]


def _mentions(path: Path, keys: Collection[str]) -> bool:
    data = path.read_bytes()
    return any(f'"{key}"'.encode() in data for key in keys)


def _erase_from_game(
    path: Path,
    keys: Collection[str],
    others: Collection[str],
    visits: Mapping[str, int],
    changed: dict[str, Summary | None],
) -> None:
    with suppress(RecordError):
        stored = parse_record(text_of(path.read_bytes()))
        if stored.id not in visits and not _mentions(path, keys):
            return  # It only names such a game as its origin or its match.
        if record := without_her(stored, keys, others, visits.get(stored.id)):
            write_atomically(path, encode(record))
            changed[record.id] = record.summary if record.sitting.over else changed.get(record.id)
            return
    path.unlink()
