"""Who sits down today in chairs that were filled on another day, or on another computer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from tabinet.people.profile import Profile
from tabinet.play.identity import FindProfile, Identity, present_profile
from tabinet.play.sitting import Player, Sitting, new_id
from tabinet.play.summary import Summary, has_played_deck


class StoredPlayers(Protocol):
    def get(self, profile_id: str | None) -> Profile | None: ...

    def identity(self, profile_id: str | None) -> Identity: ...


class StoredGames(Protocol):
    def is_open(self, sitting: Sitting) -> bool: ...

    def summary(self, game_id: str) -> Summary | None: ...

    def all_summaries(self) -> Iterable[Summary]: ...

    def joined_with_stored(self, sitting: Sitting) -> Sitting | None: ...


def seated(sitting: Sitting, me: Identity, people: StoredPlayers, games: StoredGames) -> Sitting:
    """The sitting as it is to be played here, while `me` is the current player.

    She takes a chair in someone else's record, and a deck that one of the people has had is marked repeated.
    """
    if not sitting.game.deck or games.is_open(sitting):
        return sitting
    ours = replace(sitting, players=_present_players(sitting, me, people.get), from_file=False)
    stored = games.summary(sitting.id) if sitting.from_file else None
    is_taken_over = _who_sits(ours.players, people.get) != _who_sits(sitting.players, people.get)
    if stored and stored.belongs_to(me) and not is_taken_over and (joined := games.joined_with_stored(ours)):
        return joined
    if sitting.from_file and not sitting.just_shuffled:  # Anyone can read the deck in a file.
        ours = replace(ours, rated=False, begun=0.0, begun_stamp=None, forfeit=None)
    if stored or (is_taken_over and sitting.from_file):
        # A game of its own from here on, which no later import will mistake for the other.
        ours = replace(ours, id=new_id(), match_id=new_id() if ours.target else None, occasion="")
    if not (ours.repeated or ours.just_shuffled):  # The usual new game need not wait for a search of the old.
        learners = filter(None, (me.learner_in(ours.players, chair) for chair in range(len(ours.players))))
        earlier = list(games.all_summaries())
        ours.repeated = any(
            has_played_deck(people.identity(each.profile), ours, earlier) for each in learners
        )
    return sitting if ours == sitting and not sitting.from_file else ours


def _who_sits(players: Sequence[Player], find: FindProfile) -> list[Profile | str]:
    return [find(player.profile) or player.profile or player.name for player in players]


def _present_players(sitting: Sitting, me: Identity, find: FindProfile) -> tuple[Player, ...]:
    """The chairs with no absent child in them. In someone else's record, the current player takes one."""

    def here(player: Player) -> Player:
        profile, is_on_phone = present_profile(player, find), player.remote and not sitting.from_file
        return replace(player, profile=profile.id if profile else None, remote=is_on_phone)

    recorded, players = sitting.players, [here(player) for player in sitting.players]
    people = [chair for chair, player in enumerate(players) if player.is_person]
    absent = [chair for chair in people if recorded[chair].profile and not players[chair].profile]
    own = me.chair_in(players)
    # Among stored players, a nameless chair was some other computer's guest.
    is_hers = own is not None and (players[own].profile or not any(player.profile for player in recorded))
    if is_hers or not people or not (sitting.from_file or absent):
        return tuple(players)
    players = [replace(player, profile=None) for player in players]
    players[(absent or people)[0]] = me.player
    return tuple(players)
