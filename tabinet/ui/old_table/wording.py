"""Players, sums and moves in words."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from tabinet.learning.naming import card_name
from tabinet.opponents.characters import CHARACTERS
from tabinet.play.selection import Selection
from tabinet.play.sitting import Player
from tabinet.resources.texts import _, ngettext
from tabinet.rules import Card, Rules, Turn
from tabinet.rules.sums import Group


def player_name(players: Sequence[Player], chair: int) -> str:
    """Like-named players are numbered."""

    def own_name(player: Player) -> str:
        return player.name or (_(CHARACTERS[player.level].name) if player.level else "")

    names = list(map(own_name, players))
    name = names[chair]
    if not name:
        is_alone = sum(player.is_person for player in players) == 1
        return _("You") if is_alone else _("Player {number}").format(number=chair + 1)
    return f"{name} {names[: chair + 1].count(name)}" if names.count(name) > 1 else name


def side_name(players: Sequence[Player], rules: Rules, side: int) -> str:
    """`side` counts as the chairs do."""
    names = [player_name(players, chair) for chair in range(side, len(players), rules.sides(len(players)))]
    return _("{one} and {other}").format(one=names[0], other=names[1]) if names[1:] else names[0]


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
