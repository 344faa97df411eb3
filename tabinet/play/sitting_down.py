"""Who sits down today in chairs that were filled on another day, or on another computer."""

from collections.abc import Sequence
from dataclasses import replace

from tabinet.play.identity import FindProfile, Identity, present_profile
from tabinet.play.sitting import Player


def remembered_players(last: Sequence[Player], level: str, me: Identity, find: FindProfile) -> list[Player]:
    """Those of the last new game, as they are called today. A deleted player leaves a nameless chair."""

    def today(player: Player) -> Player:
        if player.profile is None:
            return player
        profile = present_profile(player, find)
        return replace(player, name=profile.name, profile=profile.id) if profile else Player()

    players = [today(player) for player in last] or [Player(), Player(level=level)]
    if len(players) == 2 and players[0].is_person and players[1].level:
        players[1] = Player(level=level)  # The same opponent as on home.
    chair = me.chair_in(players)
    if chair is not None and players[chair] == Player():
        players[chair] = me.player
    return players
