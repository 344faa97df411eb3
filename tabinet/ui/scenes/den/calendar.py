"""The deal of the day: a month's days, and how the chosen one went beside the Fox."""

from datetime import date, timedelta
from functools import partial

from tabinet.learning.coaching.words import decimal
from tabinet.opponents.worker import Job
from tabinet.play.beside_the_fox import beside_the_fox
from tabinet.play.daily import OPPONENT, comparison, daily_deal, foxs_game
from tabinet.play.sitting import Sitting
from tabinet.play.statistics import DealResult, begun_daily_deals
from tabinet.resources.texts import _, ngettext, pgettext
from tabinet.rules import Game
from tabinet.ui.app import App
from tabinet.ui.foxs_margin import foxs_margin
from tabinet.ui.parts import (
    Badge,
    Button,
    Column,
    Face,
    Grid,
    Panel,
    Part,
    Picture,
    ReadAs,
    Row,
    Space,
    Text,
    marked,
)
from tabinet.ui.render.theme import GREEN, RED, SOFT_INK
from tabinet.ui.scenes.den.comparison import ComparisonScene
from tabinet.ui.scenes.den.dated import DatedScene
from tabinet.ui.scenes.history.listing import open_stored


def month_name(day: date) -> str:
    names = _("January February March April May June July August September October November December")
    return names.split()[day.month - 1]


class CalendarScene(DatedScene):
    def __init__(self, app: App, day: date | None = None) -> None:
        super().__init__(app)
        self.day = day or self.today
        self._played: dict[date, DealResult] = {}
        self._begun: dict[date, str] = {}  # The ids of unfinished games.
        self._foxs_game: Job[list[Game]] | None = None  # While she waits to see it.

    def enter(self) -> None:
        store, was_on_today = self.app.store, self.day == self.today
        super().enter()
        self._choose(self.today if was_on_today else min(self.day, self.today))
        self._played = self.app.statistics().daily_deals()
        self._begun = begun_daily_deals(store.games.unfinished(store.profile_id))

    def _choose(self, day: date) -> None:
        if self._foxs_game:
            self._foxs_game.cancel()
        self.day, self._foxs_game = day, None

    def build(self) -> Part:
        chosen_day = self._chosen_day()  # First, so that the Fox plays this day before any other.
        return self.page(_("Deal of the day"), Row(self._month(), chosen_day, grow=1))

    def _month(self) -> Part:
        first = self.day.replace(day=1)
        following = (first + timedelta(31)).replace(day=1)
        days = [first + timedelta(offset) for offset in range((following - first).days)]
        back = partial(self._choose, first - timedelta(1))
        on = partial(self._choose, following) if following <= self.today else None
        title = Row(
            Button(_("The month before"), "back", back, hidden=True, name="month:back"),
            Text(f"{month_name(first).capitalize()} {first.year}", "heading", grow=1),
            Button(_("The month after"), "next", on, hidden=True, name="month:next"),
        )
        week = partial(Grid, across=7, gap="tight")
        weekdays = week(Text(name, "caption", SOFT_INK) for name in _("Mon Tue Wed Thu Fri Sat Sun").split())
        cells = week([Space() for _before in range(first.weekday())], map(self._day, days), down=6, grow=1)
        count = sum(day in self._played for day in days)
        played = ngettext("{count} day played", "{count} days played", count).format(count=count)
        done, starred = Text(played, "small"), Text(_("As good as the Fox, or better"), "small")
        key = Row(Badge("check", 24, GREEN), done, Space(), Picture("star", 32), starred, gap="tight")
        return Panel(title, ReadAs("", weekdays), cells, ReadAs(played, key), gap="tight", grow=3)

    def _day(self, day: date) -> Part:
        today, (mark, state) = self.today, self._mark(day)
        choose, name = partial(self._choose, day) if day <= today else None, f"day:{day.day}"
        button = partial(Button, look="gold") if day == today else Button
        cell = button(str(day.day), "", choose, chosen=day == self.day, name=name)
        cell.label = ", ".join(filter(None, (_day_and_month(day), state)))
        return marked(cell, mark)

    def _mark(self, day: date) -> tuple[Part | None, str]:
        """The sign in a day's corner, and what it means."""
        if result := self._played.get(day):
            foxs = foxs_margin(self.app, day)
            if foxs is not None and result.earns_star(foxs):
                return Picture("star", 30), _("As good as the Fox, or better")
            return Badge("check", 24, GREEN), pgettext("a deal", "Finished")
        return (Badge("pause", 24, RED), _("To continue")) if day in self._begun else (None, "")

    def _chosen_day(self) -> Part:
        result, foxs = self._played.get(self.day), foxs_margin(self.app, self.day)
        title = _("Today") if self.day == self.today else _day_and_month(self.day)
        words = _(
            "You and the Fox get the same cards, and each plays them against the Rooster. "
            "Who comes out further ahead? It is the same deal on every computer."
        )
        below = Text(_verdict(result, foxs) if result else words, grow=1)
        return Panel(Text(title, "title"), self._rivals(result, foxs), below, self._next(), grow=2)

    def _rivals(self, result: DealResult | None, foxs: int | None) -> Part:
        """The Fox's margin would give away how good the cards are, so it waits for the player's."""
        own = result.margin if result else None
        mood = "alert" if own is None or foxs is None else "sad" if own > foxs else "happy"

        def rival(picture: str, name: str, margin: int | None) -> Part:
            figure = "?" if margin is None else decimal(margin, signed=True)
            column = Column(Face(picture, 120, mood), Text(figure, "figure"), gap="none", grow=1)
            return ReadAs("" if margin is None else f"{name}: {figure}", column)

        return Row(
            rival(self.app.picture_of(self.app.person), _("You"), own),
            Column(Face(OPPONENT, 64), justify="end"),
            rival("master", _("Fox"), foxs if result else None),
            gap="none",
        )

    def _next(self) -> Part:
        app, day, button = self.app, self.day, partial(Button, look="go", size="large", default=True)
        if result := self._played.get(day):
            watch = partial(open_stored, app, result.game.id, app.go.replay)
            label = _("The Fox is still playing…") if self._foxs_game else _("See how the Fox played")
            compare = partial(open_stored, app, result.game.id, self._compare)
            return Column(
                button(label, "swap", compare, size="normal", name="compare"),
                Button(_("Watch the replay"), "eye", watch, name="watch"),
                gap="tight",
            )
        if game_id := self._begun.get(day):
            return button(_("Continue"), "play", partial(open_stored, app, game_id, app.go.play))
        return button(_("Play"), "play", lambda: app.go.play(daily_deal(day, app.person)))

    def _compare(self, sitting: Sitting) -> None:
        def show(foxs: list[Game]) -> None:
            self._foxs_game, both = None, beside_the_fox(sitting.games, foxs)
            if isinstance(both, str):
                self.app.tell(both)
            else:
                self.app.push(ComparisonScene(self.app, sitting, both))

        self._foxs_game = self._foxs_game or self.watch(self.app.worker.run(foxs_game, self.day), show)


def _day_and_month(day: date) -> str:
    return f"{day.day} {month_name(day)}"


def _verdict(result: DealResult, foxs: int | None) -> str:
    own, other = result.game.scores
    lines = [_("You and the Rooster: {own} – {other}.").format(own=own, other=other)]
    lines.append(_("The Fox is still playing…") if foxs is None else comparison(result.margin, foxs))
    if not result.is_unaided:
        lines.append(_("A star needs a first try, without help."))
    return "\n".join(lines)
