"""Points that a side of a new game has before the first card is played."""

from functools import partial

from tabinet.play.lineup import Lineup
from tabinet.play.sitting import ChairSide
from tabinet.resources.texts import _
from tabinet.ui.parts import Button, Content, Grid, Part, SideFaces, Switch, Text, overlay, stepper
from tabinet.ui.render.theme import SOFT_INK, side_marker
from tabinet.ui.scene import Scene


def head_start_menu(lineup: Lineup, menu: Scene) -> Part:
    app = menu.app
    score = lineup.scoreboard(lineup.rules_from(app.settings.rules), app.settings.target)

    def row(side: ChairSide) -> Content:
        points = Text(str(score.head_start[side]), "title", side_marker(side).deep, width=84)
        return (
            SideFaces([app.picture_of(player) for player in score.players_of(side)], side, 64),
            Text(score.name(side), "heading", align="left", may_cut=True),
            stepper(str(side), score.name(side), points, partial(lineup.step_head_start, score, side)),
        )

    line = _("Points to begin the match with.") if score.target else _("Points to begin each deal with.")
    about: Part = Text(line, colour=SOFT_INK)
    if lineup.can_be_evened_out:
        flip = partial(setattr, lineup, "evens_out", not lineup.evens_out)
        line = _("A child's head start grows a little when she loses, and shrinks when she wins.")
        about = Switch(_("An even game"), lineup.evens_out, flip, line, name="even")
    rows = Grid(map(row, score.sides), across=(0, 1, 0))
    done = Button(_("Done"), "check", menu.back, look="go", width=280, name="done", default=True)
    return overlay(_("Head start"), about, rows, done)
