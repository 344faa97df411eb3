"""One layer of the window, a scene or a dialog: its parts, and how pointer and keys reach them."""

from typing import Protocol

import pygame

from tabinet.rules import Rules
from tabinet.ui.narrator import Narrator
from tabinet.ui.parts.boxes import Stack
from tabinet.ui.parts.focus import ARROWS, ENTER_KEYS, draw_focus, neighbour
from tabinet.ui.parts.outline import stops
from tabinet.ui.parts.part import Content, Part, Touch
from tabinet.ui.parts.text import Text
from tabinet.ui.parts.text_field import TextField
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point

_LONGEST_PASTE = 1000
_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class Host(Protocol):
    """What a layer needs of the app that shows it."""

    canvas: Canvas
    narrator: Narrator
    uses_keys: bool
    is_double_click: bool

    @property
    def scene(self) -> "Layer":
        """The top layer, which gets the input."""

    def pop(self) -> None: ...

    def redraw(self) -> None: ...


class Layer:
    """Subclasses keep their state in attributes and describe it in `build`, which runs after every change."""

    is_overlay = False  # Drawn over the dimmed scene below.
    keeps_screen_awake = False  # For a scene that is watched but not touched.
    minds_double_clicks = False  # Even a slow one must not act here, if its first half opened this layer.
    is_ready = True  # Not at first, if it came by itself. Until then it is given no click or key.
    narrates_itself = False  # Otherwise a screen reader is told each text that appears or changes.
    is_preparing = False  # The page is still being worked out. Then it is read as on arrival.

    def __init__(self, host: Host) -> None:
        self._host = host
        self.rules = Rules()  # They decide the values and points that cards show.
        self.parts: list[Part] = []
        self.focus: object = None
        self._hovered: object = None
        self._pressed: object = None

    def build(self) -> Content:
        """What is there. Each part that it gives has the whole window to lay itself out in."""
        return None

    @property
    def page_name(self) -> str:
        """What a screen reader calls it on arrival."""
        titles = (part.label for part in self.parts if isinstance(part, Text) and part.style == "title")
        return next(titles, "")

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
        canvas, content = self._host.canvas, Stack(self.build())
        self.parts = list(content.place(canvas, canvas.box, canvas.inks))
        if isinstance(field := self.focused, TextField):
            field.is_active = True
        for target in () if self.is_ready else self.targets:
            target.state = "unavailable"
        self._host.redraw()

    @property
    def targets(self) -> list[Part]:
        return [part for part in self.parts if part.action]

    @property
    def focused(self) -> Part | None:
        targets = self.targets
        fallback = next((part for part in targets if part.default), targets[0] if targets else None)
        return next((part for part in targets if part.identity == self.focus), fallback)

    @property
    def text_in_focus(self) -> Part | None:
        """Only a listener's focus rests on what cannot be pressed."""
        if not self._host.narrator.is_listening or any(part.identity == self.focus for part in self.targets):
            return None
        return next((part for part in stops(self.parts) if part.identity == self.focus), None)

    @property
    def attended(self) -> Part | None:
        """What a screen reader is on."""
        return self.text_in_focus or self.focused

    def activate(self, part: Part) -> None:
        """A screen reader presses it."""
        self.focus = part.identity
        if part.action:
            part.action()

    def read_on(self, step: int) -> None:
        """A listener's Tab, which stops at texts too."""
        if places := stops(self.parts):
            here = places.index(self.attended) if self.attended in places else min(0, -step)
            self.focus = places[(here + step) % len(places)].identity

    def target_at(self, point: Point) -> Part | None:
        return next((part for part in reversed(self.targets) if part.box.collidepoint(point)), None)

    def draw(self, canvas: Canvas) -> None:
        for part in self.parts:
            touch = Touch.NONE
            if self._hovered and part.action and part.identity == self._hovered:
                touch = Touch.PRESSED if self._pressed == self._hovered else Touch.HOVERED
            part.draw(canvas, touch)
        if self._host.uses_keys and self._host.scene is self and (focused := self.attended):
            draw_focus(canvas, focused.box)

    def point(self, point: Point) -> None:
        if (field := self._pressed_field) and field.is_active:
            field.entry.move(field.place_at(self._host.canvas, point[0]), selects=True)
            self._host.redraw()
        target = self.target_at(point)
        hovered = target.identity if target else None
        if hovered != self._hovered:
            self._hovered = hovered
            self._host.redraw()

    def press(self, point: Point) -> None:
        self._pressed = None
        self.point(point)
        self._pressed = self._hovered
        if field := self._pressed_field:
            field.entry.move(field.place_at(self._host.canvas, point[0]))
            if self._host.is_double_click:
                field.entry.select_word()
                self._pressed = None
            self.focus = field.identity

    @property
    def _pressed_field(self) -> TextField | None:
        return next((field for field in self._text_fields if field.identity == self._pressed), None)

    @property
    def _text_fields(self) -> list[TextField]:
        return [part for part in self.parts if isinstance(part, TextField)]

    def _field_for_typing(self) -> TextField | None:
        """Letters reach a field also from a button: the one that has the focus, or else the first."""
        field = self.focused if isinstance(self.focused, TextField) else next(iter(self._text_fields), None)
        self.focus = field.identity if field else self.focus
        return field

    def release(self, point: Point) -> None:
        target, pressed, self._pressed = self.target_at(point), self._pressed, None
        if target and target.action and target.identity == pressed:
            self.focus = pressed
            target.action()

    def right_click(self) -> None:
        pass

    def wheel(self, way: int) -> None:
        """The mouse wheel or a page key. 1 is down, which leads on."""
        if turn := next((part.turn for part in self.parts if part.turn), None):
            turn(way)

    def type(self, letters: str) -> None:
        """A space presses the button that has the focus, so it stays there."""
        if (letters.strip() or isinstance(self.focused, TextField)) and (field := self._field_for_typing()):
            field.entry.type(letters)

    def paste(self, text: str) -> None:
        """Typed as one line. A scene that takes whole lists overrides this."""
        if self._text_fields:
            self.type(" ".join(text[:_LONGEST_PASTE].split()))

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_BACKSPACE:
            self._field_for_typing()
        focused, targets = self.focused, self.targets
        field = focused if isinstance(focused, TextField) else None
        if key == pygame.K_ESCAPE:
            self.back()
        elif key in _PAGE_KEYS:
            self.wheel(_PAGE_KEYS[key])
        elif key == pygame.K_TAB and self._host.narrator.speaks:
            self.read_on(-1 if modifiers & pygame.KMOD_SHIFT else 1)
        elif text := self.text_in_focus:
            if key in ARROWS:
                self.focus = neighbour(text, targets, ARROWS[key]).identity
            elif key == pygame.K_SPACE or key in ENTER_KEYS:
                self._host.narrator.tell(text.label)
        elif focused is None or focused.action is None or (field and field.key(key, modifiers)):
            return
        elif key in ARROWS:
            self.focus = neighbour(focused, targets, ARROWS[key]).identity
        elif key in ENTER_KEYS and field and field.submit:
            field.submit()
        elif key == pygame.K_TAB or (key in ENTER_KEYS and field):
            step = -1 if modifiers & pygame.KMOD_SHIFT else 1
            self.focus = targets[(targets.index(focused) + step) % len(targets)].identity
        elif key == pygame.K_SPACE or key in ENTER_KEYS:
            self.focus = focused.identity
            focused.action()
