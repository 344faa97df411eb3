"""Cards and sums in words."""

from collections.abc import Iterable, Sequence

from tabinet.learning.family_words import fact_line, pair_line
from tabinet.resources.lines import S_, Line, joined, number_line, spoken
from tabinet.resources.texts import N_, _, ngettext
from tabinet.rules import COWS, Card, Rules
from tabinet.rules.adding import PairSum, Sum
from tabinet.rules.equations import Equation
from tabinet.rules.families import Operation

_NAMES = {"A": S_("the ace"), "J": S_("the jack"), "Q": S_("the queen"), "K": S_("the king")}
_RANKS = {"A": N_("ace"), "J": N_("jack"), "Q": N_("queen"), "K": N_("king")}
_SUITS = {
    "C": N_("{card} of clubs"),
    "D": N_("{card} of diamonds"),
    "H": N_("{card} of hearts"),
    "S": N_("{card} of spades"),
}
_MOST_TERMS_SAID = 5


def card_line(card: Card, rules: Rules) -> Line:
    """Words, since the letter on a card depends on the settings, and a small game's ace shows 1."""
    is_named = card.rank in _NAMES and not rules.is_small
    return spoken(_NAMES[card.rank]) if is_named else number_line(card.value)


def card_name(card: Card, rules: Rules) -> str:
    return card_line(card, rules).text


def rank_called(card: Card, rules: Rules) -> str:
    return _(_RANKS[card.rank]) if card.rank in _RANKS and not rules.is_small else str(card.value)


def card_called(card: Card, rules: Rules) -> str:
    """As it is called across a table: "king of hearts". A number card has only its number."""
    name = rank_called(card, rules)
    return name if rules.families else _(_SUITS[card.suit]).format(card=name)


def cards_called(cards: Iterable[Card], rules: Rules) -> str:
    return ", ".join(card_called(card, rules) for card in cards)


def card_label(card: Card, rules: Rules) -> str:
    """All that its face tells: "king of hearts, 14, 1 point". A point that every card has is left out."""
    facts, points, target = [card_called(card, rules)], rules.points(card), rules.target(card)
    if target != card.value:
        facts.append(_("{low} or {high}").format(low=card.value, high=target))
    elif card.rank in _RANKS and not card.is_ace:
        facts.append(str(card.value))
    if card in COWS:
        facts.append(_("little cow"))
    if points > int(rules.is_small or bool(rules.families)):
        facts.append(ngettext("{count} point", "{count} points", points).format(count=points))
    return ", ".join(facts)


def sum_line(made: Sum) -> Line:
    """Shows the sum as it is written, and says it: "nine plus four makes thirteen"."""
    if isinstance(made, PairSum):
        return pair_line(made)
    if made.target and not made.terms:
        said = spoken("Which cards make {number} together?", number=made.target)
    elif made.target and made.missing:
        said = spoken("{sum} plus what makes {number}?", sum=_addition(made.values), number=made.target)
    elif made.is_complete and len(made.terms) == 1:
        said = spoken("{number} takes {number}", number=made.total)
    else:
        said = equation_line(made.values) if made.terms else Line()
    return said.written_as(str(made))


def sums_line(sums: Sequence[Sum]) -> Line:
    return joined(map(sum_line, sums), ",  ")


def equation_line(values: Sequence[int]) -> Line:
    """As "9 + 4 = 13", for numbers that need not be cards. A single number stands alone."""
    total = sum(values)
    if len(values) == 1:
        return number_line(total)
    signs = f"{' + '.join(map(str, values))} = {total}"
    is_short = len(values) <= _MOST_TERMS_SAID
    said = spoken("{sum} makes {number}", sum=_addition(values), number=total)
    return (said if is_short else number_line(total)).written_as(signs)


def subtraction_line(total: int, part: int) -> Line:
    return fact_line(Equation(Operation.SUMS, total, part, total - part, is_inverse=True))


def more_line(larger: int, smaller: int) -> Line:
    return spoken(
        "{number} is {step} more than {other}.", number=larger, step=larger - smaller, other=smaller
    )


def _addition(values: Sequence[int]) -> Line:
    """Too many terms to follow by ear are said as their total."""
    if not 1 < len(values) <= _MOST_TERMS_SAID:
        return number_line(sum(values))
    return spoken("{sum} plus {number}", sum=_addition(values[:-1]), number=values[-1])
