"""A record's rules as people type them. An unknown field is ignored, unless that would change the score."""

import re
from collections.abc import Iterator
from typing import Any

from tabinet.resources.texts import _
from tabinet.rules import Rules
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import SUM_LIMITS, TABLES, FamilyRules
from tabinet.rules.house import CHOICES
from tabinet.storage.errors import RecordError
from tabinet.storage.reading import bad_field

_CHOICES = CHOICES | {"families": tuple(operation.value for operation in Operation)}
_OF_A_FAMILY_PACK = ("up_to", "tables")
RULE_NAMES = (*_CHOICES, *_OF_A_FAMILY_PACK)

# Inside `rules`, a name with one of these in it is taken to be aimed at the rule.
_TELLING_WORDS = {
    "offer": ("offer", "ofert", "refus"),
    "tabla": ("tabl", "lift", "sweep"),
    "last_move_tabla": ("last", "final", "ultim", "tabl", "lift", "sweep"),
    "two_of_clubs": ("club", "trefl", "2c", "cow"),
    "most_cards": ("most", "cards", "major", "bonus", "multe"),
    "teams": ("team", "partner", "echip", "perech"),
    "must_capture": ("must", "captur", "force", "oblig"),
    "highest": ("high", "max_card", "max_rank", "max_value", "small"),
    "families": ("famil",),
}


def read_rules(fields: dict[str, Any]) -> Rules:
    chosen: dict[str, Any] = {}
    for name, value in fields.items():
        if name in _CHOICES:
            if (choice := _choice(name, value)) is None:
                message = _("The rule {rule} cannot be {value}. Choose from: {choices}.")
                choices = ", ".join(map(str, _CHOICES[name])).lower()
                shown = "…" if isinstance(value, dict | list) else repr(value)[:40]
                raise RecordError(message.format(rule=name, value=shown, choices=choices))
            chosen[name] = choice
    if "families" in chosen:  # No house rule applies, so no other field can change the score.
        return _family_rules(Operation(chosen["families"]), fields)
    rules = Rules(**chosen)
    for name, value in fields.items():
        if name not in _CHOICES and (meant := _spelt_like(name) or _hinted_at(name, value, rules)):
            message = _("There is no rule {name}. Did you mean {rule}?")
            raise RecordError(message.format(name=name[:40], rule=meant))
    return rules


def rule_fields(rules: Rules) -> dict[str, Any]:
    """What `read_rules` makes these rules from."""
    if isinstance(rules, FamilyRules):
        pack = {name: value for name in _OF_A_FAMILY_PACK if (value := getattr(rules, name))}
        return {"families": rules.operation.value, **pack}
    return {name: getattr(rules, name) for name in CHOICES if name != "highest" or rules.is_small}


def _family_rules(operation: Operation, fields: dict[str, Any]) -> FamilyRules:
    limits, tables = (SUM_LIMITS, ()) if operation is Operation.SUMS else ((), TABLES)
    up_to, chosen = fields.get("up_to"), fields.get("tables", ())
    if up_to is not None and str(up_to) not in map(str, limits):
        raise bad_field("rules.up_to")
    if not isinstance(chosen, list | tuple) or any(str(table) not in map(str, tables) for table in chosen):
        raise bad_field("rules.tables")
    return FamilyRules(operation=operation, up_to=up_to and int(up_to), tables=tuple(map(int, chosen)))


def refuse_misplaced(unknown_fields: dict[str, Any], rules: Rules, cards: int) -> None:
    """Raise RecordError for a rule, at any depth of these fields, that the game would not be played by."""
    if rules.families:
        return
    for place, name, value in _values_in(unknown_fields):
        wanted = [rule for rule in _CHOICES if _choice(rule, value) not in (None, getattr(rules, rule))]
        if wanted and (meant := _spelt_like(name)) in wanted:
            if meant in ("highest", "families") and cards == len(rules.pack):
                continue  # The deck fits the rules as they are, so this field is not the rule.
            message = _('{place}: a house rule belongs in "rules", under the name {rule}.')
            raise RecordError(message.format(place=place[-80:], rule=meant))


def _choice(rule: str, value: object) -> bool | int | str | None:
    if isinstance(value, dict | list):
        return None
    text = str(value).strip().lower().removesuffix(".0")
    return next((choice for choice in _CHOICES[rule] if str(choice).lower() == text), None)


def _spelt_like(name: str) -> str | None:
    from difflib import get_close_matches

    spelling = re.sub(r"^(house|rules?)[._]*", "", re.sub(r"[\s-]", "_", name[:40]))
    return next(iter(get_close_matches(spelling, _CHOICES, n=1, cutoff=0.8)), None)


def _hinted_at(name: str, value: object, rules: Rules) -> str | None:
    """The rule that has such a word in its meaning and such a value among its choices."""
    for rule, words in _TELLING_WORDS.items():
        choice = _choice(rule, value)
        if choice is not None and any(word in name for word in words):
            return rule
        if isinstance(choice, str) and choice != getattr(rules, rule):  # Only this rule takes such a word.
            return rule
    return None


def _values_in(fields: dict[str, Any]) -> Iterator[tuple[str, str, object]]:
    """The place, name and value of every plain field."""
    waiting: list[tuple[str, str, object]] = [(name, name, value) for name, value in fields.items()]
    while waiting:
        place, name, value = waiting.pop()
        if isinstance(value, dict):
            waiting += ((f"{place[-80:]}.{inner}", inner, each) for inner, each in value.items())
        elif isinstance(value, list):
            waiting += ((place, name, each) for each in value if isinstance(each, dict | list))
        else:
            yield place, name, value
