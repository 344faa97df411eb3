"""A card's name in a sentence."""

from tabinet.resources.texts import _
from tabinet.rules import Card, Rules


def card_name(card: Card, rules: Rules) -> str:
    """Words, since the letter on a card depends on the settings, and a small game's ace shows 1."""
    names = {"A": _("the ace"), "J": _("the jack"), "Q": _("the queen"), "K": _("the king")}
    return str(card.value) if rules.is_small else names.get(card.rank, card.rank)
