"""The games that are stops of the journey, and the fair game that one click starts."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabinet.learning.attempts import Attempt
from tabinet.learning.journey import OCCASION, Contest, Stop, stop_of
from tabinet.learning.rival import Duel, Rival, fair_rival, rival_up_to
from tabinet.play.events import Event, Listener, Over
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules

FAIR = "fair"  # The occasion of a game whose opponent and head start were suggested.


def _game_against(rival: Rival, child: Player, rules: Rules, occasion: str) -> Sitting:
    """An ordinary shuffled deal. Only the head start evens it out."""
    players, rules = (child, Player(level=rival.level)), replace(rules, highest=rival.highest)
    return Sitting.start(players, rules, head_start=(rival.head_start, 0), occasion=occasion)


def fair_game(child: Player, rules: Rules, duels: Sequence[Duel]) -> Sitting:
    return _game_against(fair_rival(duels), child, rules, FAIR)


def game_at(stop: Stop, child: Player, duels: Sequence[Duel]) -> Sitting:
    """It has no offer, since no lesson teaches that."""
    assert isinstance(stop.activity, Contest)
    return _game_against(rival_up_to(*stop.activity, duels), child, Rules(offer=False), OCCASION + stop.key)


def stop_log(sitting: Sitting, add: Callable[[list[Attempt]], object]) -> Listener:
    """A game finishes its stop, whether it is won or lost."""

    def listen(events: Sequence[Event]) -> None:
        if Over() in events and (stop := stop_of(sitting.occasion)):
            add([stop.finished()])

    return listen
