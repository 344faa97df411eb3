"""The deal of the day: a month's days, and how the chosen one went beside the Fox."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from tabinet.learning.coaching.words import decimal
from tabinet.play.daily import OPPONENT, comparison, daily_deal
from tabinet.play.statistics import DealResult, begun_daily_deals
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.foxs_margin import foxs_margin
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import cells, columns
from tabinet.ui.render.theme import GREEN, INK, RED, SOFT_INK, WHITE
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.history.listing import open_stored
from tabinet.ui.widgets.controls import Button, Drawing, Label, Look, Panel, Widget
from tabinet.ui.widgets.faces import draw_face, picture_of


def month_name(day: date) -> str:
    names = _("January February March April May June July August September October November December")
    return names.split()[day.month - 1]


class CalendarScene(Scene):
    def __init__(self, app: App, day: date | None = None) -> None:
        super().__init__(app)
        self.day = day or date.today()
        self._played: dict[date, DealResult] = {}
        self._begun: dict[date, str] = {}  # The ids of unfinished games.

    def enter(self) -> None:
        store = self.app.store
        self._played = store.statistics(store.profile_id).daily_deals()
        self._begun = begun_daily_deals(store.games.unfinished(store.profile_id))

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Deal of the day"))
        body = self.body
        month, day = FRect(body.topleft, (610, body.h)), FRect(body.x + 626, body.y, body.w - 626, body.h)
        # First, so that the Fox plays the chosen day before any other.
        foxs = foxs_margin(self.app, self.day)
        yield Panel(month)
        yield from self._month(month.inflate(-40, -32))
        yield Panel(day)
        yield from self._chosen_day(day.inflate(-44, -36), foxs)

    def _month(self, box: FRect) -> Iterator[Widget]:
        first, today = self.day.replace(day=1), date.today()
        following = (first + timedelta(31)).replace(day=1)
        title = FRect(box.topleft, (box.w, 54))
        yield Label(title, f"{month_name(first).capitalize()} {first.year}", 30, bold=True)
        back = partial(setattr, self, "day", first - timedelta(1))
        on = partial(setattr, self, "day", following) if following <= today else None
        yield Button(FRect(title.topleft, (72, 54)), "", "back", action=back, name="month:back")
        yield Button(FRect(title.right - 72, title.y, 72, 54), "", "next", action=on, name="month:next")
        weekdays = _("Mon Tue Wed Thu Fri Sat Sun").split()
        for place, name in zip(columns(FRect(box.x, box.y + 62, box.w, 30), 7, 6), weekdays, strict=True):
            yield Label(place, name, 18, SOFT_INK, bold=True)
        days = [first + timedelta(offset) for offset in range((following - first).days)]
        places = cells(FRect(box.x, box.y + 96, box.w, box.h - 140), 7, 6, 6)[first.weekday() :]
        for place, day in zip(places, days, strict=False):
            look: Look = "chosen" if day == self.day else "gold" if day == today else "plain"
            choose = partial(setattr, self, "day", day) if day <= today else None
            paint = partial(self._draw_mark, day, day in self._played and self._has_star(day))
            yield Button(
                place, str(day.day), look=look, size=25, paint=paint, action=choose, name=f"day:{day.day}"
            )
        count = sum(day in self._played for day in days)
        yield Drawing(FRect(box.x, box.bottom - 36, box.w, 36), partial(_draw_key, count))

    def _has_star(self, day: date) -> bool:
        result, foxs = self._played[day], foxs_margin(self.app, day)
        return foxs is not None and result.earns_star(foxs)

    def _draw_mark(self, day: date, has_star: bool, canvas: Canvas, face: FRect) -> None:
        corner = (face.right - 12, face.y + 12)
        if has_star:
            canvas.picture("star", corner, 36)
        elif day in self._played or day in self._begun:
            canvas.disc(corner, 26, GREEN if day in self._played else RED)
            canvas.icon("check" if day in self._played else "pause", corner, 16, WHITE)

    def _chosen_day(self, box: FRect, foxs: int | None) -> Iterator[Widget]:
        app, day, result = self.app, self.day, self._played.get(self.day)
        title = _("Today") if day == date.today() else f"{day.day} {month_name(day)}"
        yield Label(FRect(box.topleft, (box.w, 50)), title, 32, bold=True)
        yield Drawing(FRect(box.x, box.y + 64, box.w, 210), partial(self._draw_rivals, result, foxs))
        words, button = FRect(box.x, box.y + 290, box.w, 196), FRect(box.x, box.bottom - 76, box.w, 76)
        main = partial(Button, button, look="go", size=28, default=True)
        if result:
            yield Label(words, _verdict(result, foxs), 23)
            watch = partial(open_stored, app, result.game_id, app.go.replay)
            yield main(_("Watch the replay"), "eye", action=watch, name="watch", size=24)
            return
        line = _(
            "You and the Fox get the same cards, and each plays them against the Rooster. "
            "Who comes out further ahead? It is the same deal on every computer."
        )
        yield Label(words, line, 21)
        if game_id := self._begun.get(day):
            yield main(
                _("Continue"), "play", action=partial(open_stored, app, game_id, app.go.play), name="play"
            )
        else:
            yield main(
                _("Play"), "play", action=lambda: app.go.play(daily_deal(day, app.person)), name="play"
            )

    def _draw_rivals(self, result: DealResult | None, foxs: int | None, canvas: Canvas, box: FRect) -> None:
        """The Fox's result would give away how good the cards are, so it waits for the player's."""
        own = picture_of(self.app.person, self.app.store.profiles)
        margins = (result.margin, foxs) if result else (None, None)
        mood = "alert" if not result or foxs is None else "sad" if result.margin > foxs else "happy"
        for place, picture, margin in zip(columns(box, 2, 70), (own, "master"), margins, strict=True):
            draw_face(canvas, picture, (place.centerx, place.y + 62), 124, mood)
            figure = "?" if margin is None else decimal(margin, signed=True)
            canvas.text(figure, FRect(place.x, place.y + 134, place.w, 70), 54, INK, bold=True)
        canvas.portrait(OPPONENT, (box.centerx, box.y + 170), 64)


def _verdict(result: DealResult, foxs: int | None) -> str:
    own, other = result.points, result.points - result.margin
    lines = [_("You and the Rooster: {own} – {other}.").format(own=own, other=other)]
    lines.append(_("The Fox is still playing…") if foxs is None else comparison(result.margin, foxs))
    if not result.is_unaided:
        lines.append(_("A star needs a first try, without help."))
    return "\n".join(lines)


def _draw_key(count: int, canvas: Canvas, box: FRect) -> None:
    played, starred = columns(box, 2)
    canvas.disc((played.x + 16, box.centery), 26, GREEN)
    canvas.icon("check", (played.x + 16, box.centery), 16, WHITE)
    canvas.picture("star", (starred.x + 16, box.centery), 32)
    days = ngettext("{count} day played", "{count} days played", count).format(count=count)
    for place, text in ((played, days), (starred, _("As good as the Fox, or better"))):
        canvas.text(text, FRect(place.x + 38, box.y, place.w - 38, box.h), 18, SOFT_INK, align="left")
