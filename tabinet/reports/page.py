"""Fills the templates in assets/pages. They escape every value, so a user's text stays text."""

from datetime import date, datetime
from functools import cache
from typing import TYPE_CHECKING

from tabinet.resources import asset
from tabinet.resources.texts import language

if TYPE_CHECKING:
    from jinja2 import Environment

_MOTIF = ("...x...", "..xox..", ".xo.ox.", "xo.x.ox", ".xo.ox.", "..xox..", "...x...")
_STITCHES = {
    colour: [(x + 1, y) for y, row in enumerate(_MOTIF) for x, stitch in enumerate(row) if stitch == mark]
    for mark, colour in (("x", "#b5212c"), ("o", "#26222a"))
}


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(asset("pages")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(template: str, title: str, **values: object) -> bytes:
    page = _templates().get_template(template)
    return page.render(values, title=title, language=language(), stitches=_STITCHES).encode(errors="replace")


def written_date(day: date, *, year: bool = True) -> str:
    if language() == "ro":
        return f"{day:%d.%m.%Y}" if year else f"{day:%d.%m}"
    month = "JanFebMarAprMayJunJulAugSepOctNovDec"[3 * day.month - 3 :][:3]  # Whatever the system's locale.
    return f"{day.day} {month} {day.year}" if year else f"{day.day} {month}"


def written_time(seconds: float) -> str:
    try:
        when = datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):  # A file's time can be anything.
        return "?"
    return f"{written_date(when.date())}, {when:%H:%M}"
