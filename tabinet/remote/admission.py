"""Where, and as whom, a guest who knocks may sit down."""

from collections.abc import Iterable
from typing import NamedTuple

from tabinet.people.profile import Profile
from tabinet.play.identity import player_of
from tabinet.play.sitting import Player
from tabinet.remote.guests import Guest
from tabinet.remote.party import Party


class Place(NamedTuple):
    chair: int
    player: Player
    is_free: bool  # Otherwise it is the player's already, and their phone is gone.


def places_for(guest: Guest, party: Party, stored: Iterable[Profile]) -> list[Place]:
    """The likeliest first. One who is plainly back gets their own chair alone, and a full table has none."""

    def has_name(place: Place) -> bool:
        return bool(guest.name) and place.player.name.casefold() == guest.name.casefold()

    def is_own(place: Place) -> bool:
        player = place.player
        return (
            has_name(place)
            if player.profile
            else (player.name, player.picture) == (guest.name, guest.picture)
        )

    players, free = party.sitting.players, party.free_chair
    left = [Place(chair, players[chair], is_free=False) for chair in party.left_chairs]
    if len(own := list(filter(is_own, left))) == 1:
        return own
    if free is None:
        return sorted(left, key=lambda place: (not has_name(place), place.player.picture != guest.picture))
    seated = {player.profile for player in players}
    known = [Place(free, player_of(each), True) for each in stored if each.id not in seated]
    visitor, others = Place(free, Player(guest.name, picture=guest.picture), True), [*left, *known]
    return [*filter(has_name, others), visitor, *(place for place in others if not has_name(place))]
