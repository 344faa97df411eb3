"""What the players, their sides and the packs are called."""

from collections.abc import Sequence

from tabinet.opponents.characters import CHARACTERS
from tabinet.people.portraits import picture_name
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import _, ngettext
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import TABLES, FamilyRules
from tabinet.rules.house import FULL_PACK

Pack = int | Operation  # Tabinet's highest card, or the kind of number families.


def pack_name(pack: Pack) -> str:
    return {
        5: _("Up to 5"),
        10: _("Up to 10"),
        FULL_PACK: _("The whole pack"),
        Operation.SUMS: _("Families of sums"),
        Operation.PRODUCTS: _("Families of products"),
    }[pack]


def families_name(rules: FamilyRules) -> str:
    if rules.up_to:
        return _("Sums to {number}").format(number=rules.up_to)
    if len(rules.tables) == len(TABLES):
        return _("All the times tables")
    if rules.tables:
        text = ngettext("The table of {numbers}", "Tables of {numbers}", len(rules.tables))
        return text.format(numbers=", ".join(map(str, rules.tables)))
    return pack_name(rules.operation)


def own_name(player: Player) -> str:
    """Someone who has only a picture is called after it. Empty if she has neither."""
    return player.name or (
        _(CHARACTERS[player.level].name) if player.level else picture_name(player.picture).text
    )


def player_name(players: Sequence[Player], chair: int) -> str:
    """Like-named players are numbered. The computer's own nameless player is the host."""
    is_alone = sum(player.is_person for player in players) == 1
    host = next((index for index, player in enumerate(players) if player == Player()), None)

    def called(index: int, player: Player) -> str:
        if is_alone and not (player.name or player.level or player.remote):
            return _("You")
        if player.profile and not own_name(player):  # An earlier release stored no picture with her.
            return _("Player {number}").format(number=index + 1)
        return own_name(player) or (_("Host") if index == host else _("Guest"))

    names = [called(index, player) for index, player in enumerate(players)]
    name = names[chair]
    return f"{name} {names[: chair + 1].count(name)}" if names.count(name) > 1 else name


def name_at(sitting: Sitting, seat: int) -> str:
    return player_name(sitting.players, sitting.chair_of(seat))
