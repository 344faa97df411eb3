"""Who sits down to a deal that was not begun here and now."""

from dataclasses import replace

from tabinet.people.profile import Profile
from tabinet.play.sitting import Player, Sitting, new_id
from tabinet.storage.games import Games
from tabinet.storage.profiles import Profiles
from tabinet.storage.records import to_record, to_sitting
from tabinet.storage.summaries import Summary


def seated(sitting: Sitting, profiles: Profiles, games: Games) -> Sitting:
    if not sitting.game.deck or games.is_open(sitting):
        return sitting
    current = profiles.current
    current_id = current.id if current else None
    players = _players(sitting, profiles, current)
    ours = replace(sitting, players=players, from_file=False)
    is_taken_over = _identities(players, profiles) != _identities(sitting.players, profiles)
    record = to_record(ours)
    stored = games.find(sitting.id) if sitting.from_file else None
    is_own = stored and not is_taken_over and Summary.of(stored).belongs_to(profiles.keys(current_id))
    if stored and is_own and record.continues(stored):
        return to_sitting(record.with_help_of(stored))
    if stored or (is_taken_over and sitting.from_file):
        # A game of its own from here on, which no later import will mistake for the other.
        ours = replace(ours, id=new_id(), match_id=new_id() if ours.target else None, occasion="")
    if not (ours.repeated or ours.just_shuffled):  # The usual new game need not wait for a search of the old.
        people = {player.profile or current_id for player in players if player.is_person}
        ours.repeated = any(games.has_played(person, record) for person in people)
    return sitting if ours == sitting and not sitting.from_file else ours


def _identities(players: tuple[Player, ...], profiles: Profiles) -> list[Profile | str]:
    return [profiles.get(player.profile) or player.profile or player.name for player in players]


def _players(sitting: Sitting, profiles: Profiles, current: Profile | None) -> tuple[Player, ...]:
    """The chairs with no absent child in them. In someone else's record, the current player takes one."""
    found = [profiles.get(player.profile) for player in sitting.players]
    present = [profile if profile and profile.deleted is None else None for profile in found]
    chairs = [
        replace(
            player, profile=profile.id if profile else None, remote=player.remote and not sitting.from_file
        )
        for player, profile in zip(sitting.players, present, strict=True)
    ]
    people = [chair for chair, player in enumerate(sitting.players) if player.is_person]
    absent = [chair for chair in people if sitting.players[chair].profile and not present[chair]]
    is_anyones = not any(sitting.players[chair].name or sitting.players[chair].profile for chair in people)
    if is_anyones or not (sitting.from_file or absent) or (current and current in present):
        return tuple(chairs)
    chairs = [replace(player, profile=None) for player in chairs]
    chairs[(absent or people)[0]] = Player(current.name, profile=current.id) if current else Player()
    return tuple(chairs)
