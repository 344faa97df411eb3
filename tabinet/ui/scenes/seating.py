"""Who sits where, as the table is told of a sitting."""

import zlib

from tabinet.opponents.characters import CHARACTERS
from tabinet.play.naming import player_name, side_name
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _, pgettext
from tabinet.storage.profiles import Profiles
from tabinet.ui.table.options import Seating, Side, Sitter
from tabinet.ui.widgets.faces import picture_of


def seating_of(sitting: Sitting, profiles: Profiles, seat: int | None = None) -> Seating:
    """The first person at this screen sits at the bottom, so everyone keeps their place through a match.

    A review of a deal puts the `seat` that it is about there instead.
    """
    players, game = sitting.players, sitting.game
    sides, has_teams = len(game.piles), len(players) > len(game.piles)
    here = [seat for seat in sitting.people if not sitting.player_at(seat).remote]
    bottom = next(iter(here or sitting.people), sitting.seat_of(0)) if seat is None else seat
    peoples_sides = {game.side_of(seat) for seat in sitting.people}

    def sitter(seat: int) -> Sitter:
        player = sitting.player_at(seat)
        detail = _(CHARACTERS[player.level].level_name).lower() if player.level and len(players) == 2 else ""
        if has_teams and seat == (bottom + 2) % 4:
            detail = _("partner")
        name = player_name(players, sitting.chair_of(seat))
        return Sitter(name, picture_of(player, profiles), player.level, detail)

    def side(index: int) -> Side:
        chair = sitting.chair_of(index) % sides
        name = side_name(players, game.rules, chair)
        if has_teams:
            name = pgettext("side", "Us") if index == game.side_of(bottom) else pgettext("side", "Them")
        given = sitting.head_start[chair] if sitting.head_start else 0
        earlier = sum(scores[chair] for scores in sitting.earlier)
        if sitting.target:
            return Side(name, chair, index in peoples_sides, total=earlier + given)
        return Side(name, chair, index in peoples_sides, head_start=given, total=earlier)

    return Seating(
        tuple(map(sitter, range(len(players)))),
        tuple(map(side, range(sides))),
        bottom,
        sitting.target,
        deal=len(sitting.earlier) + 1,
        variant=zlib.crc32(sitting.id.encode()),
    )
