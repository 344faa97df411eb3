"""The choice of language, by flag."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.resources.texts import LANGUAGES, language
from tabinet.ui import parts
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns
from tabinet.ui.render.theme import INK, WHITE
from tabinet.ui.widgets.controls import Button


def language_buttons(app: App, box: FRect) -> Iterator[Button]:
    for place, code in zip(columns(box, len(LANGUAGES), 8), LANGUAGES, strict=True):
        yield Button(
            place,
            look="chosen" if code == language() else "plain",
            paint=partial(_paint, code),
            action=partial(app.change_settings, language=code),
            name=f"language:{code}",
        )


def _paint(code: str, canvas: Canvas, face: FRect) -> None:
    ink = WHITE if code == language() else INK
    name = LANGUAGES[code] if face.w > 150 else code.upper()
    left = face.centerx - (canvas.text_width(name, 20, bold=True) + 44) / 2
    canvas.picture(f"flag_{code}", (left + 18, face.centery), 24)
    canvas.text(
        name, FRect(left + 44, face.y, face.right - left - 44, face.h), 20, ink, align="left", bold=True
    )


def language_choice(app: App, *, short: bool = False) -> parts.Part:
    flags = [
        (code, code.upper() if short else name, parts.Picture(f"flag_{code}", 24))
        for code, name in LANGUAGES.items()
    ]
    return parts.choices(
        "language",
        flags,
        language(),
        lambda code: app.change_settings(language=code),
        size="small" if short else "normal",
    )
