"""The sum strip: the choice written as arithmetic, over a track from 1 to 14."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from tabinet.play.selection import Selection
from tabinet.resources.texts import ngettext
from tabinet.ui.old_table.wording import finished_sum, unfinished_sum
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at, columns
from tabinet.ui.render.theme import GREEN, INK, RED, SAND, SOFT_INK, WHITE, marker, mix
from tabinet.ui.widgets.controls import Panel, Touch

_TRACK_END = 14
_MOST_WRITTEN = 6  # Groups. No more would fit the widest strip.


class _Phrase(NamedTuple):
    text: str
    group: int | None
    is_finished: bool


def draw_marker(canvas: Canvas, group: int, centre: Point, size: float) -> None:
    canvas.disc(centre, size, marker(group).deep)
    canvas.icon(marker(group).shape, centre, size * 0.62, WHITE)


def draw_strip(canvas: Canvas, box: FRect, selection: Selection, prompt: str) -> None:
    Panel(box, radius=18).draw(canvas, Touch.NONE)
    line = FRect(box.x + 14, box.y + 6, box.w - 28, box.h - 58)
    if selection.picks:
        _draw_sums(canvas, line, selection)
    elif selection.card:
        canvas.text(unfinished_sum(selection), FRect(line.topleft, (120, line.h)), 32, bold=True)
        canvas.text(prompt, FRect(line.x + 130, line.y, line.w - 130, line.h), 20, SOFT_INK, align="left")
    else:
        canvas.text(prompt, line, 22)
    draw_track(canvas, FRect(line.x, box.bottom - 50, line.w, 40), selection)


def _phrases(selection: Selection) -> list[_Phrase]:
    groups = selection.groups
    phrases = [_Phrase(finished_sum(group), index, True) for index, group in enumerate(groups)]
    if selection.rest:
        phrases.append(_Phrase(unfinished_sum(selection), len(groups), False))
    return phrases


def _ways_to_write(selection: Selection) -> Iterator[tuple[list[_Phrase], int]]:
    """Phrases and their type size, ever shorter: in the end the first groups are only counted."""
    phrases, groups = _phrases(selection), len(selection.groups)
    if groups <= _MOST_WRITTEN:
        yield from ((phrases, size) for size in (32, 27, 23, 19))
    for folded in range(max(2, groups - _MOST_WRITTEN), groups + 1):
        counted = ngettext("{count} group", "{count} groups", folded).format(count=folded)
        yield [_Phrase(counted, None, True), *phrases[folded:]], 19


def _draw_sums(canvas: Canvas, line: FRect, selection: Selection) -> None:
    def widths(phrases: list[_Phrase], size: int) -> list[float]:
        return [canvas.text_width(phrase.text, size, bold=True) for phrase in phrases]

    def decoration(phrase: _Phrase, size: int) -> float:
        return size * (1.25 * (phrase.group is not None) + 1.15 * phrase.is_finished + 0.5)

    for phrases, size in _ways_to_write(selection):
        spare = line.w - sum(decoration(phrase, size) for phrase in phrases)
        if sum(widths(phrases, size)) <= spare:
            break
    squeeze = min(1, spare / sum(widths(phrases, size)))
    x = line.x
    for phrase, width in zip(phrases, widths(phrases, size), strict=True):
        if phrase.group is not None:
            draw_marker(canvas, phrase.group, (x + size / 2, line.centery), size)
            x += size * 1.25
        colour = RED if selection.excess and not phrase.is_finished else INK
        canvas.text(phrase.text, FRect(x, line.y, width * squeeze, line.h), size, colour, bold=True)
        x += width * squeeze
        if phrase.is_finished:
            canvas.icon("check", (x + size * 0.65, line.centery), size, GREEN)
            x += size * 1.15
        x += size * 0.5


def draw_track(canvas: Canvas, box: FRect, selection: Selection) -> None:
    """Each card of the current sum fills its own stretch, so that a child can count on along it."""
    groups, target = selection.groups, selection.target
    terms = selection.rest or (groups[-1] if groups else ())
    colour = marker(len(groups) - (not selection.rest)).deep
    owners = [index for index, term in enumerate(terms) for _unit in range(term.value)]
    places = columns(FRect(box.x, box.y, box.w - 12, box.h), _TRACK_END, 4)
    for number, place in enumerate(places, 1):
        place.x += 12 if number > 10 else 0
        is_filled, is_beyond = number <= len(owners), bool(target and number > target)
        fill = SAND if not is_beyond else mix(SAND, WHITE, 0.55)
        if is_filled:
            fill = RED if is_beyond else mix(colour, INK, 0.45 * (owners[number - 1] % 2))
        canvas.panel(place, fill, 9)
        ink = WHITE if is_filled else SOFT_INK if is_beyond else INK
        canvas.text(str(number), place, 20, ink, bold=is_filled or number == target)
        if number == target:
            canvas.ring(place.inflate(6, 6), INK, 12, 3)
    canvas.block(box_at((places[9].right + 8, box.centery), 3, box.h + 8), INK)
