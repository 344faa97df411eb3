"""Which deals are rated, and what each of them counts as."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING

import msgspec

from tabinet.people.clock import Stamp, now
from tabinet.play.identity import Identity
from tabinet.play.sitting import Player, Sitting
from tabinet.play.summary import Listed, Summary
from tabinet.rules import Rules
from tabinet.rules.house import FULL_PACK

if TYPE_CHECKING:  # Starting loads this module, and must not wait for the learning package.
    from tabinet.play.needs import Needs


def can_be_rated(players: tuple[Player, ...], rules: Rules) -> bool:
    """One person at this screen against one animal, with the whole pack."""
    people = [player for player in players if player.is_person]
    is_duel = len(players) == 2 and len(people) == 1 and not people[0].remote
    return is_duel and not rules.families and rules.highest == FULL_PACK


def settle_rating(
    sitting: Sitting, me: Identity, needs: "Needs", stamp: Callable[[], Stamp], *, prefers_rated: bool
) -> None:
    """Before its first move, a deal becomes rated or friendly. One that was asked for as either stays so."""
    if len(sitting.games) > 1 or sitting.begun:
        return
    is_fair = can_be_rated(sitting.players, sitting.game.rules) and not (sitting.repeated or sitting.helped)
    is_wanted = (prefers_rated and not needs.wants_help) if sitting.rated is None else sitting.rated
    sitting.rated = is_wanted and is_fair and me.chair_in(sitting.players) is not None
    if sitting.rated:
        sitting.begun, sitting.begun_stamp = round(now(), 4), stamp()


def can_turn_friendly(sitting: Sitting) -> bool:
    """Only while nothing is at stake in it."""
    return (
        bool(sitting.rated) and sitting.stake is None and sitting.forfeit is None and not sitting.game.is_over
    )


def counts_if_finished(sitting: Sitting) -> bool:
    """A deal that an earlier release began keeps its terms: it counts if it is finished without help."""
    if sitting.rated is None:
        return can_be_rated(sitting.players, sitting.game.rules) and not (sitting.repeated or sitting.helped)
    return sitting.rated


class RatedDeal(msgspec.Struct, frozen=True, gc=False):
    game: Summary
    level: str
    margin: int
    place: Stamp  # Among the others. Finishing it late must not make a win more recent.

    @property
    def is_waiting(self) -> bool:
        """It counts as given up only until it is finished."""
        return not (self.game.over or self.game.given_up) and self.game.forfeit is None


def rated_deal(game: Summary, chair: int | None) -> RatedDeal | None:
    """What a duel counts as for her, if it is finished or at stake."""
    if chair is None or len(game.chairs) != 2 or not (level := game.chairs[1 - chair].level):
        return None
    margin = game.forfeit
    if margin is None:
        margin = game.scores[chair] - game.scores[1 - chair] if game.over else game.stake
    return None if margin is None else RatedDeal(game, level, margin, game.place_begun)


def counted(deals: Iterable[RatedDeal]) -> list[RatedDeal]:
    """Oldest first. The latest may wait for her at no cost.

    A deal that went two ways, on two computers say, counts once, by the worse of them.
    """
    in_order = sorted(deals, key=attrgetter("place"))
    latest = in_order[-1].place if in_order else None
    worst: dict[object, RatedDeal] = {}
    for deal in in_order:
        if not (deal.place == latest and deal.is_waiting):
            game = deal.game
            key = (game.deck, game.number) if game.rated else game.id
            if deal.margin < worst.setdefault(key, deal).margin:
                worst[key] = deal
    return list(worst.values())


def left_waiting(unfinished: Iterable[Listed], deals: Iterable[RatedDeal]) -> Listed | None:
    """The rated deal that waits at no cost, and would count as given up if she played another."""
    known = {deal.game.id for deal in deals}
    return next(
        (each for each in unfinished if each.game.stake is not None and each.game.id not in known), None
    )
