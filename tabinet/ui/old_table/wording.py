"""Players, sums and moves in words."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from tabinet.learning.naming import card_name
from tabinet.play.selection import Selection
from tabinet.resources.texts import _, ngettext
from tabinet.rules import Card, Rules, Turn
from tabinet.rules.sums import Group


def rank_name(card: Card, queen: str, rules: Rules) -> str:
    if card.is_ace and rules.is_small:
        return "1"
    return queen if card.rank == "Q" else card.rank


def addition(group: Group) -> str:
    values = [str(term.value) for term in group]
    return " + ".join(values if len(values) <= 7 else [*values[:3], "…", *values[-2:]])


def finished_sum(group: Group) -> str:
    return f"{addition(group)} = {sum(term.value for term in group)}"


def unfinished_sum(selection: Selection) -> str:
    rest, target = selection.rest, selection.target
    if target is None:
        return finished_sum(rest) if rest[1:] else addition(rest)
    if excess := selection.excess:
        written = finished_sum(rest) if rest[1:] else addition(rest)
        return ngettext("{sum}, {count} too many", "{sum}, {count} too many", excess).format(
            sum=written, count=excess
        )
    return f"{addition(rest)} + ? = {target}" if rest else f"? = {target}"


def move_summary(turn: Turn, rules: Rules) -> str:
    card = turn.move.card
    if card is None:
        return _("Kept the cards") if turn.move.keeps else _("Refused the cards")
    if not turn.move.taken:
        return _("Laid down {card}").format(card=card_name(card, rules))
    return _("Took {capture}").format(capture=capture_summary(card, turn.move.taken, rules))


@lru_cache(maxsize=8)  # Each seat's last move is written in every frame.
def _groups(card: Card, taken: tuple[Card, ...], rules: Rules) -> Sequence[Group]:
    return Selection(rules, card, taken).groups


def capture_summary(card: Card, taken: Collection[Card], rules: Rules) -> str:
    """The sums if there are any and they are short, to follow "took"."""
    groups = _groups(card, tuple(sorted(taken, reverse=True)), rules)
    sums = ", ".join(map(addition, groups))
    if len(groups) < len(taken) and len(sums) <= 26:
        return f"{sums} = {rules.target(card)}".replace(" + ", "\xa0+\xa0")
    cards = card_name(min(taken), rules) if len(taken) == 1 else cards_count(len(taken))
    return _("{cards} with {card}").format(cards=cards, card=card_name(card, rules))


def cards_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def tablas_count(count: int) -> str:
    return ngettext("{count} tablă", "{count} tablas", count).format(count=count)
