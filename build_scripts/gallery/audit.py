"""Finds what makes a screen hard to use: text that is cut or faint, and controls that are hard to find."""

from collections.abc import Iterator
from typing import Any
from unittest.mock import patch

from pygame import FRect

from build_scripts.gallery.ear import ear_faults
from tabinet.ui.app import App
from tabinet.ui.parts import Part, Pressable, Text
from tabinet.ui.parts.focus import ARROWS, neighbour
from tabinet.ui.render import typesetting
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import INK, Colour

LEAST_CONTRAST = 4.5
LEAST_TYPE = 0.92  # Of its style's size. A text may shrink by one step to fit, and no further.
LEAST_TARGET = 44  # In layout units, which are pixels at 1280 by 720.


def contrast(one: Colour, other: Colour) -> float:
    """The ratio that WCAG 2 defines."""

    def luminance(colour: Colour) -> float:
        shares = [value / 255 for value in colour]
        linear = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
        return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]) + 0.05

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


def _text_faults(app: App) -> list[str]:
    found, draw_text = [], Canvas.text

    def checked(
        canvas: Canvas, text: str, box: FRect, size: float = 22, colour: Colour = INK, **how: Any
    ) -> None:
        rect = canvas.pixels(box)
        if text and not canvas.surface.get_rect().inflate(2, 2).contains(rect):
            found.append(f"text outside the window: {text!r}")
        elif text:
            fitted = typesetting.fit(
                text, rect.w, rect.h, size * canvas.scale, canvas.text_zoom, how.get("bold", False)
            )
            if fitted.is_cut and not how.get("may_cut"):
                found.append(f"text overflows its box: {text!r}")
            canvas.painter.paint()  # What lies under the text.
            red, green, blue, _alpha = canvas.surface.get_at(rect.center)
            if (ratio := contrast(colour, (red, green, blue))) < LEAST_CONTRAST:
                found.append(f"contrast of {ratio:.1f}: {text!r}")
        draw_text(canvas, text, box, size, colour, **how)

    with patch.object(Canvas, "text", checked):
        app.draw()
    return found


def _shrunk_texts(canvas: Canvas, parts: list[Part]) -> Iterator[str]:
    """Large text is no use if the page then squeezes it."""
    for part in parts:
        if isinstance(part, Pressable):
            yield from _shrunk_texts(canvas, part.inside)
        elif isinstance(part, Text) and part.label and not part.may_cut:
            rect, size = canvas.pixels(part.box), part.size * canvas.scale
            fitted = typesetting.fit(part.label, rect.w, rect.h, size, canvas.text_zoom, part.is_bold)
            if fitted.size < round(size * canvas.text_zoom * LEAST_TYPE):
                yield f"text shrunk to {fitted.size / size / canvas.text_zoom:.0%}: {part.label!r}"


def _target_faults(app: App) -> Iterator[str]:
    scene = app.scene
    targets = scene.targets
    for target in targets:
        if not target.label:
            yield f"no label: {target.identity}"
        if min(target.box.size) < LEAST_TARGET - 0.01:
            yield f"target of {target.box.w:.0f} by {target.box.h:.0f}: {target.identity}"
        if not app.canvas.box.inflate(1, 1).contains(target.box):
            yield f"target outside the window: {target.identity}"
    if len({target.identity for target in targets}) < len(targets):
        yield "two targets have one name"
    reached = [scene.focused] if scene.focused else targets[:1]
    for start in reached:
        for way in ARROWS.values():
            if (other := neighbour(start, targets, way)) not in reached:
                reached.append(other)
    yield from (f"no arrow key reaches {target.identity}" for target in targets if target not in reached)


def faults(app: App) -> list[str]:
    return [
        *_text_faults(app),
        *_shrunk_texts(app.canvas, app.scene.parts),
        *_target_faults(app),
        *ear_faults(app),
    ]
