"""The frame of every printed page: one HTML file of A4 sheets that loads nothing."""

from collections.abc import Iterable
from datetime import date
from html import escape

from tabinet.resources.texts import language

_STYLE = """
@page { size: A4; margin: 12mm }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { font: 10.5pt/1.3 "Fira Sans", "Segoe UI", "Helvetica Neue", Arial, sans-serif; color: #26222a }
.sheet { width: 186mm; break-inside: avoid }
.sheet + .sheet { break-before: page }
.stitches { display: block; width: 186mm; height: 6mm }
header { display: flex; justify-content: space-between; align-items: end; gap: 8mm; margin: 3.5mm 0 }
header div { min-width: 0 }
header small { font-size: 10.5pt; color: #5d5762; white-space: nowrap }
h1 { font-size: 21pt; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
h2 { font-size: 12.5pt; color: #9c1c26; margin: 0 0 2mm }
@media screen {
  body { background: #d9d4c7 }
  .sheet { width: 210mm; min-height: 297mm; padding: 12mm; margin: 8mm auto; background: white }
}
"""

_MOTIF = ("...x...", "..xox..", ".xo.ox.", "xo.x.ox", ".xo.ox.", "..xox..", "...x...")
_MOTIFS_ACROSS = 24


def document(title: str, style: str, sheets: Iterable[str]) -> bytes:
    return (
        f'<!doctype html>\n<html lang="{language()}"><meta charset="utf-8">'
        f"<title>{escape(title)}</title><style>{_STYLE}{style}</style>\n{''.join(sheets)}</html>\n"
    ).encode(errors="replace")


def sheet(title: str, subtitle: str, aside: str, body: str) -> str:
    """One printed side. `body` is HTML; the rest is plain text."""
    return (
        f'<section class="sheet">{_stitches()}<header><div><h1><bdi>{escape(title)}</bdi></h1>'
        f"<small>Tabinet · {escape(subtitle)}</small></div><small><bdi>{escape(aside)}</bdi></small></header>"
        f"{body}</section>\n"
    )


def written_date(day: date, *, year: bool = True) -> str:
    if language() == "ro":
        return f"{day:%d.%m.%Y}" if year else f"{day:%d.%m}"
    month = "JanFebMarAprMayJunJulAugSepOctNovDec"[3 * day.month - 3 :][:3]  # Whatever the system's locale.
    return f"{day.day} {month} {day.year}" if year else f"{day.day} {month}"


def _stitches() -> str:
    def path(mark: str, colour: str) -> str:
        places = (
            (9 * motif + x + 1, y)
            for motif in range(_MOTIFS_ACROSS)
            for y, row in enumerate(_MOTIF)
            for x, stitch in enumerate(row)
            if stitch == mark
        )
        return f'<path fill="{colour}" d="{"".join(f"M{x} {y}h.9v.9h-.9z" for x, y in places)}"/>'

    box = f"0 0 {9 * _MOTIFS_ACROSS} 7"
    return f'<svg class="stitches" viewBox="{box}">{path("x", "#b5212c")}{path("o", "#26222a")}</svg>'
