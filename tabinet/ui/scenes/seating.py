"""Who sits where, as the table is told of a sitting."""

import zlib

from tabinet.opponents.characters import CHARACTERS
from tabinet.play.naming import name_at
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.table.options import Seating, Sitter


def seating_of(app: App, sitting: Sitting, seat: int | None = None) -> Seating:
    """The first person at this screen sits at the bottom, so everyone keeps their place through a match.

    A review of a deal puts the `seat` that it is about there instead.
    """
    players, score = sitting.players, Scoreboard.of(sitting)
    own = app.store.identity.seat_at_screen(sitting) if seat is None else seat
    bottom = next(iter(sitting.people_here), own) if seat is None else seat
    # The screen takes no side among opponents who share it. If nobody plays at it, it is all the guests'.
    sides_here = {score.side_of(sitting.chair_of(each)) for each in sitting.people_here}
    is_shared = seat is None and len(sides_here or score.peoples_sides) > 1

    def sitter(seat: int) -> Sitter:
        player = sitting.player_at(seat)
        detail = _(CHARACTERS[player.level].level_name).lower() if player.level and len(players) == 2 else ""
        if sitting.are_partners(seat, own) and not is_shared:
            detail = _("partner")
        return Sitter(name_at(sitting, seat), app.picture_of(player), player.level, detail)

    sitters = tuple(map(sitter, range(len(players))))
    viewers_chair = None if is_shared else sitting.chair_of(own)
    sides = tuple(score.row(side, viewers_chair) for side in sitting.sides_by_seat)
    variant = zlib.crc32(sitting.id.encode())
    is_alone_here = seat is None and len(sitting.people_here) == 1
    called_you = (each for each, sitter in enumerate(sitters) if sitter.name == _("You"))
    me = bottom if is_alone_here else next(called_you, None)
    return Seating(sitters, sides, bottom, score.target, score.deal, score.caption, variant, me)
