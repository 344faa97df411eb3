"""As whom, and where, the host may let a guest sit down. A name only puts the choices in order."""

from collections.abc import Iterable
from typing import NamedTuple

from tabinet.people.names import is_same_name
from tabinet.people.profile import Profile
from tabinet.play.identity import player_of
from tabinet.play.sitting import Player
from tabinet.remote.door import Guest
from tabinet.remote.party import Party


class Role(NamedTuple):
    """Someone whom a guest may be."""

    player: Player
    own_chair: int | None = None  # Set if she is in this game already: the guest then gets her cards.


def roles_for(guest: Guest, party: Party, stored: Iterable[Profile]) -> list[Role]:
    """The likeliest first. A table full of people who are all here has none."""
    chairs = party.chairs
    newcomers = []
    if chairs.free is not None or party.spare_chairs:
        unseated = (each for each in stored if not chairs.seats_profile(each.id))
        newcomers = [
            Role(Player(guest.name)),
            *(Role(player_of(each)) for each in unseated),
        ]
    absent = [Role(chairs.players[chair], chair) for chair in party.left_chairs]

    def doubts(role: Role) -> tuple[bool, ...]:
        is_visitor = role.own_chair is None and role.player.profile is None
        has_name = is_same_name(role.player.name, guest.name)
        return not has_name, is_visitor, role.own_chair is None, role.player.picture != guest.picture

    return sorted([*absent, *newcomers], key=doubts)
