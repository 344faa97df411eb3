"""The feast after the Fox's game and at the path's end: the animals, the owl and the child at one table."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

from pygame import FRect

from tabinet.learning.journey import FEAST, STRETCHES
from tabinet.learning.village import Keepsake, feast_line
from tabinet.opponents.characters import CHARACTERS
from tabinet.play.stops import Prize
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Content, Drawing, Row, Space
from tabinet.ui.parts.faces import draw_face
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.theme import CREAM
from tabinet.ui.scenes.learn.keepsakes import draw_keepsake, draw_string, string_height
from tabinet.ui.scenes.learn.landscape import NIGHT, draw_animal, draw_land, draw_thing
from tabinet.ui.scenes.learn.owl import OwlPage
from tabinet.ui.table.guide import Gesture

_CHILD, _OWL = "child", "owl"
_DANCE_SECONDS, _BEAT = 12.0, 0.5  # Then all rest, so that an idle screen is not redrawn.
_TABLE_TOP, _CLOTH_HEIGHT = 412, 110
_DISHES = ("jug", "sarmale", "loaf", "cake", "mamaliga", "fruit", "jug")
_LANTERNS, _STARS = 15, 46


class FeastScene(OwlPage):
    def __init__(self, app: App, prize: Prize | None = None) -> None:
        """Without a `prize`, she has come from the village to see it again."""
        super().__init__(app)
        self._card_backs = prize.card_backs if prize else ()
        self._gift = (prize.stop if prize else FEAST).gift
        self.guests = [*dict.fromkeys(stretch.host for stretch in STRETCHES), _OWL]
        self.guests.insert(len(self.guests) // 2, _CHILD)
        self._left = 0.0

    def enter(self) -> None:
        self.tell(feast_line(self._gift, has_card_back=bool(self._card_backs)))
        self._dance()

    def _dance(self) -> None:
        self.app.sounds.play("win")
        if not self.app.settings.reduced_motion:
            self._left = _DANCE_SECONDS - (-self._left % (4 * _BEAT))  # Nobody misses a step.

    def pointing(self) -> tuple[Gesture | None, float]:
        return self.tap("next"), _DANCE_SECONDS

    def update(self, seconds: float) -> bool:
        was_dancing, self._left = self._left > 0, max(0, self._left - seconds)
        return super().update(seconds) or was_dancing

    def build(self) -> Iterator[Content]:
        area = self.area
        yield At(area, Drawing(self._draw_evening, _("The feast")))
        pitch = min(165, (area.w - 40) / len(self.guests))
        for index, guest in enumerate(self.guests):
            x = area.centerx + (index - (len(self.guests) - 1) / 2) * pitch
            paint = partial(self._draw_guest, guest, index)
            seat = box_at((x, area.y + _TABLE_TOP - 80), pitch, 160)
            yield At(seat, Drawing(paint, self._name_of(guest), self._dance, name=f"guest:{guest}"))
        yield At(area, Drawing(self._draw_table, ""))
        onward = Button(_("Next"), "next", self.back, size="large", look="gold", width=260, default=True)
        yield self.under_the_owl(Space(), Row(Space(), onward, Space(), align="centre", height=120))

    def _name_of(self, guest: str) -> str:
        if guest == _CHILD:
            return _("You")
        return _("The owl") if guest == _OWL else _(CHARACTERS[guest].name)

    def _step(self, index: int) -> tuple[float, bool]:
        """How high a dancer is off the ground, and whether with arms up. Neighbours take turns."""
        if not self._left:
            return 0, True
        beats = self._left / _BEAT
        is_up = int(beats / 2 + index) % 2 == 0
        return abs(math.sin(math.pi * beats)) * (16 if is_up else 5), is_up

    def _draw_evening(self, canvas: Canvas, area: FRect) -> None:
        draw_land(canvas, NIGHT, area.y + 370)
        chance = Random(_STARS)
        for _star in range(_STARS):
            place = chance.uniform(0, canvas.box.w), chance.uniform(0, area.y + 250)
            canvas.disc(place, chance.choice((3, 4, 6)), CREAM)
        canvas.picture("feast/moon", (area.x + area.w * 0.86, area.y + 218), 54)
        draw_string(canvas, area)
        for index in range(_LANTERNS):
            x = area.x + area.w * (index + 0.5) / _LANTERNS
            lantern = Keepsake.numbered(index)._replace(kind="lantern")
            draw_keepsake(canvas, lantern, (x, string_height(x, area) + 24), 52)

    def _draw_guest(self, guest: str, index: int, canvas: Canvas, seat: FRect) -> None:
        hop, is_up = self._step(index)
        foot, mood = (seat.centerx, seat.bottom + 46 - hop), "happy" if is_up else "calm"
        if guest != _CHILD:
            draw_animal(canvas, guest, foot, 215, mood)
            return
        draw_animal(canvas, guest, (foot[0], foot[1] - 14), 215, "happy")
        head: Point = foot[0], foot[1] - 168
        draw_face(canvas, self.app.picture_of(self.app.person), head, 128)
        canvas.picture("feast/wreath", (head[0], head[1] - 56), 42)

    def _draw_table(self, canvas: Canvas, area: FRect) -> None:
        top, width = area.y + _TABLE_TOP, _CLOTH_HEIGHT * 1.2 - 1  # The tiles overlap, to leave no seam.
        tiles = math.ceil(canvas.box.w / width)
        for tile in range(tiles):
            x = area.centerx + (tile - (tiles - 1) / 2) * width
            canvas.picture("feast/cloth", (x, top - 8), _CLOTH_HEIGHT, (0.5, 0))
        pitch = (area.w - 40) / len(_DISHES)
        for index, dish in enumerate(_DISHES):
            x = area.centerx + (index - (len(_DISHES) - 1) / 2) * min(165, pitch)
            canvas.picture(f"feast/{dish}", (x, top + 20), 80, (0.5, 0.95))
        is_gift_shown = self._gift != FEAST.gift  # That one is the hora itself.
        if is_gift_shown:
            draw_thing(canvas, self._gift, (area.centerx, top + 164), 190, is_happy=self._step(0)[1])
        if self._card_backs:
            place = (area.centerx + 156, top + 84) if is_gift_shown else (area.centerx, top + 96)
            canvas.picture(f"back/{self._card_backs[-1]}", place, 130)
        self._draw_hora(canvas, area)

    def _draw_hora(self, canvas: Canvas, area: FRect) -> None:
        """Two steps to the right and two to the left, in a chain to each side of the button."""
        sway = 22 * math.sin(math.pi * self._left / _BEAT / 2)
        for side in (-1, 1):
            for index in range(math.ceil((canvas.box.w / 2 - 150) / 68)):
                hop, _is_up = self._step(index)
                dancer = "girl" if (index + (side > 0)) % 2 else "boy"
                foot = area.centerx + side * (200 + index * 68) + sway, area.y + 672 - hop * 0.7
                canvas.picture(f"feast/{dancer}:happy", foot, 140, (0.5, 1))
