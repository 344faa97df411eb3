"""The child who is learning, as the scenes of this folder need her."""

from functools import partial

from tabinet.opponents.characters import CHARACTERS
from tabinet.play.logbook import Logbook
from tabinet.play.naming import player_name
from tabinet.play.sitting import Player
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.table.options import Seating, Side, Sitter
from tabinet.ui.widgets.faces import picture_of


def logbook_of(app: App, player: Player | None = None) -> Logbook:
    """That of the current player, unless another is given."""
    store, player = app.store, player or app.person
    return Logbook(store.progress(player.profile), partial(store.add_attempts, player.profile), player.name)


def picture_of_child(app: App) -> str:
    return picture_of(app.person, app.store.profiles)


def seated_with(app: App, level: str) -> Seating:
    """The child across the table from an animal."""
    name, animal = player_name((app.person, Player(level=level)), 0), _(CHARACTERS[level].name)
    sitters = Sitter(name, picture_of_child(app)), Sitter(animal, level, level)
    return Seating(sitters, (Side(name, 0, is_ours=True), Side(animal, 1, is_ours=False)))
