"""Sitting down again at a remembered table."""

from collections.abc import Callable
from dataclasses import replace

from tabinet.play.childs_games import family_game
from tabinet.play.companies import LastTable
from tabinet.play.head_starts import HeadStarts
from tabinet.play.lineup import Lineup
from tabinet.play.occasions import TOGETHER
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.rules.house import FULL_PACK

Load = Callable[[str], Sitting | None]  # None if the game's file is damaged.


def recalled(table: LastTable | None, load: Load) -> Sitting | None:
    """Its last game, with the people as they are called today."""
    last = load(table.game.id) if table else None
    return replace(last, players=table.players) if table and last else None


def first_lineup(last: Sitting | None, me: Player, level: str, target: int | None) -> Lineup:
    """What New game opens with. `level` is that of the opponent on home, and `target` the one chosen last."""
    if last is None:
        return Lineup.of((me, Player(level=level)))
    lineup = Lineup.like(last)
    if lineup.lone_opponent and last.players[1].level:
        lineup.seated[lineup.taken[1]] = Player(level=level)
    if (last.target is None) != (target is None) and last.head_start:
        lineup.forget_head_start()
    return lineup


def house_rules_of(last: Sitting, today: Rules) -> Rules:
    """Number families have none, and a small pack has no offer, so there today's stay."""
    rules = last.game.rules
    if rules.families:
        return today
    return replace(rules, highest=FULL_PACK, offer=today.offer) if rules.is_small else rules


def game_at(table: LastTable, load: Load, head_starts: HeadStarts, house_rules: Rules) -> Sitting | None:
    """The game that waits there, or else a new one."""
    last = recalled(table, load)
    return last if last is None or table.is_waiting else game_like(last, head_starts, house_rules)


def game_like(last: Sitting, head_starts: HeadStarts, house_rules: Rules) -> Sitting:
    """A new game at the same table, in which the next player begins."""
    children = head_starts.children(last.players).values()
    if last.occasion == TOGETHER and children:  # Nobody chose that pack, so it grows with her.
        game = family_game(last.players, house_rules, children)
    else:
        game = Lineup.like(last).start(last.game.rules, last.target)
    return replace(game, first=(last.first + 1) % len(last.players))
