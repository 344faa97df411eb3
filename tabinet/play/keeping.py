"""A deal among people who are known: what is kept of it, and what is looked up about them."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from tabinet.learning.attempts import Attempt
from tabinet.learning.fading import Help
from tabinet.play.answers import answer_log
from tabinet.play.deal import Deal
from tabinet.play.identity import Identity
from tabinet.play.needs import Needs
from tabinet.play.seats import Thinks
from tabinet.play.sitting import Sitting
from tabinet.play.stop_games import stop_log
from tabinet.rules import Rules

if TYPE_CHECKING:
    from tabinet.learning.progress import Progress


class Keeper(Protocol):
    """What a deal needs of `storage.store.Store`. A profile's id of None means the guest."""

    @property
    def identity(self) -> Identity: ...

    def needs(self, profile_id: str | None) -> Needs: ...

    def progress(self, profile_id: str | None) -> "Progress": ...

    def add_attempts(self, profile_id: str | None, attempts: Iterable[Attempt]) -> None: ...

    def save(self, sitting: Sitting) -> None: ...


def kept_deal(keeper: Keeper, sitting: Sitting, thinker: Thinks) -> Deal:
    """It logs each person's answers and the stop that it finishes, and is saved after every change."""
    deal, current = Deal(sitting, thinker), keeper.identity
    deal.listeners += [
        answer_log(sitting, current, keeper.add_attempts),
        stop_log(sitting, partial(keeper.add_attempts, current.player.profile)),
        lambda events: keeper.save(sitting),
    ]
    return deal


def needs_at(keeper: Keeper, sitting: Sitting, seat: int) -> Needs:
    """Those of the person whose answers are logged from this seat."""
    person = keeper.identity.learner_in(sitting.players, sitting.chair_of(seat))
    return keeper.needs(person.profile) if person else Needs()


def table_help(keeper: Keeper, rules: Rules) -> Help | None:
    """The computer's table is the current player's. None is the plain one."""
    current = keeper.identity.player.profile
    return keeper.progress(current).help_with(rules) if keeper.needs(current).is_learner else None
