"""The invitation's questions: who a guest is, whether one must leave, and which network the phones are on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tabinet.play.naming import player_name
from tabinet.remote.addresses import USUAL_PORT, Address, Network
from tabinet.remote.admission import Place
from tabinet.remote.guests import Guest
from tabinet.remote.party import Party
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Action, Answer, Face, Look, PagedGrid, Part, Row, Tile
from tabinet.ui.scene import Menu, Scene

_ACROSS = 3


class Choice(NamedTuple):
    name: str  # The button's.
    title: str
    line: str
    picture: Part | str
    action: Action


def _ask(app: App, question: str, choices: Sequence[Choice]) -> None:
    """The first choice is the likeliest, and has the focus."""

    def describe(menu: Scene) -> Part:
        def tile(choice: Choice) -> Part:
            name, title, line, picture, action = choice
            shaped, is_first = partial(Tile, wide=True, may_cut=True, height=124), choice is choices[0]
            look: Look = "gold" if is_first else "paper"
            return shaped(title, picture, menu.closes(action), line, look=look, name=name, default=is_first)

        if len(choices) > _ACROSS:
            return menu.page(question, PagedGrid(menu.bookmark, choices, tile, across=_ACROSS))
        return menu.page(question, Row(map(tile, choices), even=True, width=420 * len(choices)))

    app.push(Menu(app, describe))


def ask_for_network(app: App, networks: Sequence[Network], move_to: Callable[[Address], object]) -> None:
    choices = [
        Choice(host, host, name, "language", partial(move_to, Address(host, USUAL_PORT)))
        for host, name in networks
    ]
    _ask(app, _("Which network are the phones on?"), choices)


def let_in(app: App, party: Party, guest: Guest, places: Sequence[Place]) -> None:
    """With more than one place, the host is asked who the guest is."""

    def choice(place: Place) -> Choice:
        chair, player, is_free = place
        face = Face(app.picture_of(player), 88)
        enter = partial(party.let_in, guest, chair, player if is_free else None)
        if not is_free:
            name = player_name(party.sitting.players, chair)
            return Choice(f"chair:{chair}", name, _("back to this seat"), face, enter)
        if player.profile:
            line = _("the game counts for this player")
            return Choice(f"player:{player.profile}", player.name, line, face, enter)
        return Choice("guest", guest.shown_name, _("as a guest"), face, enter)

    choices = list(map(choice, places))
    if len(choices) == 1:
        choices[0].action()
    else:
        _ask(app, _("Who is {name}?").format(name=guest.shown_name), choices)


def ask_to_remove(app: App, name: str, remove: Action) -> None:
    text = _("Remove {name} from the game? That phone will no longer see any cards.").format(name=name)
    app.confirm(text, "phone", Answer(_("Remove"), "trash", remove, "danger"))
