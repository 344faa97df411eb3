"""The child's own village: her gifts as far as they have grown, her keepsakes, and an animal's errand."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.learning.gift_names import GIFT_NAMES
from tabinet.learning.journey import ERRAND
from tabinet.learning.village import CARD_BACKS, Village, words_about
from tabinet.resources.lines import spoken
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import At, Button, Content, Drawing, Header, Panel, Part, Row, Space
from tabinet.ui.parts.messages import draw_tick
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.render.theme import CREAM, GOLD, PINE, SAND, mix
from tabinet.ui.scenes.learn.feast import FeastScene
from tabinet.ui.scenes.learn.keepsakes import draw_chest, draw_keepsakes, keepsakes_in
from tabinet.ui.scenes.learn.landscape import draw_animal, draw_land, draw_road, draw_thing, ornament, winding
from tabinet.ui.scenes.learn.opening import open_stop
from tabinet.ui.scenes.learn.owl import OwlPage
from tabinet.ui.scenes.learn.pictures import draw_stone
from tabinet.ui.scenes.learn.quarters import FEAST_TABLE, QUARTERS, Place, quarter_of
from tabinet.ui.table.guide import Gesture

_PLAY_SECONDS, _FLUTTER_SECONDS = 1.8, 0.3
_WATER, _BANK = (111, 183, 236), (84, 150, 208)
_OFF_THE_GRASS = ("cat", "bridge", "rainbow", "kite")  # No sprout marks where they will be.
_ROAD = ((0.15, 392), (0.5, 384), (0.81, 402))
_WILD_FLOWERS = ((0.03, 300), (0.21, 585), (0.22, 470), (0.38, 296), (0.63, 468), (0.66, 290), (0.94, 580))


class VillageScene(OwlPage):
    def __init__(self, app: App, newest: str = "") -> None:
        super().__init__(app)
        self._playing: dict[str, float] = {}  # The things that were touched, and for how long they go on.
        self.quarter, self._suggested = quarter_of(newest), newest

    def enter(self) -> None:
        self.village = Village.of(self.app.store.progress(self.app.store.profile_id))
        if self.village.stages:
            line = spoken("This is your village. Touch anything you like!")
            self.tell(line.by_ear(_("This is your village. Walk through it with Tab, and press Enter!")))
        else:
            self.tell(spoken("Your village will grow here, a little at every stop."))

    def pointing(self) -> tuple[Gesture | None, float]:
        if self._suggested:
            return self.tap(f"thing:{self._suggested}"), 1.5
        return (self.tap("errand"), 10) if self.village.errand_giver else (self.tap("back"), 25)

    def update(self, seconds: float) -> bool:
        was_playing = bool(self._playing)
        self._playing = {name: left - seconds for name, left in self._playing.items() if left > seconds}
        return super().update(seconds) or was_playing

    def wheel(self, way: int) -> None:
        if 0 <= self.quarter + way <= self._last_quarter:
            self.quarter, self._suggested = self.quarter + way, ""

    @property
    def _last_quarter(self) -> int:
        """The furthest that has anything of hers."""
        adorned = (index for index in range(len(QUARTERS)) if keepsakes_in(index, self.village.keepsakes))
        return max((0, *adorned, *map(quarter_of, self.village.stages)))

    # The page.

    @property
    def page_name(self) -> str:
        return _("My village")

    def build(self) -> Iterator[Content]:
        area = self.area
        yield At(area, Drawing(self._draw_ground, ""))
        yield (self._thing(name, place) for name, place in QUARTERS[self.quarter].places.items())
        shelf = Panel(Row(map(self._card_back, CARD_BACKS), gap="tight"), colour=PINE, pad="tight")
        middle = Row(self._arrow(-1), shelf, self._arrow(1), align="centre")
        yield self.under_the_owl(Space(), Header(self._errand(), middle, self._chest()))

    def _thing(self, name: str, place: Place) -> Part | None:
        area, village, size = self.area, self.village, place.size
        foot = area.x + place.share * area.w, area.y + place.foot
        box = FRect(foot[0] - size * 0.4, foot[1] - size * 0.8, size * 0.8, size * 0.8)
        if name == FEAST_TABLE and village.has_feasted:
            table = Drawing(
                lambda canvas, _box: canvas.picture("feast/table:happy", foot, size, (0.5, 0.95)),
                _("The feast"),
                self.opens(FeastScene),
                name="feast",
            )
            return At(box, table)
        if name in village.stages:
            paint, action = partial(self._draw_thing, name, foot, size), partial(self._touch, name)
            label = _(GIFT_NAMES[name])
            return At(box, Drawing(paint, label, action, name=f"thing:{name}"))
        is_sprouting = name in village.coming and name not in _OFF_THE_GRASS
        return At(box, ornament("sprout", 48)) if is_sprouting else None

    def _arrow(self, way: int) -> Part:
        if not 0 <= self.quarter + way <= self._last_quarter:
            return Part(width=64)
        label, icon = (_("Next page"), "next") if way > 0 else (_("Previous page"), "back")
        turn, name = partial(self.wheel, way), "next" if way > 0 else "previous"
        return Button(label, icon, turn, look="paper", hidden=True, width=64, height=64, name=name)

    def _errand(self) -> Part:
        if not (animal := self.village.errand_giver):
            return Part()

        def paint(canvas: Canvas, box: FRect) -> None:
            stone = box.right - 44, box.centery + 8
            draw_stone(canvas, stone, 66, GOLD, is_next=True)
            canvas.icon("play", stone, 38)
            draw_animal(canvas, animal, (box.x + 52, box.bottom - 4), 136, "alert")

        begin = partial(open_stop, self.app, ERRAND)
        return Drawing(paint, ERRAND.title, begin, width=188, height=112, name="errand", default=True)

    def _chest(self) -> Part:
        if not (earned := self.village.keepsakes):
            return Part()
        label = _("Little presents: {count}").format(count=earned)
        tell = partial(self.tell, spoken("Here you keep all your little presents."))
        return Drawing(partial(draw_chest, earned=earned), label, tell, width=104, height=104, name="chest")

    def _card_back(self, name: str) -> Part:
        label = _("Card back {number}").format(number=CARD_BACKS.index(name) + 1)
        paint, action = partial(self._draw_back, name), partial(self._choose_back, name)
        back = Drawing(paint, label, action, width=50, height=70, name=f"back:{name}")
        back.role, back.state = "choice", "chosen" if name == self.app.settings.card_back else ""
        back.detail = "" if name in self.village.card_backs else _("Not won yet")
        return back

    def _touch(self, name: str) -> None:
        self._playing[name], self._suggested = _PLAY_SECONDS, ""
        self.app.sounds.play("cow" if name == "cow" else "sum")
        self.tell(words_about(name, self.village.stages[name]))

    def _choose_back(self, name: str) -> None:
        if name in self.village.card_backs:
            self.app.change_settings(card_back=name)
            self.app.sounds.play("deal")
            self.tell(spoken("Now you play with these cards."))
        else:
            self.tell(spoken("You get these cards from an animal further along the path."))

    def _draw_ground(self, canvas: Canvas, area: FRect) -> None:
        quarter = QUARTERS[self.quarter]
        draw_land(canvas, quarter.land, area.y + 274)
        canvas.picture("journey/sun", (area.x + area.w * 0.66, area.y + 140), 72)
        bends = [(area.x + share * area.w, area.y + y) for share, y in _ROAD]
        draw_road(canvas, winding([(-40, area.y + 400), *bends, (canvas.box.right + 40, area.y + 392)]), 32)
        if quarter.brook:
            x, top = area.x + quarter.brook[0] * area.w, area.y + quarter.brook[1]
            falls = range(0, int(canvas.box.bottom - top) + 30, 9)
            brook = [(x - 14 * math.sin(fall / 50) * min(1, fall / 200), top + fall) for fall in falls]
            draw_road(canvas, brook, 46, _WATER, _BANK)
        for share, y in _WILD_FLOWERS:
            canvas.picture("journey/flowers", (area.x + share * area.w, area.y + y), 30)
        draw_keepsakes(canvas, area, keepsakes_in(self.quarter, self.village.keepsakes))

    def _draw_thing(self, name: str, foot: Point, size: float, canvas: Canvas, _box: FRect) -> None:
        left, is_still = self._playing.get(name, 0), self.app.settings.reduced_motion
        since = _PLAY_SECONDS - left
        hop = 0 if is_still or since > 0.6 else 14 * abs(math.sin(since / 0.3 * math.pi)) * (1 - since)
        is_happy = left > 0 and (is_still or since // _FLUTTER_SECONDS % 3 < 2)
        draw_thing(canvas, name, (foot[0], foot[1] - hop), size, self.village.stages[name], is_happy=is_happy)

    def _draw_back(self, name: str, canvas: Canvas, box: FRect) -> None:
        if name not in self.village.card_backs:
            canvas.panel(box, mix(PINE, CREAM, 0.16), 6)
            canvas.icon("gift", box.center, 30, SAND)
            return
        canvas.picture(f"back/{name}", box.center, box.h)
        if name == self.app.settings.card_back:
            canvas.ring(box.inflate(6, 6), GOLD, 9, 3)
            draw_tick(canvas, (box.right - 4, box.bottom - 6), 20)
