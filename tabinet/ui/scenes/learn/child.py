"""The child who is learning, as the scenes of this folder need her."""

from functools import partial

from tabinet.play.logbook import Logbook
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player
from tabinet.ui.app import App
from tabinet.ui.parts.faces import picture_of
from tabinet.ui.table.options import Seating, Sitter


def logbook_of(app: App, player: Player | None = None) -> Logbook:
    """That of the current player, unless another is given."""
    store, player = app.store, player or app.person
    return Logbook(store.progress(player.profile), partial(store.add_attempts, player.profile), player.name)


def picture_of_child(app: App) -> str:
    return picture_of(app.person, app.store.profiles)


def seated_with(app: App, level: str) -> Seating:
    """The child across the table from an animal."""
    score = Scoreboard.at_start((app.person, Player(level=level)), sides=2)
    own, other = (score.row(side, viewers_chair=0) for side in score.sides)
    return Seating((Sitter(own.name, picture_of_child(app)), Sitter(other.name, level, level)), (own, other))
