"""The game that is played at a stop of the journey, and what finishing any stop brings."""

from collections import Counter
from copy import copy
from typing import NamedTuple

from tabinet.learning import journey
from tabinet.learning.journey import ERRAND, FEAST, OCCASION, STOPS, STRETCHES, Contest, Stop, stop_of
from tabinet.learning.progress import Progress
from tabinet.learning.rival import Strength, rival_up_to
from tabinet.learning.village import Keepsake, errand_giver, words_about
from tabinet.play.next_game import game_against
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.lines import Line, joined, spoken
from tabinet.rules import Rules


def game_at(stop: Stop, child: Player, strength: Strength, left: Sitting | None = None) -> Sitting:
    """The game that she `left` at this stop, or a new one. It has no offer, since no lesson teaches that."""
    assert isinstance(stop.activity, Contest)
    if left and stop_of(left.occasion) is stop and not left.game.is_over:
        return left
    rules = stop.activity.families or Rules(offer=False)
    return game_against(rival_up_to(*stop.activity, strength), child, rules, OCCASION + stop.key)


class Belongings(NamedTuple):
    """All that a child has won so far."""

    gifts: list[str]
    growth: dict[str, int]
    keepsakes: int
    stars: int

    @classmethod
    def of(cls, progress: Progress) -> "Belongings":
        gifts, growth = journey.gifts_won(progress), journey.growth(progress)
        return cls(gifts, growth, journey.keepsakes(progress), progress.stars)


class Prize(NamedTuple):
    """What one stop has added to her belongings."""

    stop: Stop
    animal: str  # Who is glad with her.
    belongings: Belongings  # With this prize.
    gifts: tuple[str, ...] = ()
    grown: tuple[str, ...] = ()  # Gifts that she had already.
    has_keepsake: bool = False
    stars: int = 0
    has_leapt: bool = False
    is_earned: bool = True  # Not if the hand showed most of the answers.

    @classmethod
    def since(cls, before: Belongings, stop: Stop, progress: Progress) -> "Prize":
        now = Belongings.of(progress)
        gifts = sorted((gift for gift in now.gifts if gift not in before.gifts), key=stop.gift.__ne__)
        grown = (gift for gift in before.gifts if now.growth.get(gift) != before.growth.get(gift))
        has_keepsake, stars = now.keepsakes > before.keepsakes, now.stars - before.stars
        if stop is ERRAND:
            animal = errand_giver(progress, errands_ago=has_keepsake)
        elif stop in STOPS:
            animal = STRETCHES[journey.stretch_of(stop)].host
        else:
            animal = journey.host_of(progress)
        return cls(stop, animal, now, tuple(gifts), tuple(grown), has_keepsake, stars)

    def stage_of(self, gift: str) -> int:
        return self.belongings.growth.get(gift, 0)

    @property
    def keepsake(self) -> Keepsake | None:
        return Keepsake.numbered(self.belongings.keepsakes - 1) if self.has_keepsake else None

    @property
    def card_backs(self) -> list[str]:
        return [stop.card_back for stop in STOPS if stop.card_back and stop.gift in self.gifts]

    @property
    def is_feast(self) -> bool:
        """After the Fox's game, unless she leaps over it, and at the end of the path."""
        return self.stop in (FEAST, STOPS[-1]) and self.stop.gift in self.gifts

    @property
    def line(self) -> Line:
        line = (
            spoken("Well done!") if self.is_earned else spoken("We did these together. Next time, you try!")
        )
        if self.gifts[1:]:
            line = spoken("So many presents for your village!")
        elif self.gifts:
            line = spoken("A present for your village!") + self._words_about(self.gifts[0])
        elif self.grown:
            line = spoken("Look, your village is growing!") + joined(map(self._words_about, self.grown[:2]))
        elif self.keepsake:
            line = (spoken("You have helped a friend!") if self.stop is ERRAND else line) + self.keepsake.line
        line += spoken("And your cards get a new picture!") if self.card_backs else Line()
        line += spoken("You have a new star!") if self.stars else Line()
        return line + (spoken("You know a lot, so we jump ahead!") if self.has_leapt else Line())

    def _words_about(self, gift: str) -> Line:
        return words_about(gift, self.stage_of(gift))


def game_prize(sitting: Sitting, progress: Progress) -> Prize | None:
    """For a game that is over, and whose stop is in the log already."""
    if not (stop := stop_of(sitting.occasion)):
        return None
    before = copy(progress)
    before.stops_done = progress.stops_done - Counter([stop.key])
    return Prize.since(Belongings.of(before), stop, progress)
