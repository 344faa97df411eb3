"""The child's own village: the things that her stops have built, and the card backs that she has won."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.learning import journey
from tabinet.learning.journey import STOPS
from tabinet.learning.village import GIFTS
from tabinet.resources.lines import spoken
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, card_box
from tabinet.ui.render.theme import CREAM, GOLD, PINE, SAND, mix
from tabinet.ui.scenes.learn.child import logbook_of
from tabinet.ui.scenes.learn.landscape import draw_land, draw_road, draw_thing, winding
from tabinet.ui.scenes.learn.page import OwlPage
from tabinet.ui.scenes.learn.pictures import draw_tick
from tabinet.ui.widgets.controls import Drawing, Widget

_PLAY_SECONDS, _FLUTTER_SECONDS = 1.8, 0.3
_WATER, _BANK = (111, 183, 236), (84, 150, 208)
_BACK_WIDTH = 56
_SPROUTS = 5  # They mark where the next gifts will stand.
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
        finished = journey.finished_stops(logbook_of(app).progress)
        self.built = {stop.gift for stop in finished}
        self._backs = {"", *(stop.card_back for stop in finished)}
        self._coming = [stop.gift for stop in STOPS if stop not in finished][:_SPROUTS]
        self._suggested = newest
        self._playing: dict[str, float] = {}  # The things that were touched, and for how long they go on.

    def enter(self) -> None:
        if self.built:
            self.tell(spoken("This is your village. Touch anything you like!"))
        else:
            self.tell(spoken("Your village will grow here, a little at every stop."))

    def suggestion(self) -> tuple[str, float]:
        return (f"thing:{self._suggested}", 1.5) if self._suggested else ("back", 25)

    def update(self, seconds: float) -> bool:
        was_playing = bool(self._playing)
        self._playing = {name: left - seconds for name, left in self._playing.items() if left > seconds}
        return super().update(seconds) or was_playing

    def build(self) -> Iterator[Widget]:
        area = self.area
        yield Drawing(area, self._draw_ground)
        for name, (share, y, size) in _PLACES.items():
            foot = area.x + share * area.w, area.y + y
            box = FRect(foot[0] - size * 0.4, foot[1] - size * 0.8, size * 0.8, size * 0.8)
            if name in self.built:
                paint, action = partial(self._draw_thing, name, foot, size), partial(self._touch, name)
                yield Drawing(box, paint, action=action, name=f"thing:{name}")
            elif name in self._coming and name not in ("rainbow", "kite", "bridge"):
                yield Drawing(box, lambda canvas, box: draw_thing(canvas, "sprout", box.midbottom, 48))
        yield from self._card_backs()
        yield from self.top_row()

    def _card_backs(self) -> Iterator[Widget]:
        area, games = self.area, [stop for stop in STOPS if stop.card_back]
        shelf = box_at((area.centerx + 20, area.bottom - 50), (len(games) + 1) * 70 + 18, 100)
        yield Drawing(shelf, lambda canvas, box: canvas.panel(box, PINE, 18))
        for index, name in enumerate(["", *(stop.card_back for stop in games)]):
            box = card_box((shelf.x + 44 + index * 70, shelf.centery), _BACK_WIDTH)
            action = partial(self._choose_back, name)
            yield Drawing(box, partial(self._draw_back, name), action=action, name=f"back:{name}")

    def _touch(self, name: str) -> None:
        self._playing[name], self._suggested = _PLAY_SECONDS, ""
        self.app.sounds.play("cow" if name == "cow" else "sum")
        self.tell(spoken(GIFTS[name]))

    def _choose_back(self, name: str) -> None:
        if name in self._backs:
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
        if name not in self._backs:
            canvas.panel(box, mix(PINE, CREAM, 0.16), 6)
            canvas.icon("gift", box.center, 30, SAND)
            return
        canvas.picture(f"back/{name}", box.center, box.h)
        if name == self.app.settings.card_back:
            canvas.ring(box.inflate(8, 8), GOLD, 9, 3)
            draw_tick(canvas, (box.right - 4, box.bottom - 6), 20)
