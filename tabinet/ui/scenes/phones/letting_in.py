"""The choices of who a guest is, as the host is shown them."""

from functools import partial

from tabinet.play.naming import player_name
from tabinet.remote.admission import Place, places_for
from tabinet.remote.guests import Guest
from tabinet.remote.party import Party
from tabinet.resources.texts import _
from tabinet.storage.profiles import Profiles
from tabinet.ui.parts import Face
from tabinet.ui.parts.faces import picture_of
from tabinet.ui.scenes.phones.choosing import Choice


def ways_in(party: Party, guest: Guest, profiles: Profiles) -> list[Choice]:
    def choice(place: Place) -> Choice:
        chair, player, is_free = place
        picture = Face(picture_of(player, profiles), 88)
        if not is_free:
            name, back = player_name(party.sitting.players, chair), partial(party.let_in, guest, chair)
            return Choice(f"chair:{chair}", name, _("back to this seat"), picture, back)
        enter = partial(party.let_in, guest, chair, player)
        if player.profile:
            line = _("the game counts for this player")
            return Choice(f"player:{player.profile}", player.name, line, picture, enter)
        return Choice("guest", name_of(guest), _("as a guest"), picture, enter)

    return list(map(choice, places_for(guest, party, profiles.all())))


def name_of(guest: Guest) -> str:
    """A child who cannot type comes with a picture alone."""
    return guest.name or _("Guest")
