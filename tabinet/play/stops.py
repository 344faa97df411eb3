"""The game that is played at a stop of the journey, and what finishing any stop brings."""

from collections.abc import Sequence
from typing import NamedTuple

from tabinet.learning.journey import OCCASION, Contest, Stop, stop_of
from tabinet.learning.progress import Progress
from tabinet.learning.rival import DuelResult, rival_up_to
from tabinet.learning.village import GIFTS
from tabinet.play.next_game import game_against
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.lines import Line, spoken
from tabinet.rules import Rules


def game_at(stop: Stop, child: Player, duels: Sequence[DuelResult], left: Sitting | None = None) -> Sitting:
    """The game that she `left` at this stop, or a new one. It has no offer, since no lesson teaches that."""
    assert isinstance(stop.activity, Contest)
    if left and stop_of(left.occasion) is stop and not left.game.is_over:
        return left
    return game_against(rival_up_to(*stop.activity, duels), child, Rules(offer=False), OCCASION + stop.key)


class Prize(NamedTuple):
    stop: Stop
    is_first_time: bool  # Only then is the stop's gift handed over.
    stars: int = 0
    has_leapt: bool = False

    @property
    def card_back(self) -> str:
        """A new one, if any."""
        return self.stop.card_back if self.is_first_time else ""

    @property
    def line(self) -> Line:
        line = spoken("Well done!")
        if self.is_first_time:
            line = spoken("A present for your village!") + spoken(GIFTS[self.stop.gift])
        line += spoken("And you get new cards!") if self.card_back else Line()
        line += spoken("You have a new star!") if self.stars else Line()
        return line + (spoken("You know a lot, so we jump ahead!") if self.has_leapt else Line())


def game_prize(sitting: Sitting, progress: Progress) -> Prize | None:
    """For a game that is over, and whose stop is in the log already."""
    stop = stop_of(sitting.occasion)
    return Prize(stop, is_first_time=progress.stops_done[stop.key] == 1) if stop else None
