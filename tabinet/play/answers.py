"""Listens to a deal, and files what people's moves show of their arithmetic."""

from collections.abc import Callable, Sequence

from tabinet.learning.attempts import Attempt
from tabinet.learning.evidence import attempts_in_game
from tabinet.play.events import Event, Listener, Played
from tabinet.play.sitting import Sitting
from tabinet.rules import Move


def answer_log(
    sitting: Sitting, current: str | None, add: Callable[[str | None, list[Attempt]], object]
) -> Listener:
    """`current` is the profile in use, or None for the guest. A visitor's answers go to nobody."""

    def listen(events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Played) and event.effort:
                player = sitting.player_at(event.seat)
                if player.profile or not (player.name or player.remote or sitting.people[1:]):
                    view = sitting.games[sitting.cursor - 1].view(event.seat)
                    attempts = attempts_in_game(view, Move(event.card, event.takes), event.effort)
                    add(player.profile or current, attempts)

    return listen
