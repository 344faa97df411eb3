"""The path through the village, a stretch at a time, with one stone that is plainly the next."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.learning import journey
from tabinet.learning.errands import next_step
from tabinet.learning.journey import STOPS, STRETCHES, Contest, Stop, stretch_of
from tabinet.learning.rival import rival_up_to
from tabinet.learning.village import INTRODUCTIONS, Village, greeting
from tabinet.opponents.characters import CHARACTERS
from tabinet.people.clock import now
from tabinet.play.keeping import Logbook
from tabinet.resources.lines import Line, as_sentences, spoken
from tabinet.resources.texts import N_, _
from tabinet.ui.parts import At, Button, Content, Drawing, Group, Header, Part, RoundButton, Row, Space
from tabinet.ui.parts.faces import draw_face
from tabinet.ui.parts.messages import draw_tick
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, ease
from tabinet.ui.render.theme import GOLD, PINE, SAND, WHITE
from tabinet.ui.scenes.learn.landscape import GROWN_WIDTH, draw_land, draw_road, draw_thing, ornament, winding
from tabinet.ui.scenes.learn.opening import open_stop
from tabinet.ui.scenes.learn.owl import OwlPage
from tabinet.ui.scenes.learn.pictures import Stone
from tabinet.ui.scenes.learn.village import VillageScene
from tabinet.ui.table.guide import Gesture

_STONE, _NEXT_STONE = 118, 146
_GIFT, _GROWN_GIFT = 116, 104
_WIDEST_PITCH, _TITLE_WIDTH = 340, 150
_LOWER_TITLE_WIDTH = 320  # A second line would reach the buttons.
_CORNER_TITLE_WIDTH = 204  # Of a stone beside the path. A second line would reach the first gift.
_UPPER_ROW, _LOWER_ROW = 338, 504  # From the top of the page.
_WALK_SECONDS = 0.9
# Beyond the village the hosts come again, so these tabs show the land instead.
_LANDS = {"fair": N_("The fair"), "vineyard": N_("The vineyard"), "sheepfold": N_("The mountains")}


class PathScene(OwlPage):
    stretch = 0
    _is_choosing = False  # A grown-up picks the stop to go on from.
    _here: Stop | None = None
    _came_from: Stop | None = None
    _walked = 1.0

    def enter(self) -> None:
        store = self.app.store
        self._logbook = Logbook(store)
        progress, before = self._logbook.progress, self._here
        self._here, self._strength = journey.next_stop(progress), self.app.strength()
        self.next = next_step(progress, store.profile.tasks if store.profile else (), now())
        self._open, self._finished = journey.open_stops(progress), journey.finished_stops(progress)
        self._village, self.stretch = Village.of(progress), stretch_of(self._here)
        if before and before is not self._here and not self.app.settings.reduced_motion:
            self._came_from, self._walked = before, 0.0
        if str(self.focus).startswith("stop:"):  # Enter leads on, and not back into the stop that she left.
            self.focus = None
        self.tell(greeting(self.next, progress))

    def pointing(self) -> tuple[Gesture | None, float]:
        if self._is_choosing:
            return None, 0
        if self.next not in STOPS or self.stretch == stretch_of(self.next):
            return self.tap(f"stop:{self.next.key}"), 1.2
        return self.tap(f"stretch:{stretch_of(self.next)}"), 5

    def update(self, seconds: float) -> bool:
        is_walking = self._walked < 1
        self._walked = min(1, self._walked + seconds / _WALK_SECONDS)
        return super().update(seconds) or is_walking

    def back(self) -> None:
        if self._is_choosing:
            self._is_choosing = False
            self.enter()
        else:
            super().back()

    # The page.

    @property
    def page_name(self) -> str:
        return _("The path")

    def _places(self) -> dict[Stop, Point]:
        area, stops = self.area, STRETCHES[self.stretch].stops
        pitch = min(_WIDEST_PITCH, (area.w - 200) / (len(stops) - 1))
        first = area.centerx - pitch * (len(stops) - 1) / 2
        return {
            stop: (first + index * pitch, area.y + (_UPPER_ROW if index % 2 else _LOWER_ROW))
            for index, stop in enumerate(stops)
        }

    def build(self) -> Iterator[Content]:
        area, places, (host, _stops, land) = self.area, self._places(), STRETCHES[self.stretch]
        yield At(area, Drawing(partial(self._draw_scenery, places), ""))
        yield (self._stone(stop, place) for stop, place in places.items())
        yield At(area, Drawing(partial(self._draw_walker, places), ""))
        corner = box_at((area.x + 84, area.y + 214), 140, 140)
        if self.next not in STOPS and not self._is_choosing:
            yield self._stone(self.next, (corner.centerx + 8, corner.centery - 16))
            if self.next.task:
                yield At(box_at((corner.right + 8, corner.y - 10), 72, 72), ornament("homework", 72))
        else:
            introduce = partial(self.tell, spoken(INTRODUCTIONS[land]))
            yield At(corner, Drawing(partial(self._draw_host, host), _name_of(host), introduce, name="host"))
        ask_grown_up = partial(self.app.go.behind_gate, self._begin_choosing)
        choose = RoundButton(_("Choose the start"), "grown_up", ask_grown_up, name="choose")
        yield self.under_the_owl(Space(), self._foot_row(), button=choose)

    def _stone(self, stop: Stop, place: Point) -> Part:
        is_next = stop == self.next and not self._is_choosing
        animal = self._village.errand_giver if stop is journey.ERRAND else ""
        is_open = self._is_choosing or is_next or stop in self._open
        if isinstance(stop.activity, Contest):
            animal = (rival_up_to(*stop.activity, self._strength) if is_open else stop.activity).level
        action = partial(self._start_from if self._is_choosing else partial(open_stop, self.app), stop)
        stone = Stone(stop, action if is_open else None, self._logbook.progress, animal, is_next=is_next)
        stops = STRETCHES[self.stretch].stops
        if stop in stops:
            number = _("Stop {number} of {count}").format(number=stops.index(stop) + 1, count=len(stops))
            stone.detail = as_sentences(stone.detail, number)
        if stop not in STOPS:
            stone.title_width = _CORNER_TITLE_WIDTH
        elif place[1] > self.area.y + _UPPER_ROW:
            to_the_edge = self.area.centerx - abs(place[0] - self.area.centerx)
            stone.title_width = min(_LOWER_TITLE_WIDTH, 2 * int(to_the_edge))
        size = _NEXT_STONE if is_next else _STONE
        return At(box_at(place, size, size), stone)

    def _foot_row(self) -> Part:
        def arrow(step: int, label: str, icon: str, name: str) -> Part:
            if not 0 <= self.stretch + step < len(STRETCHES):
                return Part(width=56)
            turn = partial(self.wheel, step)
            return Button(label, icon, turn, look="dark", hidden=True, width=56, height=56, name=name)

        tabs = Row(
            arrow(-1, _("Previous page"), "back", "previous"),
            map(self._tab, range(len(STRETCHES))),
            arrow(1, _("Next page"), "next", "next"),
        )
        house, visit = ornament("house", 72), self.opens(VillageScene)
        village = Button(_("My village"), house, visit, size="large", look="paper", name="village")
        return Header(Part(), Group(_("Parts of the path"), tabs), village)

    def _tab(self, index: int) -> Part:
        paint, turn = partial(self._draw_tab, index), partial(self._turn_to, index)
        land = STRETCHES[index].land
        label = _(_LANDS[land]) if land in _LANDS else _name_of(land)
        tab = Drawing(paint, label, turn, width=64, height=64, name=f"stretch:{index}")
        tab.role, tab.state = "choice", "chosen" if index == self.stretch else ""
        return tab

    def wheel(self, way: int) -> None:
        self._turn_to(max(0, min(len(STRETCHES) - 1, self.stretch + way)))

    def _turn_to(self, stretch: int) -> None:
        self.stretch, self._walked = stretch, 1

    def _begin_choosing(self) -> None:
        self._is_choosing = True
        self.app.voice.stop()
        self.line = Line(_("Choose the stop to go on from. Nothing that was earned is lost."))
        self.refresh()

    def _start_from(self, stop: Stop) -> None:
        self._logbook.write(stop.made_next())
        self.back()

    def _draw_scenery(self, places: dict[Stop, Point], canvas: Canvas, area: FRect) -> None:
        points, window = list(places.values()), canvas.box
        draw_land(canvas, STRETCHES[self.stretch].land, area.y + 250)
        draw_road(canvas, winding([(-30, points[0][1]), *points, (window.w + 30, points[-1][1])]), 52)
        fit_between_titles = (points[2][0] - points[0][0] - _TITLE_WIDTH) / (_GROWN_GIFT * GROWN_WIDTH)
        for index, (stop, (x, y)) in enumerate(places.items()):
            is_upper = index % 2
            foot = (x, y - (86 if stop is self._here else 66))
            if is_upper:
                canvas.picture("journey/flowers", (x, y + 216), 34)
            if stop.gift in self._village.stages:
                stage = self._village.stages[stop.gift]
                aside = 22 if stage and not index else 0  # Clear of the next stone's title.
                share = 1 if is_upper or not index else min(1, fit_between_titles)
                size = (_GROWN_GIFT if stage else _GIFT) * share // 1
                draw_thing(canvas, stop.gift, (x - aside, foot[1]), size, stage)
            elif stop is self._here:
                draw_thing(canvas, "parcel", foot, 72)

    def _draw_host(self, host: str, canvas: Canvas, box: FRect) -> None:
        canvas.portrait(host, box.center, box.w, "happy")

    def _draw_walker(self, places: dict[Stop, Point], canvas: Canvas, area: FRect) -> None:
        """The child's own picture stands at her stone, and walks there from the last."""
        if self._here not in places or self._is_choosing:
            return
        end = places[self._here]
        start = places.get(self._came_from, (area.x - 100, end[1])) if self._came_from else end
        x, y = (a + (b - a) * ease(self._walked) for a, b in zip(start, end, strict=True))
        is_by_the_corner = self.next not in STOPS and self._here is STRETCHES[self.stretch].stops[1]
        # Below the title of the stone before, and clear of that of a stone beside the path.
        beside = x + (90 if is_by_the_corner else -90), y - 32
        canvas.disc(beside, 70, PINE)
        draw_face(canvas, self.app.picture_of(self.app.person), beside, 64)

    def _draw_tab(self, index: int, canvas: Canvas, box: FRect) -> None:
        stretch, is_shown = STRETCHES[index], index == self.stretch
        if not is_shown and self.next in stretch.stops and not self._is_choosing:
            canvas.disc(box.center, box.w + 16, WHITE)
            canvas.disc(box.center, box.w + 8, GOLD)
        canvas.disc(box.center, box.w + 4 if is_shown else box.w - 8, PINE if is_shown else SAND)
        size = box.w - (4 if is_shown else 12)
        if stretch.land in _LANDS:
            canvas.picture(f"journey/medallion-{stretch.land}", box.center, size)
        else:
            canvas.portrait(stretch.host, box.center, size)
        if set(stretch.stops) <= set(self._finished):
            draw_tick(canvas, (box.right - 10, box.bottom - 12), 18)


def _name_of(animal: str) -> str:
    return _(CHARACTERS[animal].name)
