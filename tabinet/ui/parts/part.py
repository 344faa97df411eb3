"""What every part of a screen has. Parts hold no state: a scene builds them anew after every change."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from typing import Literal, TypedDict

from pygame import FRect

from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import ON_LIGHT, Inks

Action = Callable[[], object]
Role = Literal["group", "text", "image", "progress", "button", "choice", "switch", "field", "card"]
State = Literal["", "chosen", "on", "off", "unavailable"]


class Touch(Enum):
    NONE = 0
    HOVERED = 1
    PRESSED = 2


class Common(TypedDict, total=False):
    """The keywords that every part takes. `Part` explains them."""

    name: str
    default: bool
    width: float
    height: float
    grow: float


class Part:
    """A part with an action can be clicked, tapped and reached by keyboard."""

    role: Role = "group"
    label = ""  # What a person would call it, or what it says. Only decoration has none.
    detail = ""  # What a screen reader adds after the label, role and state.
    state: State = ""
    group: "Part | None" = None  # The nearest `Group` around it, once it is placed.
    action: Action | None = None
    turn: Callable[[int], object] | None = None  # Gets 1 or -1 from the mouse wheel and the page keys.
    box = FRect()
    inks = ON_LIGHT

    def __init__(
        self, *, name: str = "", default: bool = False, width: float = 0, height: float = 0, grow: float = 0
    ) -> None:
        self.name = name  # Only an id: it lets the focus follow a part that moves, and lets tests find it.
        self.default = default  # The focus starts here.
        self.width = width  # In place of its natural width.
        self.height = height  # At least. Large text may need more.
        self.grow = grow  # Its share of the room that is left in its row or column.
        self._measured = (-1.0, 0.0)

    @property
    def identity(self) -> object:
        return self.name or tuple(self.box)

    @property
    def is_control(self) -> bool:
        return self.role in ("button", "choice", "switch", "field", "card") or self.action is not None

    @property
    def described(self) -> str:
        return self.detail

    @property
    def contents(self) -> Sequence["Part"]:
        """The parts that it was built from."""
        return ()

    def natural_width(self, canvas: Canvas) -> float:
        return 0

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return 0

    def wanted_width(self, canvas: Canvas) -> float:
        return self.width or self.natural_width(canvas)

    def wanted_height(self, canvas: Canvas, width: float) -> float:
        if self._measured[0] != width:  # Each box around this part asks again.
            self._measured = width, max(self.height, self.natural_height(canvas, width))
        return self._measured[1]

    def place(self, canvas: Canvas, box: FRect, inks: Inks) -> Iterator["Part"]:
        """Take this box, and yield what is to be drawn there, bottom first."""
        self.box, self.inks = box, inks
        yield self

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        pass


Content = Part | Iterable["Content"] | None


def flattened(content: Content) -> list[Part]:
    """None stands for a part that is not there now."""
    if isinstance(content, Part):
        return [content]
    return [part for each in content or () for part in flattened(each)]
