"""The games that a child starts or goes on with by herself, away from the path."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tabinet.learning.rival import Strength
from tabinet.people.classes import pupils_of
from tabinet.people.profile import Profile
from tabinet.play.identity import player_of
from tabinet.play.occasions import TOGETHER
from tabinet.play.sitting import Player, Sitting
from tabinet.play.summary import Listed, played_last_alone
from tabinet.rules import Rules
from tabinet.rules.house import FULL_PACK


def game_to_continue(
    unfinished: Iterable[Listed], ended: Callable[[], Iterable[Listed]], strength: Strength
) -> str | None:
    """The id of her last game against animals, if it waits.

    One with cards that she has not met was begun by accident, and is passed over.
    """

    def is_her_own(listed: Listed) -> bool:
        game = listed.game
        is_stray = not game.families and game.highest > strength.highest
        return listed.chair is not None and not is_stray

    game = played_last_alone(filter(is_her_own, unfinished), lambda: filter(is_her_own, ended()))
    return game.id if game else None


def partners(child: Profile | None, stored: Iterable[Profile]) -> list[Player]:
    """Her family or her classmates."""
    near = pupils_of(stored, child.class_name if child else "")
    return [player_of(profile) for profile in near if profile != child]


def family_game(players: tuple[Player, ...], rules: Rules, children: Iterable[Strength]) -> Sitting:
    """With the cards that every child at the table knows. Small games are played with open hands."""
    highest = min(strength.highest for strength in children)
    rules = replace(rules, highest=highest)
    return Sitting.start(players, rules, open_hands=highest < FULL_PACK, occasion=TOGETHER)
