"""The end of a stop: what it has brought to the child's village, or only a kind word."""

import math
from collections.abc import Iterator

from pygame import FRect

from tabinet.learning.gift_names import GIFT_NAMES
from tabinet.learning.journey import STOPS, STRETCHES, stretch_of
from tabinet.play.stops import Prize
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Content, Drawing, Row, Space
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, clamp, pop
from tabinet.ui.render.theme import GOLD
from tabinet.ui.scenes.learn.feast import FeastScene
from tabinet.ui.scenes.learn.keepsakes import draw_keepsake
from tabinet.ui.scenes.learn.landscape import GROWN_WIDTH, draw_animal, draw_land, draw_thing
from tabinet.ui.scenes.learn.owl import OwlPage
from tabinet.ui.table.effects import Confetti, Effects
from tabinet.ui.table.guide import Gesture

_OPENING_SECONDS, _RISING_SECONDS, _BETWEEN_THINGS = 0.7, 0.4, 0.09
_SECONDS_FOR_ALL = 1.4  # However many things a leap brings.
_MOST_STARS_SHOWN = 3
_TRAY_WIDTH, _TRAY_HEIGHT = 640, 400
_TRAY = (214, 234, 182)


def prize_scene(app: App, prize: Prize) -> OwlPage:
    if prize.card_backs:
        app.change_settings(card_back=prize.card_backs[-1])
    return FeastScene(app, prize) if prize.is_feast else CheerScene(app, prize)


class CheerScene(OwlPage):
    def __init__(self, app: App, prize: Prize) -> None:
        super().__init__(app)
        self.prize, self._effects = prize, Effects()
        self.things = (*prize.gifts, *prize.grown)
        self._between = min(_BETWEEN_THINGS, _SECONDS_FOR_ALL / max(1, len(self.things)))
        self._length = _OPENING_SECONDS + _RISING_SECONDS + self._between * len(self.things)
        self._age = 0.0 if self.things and not app.settings.reduced_motion else self._length

    def enter(self) -> None:
        app, prize = self.app, self.prize
        self.tell(prize.line)
        if prize.is_earned:
            app.sounds.play("win" if self.things else "star")
            if not app.settings.reduced_motion:
                stitches = 100 if self.things else 30
                self._effects.add(Confetti(2.6, box_at(app.canvas.box.center, 700, 160), stitches))

    def pointing(self) -> tuple[Gesture | None, float]:
        return self.tap("next"), 3.5

    def build(self) -> Iterator[Content]:
        newest = self.things[0] if self.things else ""
        onward = Button(_("Next"), "next", self.back, size="huge", look="gold", width=340, default=True)
        visit = self.closes(self.app.go.village, newest)
        village = Button(_("My village"), "home", visit, look="paper", height=68, name="village")
        beside = Row(village, justify="start", grow=1)
        buttons = Row(Space(), onward, beside, gap="wide", align="centre", height=160)
        label = _(GIFT_NAMES[newest]) if newest else self.prize.stop.title
        yield At(self.area, Drawing(self._draw_prize, label))
        yield self.under_the_owl(Space(), buttons)

    def _draw_prize(self, canvas: Canvas, area: FRect) -> None:
        prize, (x, y) = self.prize, (area.centerx, area.y + 330)
        draw_land(canvas, STRETCHES[stretch_of(prize.stop)].land if prize.stop in STOPS else prize.animal, y)
        if not (self.things or prize.keepsake or (prize.stop.task and prize.is_earned)):
            mood = "happy" if prize.is_earned else "calm"
            draw_animal(canvas, prize.animal, (x - 130, y + 170), 320, mood)
            draw_animal(canvas, "owl", (x + 130, y + 170), 320, mood)
            self._draw_extras(canvas, (x + 400, y))
            return
        spread = 425 if self.things[1:] else 350
        draw_animal(canvas, prize.animal, (x - spread, y + 170), 210 if self.things[1:] else 260, "happy")
        if self.things[1:]:
            self._draw_tray(canvas, box_at((x, y), _TRAY_WIDTH, _TRAY_HEIGHT))
        else:
            self._draw_plate(canvas, (x, y))
        if self._age >= _OPENING_SECONDS:
            self._draw_extras(canvas, (x + spread, y))

    def _draw_plate(self, canvas: Canvas, centre: Point) -> None:
        prize, (x, y) = self.prize, centre
        canvas.picture("journey/plate", centre, 410)
        if self.things:
            is_grown = prize.stage_of(self.things[0]) > 0
            self._draw_thing(canvas, 0, (x, y + (104 if is_grown else 128)), 196 if is_grown else 280)
        elif prize.keepsake:
            draw_keepsake(canvas, prize.keepsake, centre, 260)
        else:
            draw_thing(canvas, "homework", (x, y + 100), 260, is_happy=True)
        self._draw_parcel(canvas, centre)

    def _draw_tray(self, canvas: Canvas, tray: FRect) -> None:
        """Several things at once, as after a leap."""
        canvas.panel(tray, GOLD, 48)
        canvas.panel(tray.inflate(-24, -24), _TRAY, 38)
        count, inner = len(self.things), tray.inflate(-56, -56)
        across = math.ceil(math.sqrt(count * 1.3))
        rows = math.ceil(count / across)
        width, height = inner.w / across, inner.h / rows
        for index, name in enumerate(self.things):
            row, column = divmod(index, across)
            in_row = min(across, count - row * across)
            room = min(width, height * 1.2)
            size = room / GROWN_WIDTH if self.prize.stage_of(name) else room * 0.8
            x = inner.centerx + (column - (in_row - 1) / 2) * width
            self._draw_thing(canvas, index, (x, inner.y + (row + 0.5) * height + room * 0.36), size // 1)
        self._draw_parcel(canvas, tray.center)

    def _draw_parcel(self, canvas: Canvas, centre: Point) -> None:
        if self.prize.gifts and self._age < _OPENING_SECONDS:
            shake = 7 * (int(self._age * 14) % 2 * 2 - 1) * self._age
            draw_thing(canvas, "parcel", (centre[0] + shake, centre[1] + 120), 240)

    def _draw_thing(self, canvas: Canvas, index: int, foot: Point, size: float) -> None:
        """A gift rises out of the parcel. One that has grown stands there first at the stage before."""
        name, since = self.things[index], self._age - _OPENING_SECONDS - index * self._between
        stage = self.prize.stage_of(name)
        if since >= 0:
            rest = 1 - pop(clamp(since / _RISING_SECONDS))
            draw_thing(canvas, name, (foot[0], foot[1] + size * 0.18 * rest), size, stage, is_happy=True)
        elif not self.prize.gifts:
            draw_thing(canvas, name, foot, size, stage - 1)

    def _draw_extras(self, canvas: Canvas, centre: Point) -> None:
        """Card backs, a keepsake that is not on the plate, and stars, one below the other."""
        prize, (x, y) = self.prize, centre
        keepsake, stars = prize.keepsake if self.things else None, min(prize.stars, _MOST_STARS_SHOWN)
        heights = 200 * bool(prize.card_backs), 150 * bool(keepsake), 110 * bool(stars)
        y -= sum(heights) / 2 - 20
        for index, back in enumerate(prize.card_backs):
            offset = (index - (len(prize.card_backs) - 1) / 2) * 56 / len(prize.card_backs)
            canvas.picture(f"back/{back}", (x + offset, y + 95 + offset / 2), 170)
        if keepsake:
            canvas.picture("journey/plate", (x, y + heights[0] + 75), 140)
            draw_keepsake(canvas, keepsake, (x, y + heights[0] + 75), 90)
        for index in range(stars):
            canvas.picture("star", (x + (index - (stars - 1) / 2) * 44, y + sum(heights) - 55), 100)

    def update(self, seconds: float) -> bool:
        is_opening = self._age < self._length
        self._age += seconds
        return super().update(seconds) | self._effects.advance(seconds) | is_opening

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._effects.draw(canvas)
