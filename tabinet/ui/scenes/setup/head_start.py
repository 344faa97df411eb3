"""Points that a side of a new game has before the first card is played."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.play.lineup import Lineup, most_head_start
from tabinet.play.naming import side_name
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns, rows
from tabinet.ui.render.theme import SOFT_INK, side_marker
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Widget
from tabinet.ui.widgets.faces import draw_side, picture_of

_LONG_MATCH = 50  # From this target on, a head start grows five points at a time.


class HeadStartScene(Scene):
    is_overlay = True

    def __init__(self, app: App, lineup: Lineup) -> None:
        super().__init__(app)
        self._lineup = lineup

    def build(self) -> Iterator[Widget]:
        rules, target = self.app.settings.rules, self.app.settings.target
        given, step = self._lineup.head_start(rules, target), 5 if (target or 0) >= _LONG_MATCH else 1
        box = box_at(self.app.canvas.box.center, 720, 236 + 92 * len(given))
        inner = box.inflate(-64, -40)
        yield Panel(box)
        yield Label(FRect(inner.topleft, (inner.w, 48)), _("Head start"), 34, bold=True)
        line = _("Points to begin the match with.") if target else _("Points to begin each deal with.")
        yield Label(FRect(inner.x, inner.y + 48, inner.w, 36), line, 22, SOFT_INK)
        for side, row in enumerate(
            rows(FRect(inner.x, inner.y + 100, inner.w, 92 * len(given) - 12), len(given))
        ):
            points, give = given[side], partial(self._lineup.give, side)
            less, number, more = columns(FRect(row.right - 260, row.y + 6, 260, row.h - 12), 3, 8)
            yield Drawing(row, partial(self._draw_side, side, len(given)))
            yield Button(less, "", "minus", size=26, action=partial(give, points - step), name=f"less:{side}")
            yield Label(number, str(points), 44, side_marker(side).deep, bold=True)
            raised = min(points + step, most_head_start(target))
            yield Button(more, "", "plus", size=26, action=partial(give, raised), name=f"more:{side}")
        done = box_at((box.centerx, inner.bottom - 36), 280, 64)
        yield Button(
            done, _("Done"), "check", look="go", size=26, action=self.back, name="done", default=True
        )

    def _draw_side(self, side: int, sides: int, canvas: Canvas, row: FRect) -> None:
        players = self._lineup.players
        pictures = [picture_of(player, self.app.store.profiles) for player in players[side::sides]]
        draw_side(canvas, pictures, side, (row.x + 66, row.centery), 72)
        name = side_name(players, self.app.settings.rules, side)
        canvas.text(
            name, FRect(row.x + 148, row.y, row.w - 420, row.h), 25, align="left", bold=True, may_cut=True
        )
