"""Short-lived decorations: travelling points, the tablă banner, confetti."""

import math
import random
from dataclasses import dataclass, field

from pygame import FRect, transform

from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, clamp, ease, pop
from tabinet.ui.render.theme import CREAM, GOLD, INK, RED, WHITE, marker


@dataclass
class Effect:
    seconds: float
    age: float = field(default=0, kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


@dataclass
class Points(Effect):
    """A gain travels to the score; a loss leaves it."""

    amount: int
    start: Point
    end: Point

    def draw(self, canvas: Canvas) -> None:
        share = ease((self.age / self.seconds - 0.3) / 0.7)
        x, y = (a + (b - a) * share for a, b in zip(self.start, self.end, strict=True))
        box, gains = box_at((x, y), 64, 46), self.amount > 0
        canvas.panel(box.inflate(6, 6), WHITE, 26)
        canvas.panel(box, GOLD if gains else RED, 23)
        canvas.text(f"{'+' if gains else '−'}{abs(self.amount)}", box, 28, INK if gains else WHITE, bold=True)


@dataclass
class Banner(Effect):
    text: str
    centre: Point
    is_still: bool = False

    def draw(self, canvas: Canvas) -> None:
        grown = 1 if self.is_still else pop(self.age / 0.35) * clamp((self.seconds - self.age) / 0.15)
        if grown < 0.2:
            return
        words = canvas.lettering(self.text, round(64 * canvas.scale), WHITE, bold=True)
        box = box_at(self.centre, (words.width / canvas.scale + 190) * grown, 112 * grown)
        canvas.panel(box.inflate(12, 12), GOLD, 30)
        canvas.panel(box, RED, 24)
        canvas.image(words if grown == 1 else transform.smoothscale_by(words, grown), self.centre)
        if grown > 0.9:
            for x in (box.left + 48, box.right - 48):
                canvas.picture("star", (x, box.centery), 52)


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
            effect.draw(canvas)
