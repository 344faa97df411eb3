"""Her costliest move of each deal comes back as a puzzle some days later, until she gets it right.

Only her answers are kept, in her log. The mistakes are found again in her games, so both survive a merge.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from tabinet.learning.attempts import MISSED, RIGHT, SECOND_CHANCE, Attempt
from tabinet.learning.coaching.remarks import COSTLY, Remark, remark_on
from tabinet.opponents.values import MoveValues
from tabinet.people.clock import day_at, stamp_of
from tabinet.play.sitting import Sitting
from tabinet.play.statistics import DealResult
from tabinet.rules.house import FULL_PACK

DAYS_AFTER_THE_GAME, DAYS_AFTER_A_MISS = 3, 2
MOST_IN_A_DAY = 3
_LATEST_DEALS = 20  # Older ones are not searched.
NO_MISTAKE = -1


class Mistake(NamedTuple):
    deal: DealResult
    move: int

    def answered(self, is_right: bool) -> Attempt:
        outcome = RIGHT if is_right else MISSED
        return Attempt(kind=SECOND_CHANCE, topic=self.deal.game.id, outcome=outcome, level=self.move)


class SecondChances(NamedTuple):
    """As they stand on one day."""

    waiting: Sequence[Mistake] = ()
    to_search: DealResult | None = None  # It may hold one more for today.
    answered_today: int = 0
    put_right: int = 0  # Ever.


def second_chances(
    deals: Sequence[DealResult],
    log: Iterable[Attempt],
    found_in: Callable[[DealResult], int | None],
    today: date,
) -> SecondChances:
    """Deals and log are oldest first. `found_in` gives a deal's `costliest_move`, if that is known yet."""

    def is_within(days: int, time: float) -> bool:
        """A date in the future comes from a wrong clock, and nothing waits for it."""
        return 0 <= (today - day_at(time)).days < days

    answers = [entry for entry in log if entry.kind == SECOND_CHANCE]
    right = {answer.topic for answer in answers if answer.outcome == RIGHT}
    latest = {answer.topic: answer for answer in answers}
    answered_today = sum(is_within(1, answer.time) for answer in answers)
    room = max(0, MOST_IN_A_DAY - answered_today)
    waiting = [
        Mistake(deal, miss.level)
        for deal in deals
        if (miss := latest.get(deal.game.id)) and miss.topic not in right
        if not is_within(DAYS_AFTER_A_MISS, miss.time) and found_in(deal) != NO_MISTAKE
    ]
    waiting.sort(key=lambda mistake: stamp_of(latest[mistake.deal.game.id]))
    # In a deal that she has had before, she may have played on what she remembered of the deck.
    fair = (deal for deal in deals if deal.game.pack == FULL_PACK and not deal.game.repeated)
    ripe = [deal for deal in fair if not is_within(DAYS_AFTER_THE_GAME, deal.game.saved)][-_LATEST_DEALS:]
    for deal in (deal for deal in reversed(ripe) if deal.game.id not in latest):
        if len(waiting) >= room:
            break
        if (move := found_in(deal)) is None:
            return SecondChances(waiting, deal, answered_today, len(right))
        if move != NO_MISTAKE:
            waiting.append(Mistake(deal, move))
    return SecondChances(waiting[:room], None, answered_today, len(right))


def costliest_move(sitting: Sitting, chair: int) -> Generator[None, None, int]:
    """Or NO_MISTAKE, if none was costly. It yields after each move, so that it can be cancelled."""
    losses = {}
    for move in filter(lambda move: _makes_a_puzzle(sitting, chair, move), range(sitting.cursor)):
        game = sitting.games[move]
        losses[move] = MoveValues(game.view(game.turn)).verdict(sitting.game.moves[move]).loss
        yield
    return max(
        (move for move in losses if losses[move] >= COSTLY), key=losses.__getitem__, default=NO_MISTAKE
    )


def remark_to_retry(sitting: Sitting, chair: int, move: int) -> Remark | None:
    """None if that is no mistake of hers: the move comes from a log, and perhaps from another release."""
    if not _makes_a_puzzle(sitting, chair, move):
        return None
    game = sitting.games[move]
    remark = remark_on(game.view(game.turn), sitting.game.moves[move])
    return None if remark.is_right else remark


def _makes_a_puzzle(sitting: Sitting, chair: int, move: int) -> bool:
    """The offer has only one other answer. With open hands she saw more than the puzzle would show."""
    if sitting.open_hands or not 0 <= move < sitting.cursor:
        return False
    return sitting.games[move].turn == sitting.seat_of(chair) and sitting.game.moves[move].card is not None
