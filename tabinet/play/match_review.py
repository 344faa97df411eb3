"""One player's account of a whole match: what decided it, and the few moves that mattered most."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from tabinet.learning.coaching.debrief import TURNING_POINTS, Debrief
from tabinet.learning.coaching.remarks import Remark, remarks_on
from tabinet.opponents.analysis import Balance
from tabinet.play.sitting import Sitting
from tabinet.rules import Game


class Moment(NamedTuple):
    deal: Sitting
    remark: Remark


def remarks_on_deals(deals: Sequence[Sequence[Game]]) -> Generator[int, None, list[list[Remark]]]:
    """As a job, it reports after each move which of the deals it is at."""
    found: list[list[Remark]] = []
    for index, games in enumerate(deals):
        found.append([])
        for remark in remarks_on(games):
            found[-1].append(remark)
            yield index
    return found


@dataclass(frozen=True, slots=True)
class MatchReview:
    whole: Debrief  # All the deals as one, for its summary and its count of mistakes.
    turning_points: list[Moment]

    @classmethod
    def of(cls, deals: Sequence[Sitting], remarks: Sequence[Sequence[Remark]], chair: int) -> "MatchReview":
        debriefs = [
            Debrief.of(deal.game, made, deal.seat_of(chair))
            for deal, made in zip(deals, remarks, strict=True)
        ]
        moments = [
            Moment(deal, remark)
            for deal, debrief in zip(deals, debriefs, strict=True)
            for remark in debrief.turning_points
        ]
        ranked = sorted(moments, key=_weight, reverse=True)
        # One from each deal comes first: the mistakes of one hand often lose the same cards.
        worst = {id(moment.deal): moment for moment in reversed(ranked) if not moment.remark.is_right}
        chosen = sorted(ranked, key=lambda moment: worst.get(id(moment.deal)) is not moment)[:TURNING_POINTS]
        scores = tuple(map(sum, zip(*(deal.scores for deal in deals), strict=True)))
        return cls(_as_one(debriefs, scores), sorted(chosen, key=moments.index))


def _weight(moment: Moment) -> tuple[int, float]:
    """A good find costs nothing, so it only fills a place that no mistake takes."""
    remark = moment.remark
    return remark.cost, remark.saved if remark.is_right else remark.verdict.loss


def _as_one(debriefs: Sequence[Debrief], scores: tuple[int, ...]) -> Debrief:
    partners = tuple(chain.from_iterable(each.partners or () for each in debriefs))
    return Debrief(
        Balance(
            own_loss=sum(each.balance.own_loss for each in debriefs),
            others_loss=sum(each.balance.others_loss for each in debriefs),
            margin=sum(each.balance.margin for each in debriefs),
        ),
        tuple(chain.from_iterable(each.own for each in debriefs)),
        None if debriefs[0].partners is None else partners,
        tuple(chain.from_iterable(each.opponents for each in debriefs)),
        scores,
        sum(each.moves for each in debriefs),
        sum(each.at_stake for each in debriefs),
        had_won=len(debriefs) == 1 and debriefs[0].had_won,
    )
