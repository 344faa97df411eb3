"""Choosing number families in New game: sums to 10, sums to 20, or any of the times tables."""

from collections.abc import Iterator
from functools import partial

from tabinet.play.lineup import Lineup
from tabinet.play.naming import families_name
from tabinet.resources.texts import _
from tabinet.rules.cards import LETTERS, NumberCard
from tabinet.rules.families import Family, Operation
from tabinet.rules.family_rules import SUM_LIMITS, TABLES, FamilyRules, sums_to, times_tables
from tabinet.ui.parts import Cards, Column, Part, Row, Text, Tile
from tabinet.ui.parts.buttons import Ticked

_FIRST_TABLES = (2, 5, 10)
_EXAMPLE_SUMS: dict[int | None, Family] = {10: Family(3, 4, 7), 20: Family(4, 9, 13)}
_EXAMPLE_FACTOR = 6


def example_of(rules: FamilyRules) -> list[NumberCard]:
    """A family that this pack may hold."""
    family = _EXAMPLE_SUMS.get(rules.up_to) or Operation.PRODUCTS.family(rules.tables[0], _EXAMPLE_FACTOR)
    return [NumberCard(number, LETTERS[0]) for number in family]


def family_tile(lineup: Lineup) -> Part:
    rules = lineup.families or sums_to(SUM_LIMITS[0])
    line = _("A school game. Your card takes two cards that make it, so every capture is a calculation.")
    use, cards = partial(setattr, lineup, "families", rules), Cards(example_of(rules))
    is_chosen = lineup.families is not None
    return Tile(
        _("Number families"),
        cards,
        use,
        line,
        style="heading",
        lines=5,
        chosen=is_chosen,
        name="preset:families",
    )


def family_packs(lineup: Lineup, chosen: FamilyRules) -> Iterator[Part]:
    def pack(title: str, rules: FamilyRules, name: str) -> Part:
        use, whole = partial(setattr, lineup, "families", rules), Cards(example_of(rules)[-1:], 84)
        return Tile(title, whole, use, wide=True, chosen=rules == chosen, name=name)

    def table(number: int) -> Part:
        """The last one that is chosen stays."""
        rules = times_tables(set(chosen.tables) ^ {number} or chosen.tables)
        use, label = partial(setattr, lineup, "families", rules), families_name(times_tables([number]))
        sign = Text(f"×{number}", "heading", height=48)
        return Ticked(sign, label, use, chosen=number in chosen.tables, name=f"table:{number}")

    sums = (pack(families_name(sums_to(limit)), sums_to(limit), f"sums:{limit}") for limit in SUM_LIMITS)
    yield Row(
        sums, pack(_("Times tables"), times_tables(chosen.tables or _FIRST_TABLES), "tables"), even=True
    )
    tables = Row(map(table, TABLES), even=True, gap="tight")
    yield Column(Text(_("Which times tables?"), "strong", align="left"), tables, gap="tight")
