"""Deal numbers, and how cards leave the stock."""

from tabinet.rules.cards import Card
from tabinet.rules.house import Rules

Cards = tuple[Card, ...]

OFFER_SIZE = 4
LAST_DEAL_NUMBER = 999_999_999


def numbered_deck(number: int, rules: Rules) -> Cards:
    """The deck of a deal number. A hash orders it, since `random.shuffle` may differ between Pythons."""
    from hashlib import blake2b  # Slow to load, and the first picture does not need it.

    pack = rules.pack_of_deal(number)
    return tuple(sorted(pack, key=lambda card: blake2b(f"{number} {card}".encode()).digest()))


def fill_hands(hands: tuple[Cards, ...], stock: Cards, size: int) -> tuple[tuple[Cards, ...], Cards]:
    """Each hand filled to `size` in one batch, seat 0 first, and the stock that is left."""
    filled = []
    for hand in hands:
        missing = size - len(hand)
        filled.append(hand + stock[:missing])
        stock = stock[missing:]
    return tuple(filled), stock


def opening_table_size(rules: Rules, players: int) -> int:
    """Four, and one more where the rest would not share out: three players with cards up to 5."""
    return rules.table_is_filled_to or 4 + (len(rules.pack) - 4) % players
