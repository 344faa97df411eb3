"""The coach's reasons as sentences. Each names its move, so it reads the same before and after a game."""

from collections.abc import Sequence
from typing import assert_never

from tabinet.learning.coaching import facts
from tabinet.learning.coaching.facts import Fact
from tabinet.learning.naming import card_name
from tabinet.resources.texts import _, language, ngettext, pgettext
from tabinet.rules import Card, Move, Rules
from tabinet.rules.adding import capture_sums
from tabinet.rules.cards import TEN_OF_DIAMONDS, TWO_OF_CLUBS

_MOST_LISTED = 2  # A reason has to fit in a few lines.
_MOST_CARDS_NAMED = 5


def decimal(number: float, *, signed: bool = False) -> str:
    """To one decimal place, as the language writes it: "2.5", "−2,5", and "3" for a whole number."""
    size = f"{abs(number):.1f}".removesuffix(".0")
    sign = "" if size == "0" else "−" if number < 0 else "+" if signed else ""
    return sign + (size.replace(".", ",") if language() == "ro" else size)


def points(number: float) -> str:
    """As "1 point" or "2.5 points"."""
    rounded = round(number, 1)
    count = int(rounded) if rounded == int(rounded) else 2  # A fraction takes the ordinary plural.
    return ngettext("{amount} point", "{amount} points", count).format(amount=decimal(rounded))


def move_label(move: Move, rules: Rules) -> str:
    """To follow a colon: "take 9 + 5 with the king"."""
    if move.card is None:
        return _("keep the cards") if move.keeps else _("refuse the cards")
    text = _("take {cards} with {card}") if move.taken else _("lay down {card}")
    return text.format(card=_card(move.card, rules), cards=_taken(move, rules))


def sentence(fact: Fact, rules: Rules) -> str:
    def filled(text: str, **values: object) -> str:
        return text.format(move=_doing(fact.move, rules), **values)

    match fact:
        case facts.Wins(instead_of=0):
            return filled(_("{move} wins {points}."), points=points(fact.points))
        case facts.Wins():
            text = _("{move} wins {points}, not just {number}.")
            return filled(text, points=points(fact.points), number=fact.instead_of)
        case facts.MakesTabla(lifts=True):
            return filled(_("{move} clears the table and lifts the other side's tablă."))
        case facts.MakesTabla():
            return filled(_("{move} clears the table: a tablă."))
        case facts.TakesMoreCards():
            text = _("{move} wins {cards} more, and the most cards score.")
            return filled(text, cards=_count_of_cards(fact.more))
        case facts.Leaves():
            if fact.is_tabla:
                text = _("{move} leaves {cards} for a tablă, and {out}.")
            else:
                text = _("{move} leaves {cards} to be taken for {points}, and {out}.")
            out = _still_out(fact.reply, fact.still_out, rules, fact.is_held)
            return filled(text, cards=_taken(fact.reply, rules), points=points(fact.points), out=out)
        case facts.Prepares():
            assert fact.follow_up.card is not None
            if fact.still_out:
                text = _("{move} leaves {cards} for you to take next with {card}, for {points}.")
            else:
                text = _("{move} leaves {cards} for you to take with {card}, and no other is still out.")
            cards, card = _taken(fact.follow_up, rules), _card(fact.follow_up.card, rules)
            return filled(text, cards=cards, card=card, points=points(fact.points))
        case facts.Spends():
            text = _("{move} uses up a card worth keeping: {out} for it to take.")
            return filled(text, out=_still_out(fact.move, fact.still_out, rules))
        case facts.LaysPoints():
            return filled(_("{move} puts {points} on the table for anyone."), points=points(fact.points))
        case facts.GivesNoTabla():
            return filled(_("{move} gives no tablă away: no card still out can clear the table."))
        case facts.Ends():
            text = _("{move} costs you {losses}, with perfect play.")
            return filled(text, losses=_listed(_losses(fact, rules)[: _MOST_LISTED + 1]))
        case facts.Offered():
            return filled(_offer(fact), points=points(fact.points))
        case facts.LooksBest():
            return filled(_("{move} comes out best when the next turns are played through."))
    assert_never(fact)


def _offer(fact: facts.Offered) -> str:
    if not fact.points:
        if fact.move.keeps:
            return _("{move} is better: they score nothing, but would make sums for others on the table.")
        return _("{move} gives up no points, and brings you six new cards.")
    if fact.move.keeps:
        return _("{move} puts {points} in your hand, not on the table.")
    return _("{move} brings you six new cards, and the first try at {points} on the table.")


def _losses(fact: facts.Ends, rules: Rules) -> list[str]:
    cards = [_card(card, rules) for card in fact.cards]
    if fact.points and not 0 < len(cards) == len(set(cards)) <= _MOST_LISTED:
        cards = [_("cards worth {points}").format(points=points(fact.points))]
    losses = [_("the last capture")] * fact.last_capture + cards
    if fact.tablas:
        losses.append(_("{points} in tablas").format(points=points(fact.tablas)))
    return losses + [_("the most cards")] * fact.most_cards


def _doing(move: Move, rules: Rules) -> str:
    if move.card is None:
        return _("Keeping the cards") if move.keeps else _("Refusing the cards")
    text = _("Taking {cards} with {card}") if move.taken else _("Laying down {card}")
    return text.format(card=_card(move.card, rules), cards=_taken(move, rules))


def _card(card: Card, rules: Rules) -> str:
    if card == TEN_OF_DIAMONDS:
        return _("the 10 of diamonds")
    if card == TWO_OF_CLUBS:
        return _("the 2 of clubs")
    name = card_name(card, rules)
    return _("the {number}").format(number=name) if name.isdecimal() else name


def _taken(move: Move, rules: Rules) -> str:
    sums = capture_sums(move, rules)
    parts = [made.addition if len(made.terms) > 1 else _card(made.cards[0], rules) for made in sums]
    if len(move.taken) > _MOST_CARDS_NAMED or not len(set(parts)) == len(parts) <= _MOST_LISTED:
        return _count_of_cards(len(move.taken))
    return _listed(parts).replace(" + ", "\u00a0+\u00a0")  # A sum is not broken across lines.


def _count_of_cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def _listed(parts: Sequence[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    return _("{one} and {other}").format(one=", ".join(parts[:-1]), other=parts[-1])


def _still_out(move: Move, count: int, rules: Rules, is_held: bool = False) -> str:
    """As "three kings are still out", of the value that the move plays."""
    assert move.card is not None
    rank = "" if rules.is_small else move.card.rank
    kinds = {
        "A": ngettext("one ace", "{count} aces", count),
        "J": ngettext("one jack", "{count} jacks", count),
        "Q": ngettext("one queen", "{count} queens", count),
        "K": ngettext("one king", "{count} kings", count),
    }
    two = (
        pgettext("aces, jacks, kings", "two") if rank in ("A", "J", "K") else pgettext("queens, cards", "two")
    )
    how_many = {2: two, 3: _("three"), 4: _("four")}.get(count)
    cards = kinds.get(rank) or ngettext("one {number}", "{count} {number}s", count)
    if is_held:
        text = _("counting shows {cards} in the other hand")
    else:
        text = ngettext("{cards} is still out", "{cards} are still out", count)
    return text.format(cards=cards.format(count=how_many, number=move.card.value))
