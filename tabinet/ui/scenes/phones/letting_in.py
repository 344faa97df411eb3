"""As whom a guest who knocks may sit down."""

from collections.abc import Iterator
from functools import partial

from tabinet.play.naming import player_name
from tabinet.play.sitting import Player
from tabinet.remote.guests import Guest
from tabinet.remote.party import Party
from tabinet.resources.texts import _
from tabinet.storage.profiles import Profiles
from tabinet.ui.scenes.phones.choosing import Choice, face
from tabinet.ui.widgets.faces import picture_of


def ways_in(party: Party, guest: Guest, profiles: Profiles) -> list[Choice]:
    """Those with the guest's own name come first. There are none if the table is full."""
    ways = list(_ways_in(party, guest, profiles))
    return sorted(ways, key=lambda way: way.name == "guest" or way.title.casefold() != guest.name.casefold())


def _ways_in(party: Party, guest: Guest, profiles: Profiles) -> Iterator[Choice]:
    players, free = party.sitting.players, party.free_chair
    if free is not None:
        visitor = Player(guest.name, picture=guest.picture)
        enter = partial(party.let_in, guest, free)
        yield Choice("guest", name_of(guest), _("as a guest"), face(guest.picture), partial(enter, visitor))
        for profile in profiles.all():
            if all(player.profile != profile.id for player in players):
                as_stored = partial(enter, Player(profile.name, profile=profile.id))
                line = _("the game counts for this player")
                yield Choice(f"player:{profile.id}", profile.name, line, face(profile.portrait), as_stored)
    for chair in party.left_chairs:
        picture, back = face(picture_of(players[chair], profiles)), partial(party.let_in, guest, chair)
        yield Choice(f"chair:{chair}", player_name(players, chair), _("back to this seat"), picture, back)


def name_of(guest: Guest) -> str:
    """A child who cannot type comes with a picture alone."""
    return guest.name or _("Guest")
