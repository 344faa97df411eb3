"""The celebration of a finished lesson or a new star."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.learning.mastery import SkillRecord
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.old_table.effects import Confetti, Effects
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import GREEN, SOFT_INK
from tabinet.ui.scenes.learn.guide import GuidedScene
from tabinet.ui.scenes.learn.pictures import draw_stars
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Panel, Widget


class CheerScene(GuidedScene):
    suggested = "next"

    def __init__(
        self,
        app: App,
        headline: str,
        detail: str,
        then: Action,
        *,
        again: Action | None = None,
        stars: SkillRecord | None = None,
    ) -> None:
        super().__init__(app)
        self.headline, self.detail, self.stars = headline, detail, stars
        self._then, self._again = then, again
        self.effects = Effects()
        app.sounds.play("win" if stars else "star")
        if not app.settings.reduced_motion:
            self.effects.add(Confetti(2.4, box_at(app.canvas.box.center, 700, 160), 100))

    def build(self) -> Iterator[Widget]:
        yield from self.heading("")
        box = box_at(self.app.canvas.box.center, 680, 540)
        yield Panel(box)
        yield Drawing(FRect(box.x, box.y + 28, box.w, 240), self._draw_prize)
        yield Label(FRect(box.x + 24, box.y + 276, box.w - 48, 68), self.headline, 52, GREEN, bold=True)
        yield Label(FRect(box.x + 24, box.y + 346, box.w - 48, 44), self.detail, 28, SOFT_INK)
        row = FRect(box.x + 40, box.bottom - 122, box.w - 80, 86)
        if self._again:
            again = FRect(row.topleft, (210, row.h))
            yield Button(again, _("Once more"), "replay", action=self._again, name="again")
        onward = FRect(row.x + 230, row.y, row.w - 230, row.h) if self._again else row.inflate(-230, 0)
        yield Button(
            onward, _("Next"), "next", look="gold", size=32, action=self._then, name="next", default=True
        )

    def _draw_prize(self, canvas: Canvas, box: FRect) -> None:
        if self.stars:
            draw_stars(canvas, box.center, 170, self.stars)
        else:
            canvas.picture("trophy", box.center, box.h - 16)
            canvas.portrait("owl", (box.centerx - 210, box.centery + 20), 130)
            canvas.portrait("beginner", (box.centerx + 210, box.centery + 20), 130, "happy")

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.effects.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.effects.draw(canvas)
