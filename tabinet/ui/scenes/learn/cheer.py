"""The end of a stop: a parcel opens, and what is in it goes to the child's village."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.learning.journey import STRETCHES, stretch_of
from tabinet.learning.village import GIFTS
from tabinet.play.stops import Prize
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Content, Drawing, Row, Space
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, clamp, pop
from tabinet.ui.scenes.learn.landscape import draw_land, draw_thing
from tabinet.ui.scenes.learn.owl import OwlPage
from tabinet.ui.scenes.learn.village import VillageScene
from tabinet.ui.table.effects import Confetti, Effects
from tabinet.ui.table.guide import Gesture

_OPENING_SECONDS, _RISING_SECONDS = 0.7, 0.4
_MOST_STARS_SHOWN = 3


class CheerScene(OwlPage):
    def __init__(self, app: App, prize: Prize) -> None:
        super().__init__(app)
        self.prize, self._effects = prize, Effects()
        self._animal = STRETCHES[stretch_of(prize.stop)].host
        is_wrapped = prize.gifts and not app.settings.reduced_motion
        self._age = 0.0 if is_wrapped else _OPENING_SECONDS + _RISING_SECONDS

    def enter(self) -> None:
        app, prize = self.app, self.prize
        if prize.card_backs:
            app.change_settings(card_back=prize.card_backs[-1])
        self.tell(prize.line)
        app.sounds.play("win" if prize.gifts else "star")
        if not app.settings.reduced_motion:
            self._effects.add(Confetti(2.6, box_at(app.canvas.box.center, 700, 160), 100))

    def pointing(self) -> tuple[Gesture | None, float]:
        return self.tap("next"), 3.5

    def build(self) -> Iterator[Content]:
        stop = self.prize.stop
        onward = Button(_("Next"), "next", self.back, size="huge", look="gold", width=340, default=True)
        village = Button(_("My village"), "home", self._to_village, look="paper", height=68, name="village")
        beside = Row(village, justify="start", grow=1)
        buttons = Row(Space(), onward, beside, gap="wide", align="centre", height=180)
        yield At(self.area, Drawing(self._draw_prize, _(GIFTS[stop.gift]) if stop.gift else stop.title))
        yield self.under_the_owl(Space(), buttons)

    def _to_village(self) -> None:
        self.app.replace(VillageScene(self.app, self.prize.stop.gift))

    def _draw_prize(self, canvas: Canvas, area: FRect) -> None:
        prize, (x, y) = self.prize, (area.centerx, area.y + 350)
        draw_land(canvas, self._animal, area.y + 330)
        canvas.picture("journey/plate", (x, y - 20), 410)
        if self._age < _OPENING_SECONDS:
            shake = 7 * (int(self._age * 14) % 2 * 2 - 1) * self._age
            draw_thing(canvas, "parcel", (x + shake, y + 100), 240)
            return
        rest = 1 - pop(clamp((self._age - _OPENING_SECONDS) / _RISING_SECONDS))
        draw_thing(canvas, prize.stop.gift or "school", (x, y + 108 + 50 * rest), 280, is_happy=True)
        canvas.portrait(self._animal, (x - 330, y + 60), 170, "happy")
        if prize.card_backs:
            canvas.picture(f"back/{prize.card_backs[-1]}", (x + 330, y + 30), 220)
        stars = min(prize.stars, _MOST_STARS_SHOWN)
        for index in range(stars):
            canvas.picture("star", (x + 330, y + 30 + (index - (stars - 1) / 2) * 110), 130)

    def update(self, seconds: float) -> bool:
        is_opening = self._age < _OPENING_SECONDS + _RISING_SECONDS
        self._age += seconds
        return super().update(seconds) | self._effects.advance(seconds) | is_opening

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._effects.draw(canvas)
