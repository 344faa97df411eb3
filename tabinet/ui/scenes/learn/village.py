"""The child's own village: the things that her stops have built, and the card backs that she has won."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.learning.village import CARD_BACKS, GIFTS, Village
from tabinet.resources.lines import spoken
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import At, Content, Drawing, Panel, Part, Pin, Row, Space
from tabinet.ui.parts.messages import draw_tick
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.render.theme import CREAM, GOLD, PINE, SAND, mix
from tabinet.ui.scenes.learn.landscape import draw_land, draw_road, draw_thing, ornament, winding
from tabinet.ui.scenes.learn.owl import OwlPage
from tabinet.ui.table.guide import Gesture

_PLAY_SECONDS, _FLUTTER_SECONDS = 1.8, 0.3
_WATER, _BANK = (111, 183, 236), (84, 150, 208)
_FLOWERS = ((0.04, 520), (0.19, 300), (0.43, 570), (0.55, 580), (0.64, 286), (0.84, 316), (0.95, 640))

# Where each thing stands, as a share of the page's width and from its top, and how large it is.
# Those further back come first. The first gifts stand together in the middle.
_PLACES: dict[str, tuple[float, float, float]] = {
    "rainbow": (0.56, 232, 190),
    "kite": (0.3, 186, 96),
    "windmill": (0.08, 262, 150),
    "church": (0.74, 266, 180),
    "sheep": (0.215, 256, 96),
    "haystacks": (0.4, 262, 92),
    "school": (0.915, 300, 150),
    "blue-house": (0.12, 372, 140),
    "stork": (0.235, 352, 100),
    "apple-tree": (0.345, 376, 130),
    "house": (0.49, 382, 176),
    "well": (0.635, 380, 116),
    "oven": (0.75, 384, 96),
    "beehives": (0.85, 396, 88),
    "pots": (0.955, 410, 96),
    "cat": (0.415, 424, 64),
    "dog": (0.575, 428, 68),
    "gate": (0.05, 474, 104),
    "cart": (0.175, 478, 100),
    "sunflowers": (0.29, 474, 88),
    "swing": (0.8, 494, 100),
    "rooster": (0.7, 484, 80),
    "hora": (0.925, 528, 130),
    "goat": (0.385, 520, 88),
    "hens": (0.5, 520, 88),
    "cow": (0.61, 540, 104),
    "pumpkins": (0.28, 560, 72),
    "pig": (0.72, 572, 76),
    "watermill": (0.06, 618, 136),
    "ducks": (0.84, 612, 104),
    "bridge": (0.185, 652, 120),
}


class VillageScene(OwlPage):
    def __init__(self, app: App, newest: str = "") -> None:
        super().__init__(app)
        self.village = Village.of(app.store.progress(app.store.profile_id))
        self._suggested = newest
        self._playing: dict[str, float] = {}  # The things that were touched, and for how long they go on.

    def enter(self) -> None:
        if self.village.built:
            self.tell(spoken("This is your village. Touch anything you like!"))
        else:
            self.tell(spoken("Your village will grow here, a little at every stop."))

    def pointing(self) -> tuple[Gesture | None, float]:
        return (self.tap(f"thing:{self._suggested}"), 1.5) if self._suggested else (self.tap("back"), 25)

    def update(self, seconds: float) -> bool:
        was_playing = bool(self._playing)
        self._playing = {name: left - seconds for name, left in self._playing.items() if left > seconds}
        return super().update(seconds) or was_playing

    def build(self) -> Iterator[Content]:
        area = self.area
        yield At(area, Drawing(self._draw_ground, _("My village")))
        for name, (share, y, size) in _PLACES.items():
            foot = area.x + share * area.w, area.y + y
            box = FRect(foot[0] - size * 0.4, foot[1] - size * 0.8, size * 0.8, size * 0.8)
            if name in self.village.built:
                paint, action = partial(self._draw_thing, name, foot, size), partial(self._touch, name)
                yield At(box, Drawing(paint, _(GIFTS[name]), action, name=f"thing:{name}"))
            elif name in self.village.coming and name not in ("rainbow", "kite", "bridge"):
                yield At(box, ornament("sprout", 48))
        shelf = Panel(Row(map(self._card_back, CARD_BACKS)), colour=PINE, pad="normal")
        yield self.under_the_owl(Space(), Pin(shelf))

    def _card_back(self, name: str) -> Part:
        label = _("Card back {number}").format(number=CARD_BACKS.index(name) + 1)
        paint, action = partial(self._draw_back, name), partial(self._choose_back, name)
        back = Drawing(paint, label, action, width=56, height=78, name=f"back:{name}")
        back.state = "chosen" if name == self.app.settings.card_back else ""
        return back

    def _touch(self, name: str) -> None:
        self._playing[name], self._suggested = _PLAY_SECONDS, ""
        self.app.sounds.play("cow" if name == "cow" else "sum")
        self.tell(spoken(GIFTS[name]))

    def _choose_back(self, name: str) -> None:
        if name in self.village.card_backs:
            self.app.change_settings(card_back=name)
            self.app.sounds.play("deal")
            self.tell(spoken("Now you play with these cards."))
        else:
            self.tell(spoken("You get these cards from an animal further along the path."))

    def _draw_ground(self, canvas: Canvas, area: FRect) -> None:
        window = canvas.box
        draw_land(canvas, "beginner", area.y + 244)
        canvas.picture("journey/sun", (area.x + area.w * 0.85, area.y + 132), 84)

        def through(*points: Point) -> list[Point]:
            return winding([(area.x + share * area.w, area.y + y) for share, y in points])

        edge = (window.right + 40 - area.x) / area.w
        draw_road(canvas, through((1 - edge, 484), (0.15, 484), (0.47, 440), (0.7, 424), (edge, 440)), 36)
        for share, y in _FLOWERS:
            canvas.picture("journey/flowers", (area.x + share * area.w, area.y + y), 30)
        brook = through((1 - edge, 620), (0.2, 632), (0.3, (window.bottom - area.y) + 50))
        draw_road(canvas, brook, 50, _WATER, _BANK)

    def _draw_thing(self, name: str, foot: Point, size: float, canvas: Canvas, _box: FRect) -> None:
        left, is_still = self._playing.get(name, 0), self.app.settings.reduced_motion
        since = _PLAY_SECONDS - left
        hop = 0 if is_still or since > 0.6 else 14 * abs(math.sin(since / 0.3 * math.pi)) * (1 - since)
        is_happy = left > 0 and (is_still or since // _FLUTTER_SECONDS % 3 < 2)
        draw_thing(canvas, name, (foot[0], foot[1] - hop), size, is_happy=is_happy)

    def _draw_back(self, name: str, canvas: Canvas, box: FRect) -> None:
        if name not in self.village.card_backs:
            canvas.panel(box, mix(PINE, CREAM, 0.16), 6)
            canvas.icon("gift", box.center, 30, SAND)
            return
        canvas.picture(f"back/{name}", box.center, box.h)
        if name == self.app.settings.card_back:
            canvas.ring(box.inflate(8, 8), GOLD, 9, 3)
            draw_tick(canvas, (box.right - 4, box.bottom - 6), 20)
