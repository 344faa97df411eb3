"""The invitation's questions: who a guest is, whether one must leave, and which network the phones are on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tabinet.people.names import is_same_name
from tabinet.play.naming import own_name, player_name
from tabinet.play.sitting import Player
from tabinet.remote.adapters import Network
from tabinet.remote.addresses import USUAL_PORT, Address
from tabinet.remote.admission import Role, roles_for
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.door import Guest
from tabinet.remote.party import Party
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Action, Answer, Dialog, Face, Look, PagedGrid, Part, Row, Tile
from tabinet.ui.scene import Menu, Scene

_ACROSS = 3


class Choice(NamedTuple):
    name: str  # The button's.
    title: str
    line: str
    picture: Part | str
    action: Action
    is_safe: bool = True  # Otherwise a wrong press would show someone's cards to another.


def _ask(app: App, question: str, choices: Sequence[Choice]) -> None:
    """The first choice is the likeliest. It has the focus if it is safe, and otherwise Back has."""

    def describe(menu: Scene) -> Part:
        def tile(choice: Choice) -> Part:
            name, title, line, picture, action, is_safe = choice
            shaped = partial(Tile, wide=True, may_cut=True, height=124)
            is_first = is_safe and choice is choices[0]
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


def knock_text(guest: Guest, roles: Sequence[Role]) -> str:
    text = _("{name} wants to play") if roles else _("{name} wants to play, but no seat is free")
    return text.format(name=guest.shown_name)


def with_partner(party: Party, chair: int) -> str:
    """Empty unless someone sits opposite, in the same team."""
    players, partner = party.chairs.players, party.chairs.partner_of(chair)
    if partner is None or players[partner] == FREE_SEAT:
        return ""
    return _("plays with {name}").format(name=player_name(players, partner))


def ask_about_knock(app: App, party: Party, guest: Guest) -> None:
    """Where the invitation is not on the screen."""
    roles = roles_for(guest, party, app.store.profiles.all())
    answers = [Answer(_("No") if roles else _("OK"), "cancel", partial(party.refuse, guest))]
    if roles:
        answers.insert(0, Answer(_("Let in"), "check", partial(let_in, app, party, guest, roles), "go"))
    app.pop_up(Dialog(app, knock_text(guest, roles), "phone", *answers))


def let_in(app: App, party: Party, guest: Guest, roles: Sequence[Role]) -> None:
    """The host is asked who the guest is, unless she can only be a new visitor."""

    def choice(role: Role) -> Choice:
        player, chair = role
        face = Face(app.picture_of(player) or guest.picture, 88)
        if chair is not None:
            name, give = (
                player_name(party.chairs.players, chair),
                partial(party.let_back, guest, chair, player),
            )
            line = _("back to this seat") if party.chairs.is_new else _("back, with the same cards")
            return Choice(f"chair:{chair}", name, line, face, give, is_safe=False)
        seat = partial(_find_chair, app, party, guest, player)
        if player.profile:
            line = _("the game counts for this player")
            return Choice(f"player:{player.profile}", player.name, line, face, seat)
        return Choice("guest", guest.shown_name, _("as a new guest"), face, seat)

    choices = list(map(choice, roles))
    if not any(each.is_safe for each in choices):
        refuse = partial(party.refuse, guest)
        choices.append(Choice("nobody", _("Someone else"), _("no seat is free"), "no_phone", refuse))
    if len(choices) == 1:
        choices[0].action()
    else:
        _ask(app, _("Who is {name}?").format(name=guest.shown_name), choices)


def _find_chair(app: App, party: Party, guest: Guest, player: Player) -> None:
    """The host is asked before anyone is displaced, and before the table grows round an absent guest."""
    players, free, spare = party.chairs.players, party.chairs.free, party.spare_chairs

    def choice(chair: int) -> Choice:
        take = partial(party.let_in, guest, chair, player)
        if chair == free:
            return Choice("new_seat", _("One more seat"), "", "plus", take)
        face = Face(app.picture_of(players[chair]), 88)
        before = party.chairs.last_in.get(chair)
        line = _("{name} sat here").format(name=own_name(before)) if before else with_partner(party, chair)
        return Choice(f"instead:{chair}", player_name(players, chair), line, face, take)

    def was_anothers(chair: int) -> bool:
        before = party.chairs.last_in.get(chair)
        return before is None or not is_same_name(before.name, player.name)

    if free is not None and (FREE_SEAT in players or spare == party.chairs.of_computers):
        party.let_in(guest, free, player)
    elif spare:
        question = _("In whose place will {name} play?").format(name=player.name or guest.shown_name)
        chairs = sorted(spare if free is None else [*spare, free], key=was_anothers)
        _ask(app, question, list(map(choice, chairs)))


def ask_to_remove(app: App, party: Party, chair: int) -> None:
    players = party.chairs.players
    if party.chairs.is_new:
        text = _("Remove {name} from the game? The seat will be free.")
    else:
        text = _("Remove {name} from the game? The computer takes the seat, in the next deals too.")
    remove = Answer(_("Remove"), "trash", partial(party.remove, chair, players[chair]), "danger")
    app.confirm(text.format(name=player_name(players, chair)), "phone", remove)
