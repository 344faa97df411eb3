"""Who sits at the table, as names and pictures."""

from tabinet.opponents.characters import CHARACTERS
from tabinet.play.naming import player_name
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.storage.store import Store
from tabinet.ui.old_table.furniture import Sitter


def sitter_in(store: Store, sitting: Sitting, chair: int) -> Sitter:
    player, name = sitting.players[chair], player_name(sitting.players, chair)
    if player.level:
        return Sitter(name, player.level, _(CHARACTERS[player.level].level_name))
    profile = store.profiles.get(player.profile)
    return Sitter(name, profile.picture if profile else "")


def sitters_by_seat(store: Store, sitting: Sitting) -> list[Sitter]:
    return [sitter_in(store, sitting, sitting.chair_of(seat)) for seat in range(len(sitting.players))]
