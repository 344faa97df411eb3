"""Parts that show a picture. One that is given a size keeps it; the others fill their box."""

from collections.abc import Callable, Sequence
from typing import Unpack

from pygame import FRect

from tabinet.rules import Card
from tabinet.ui.art.pictures import width_to_height
from tabinet.ui.parts.faces import draw_face, draw_side
from tabinet.ui.parts.part import Action, Common, Part, Role, State, Touch
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import WHITE, Colour

Paint = Callable[[Canvas, FRect], object]


class Drawing(Part):
    """What keeps its own geometry, such as a graph. The label says what it shows; decoration has none."""

    def __init__(
        self, paint: Paint, label: str, action: Action | None = None, **common: Unpack[Common]
    ) -> None:
        super().__init__(**common)
        self.role, self.label, self.action, self.paint = "button" if action else "image", label, action, paint

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        self.paint(canvas, self.box)


class Area(Part):
    """The label, and perhaps the action, of something that the table or the path draws by itself."""

    def __init__(
        self,
        label: str,
        role: Role = "text",
        action: Action | None = None,
        state: State = "",
        **common: Unpack[Common],
    ) -> None:
        super().__init__(**common)
        self.role, self.label, self.action, self.state = role, label, action, state


class _Figure(Part):
    """Drawn in the middle of its box, as large as fits and no higher than `size`."""

    proportion = 1.0  # Its width to its height.

    def __init__(self, size: float, label: str, **common: Unpack[Common]) -> None:
        super().__init__(**common)
        self.role, self.label, self.size = "image", label, size
        self.width = self.width or size * self.proportion  # So that a crowded row narrows its texts instead.
        self.grow = self.grow or float(not size)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return min(self.size, width / self.proportion)

    @property
    def shown_height(self) -> float:
        """In whole units, since each size is drawn and kept by itself."""
        fitting = min(self.box.h, self.box.w / self.proportion) + 0.01
        return max(1, min(self.size or fitting, fitting) // 1)


class Icon(_Figure):
    def __init__(
        self,
        icon: str,
        size: float = 28,
        colour: Colour | None = None,
        label: str = "",
        **common: Unpack[Common],
    ) -> None:
        super().__init__(size, label, **common)
        self.icon, self.colour = icon, colour

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.icon(self.icon, self.box.center, self.shown_height, self.colour or self.inks.main)


class Badge(_Figure):
    """An icon on a disc."""

    def __init__(self, icon: str, size: float, colour: Colour, ink: Colour = WHITE, label: str = "") -> None:
        super().__init__(size, label)
        self.icon, self.colour, self.ink = icon, colour, ink

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.badge(self.icon, self.box.center, self.shown_height, self.colour, self.ink)


class Picture(_Figure):
    def __init__(self, picture: str, size: float = 0, label: str = "", **common: Unpack[Common]) -> None:
        self.picture, self.proportion = picture, width_to_height(picture)
        super().__init__(size, label, **common)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.picture(self.picture, self.box.center, self.shown_height)


class Face(_Figure):
    """A player's or an animal's picture."""

    def __init__(
        self, picture: str, size: float = 0, mood: str = "calm", label: str = "", **common: Unpack[Common]
    ) -> None:
        super().__init__(size, label, **common)
        self.picture, self.mood = picture, mood

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        draw_face(canvas, self.picture, self.box.center, self.shown_height, self.mood)


class SideFaces(_Figure):
    """One face or two partners' faces, with their side's colour and sign."""

    def __init__(
        self,
        pictures: Sequence[str],
        side: int,
        size: float = 0,
        mood: str = "calm",
        **common: Unpack[Common],
    ) -> None:
        self.pictures, self.side, self.mood = pictures, side, mood
        self.proportion = 1.06 + 0.84 * (len(pictures) - 1)
        super().__init__(size, "", **common)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        draw_side(canvas, self.pictures, self.side, self.box.center, self.shown_height, self.mood)


class Cards(_Figure):
    """A few cards side by side, given as such or as text: "9S 4D"."""

    def __init__(self, cards: str | Sequence[Card], size: float = 0, label: str = "") -> None:
        self.cards = list(map(Card.parse, cards.split()) if isinstance(cards, str) else cards)
        self.proportion = max(1, len(self.cards)) * 1.1 / 1.46
        super().__init__(size, label)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        width = int(self.shown_height / 1.46) or 1
        for index, card in enumerate(self.cards):
            x = self.box.centerx + (index - (len(self.cards) - 1) / 2) * width * 1.1
            canvas.image(canvas.cards.still(card, width, ornate=True), (x, self.box.centery))
