"""House rules, their two presets, and a single deal or a match."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from tabinet.resources.texts import N_, _
from tabinet.rules import Rules
from tabinet.rules.house import CHOICES, TABLIC
from tabinet.ui.render.geometry import cells, columns
from tabinet.ui.render.theme import SAND, SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Button, Label, Panel, Switch, Widget, choice

USUAL_TARGET = 101
HIGHEST_TARGET = 999

_PRESETS = {"tabinet": (Rules(), None), "tablic": (TABLIC, USUAL_TARGET)}
_PRESET_LINES = {
    "tabinet": N_("The Romanian game."),
    "tablic": N_("As played in Serbia, Bulgaria and North Macedonia, to 101."),
    "": N_("Your own rules."),
}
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
_TABLAS = {
    "lift": (N_("Lifts and scores"), N_("A tablă earns 1 point, and cancels the other side's last one.")),
    "net": (N_("Lifts or scores"), N_("A tablă that cancels the other side's earns no point itself.")),
    "keep": (N_("Never lifts"), N_("Every tablă earns 1 point, and nobody can cancel it.")),
}


class HouseRulesScene(Scene):
    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("House rules"))
        yield Panel(self.body)
        inner = self.body.inflate(-56, -36)
        yield from self._presets(FRect(inner.topleft, (inner.w, 80)))
        yield Panel(FRect(inner.x, inner.y + 90, inner.w, 2), SAND, 0)
        places = cells(FRect(inner.x, inner.y + 102, inner.w, 240), 2, 3, 6)
        for place, (field, (label, line)) in zip(places, _SWITCHES.items(), strict=True):
            off, on = sorted(CHOICES[field])
            is_on = getattr(self.app.settings.rules, field) == on
            flip = partial(self._set, field, off if is_on else on)
            yield Switch(place, _(label), is_on, _(line), action=flip, name=field)
        yield from self._tabla(FRect(inner.x, inner.y + 348, inner.w, 80))
        yield Panel(FRect(inner.x, inner.y + 438, inner.w, 2), SAND, 0)
        yield from self._length(FRect(inner.x, inner.y + 454, inner.w, 80))
        note = _("Changes apply from the next new game. A game that has begun keeps its rules.")
        yield Label(FRect(inner.x, inner.bottom - 36, inner.w, 34), note, 20, bold=True)

    @staticmethod
    def _buttons_of(row: FRect) -> FRect:
        return FRect(row.x + 150, row.y, row.w - 150, 52)

    @staticmethod
    def _words(row: FRect, title: str, line: str) -> Iterator[Widget]:
        yield Label(FRect(row.topleft, (140, 52)), title, 22, align="left", bold=True)
        yield Label(FRect(row.x + 154, row.y + 54, row.w - 154, 26), line, 18, SOFT_INK, align="left")

    def _presets(self, row: FRect) -> Iterator[Widget]:
        current = next(
            (key for key, (rules, _to) in _PRESETS.items() if rules == self.app.settings.rules), ""
        )
        yield from self._words(row, _("Rules of"), _(_PRESET_LINES[current]))
        options = [("tabinet", "Tabinet", ""), ("tablic", "Tablić", "")]
        yield from choice(self._buttons_of(row), options, current, self._use_preset, name="preset", size=23)

    def _use_preset(self, key: str) -> None:
        rules, target = _PRESETS[key]
        self.app.change_settings(rules=rules, target=target)

    def _set(self, field: str, value: Any) -> None:
        self.app.change_settings(rules=replace(self.app.settings.rules, **{field: value}))

    def _tabla(self, row: FRect) -> Iterator[Widget]:
        current = self.app.settings.rules.tabla
        yield from self._words(row, _("A new tablă"), _(_TABLAS[current][1]))
        options = [(value, _(label), "") for value, (label, _line) in _TABLAS.items()]
        yield from choice(self._buttons_of(row), options, current, partial(self._set, "tabla"), name="tabla")

    def _length(self, row: FRect) -> Iterator[Widget]:
        target = self.app.settings.target
        line = _("Deals follow one another, until one side leads with {target} points or more.")
        line = line.format(target=target) if target else _("The most points in one deal win.")
        yield from self._words(row, _("We play"), line)
        box = self._buttons_of(row)
        match = target or USUAL_TARGET
        options = [(False, _("One deal"), ""), (True, _("A match to {target}").format(target=match), "")]
        yield from choice(
            FRect(box.topleft, (box.w * 2 / 3 - 3, box.h)),
            options,
            bool(target),
            lambda is_match: self._aim(match if is_match else None),
            name="match",
        )
        steppers = columns(FRect(box.right - box.w / 3 + 5, box.y, box.w / 3 - 5, box.h), 4, 6)
        for place, step in zip(steppers, (-10, -1, 1, 10), strict=True):
            action = partial(self._aim, max(1, min(HIGHEST_TARGET, match + step))) if target else None
            label = f"{step:+}".replace("-", "−")
            yield Button(place, label, size=20, action=action, name=f"target:{step:+}")

    def _aim(self, target: int | None) -> None:
        self.app.change_settings(target=target)
