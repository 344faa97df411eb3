"""The winners of a match with their trophy. It takes the place of the last deal's count."""

from pygame import FRect

from tabinet.play.scoreboard import Scoreboard
from tabinet.resources.texts import _, ngettext
from tabinet.ui.parts import Action, Button, Column, Drawing, Name, Panel, Part, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import PINE
from tabinet.ui.scenes.playing.side_parts import ShownSide


def podium(score: Scoreboard, winner: ShownSide, show_count: Action) -> Part:
    sides = score.sides_from(score.chairs_of(winner.side)[0])
    totals = " – ".join(str(score.totals[side]) for side in sides)
    deals = ngettext("after {count} deal", "after {count} deals", score.deal).format(count=score.deal)
    last = _("Last deal: {points}").format(points=" – ".join(str(score.points[side]) for side in sides))
    result = Column(
        Text(totals, "figure" if len(sides) == 2 else "sum", winner.colour),
        Text(deals),
        Row(Button(last, "eye", show_count, look="paper", size="small", name="last_deal")),
        gap="tight",
        grow=1,
    )
    faces = winner.faces(170 if len(winner.pictures) == 1 else 120)
    winners = Column(Row(faces), Name(winner.name, "heading", winner.colour), gap="none", grow=1)
    trophy = Drawing(_draw_trophy, _("Trophy"), width=300)
    return Panel(Row(winners, trophy, result, grow=1), colour=PINE, pad="tight", grow=1)


def _draw_trophy(canvas: Canvas, box: FRect) -> None:
    size = min(250, box.h)
    canvas.picture("trophy", box.center, size)
    for across, down, share in ((-0.5, 0.2, 0.2), (0.5, 0.2, 0.2), (-0.52, -0.38, 0.13), (0.52, -0.38, 0.13)):
        canvas.picture("star", (box.centerx + across * size, box.centery + down * size), round(share * size))
