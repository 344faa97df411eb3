"""Listens to a deal, and files what people's moves show of their arithmetic."""

from collections.abc import Callable, Sequence

from tabinet.learning.attempts import Attempt
from tabinet.learning.game_answers import attempts_in_game
from tabinet.play.events import Event, Listener, Played
from tabinet.play.identity import Identity
from tabinet.play.sitting import Sitting
from tabinet.rules import Move


def answer_log(
    sitting: Sitting, current: Identity, add: Callable[[str | None, list[Attempt]], object]
) -> Listener:
    def listen(events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Played) and event.effort:
                learner = current.learner_in(sitting.players, sitting.chair_of(event.seat))
                if learner:
                    view = sitting.games[sitting.cursor - 1].view(event.seat)
                    attempts = attempts_in_game(view, Move(event.card, event.takes), event.effort)
                    add(learner.profile, attempts)

    return listen
