"""The games that a child starts or goes on with by herself, away from the path."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tabinet.learning.rival import Strength
from tabinet.people.classes import pupils_of
from tabinet.people.profile import Profile
from tabinet.play.identity import player_of
from tabinet.play.lineup import Lineup
from tabinet.play.sitting import Player, Sitting
from tabinet.play.summary import Listed
from tabinet.rules import Rules
from tabinet.rules.house import FULL_PACK


def game_to_continue(unfinished: Iterable[Listed], strength: Strength, *, with_people: bool) -> str | None:
    """The id of her latest game with other people, or else against animals.

    One against animals with cards that she has not met was begun by accident, and is passed over.
    """
    for listed in unfinished:
        game = listed.game
        has_company = sum(player.is_person for player in game.chairs) > 1
        is_stray = not (has_company or game.families) and game.highest > strength.highest
        if listed.chair is not None and not is_stray and has_company == with_people:
            return game.id
    return None


def partners(child: Profile | None, stored: Iterable[Profile], last: Sequence[Player]) -> list[Player]:
    """Her family or her classmates, and then the visitors of her last game."""
    near = map(player_of, pupils_of(stored, child.class_name if child else ""))
    _herself, *others = Lineup({}).people_to_offer(player_of(child), near, last)
    return others


def family_game(child: Player, partner: Player, rules: Rules, children: Iterable[Strength]) -> Sitting:
    """With the cards that every child at the table knows. Small games are played with open hands."""
    highest = min(strength.highest for strength in children)
    return Sitting.start((child, partner), replace(rules, highest=highest), open_hands=highest < FULL_PACK)
