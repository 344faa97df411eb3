"""House rules: the known games to choose from, a new game's pack, and each rule by itself a step away."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tabinet.play.lineup import USUAL_TARGET, Lineup
from tabinet.play.naming import pack_name
from tabinet.resources.texts import N_, _
from tabinet.rules import Rules
from tabinet.rules.house import CHOICES, FULL_PACK, TABLIC
from tabinet.ui.app import App
from tabinet.ui.parts import Cards, Content, Grid, Panel, Part, Row, Switch, Text, Tile
from tabinet.ui.render.theme import side_marker
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.setup.family_packs import family_packs, family_tile

HIGHEST_CARDS = {5: "5H", 10: "10S", FULL_PACK: "KD"}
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
    "lift": (N_("Lifts theirs, and scores"), N_("The usual way."), ("+1", "−1")),
    "net": (N_("Only lifts theirs"), N_("It scores if they have none."), ("0", "−1")),
    "keep": (N_("Only scores"), N_("Nobody can lift a tablă."), ("+1", "0")),
}


def rules_name(rules: Rules) -> str:
    if rules.families:
        return _("Number families")
    return {Rules(): _("Tabinet rules"), TABLIC: _("Tablić rules")}.get(rules, _("Our own rules"))


def _when_they_apply() -> Part:
    return Text(_("Changes apply from the next new game. A game that has begun keeps its rules."), "small")


class HouseRulesScene(Scene):
    """Opened from New game, it offers that game's pack too, and number families."""

    def __init__(self, app: App, lineup: Lineup | None = None) -> None:
        super().__init__(app)
        self._lineup = lineup

    def build(self) -> Part:
        lineup = self._lineup
        presets = Row(self._presets(), family_tile(lineup) if lineup else None, even=True, grow=1)
        if lineup and lineup.families:
            return self.sheet(_("House rules"), presets, family_packs(lineup, lineup.families))
        line, is_own = (
            _("The rules that your family plays by."),
            self.app.settings.rules not in (Rules(), TABLIC),
        )
        own = Tile(
            _("Our own rules"), "edit", self.opens(OwnRulesScene), line, wide=True, chosen=is_own, name="own"
        )
        packs = self._packs(lineup) if lineup else None
        return self.sheet(_("House rules"), presets, own, packs, _when_they_apply())

    def _presets(self) -> Iterator[Content]:
        rules = (self._lineup and self._lineup.families) or self.app.settings.rules
        line = _(
            "The Romanian game. The first four cards are offered, "
            "and a tablă lifts the other side's last one."
        )
        preset = partial(Tile, style="heading", lines=5 if self._lineup else 3)
        use = partial(self._use, rules=Rules())
        yield preset("Tabinet", Cards("2C 10D"), use, line, chosen=rules == Rules(), name="preset:tabinet")
        line = _(
            "As in Serbia, Bulgaria and North Macedonia. Every tablă stays, the most cards earn 3 points, "
            "and a match is to 101."
        )
        use = partial(self._use, rules=TABLIC, target=USUAL_TARGET)
        yield preset("Tablić", Cards("JS QH KC"), use, line, chosen=rules == TABLIC, name="preset:tablic")

    def _use(self, **settings: object) -> None:
        if self._lineup:
            self._lineup.families = None
        self.app.change_settings(**settings)

    def _packs(self, lineup: Lineup) -> Part:
        def pack(highest: int, card: str) -> Part:
            use, name = partial(setattr, lineup, "highest", highest), f"highest:{highest}"
            is_chosen = highest == lineup.highest
            return Tile(pack_name(highest), Cards(card, 84), use, wide=True, chosen=is_chosen, name=name)

        return Row(map(pack, HIGHEST_CARDS, HIGHEST_CARDS.values()), even=True)


class OwnRulesScene(Scene):
    def build(self) -> Part:
        return self.sheet(
            _("Our own rules"),
            Grid(map(self._switch, _SWITCHES), across=2, gap="none", grow=1),
            Text(_("Your tablă, when the other side has one"), "strong", align="left"),
            Row(map(self._tabla, _TABLAS), even=True),
            _when_they_apply(),
        )

    def _switch(self, field: str) -> Part:
        (label, line), (off, on) = _SWITCHES[field], sorted(CHOICES[field])
        is_on = getattr(self.app.settings.rules, field) == on
        return Switch(_(label), is_on, partial(self._set, field, off if is_on else on), _(line), name=field)

    def _tabla(self, value: str) -> Part:
        label, line, points = _TABLAS[value]
        sides = (
            Panel(Text(f"{who} {points[side]}", "heading"), colour=side_marker(side).bright, pad="tight")
            for side, who in enumerate((_("You"), _("They")))
        )
        use, is_chosen = partial(self._set, "tabla", value), value == self.app.settings.rules.tabla
        picture = Row(sides, even=True, pad="tight")
        return Tile(_(label), picture, use, _(line), chosen=is_chosen, name=f"tabla:{value}")

    def _set(self, field: str, value: Any) -> None:
        self.app.change_settings(rules=replace(self.app.settings.rules, **{field: value}))
