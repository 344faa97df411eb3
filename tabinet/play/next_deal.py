"""The deal that follows a finished one at the same table."""

from dataclasses import replace

from tabinet.play.occasions import EVENED_OUT
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _


def next_deal(sitting: Sitting) -> Sitting:
    """The next player is seat 0. Totals and terms carry on, unless the match has been won."""
    following = Sitting.start(
        sitting.players,
        sitting.game.rules,
        target=sitting.target,
        first=(sitting.first + 1) % len(sitting.players),
        head_start=sitting.head_start,
        open_hands=sitting.open_hands,
        occasion=sitting.occasion if sitting.occasion in EVENED_OUT else "",
    )
    following.from_file = sitting.from_file
    if Scoreboard.of(sitting).match_winner is not None:
        return following
    if sitting.target is not None:
        following = replace(following, match_id=sitting.match_id or sitting.id, occasion=sitting.occasion)
        following.rated = sitting.rated
    return replace(following, earlier=(*sitting.earlier, sitting.scores))


def next_deal_label(score: Scoreboard) -> str:
    if score.target is None:
        return _("Another game")
    return _("Next deal") if score.match_winner is None else _("Another match")
