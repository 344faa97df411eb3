"""Points that a side of a new game has before the first card is played."""

from functools import partial

from tabinet.play.lineup import Lineup
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import ChairSide
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Content, Grid, Part, SideFaces, Text, overlay, stepper
from tabinet.ui.render.theme import SOFT_INK, side_marker
from tabinet.ui.scene import Scene


class HeadStartScene(Scene):
    is_overlay = True

    def __init__(self, app: App, lineup: Lineup) -> None:
        super().__init__(app)
        self._lineup = lineup

    def build(self) -> Part:
        score = self._lineup.scoreboard(self.app.settings.rules, self.app.settings.target)
        line = _("Points to begin the match with.") if score.target else _("Points to begin each deal with.")
        return overlay(
            _("Head start"),
            Text(line, colour=SOFT_INK),
            Grid((self._side(score, side) for side in score.sides), across=(0, 1, 0)),
            Button(_("Done"), "check", self.back, look="go", width=280, name="done", default=True),
        )

    def _side(self, score: Scoreboard, side: ChairSide) -> Content:
        pictures = [self.app.picture_of(player) for player in score.players_of(side)]
        points = Text(str(score.head_start[side]), "title", side_marker(side).deep, width=84)
        return (
            SideFaces(pictures, side, 72),
            Text(score.name(side), "heading", align="left", may_cut=True),
            stepper(str(side), points, partial(self._lineup.step_head_start, score, side)),
        )
