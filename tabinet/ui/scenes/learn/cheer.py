"""The end of a stop: a parcel opens, and what is in it goes to the child's village."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.learning.journey import STRETCHES, stop_of
from tabinet.learning.village import GIFTS
from tabinet.play.courses import Prize
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, clamp, pop
from tabinet.ui.scenes.learn.child import logbook_of
from tabinet.ui.scenes.learn.landscape import draw_land, draw_thing
from tabinet.ui.scenes.learn.page import OwlPage
from tabinet.ui.scenes.learn.village import VillageScene
from tabinet.ui.table.effects import Confetti, Effects
from tabinet.ui.widgets.controls import Button, Drawing, Widget

_OPENING_SECONDS, _RISING_SECONDS = 0.7, 0.4
_MOST_STARS_SHOWN = 3


def cheer(app: App, prize: Prize | None) -> None:
    """In place of the scene of the stop that has just been finished."""
    app.replace(CheerScene(app, prize)) if prize else app.pop()


def cheer_game(app: App, sitting: Sitting) -> None:
    if stop := stop_of(sitting.occasion):
        is_first_time = logbook_of(app).progress.stops_done[stop.key] == 1
        app.push(CheerScene(app, Prize(stop, is_first_time)))


class CheerScene(OwlPage):
    def __init__(self, app: App, prize: Prize) -> None:
        super().__init__(app)
        self.prize, self._effects = prize, Effects()
        self._animal = next((each.host for each in STRETCHES if prize.stop in each.stops), STRETCHES[0].host)
        is_wrapped = prize.is_first_time and not app.settings.reduced_motion
        self._age = 0.0 if is_wrapped else _OPENING_SECONDS + _RISING_SECONDS

    def enter(self) -> None:
        app, prize = self.app, self.prize
        line = spoken("Well done!")
        if prize.is_first_time:
            line = spoken("A present for your village!") + spoken(GIFTS[prize.stop.gift])
            if prize.stop.card_back:
                app.change_settings(card_back=prize.stop.card_back)
                line += spoken("And you get new cards!")
        line += spoken("You have a new star!") if prize.stars else Line()
        line += spoken("You know a lot, so we jump ahead!") if prize.has_leapt else Line()
        self.tell(line)
        app.sounds.play("win" if prize.is_first_time else "star")
        if not app.settings.reduced_motion:
            self._effects.add(Confetti(2.6, box_at(app.canvas.box.center, 700, 160), 100))

    def suggestion(self) -> tuple[str, float]:
        return "next", 3.5

    def build(self) -> Iterator[Widget]:
        area, gift = self.area, self.prize.stop.gift
        yield Drawing(area, self._draw_prize)
        onward = box_at((area.centerx, area.bottom - 92), 340, 88)
        yield Button(
            onward, _("Next"), "next", look="gold", size=34, action=self.back, name="next", default=True
        )
        yield Button(
            FRect(onward.right + 30, onward.y + 10, 240, 68),
            _("My village"),
            "home",
            look="paper",
            action=lambda: self.app.replace(VillageScene(self.app, gift)),
            name="village",
        )
        yield from self.top_row()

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
        if prize.is_first_time and prize.stop.card_back:
            canvas.picture(f"back/{prize.stop.card_back}", (x + 330, y + 30), 220)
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
