"""One layer of the window, a scene or a dialog: its widgets, and how pointer and keys reach them."""

from collections.abc import Iterable
from typing import Protocol

import pygame

from tabinet.rules import Rules
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.widgets.controls import Touch, Widget
from tabinet.ui.widgets.focus import ARROWS, ENTER_KEYS, draw_focus, neighbour
from tabinet.ui.widgets.text_field import TextField

_LONGEST_PASTE = 1000


class Host(Protocol):
    """What a layer needs of the app that shows it."""

    canvas: Canvas
    uses_keys: bool

    @property
    def scene(self) -> "Layer":
        """The top layer, which gets the input."""

    def pop(self) -> None: ...

    def redraw(self) -> None: ...


class Layer:
    """Subclasses keep their state in attributes and describe it in `build`, which runs after every change."""

    is_overlay = False  # Drawn over the dimmed scene below.
    keeps_screen_awake = False  # For a scene that is watched but not touched.

    def __init__(self, host: Host) -> None:
        self._host = host
        self.rules = Rules()  # They decide the values and points that cards show.
        self.widgets: list[Widget] = []
        self.focus: object = None
        self._hovered: object = None
        self._pressed: object = None

    def build(self) -> Iterable[Widget]:
        return ()

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture changed."""
        return False

    def enter(self) -> None:
        """The scene comes to the top, at first or again: the time to load what `build` needs."""

    def back(self) -> None:
        self._host.pop()

    def interrupt(self) -> None:
        """The pointer is gone: another scene covers this one, or the window lost the focus."""
        self._hovered = self._pressed = None

    def close(self) -> None:
        """The scene is left for good."""

    def refresh(self) -> None:
        self.widgets = list(self.build())
        if isinstance(field := self.focused, TextField):
            field.is_active = True
        self._host.redraw()

    @property
    def targets(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.action]

    @property
    def focused(self) -> Widget | None:
        targets = self.targets
        fallback = next((widget for widget in targets if widget.default), targets[0] if targets else None)
        return next((widget for widget in targets if widget.identity == self.focus), fallback)

    def target_at(self, point: Point) -> Widget | None:
        return next((widget for widget in reversed(self.targets) if widget.box.collidepoint(point)), None)

    def draw(self, canvas: Canvas) -> None:
        self.draw_widgets(canvas)
        self.draw_focus(canvas)

    def draw_widgets(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            touch = Touch.NONE
            if self._hovered and widget.action and widget.identity == self._hovered:
                touch = Touch.PRESSED if self._pressed == self._hovered else Touch.HOVERED
            widget.draw(canvas, touch)

    def draw_focus(self, canvas: Canvas) -> None:
        if self._host.uses_keys and self._host.scene is self and (focused := self.focused):
            draw_focus(canvas, focused.box)

    def point(self, point: Point) -> None:
        target = self.target_at(point)
        hovered = target.identity if target else None
        if hovered != self._hovered:
            self._hovered = hovered
            self._host.redraw()

    def press(self, point: Point) -> None:
        self.point(point)
        self._pressed = self._hovered

    def release(self, point: Point) -> None:
        target, pressed, self._pressed = self.target_at(point), self._pressed, None
        if target and target.action and target.identity == pressed:
            self.focus = pressed
            target.action()

    def right_click(self) -> None:
        pass

    def type(self, letters: str) -> None:
        if isinstance(field := self.focused, TextField):
            field.type(letters)

    def paste(self, text: str) -> None:
        """Typed as one line. A scene that takes whole lists overrides this."""
        if any(isinstance(widget, TextField) for widget in self.widgets):
            self.type(" ".join(text[:_LONGEST_PASTE].split()))

    def key(self, key: int, modifiers: int) -> None:
        focused, targets = self.focused, self.targets
        if key == pygame.K_ESCAPE:
            self.back()
        elif focused is None or focused.action is None:
            return
        elif key in ARROWS:
            self.focus = neighbour(focused, targets, ARROWS[key]).identity
        elif key == pygame.K_TAB or (key in ENTER_KEYS and isinstance(focused, TextField)):
            step = -1 if modifiers & pygame.KMOD_SHIFT else 1
            self.focus = targets[(targets.index(focused) + step) % len(targets)].identity
        elif key == pygame.K_BACKSPACE and isinstance(focused, TextField):
            focused.erase()
        elif key == pygame.K_SPACE or key in ENTER_KEYS:
            self.focus = focused.identity
            focused.action()
