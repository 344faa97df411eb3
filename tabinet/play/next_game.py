"""The game that one click starts, at first or after a deal. Home loads this, so it imports no journey."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabinet.learning.rival import Rival, Strength, fair_rival
from tabinet.opponents.characters import suggested_level
from tabinet.play.next_deal import next_deal
from tabinet.play.occasions import FAIR
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules


def game_against(rival: Rival, child: Player, rules: Rules, occasion: str) -> Sitting:
    """An ordinary shuffled deal. Only the head start evens it out."""
    players = (child, Player(level=rival.level))
    if not rules.families:
        rules = replace(rules, highest=rival.highest)
    if rival.spares_tablas:
        rules = replace(rules, tabla="keep")
    return Sitting.start(players, rules, head_start=(rival.head_start, 0), occasion=occasion)


def usual_game(person: Player, level: str, rules: Rules, number: int | None = None) -> Sitting:
    """Always a single deal: a match is chosen in New game, which says so."""
    return Sitting.start((person, Player(level=level)), rules, number=number)


def fair_game(child: Player, rules: Rules, strength: Strength) -> Sitting:
    return game_against(fair_rival(strength), child, rules, FAIR)


def one_click_game(
    person: Player, level: str, rules: Rules, strength: Callable[[], Strength], *, is_learner: bool
) -> Sitting:
    return fair_game(person, rules, strength()) if is_learner else usual_game(person, level, rules)


def next_game(sitting: Sitting, person: Player, strength: Callable[[], Strength]) -> Sitting:
    """The next deal, unless this one was evened out for a child: hers is evened out afresh."""
    rules = sitting.game.rules
    is_evened_out = sitting.occasion == FAIR and not rules.families
    return fair_game(person, rules, strength()) if is_evened_out else next_deal(sitting)


def level_to_suggest(sitting: Sitting, margins_against: Callable[[str], Sequence[int]]) -> str | None:
    """A fairer level for one person who has finished ordinary Tabinet against computers of one level."""
    levels = {player.level for player in sitting.players if player.level}
    is_ordinary = not (
        sitting.head_start or sitting.occasion or sitting.repeated or sitting.game.rules.families
    )
    if len(levels) != 1 or len(sitting.people) != 1 or not is_ordinary or not Scoreboard.of(sitting).is_final:
        return None
    level = levels.pop()
    return suggested_level(level, margins_against(level))


def rematch_at(sitting: Sitting, level: str) -> Sitting:
    """The same kind of game afresh, with every computer at this level."""
    players = tuple(replace(player, level=level) if player.level else player for player in sitting.players)
    return Sitting.start(players, sitting.game.rules, target=sitting.target)
