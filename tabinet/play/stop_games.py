"""The games that are stops of the journey."""

from collections.abc import Callable, Sequence

from tabinet.learning.attempts import Attempt
from tabinet.learning.journey import OCCASION, Contest, Stop, stop_of
from tabinet.learning.progress import Progress
from tabinet.learning.rival import Duel, rival_up_to
from tabinet.play.events import Event, Listener, Over
from tabinet.play.fair_game import game_against
from tabinet.play.prize import Prize
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules


def game_at(stop: Stop, child: Player, duels: Sequence[Duel], left: Sitting | None = None) -> Sitting:
    """The game that she `left` at this stop, or a new one. It has no offer, since no lesson teaches that."""
    assert isinstance(stop.activity, Contest)
    if left and stop_of(left.occasion) is stop and not left.game.is_over:
        return left
    return game_against(rival_up_to(*stop.activity, duels), child, Rules(offer=False), OCCASION + stop.key)


def stop_log(sitting: Sitting, add: Callable[[list[Attempt]], object]) -> Listener:
    """A game finishes its stop, whether it is won or lost."""

    def listen(events: Sequence[Event]) -> None:
        if Over() in events and (stop := stop_of(sitting.occasion)):
            add([stop.finished()])

    return listen


def game_prize(sitting: Sitting, progress: Progress) -> Prize | None:
    """For a game that is over, and whose stop is in the log already."""
    stop = stop_of(sitting.occasion)
    return Prize(stop, is_first_time=progress.stops_done[stop.key] == 1) if stop else None
