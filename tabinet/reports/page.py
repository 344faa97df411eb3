"""Fills the templates in assets/pages. They escape every value, so a user's text stays text."""

from datetime import date, datetime
from functools import cache
from typing import TYPE_CHECKING

from tabinet.people.clock import Stamp, believable_day
from tabinet.resources import asset
from tabinet.resources.texts import _, language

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


def day_of(time: float) -> date | None:
    """None if the clock was broken."""
    try:
        return date.fromtimestamp(time)
    except (OverflowError, OSError, ValueError):
        return None


def written_date(day: date | None) -> str:
    """None is a date that cannot be right."""
    if day is None:
        return _("date unknown")
    month = "JanFebMarAprMayJunJulAugSepOctNovDec"[3 * day.month - 3 :][:3]  # Whatever the system's locale.
    return f"{day:%d.%m.%Y}" if language() == "ro" else f"{day.day} {month} {day.year}"


def written_time(seconds: float) -> str:
    day = day_of(seconds)
    return f"{written_date(day)}, {datetime.fromtimestamp(seconds):%H:%M}" if day else "?"


def written_moment(seconds: float, stamp: Stamp | None) -> str:
    return written_time(seconds) if believable_day(seconds, stamp) else written_date(None)
