"""What is kept of the play of people who are known, and what is looked up about them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Protocol

from tabinet.learning.attempts import Attempt
from tabinet.learning.fading import Help
from tabinet.learning.game_answers import attempts_in_game
from tabinet.learning.journey import stop_of
from tabinet.learning.own_pack import own_pack
from tabinet.learning.progress import Progress
from tabinet.play.deal import Deal
from tabinet.play.events import Event, Over, Played
from tabinet.play.identity import Identity
from tabinet.play.needs import Needs
from tabinet.play.seats import Thinker
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Game, Move, Rules
from tabinet.rules.family_rules import FamilyRules


class Keeper(Protocol):
    """What play needs of `storage.store.Store`. A profile's id of None means the guest."""

    @property
    def identity(self) -> Identity: ...

    def needs(self, profile_id: str | None) -> Needs: ...

    def progress(self, profile_id: str | None) -> Progress: ...

    def add_attempts(self, profile_id: str | None, attempts: Iterable[Attempt]) -> None: ...

    def save(self, sitting: Sitting) -> None: ...


class Logbook:
    """A child's progress while she does exercises. It is the current player's, unless another is given."""

    def __init__(self, keeper: Keeper, child: Player | None = None) -> None:
        self._keeper, self._child = keeper, child or keeper.identity.player
        self.progress = keeper.progress(self._child.profile)

    def write(self, *attempts: Attempt) -> None:
        self._keeper.add_attempts(self._child.profile, self.progress.record(attempts))

    def random(self) -> Random:
        """The same until a puzzle is logged, so that leaving a hard one brings no other."""
        return Random(f"{self._child.name} {self.progress.knowledge.answers_at.total()}")


def kept_deal(keeper: Keeper, sitting: Sitting, thinker: Thinker) -> Deal:
    """It logs each person's answers and the stop that it finishes, and is saved after every change."""
    deal, current = Deal(sitting, thinker), keeper.identity

    def keep(events: Sequence[Event]) -> None:
        match events[0]:
            case Played(seat, card, takes, effort) if effort:
                learner = current.learner_in(sitting.players, sitting.chair_of(seat))
                # The Fox's advice is about tactics, so taking it says nothing of a person's sums.
                if learner and (not effort.hints or keeper.needs(learner.profile).is_learner):
                    view = sitting.games[sitting.cursor - 1].view(seat)
                    keeper.add_attempts(learner.profile, attempts_in_game(view, Move(card, takes), effort))
        if Over() in events and (stop := stop_of(sitting.occasion)):  # Won or lost.
            keeper.add_attempts(current.player.profile, [stop.finished()])
        keeper.save(sitting)

    deal.listeners.append(keep)
    return deal


def with_own_pack(keeper: Keeper, sitting: Sitting) -> Sitting:
    """A new game of number families is dealt from a child's own pack, if she is its only learner."""
    rules, seats = sitting.game.rules, range(len(sitting.players))
    is_new = sitting.just_shuffled and sitting.number is not None and len(sitting.games) == 1
    if not (is_new and isinstance(rules, FamilyRules)):
        return sitting
    people = filter(None, (keeper.identity.learner_in(sitting.players, chair) for chair in seats))
    learners = [person for person in people if keeper.needs(person.profile).is_learner]
    if len(learners) != 1:
        return sitting
    deck = own_pack(keeper.progress(learners[0].profile), rules, Random(sitting.number))
    return replace(sitting, games=[Game.start(deck, len(seats), rules)], number=None)


def needs_at(keeper: Keeper, sitting: Sitting, seat: int) -> Needs:
    """Those of the person whose answers are logged from this seat."""
    person = keeper.identity.learner_in(sitting.players, sitting.chair_of(seat))
    return keeper.needs(person.profile) if person else Needs()


def table_help(keeper: Keeper, rules: Rules) -> Help | None:
    """The computer's table is the current player's. None is the plain one."""
    current = keeper.identity.player.profile
    return keeper.progress(current).help_with(rules) if keeper.needs(current).is_learner else None
