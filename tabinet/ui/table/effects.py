"""Short-lived decorations: travelling points, the tablă banner, confetti."""

import math
import random
from dataclasses import dataclass, field

from pygame import FRect

from tabinet.ui.parts.faces import draw_face
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, clamp, pop, thrown
from tabinet.ui.render.theme import CREAM, GOLD, INK, MOSS, PINE, RED, WHITE, Colour, marker
from tabinet.ui.table.options import Sitter


@dataclass
class Effect:
    seconds: float
    age: float = field(default=0, kw_only=True)  # Negative while it waits to begin.

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


@dataclass
class Points(Effect):
    """A gain travels to the score; a loss leaves it, dark so that it shows on any card's back."""

    amount: int
    start: Point
    end: Point

    def draw(self, canvas: Canvas) -> None:
        centre = thrown(self.start, self.end, (self.age / self.seconds - 0.15) / 0.85)
        draw_points(canvas, self.amount, centre, GOLD if self.amount > 0 else INK)


def draw_points(canvas: Canvas, points: int, centre: Point, colour: Colour) -> None:
    box = box_at(centre, 70, 46)
    canvas.panel(box.inflate(6, 6), WHITE, 26)
    canvas.panel(box, colour, 23)
    canvas.write(f"{points:+}".replace("-", "−"), box, "heading", INK if points >= 0 else WHITE)


@dataclass
class Banner(Effect):
    """Says whose tablă it is. Only ours is festive."""

    title: str
    maker: Sitter | None
    centre: Point
    is_ours: bool
    is_still: bool

    def draw(self, canvas: Canvas) -> None:
        grown = 1 if self.is_still else pop(self.age / 0.25) * clamp((self.seconds - self.age) / 0.12)
        if grown < 0.2:
            return
        width, height = (500, 150) if self.is_ours else (400, 112)
        box = box_at(self.centre, width * grown, height * grown)
        canvas.panel(box.inflate(12, 12), GOLD if self.is_ours else MOSS, 30)
        canvas.panel(box, RED if self.is_ours else PINE, 24)
        if grown < 0.9:
            return
        box = box_at(self.centre, width, height)
        words = box.inflate(-1.7 * height, -16)
        left, right = (box.x + height * 0.52, box.centery), (box.right - height * 0.45, box.centery)
        if self.maker:
            draw_face(canvas, self.maker.picture, left, height * 0.72, "happy")
            words.w += 0 if self.is_ours else 30  # No star stands to the right.
            words.h -= height * 0.3
            name = FRect(words.bottomleft, (words.w, height * 0.3))
            canvas.text(self.maker.name, name, height * 0.2, CREAM, bold=True, may_cut=True)
        else:
            canvas.picture("star", left, 64)
        canvas.text(self.title, words, height * 0.44, WHITE, bold=True)
        if self.is_ours:
            canvas.picture("star", right, 64)


class Confetti(Effect):
    """Stitches of coloured wool, thrown up from an area."""

    def __init__(self, seconds: float, source: FRect, count: int) -> None:
        super().__init__(seconds)
        chance = random.Random(count)
        colours = [GOLD, CREAM, RED, *(marker(index).bright for index in range(4))]
        self._pieces = [
            (
                (chance.uniform(source.left, source.right), chance.uniform(source.top, source.bottom)),
                (chance.gauss(0, 260), -chance.uniform(150, 620)),
                chance.uniform(0, seconds * 0.35),
                chance.choice(colours),
            )
            for _piece in range(count)
        ]

    def draw(self, canvas: Canvas) -> None:
        size = 17 * clamp((self.seconds - self.age) / 0.4)
        for (x, y), (dx, dy), delay, colour in self._pieces:
            time = self.age - delay
            if time > 0:
                flown = (1 - math.exp(-2.2 * time)) / 2.2
                centre = (x + dx * flown, y + dy * flown + 150 * time**2)
                canvas.block(box_at(centre, size, size * abs(math.cos(time * 7 + dx))), colour)


class Effects:
    def __init__(self) -> None:
        self.running: list[Effect] = []

    def add(self, effect: Effect) -> None:
        self.running.append(effect)

    def advance(self, seconds: float) -> bool:
        """Says whether the picture changed."""
        were_running = bool(self.running)
        for effect in self.running:
            effect.age += seconds
        self.running = [effect for effect in self.running if effect.age < effect.seconds]
        return were_running

    def draw(self, canvas: Canvas) -> None:
        for effect in self.running:
            if effect.age >= 0:
                effect.draw(canvas)
