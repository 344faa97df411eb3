"""House rules: two known games to choose from, and each rule by itself a step away."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from tabinet.play.lineup import USUAL_TARGET
from tabinet.resources.texts import N_, _
from tabinet.rules import Rules
from tabinet.rules.house import CHOICES, TABLIC
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import cells, columns
from tabinet.ui.render.theme import SOFT_INK, side_marker
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.setup.tiles import Tile, draw_cards, marked
from tabinet.ui.widgets.controls import Label, Panel, Switch, Widget

# A rule with two values is a switch, which is on at the greater one.
_SWITCHES = {
    "offer": (N_("Offer the first four cards"), N_("The first player keeps or refuses them.")),
    "must_capture": (N_("Taking is compulsory"), N_("Whoever can take something may not lay a card down.")),
    "last_move_tabla": (
        N_("A tablă with the last card"),
        N_("The deal's very last card can make a tablă too."),
    ),
    "most_cards": (N_("3 points for the most cards"), N_("They go to the side with the largest pile.")),
    "two_of_clubs": (N_("The 2 of clubs is worth 2 points"), N_("Otherwise it is worth 1.")),
    "teams": (N_("Four play in teams"), N_("Partners sit opposite, and share a pile.")),
}
# For each way to score a tablă: its title, its line, and the points for you and for them.
_TABLAS = {
    "lift": (N_("Cancels theirs, and scores"), N_("The usual way."), ("+1", "−1")),
    "net": (N_("Only cancels theirs"), N_("It scores if they have none."), ("0", "−1")),
    "keep": (N_("Only scores"), N_("Nobody can cancel a tablă."), ("+1", "0")),
}


def rules_name(rules: Rules) -> str:
    return {Rules(): _("Tabinet rules"), TABLIC: _("Tablić rules")}.get(rules, _("Our own rules"))


def _when_they_apply(inner: FRect) -> Label:
    note = _("Changes apply from the next new game. A game that has begun keeps its rules.")
    return Label(FRect(inner.x, inner.bottom - 36, inner.w, 36), note, 20, SOFT_INK)


def _draw_points(points: tuple[str, str], canvas: Canvas, box: FRect) -> None:
    for side, (place, who) in enumerate(
        zip(columns(box.inflate(-24, -24), 2), (_("You"), _("They")), strict=True)
    ):
        canvas.panel(place, side_marker(side).bright, 16)
        canvas.text(f"{who} {points[side]}", place.inflate(-12, 0), 26, bold=True)


class HouseRulesScene(Scene):
    def build(self) -> Iterator[Widget]:
        app, rules, inner = self.app, self.app.settings.rules, self.body.inflate(-56, -48)
        yield from self.heading(_("House rules"))
        yield Panel(self.body)
        left, right = columns(FRect(inner.topleft, (inner.w, 390)), 2, 24)
        line = _(
            "The Romanian game. The first four cards are offered, "
            "and a tablă cancels the other side's last one."
        )
        tabinet = Tile("Tabinet", line, partial(draw_cards, "2C 10D"), marked(rules == Rules()))
        yield tabinet.upright(left, partial(app.change_settings, rules=Rules()), "preset:tabinet", words=132)
        line = _(
            "As in Serbia, Bulgaria and North Macedonia. Every tablă stays, the most cards earn 3 points, "
            "and a match is to 101."
        )
        tablic = Tile("Tablić", line, partial(draw_cards, "JS QH KC"), marked(rules == TABLIC))
        use = partial(app.change_settings, rules=TABLIC, target=USUAL_TARGET)
        yield tablic.upright(right, use, "preset:tablic", words=132)
        is_own = rules not in (Rules(), TABLIC)
        own = Tile(
            _("Our own rules"), _("Change any rule to the way your family plays."), "edit", marked(is_own)
        )
        yield own.wide(
            FRect(inner.x, left.bottom + 24, inner.w, 100), lambda: app.push(OwnRulesScene(app)), "own"
        )
        yield _when_they_apply(inner)


class OwnRulesScene(Scene):
    def build(self) -> Iterator[Widget]:
        rules, inner = self.app.settings.rules, self.body.inflate(-56, -48)
        yield from self.heading(_("Our own rules"))
        yield Panel(self.body)
        places = cells(FRect(inner.topleft, (inner.w, 290)), 2, 3, 4)
        for place, (field, (label, line)) in zip(places, _SWITCHES.items(), strict=True):
            off, on = sorted(CHOICES[field])
            is_on = getattr(rules, field) == on
            flip = partial(self._set, field, off if is_on else on)
            yield Switch(place, _(label), is_on, _(line), action=flip, name=field)
        title = _("Your tablă, when the other side has one")
        yield Label(FRect(inner.x + 8, inner.y + 296, inner.w, 40), title, 24, align="left", bold=True)
        places = columns(FRect(inner.x, inner.y + 346, inner.w, 172), len(_TABLAS))
        for place, (value, (label, line, points)) in zip(places, _TABLAS.items(), strict=True):
            tile = Tile(_(label), _(line), partial(_draw_points, points), marked(value == rules.tabla))
            yield tile.upright(place, partial(self._set, "tabla", value), f"tabla:{value}", words=72)
        yield _when_they_apply(inner)

    def _set(self, field: str, value: Any) -> None:
        self.app.change_settings(rules=replace(self.app.settings.rules, **{field: value}))
