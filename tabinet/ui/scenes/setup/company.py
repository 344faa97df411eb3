"""A remembered table, as home, Together and New game show it: the faces, and how many games each has won."""

from tabinet.play.companies import LastTable
from tabinet.play.head_starts import HeadStarts
from tabinet.play.last_tables import game_at
from tabinet.play.sitting import ChairSide, Player
from tabinet.ui.app import App
from tabinet.ui.parts import Badge, Column, Face, Part, Picture, Row, Text, marked
from tabinet.ui.render.theme import PINE, TextStyle


def sit_again(app: App, table: LastTable) -> None:
    if game := game_at(table, app.store.games.load, HeadStarts(app.store), app.settings.rules):
        app.go.play(game)


def standing_of(app: App, table: LastTable, width: float, *, with_names: bool = False) -> Part:
    """The faces share this width."""
    score, standing = table.scoreboard, table.standing
    size = min(104, width / len(table.players) - 6)
    style: TextStyle = "title" if size > 80 else "heading"

    def face(player: Player) -> Part:
        phone = Badge("phone", min(32, size * 0.45), PINE) if player.remote else None
        return marked(Face(app.picture_of(player), size), phone)

    def shown(side: ChairSide) -> Part:
        faces = Row(map(face, score.players_of(side)), gap="none")
        cup = Picture("trophy", 30) if size > 48 or score.has_teams else None
        wins = Row(cup, Text(str(standing.wins[side]), style), gap="tight") if standing.games else None
        name = Text(score.name(side), "small", lines=len(score.chairs_of(side)), may_cut=True)
        return Column(faces, name if with_names else None, wins, gap="none")

    own_first = score.sides_from(app.store.identity.chair_to_watch(table.players))
    return Row(map(shown, own_first), even=True, gap="tight")
