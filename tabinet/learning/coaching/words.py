"""The coach's reasons as sentences. Each names its move, so it reads the same before and after a game."""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from tabinet.learning.coaching import facts
from tabinet.learning.coaching.facts import Fact
from tabinet.learning.naming import card_name
from tabinet.opponents.tally import kind_of, play_of
from tabinet.resources.texts import _, language, ngettext, pgettext
from tabinet.rules import Card, Move, Rules
from tabinet.rules.adding import capture_sums
from tabinet.rules.cards import COWS, TEN_OF_DIAMONDS, TWO_OF_CLUBS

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


def sentence(fact: Fact, rules: Rules, *, is_named: bool = False) -> str:
    """If the move `is_named` just before, it is not named again."""

    def filled(text: str, **values: object) -> str:
        if is_named:  # A comma that follows a whole clause does not follow one word.
            return text.replace("{move},", "{move}").format(move=pgettext("this move", "That"), **values)
        return text.format(move=_doing(fact.move, rules), **values)

    match fact:
        case facts.Wins():
            return filled(_("{move} wins {points}."), points=points(fact.points))
        case facts.WinsMore(other_scores=True):
            return filled(_("{move} wins more points."))
        case facts.WinsMore():
            return filled(_("{move} wins {points} at once."), points=points(fact.points))
        case facts.WinsForGood():
            text = _("{move} wins {cards}, which you would not get otherwise.")
            return filled(text, cards=_listed(_haul(fact.cards, rules)))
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
                text = _("{move} leaves {cards} to be taken, and {out}.")
            out = _still_out(fact.reply, fact.still_out, rules, fact.is_held)
            return filled(text, cards=_taken(fact.reply, rules), out=out)
        case facts.RisksMore():
            assert fact.reply.card is not None
            text = _("{move} risks a dearer tablă than you need to: {cards} with {card}.")
            if fact.is_likelier:
                text = _("{move} makes a tablă likelier than it need be, such as {cards} with {card}.")
            return filled(text, cards=_taken(fact.reply, rules), card=_card(fact.reply.card, rules))
        case facts.Prepares():
            assert fact.follow_up.card is not None
            if fact.still_out:
                text = _("{move} leaves {cards} for you to take next with {card}.")
            else:
                text = _("{move} leaves {cards} for you to take with {card}, and no other is still out.")
            cards, card = _taken(fact.follow_up, rules), _card(fact.follow_up.card, rules)
            return filled(text, cards=cards, card=card)
        case facts.Spends():
            text = _("{move} uses up a card worth keeping: {out} for it to take.")
            return filled(text, out=_still_out(fact.move, fact.still_out, rules))
        case facts.LaysPoints():
            return filled(_("{move} puts a scoring card on the table for anyone."))
        case facts.GivesNoTabla():
            return filled(_("{move} gives no tablă away: no card still out can clear the table."))
        case facts.LeadsTo():
            assert fact.capture.card is not None
            cards, card = _taken(fact.capture, rules), _card(fact.capture.card, rules)
            when = pgettext("in a line", "next") if fact.is_next else pgettext("in a line", "later")
            if fact.by == "mover" and play_of(fact.capture) == play_of(fact.move):
                when = pgettext("in a line", "once more")
            told = filled(_leads_to(fact), cards=cards, card=card, when=when)
            return _("{capture}, for a tablă.").format(capture=told) if fact.is_tabla else told + "."
        case facts.LosesLastCapture():
            return filled(_("{move} may give away the last capture, and with it what stays on the table."))
        case facts.Concedes():
            return filled(_("{move} {concedes}."), concedes=_conceded(fact, rules)) + _lesson(fact, rules)
        case facts.LosesMostCards():
            return filled(_("{move} may cost you the points for the most cards."))
        case facts.Offered():
            return filled(_offer(fact))
        case facts.LooksBest():
            return filled(_("{move} comes out best when the next turns are played through."))
        case facts.LooksClose():
            return filled(_("{move} comes out nearly as well as the best move."))
    assert_never(fact)


def _conceded(fact: facts.Concedes, rules: Rules) -> str:
    """A card that is not in the picture is told with where it is."""
    first = [_("a tablă at once")] if fact.is_at_once else _tablas(fact.tablas_given)
    first += [_("the most cards")] * fact.most_cards
    kinds_seen = {kind_of(card) for card in fact.cards if card not in fact.held}
    seen = _haul([card for card in fact.cards if kind_of(card) in kinds_seen], rules)
    held = _haul([card for card in fact.held if kind_of(card) not in kinds_seen], rules)
    where = [_("{cards} (in their hand)").format(cards=name) for name in held[:1]]
    given = [*first, *seen, *where, *[_("other points")] * (len(held) > 1)]
    if len(given) > _MOST_LISTED + 1 or _("other points") in given[:-1]:
        given = [*given[:_MOST_LISTED], _("other points")]
    parts = [_("misses {tablas}").format(tablas=tablas) for tablas in _tablas(fact.tablas_missed)]
    parts += [_("gives away {cards}").format(cards=_listed(given))] * bool(given)
    return _("{loss}, for less in return").format(loss=_listed(parts)) if fact.has_return else _listed(parts)


def _lesson(fact: facts.Concedes, rules: Rules) -> str:
    if fact.card_to_keep:
        return " " + _("Keep {card} for the last capture.").format(card=_card(fact.card_to_keep, rules))
    return " " + _("They get the last capture.") if fact.loses_last_capture else ""


def _tablas(count: int) -> list[str]:
    return [ngettext("a tablă", "{count} tablas", count).format(count=count)] * bool(count)


def _offer(fact: facts.Offered) -> str:
    if not fact.points:
        if fact.move.keeps:
            return _("{move} is better: they score nothing, but would make sums for others on the table.")
        return _("{move} gives up no points, and brings you six new cards.")
    if fact.move.keeps:
        return _("{move} keeps the scoring card in your hand, not on the table.")
    return _("{move} brings you six new cards, and the first try at the scoring card.")


def clue(fact: Fact, played: Move, rules: Rules) -> str:
    """What is wrong with the played move, without a word of which is better."""
    if fact.move == played:
        return sentence(fact, rules)
    match fact:
        case facts.Offered():
            return _("Think of what these cards would do in your hand, and what on the table.")
        case (
            facts.Prepares(follow_up=Move(card=Card() as card))
            | facts.LeadsTo(by="mover", capture=Move(card=Card() as card))
        ):
            return _("How could you set up a capture for {card}?").format(card=_card(card, rules))
        case facts.LeadsTo():
            return _("Think of what you could leave for your partner.")
        case facts.LooksBest():
            return _("Think one turn further: what will be left to take?")
    return _("Look again at what you can take.")


def winnings(cards: Sequence[Card], rules: Rules, tablas: int, *, has_most: bool) -> str:
    """As "a tablă, a queen and an ace". Empty if nothing of it scores."""
    return _listed(_haul(cards, rules, _tablas(tablas) + [_("the most cards")] * has_most))


def _haul(cards: Sequence[Card], rules: Rules, first: Sequence[str] = ()) -> list[str]:
    """The scoring cards, the dearest first and those of a kind together."""
    scoring = sorted(filter(rules.points, cards), key=lambda card: (-rules.points(card), -card.value))
    kinds = [list(same) for _kind, same in groupby(scoring, kind_of)]
    names = [
        *first,
        *(_card(same[0], rules) if same[0] in COWS else several(same[0], len(same), rules) for same in kinds),
    ]
    return names if len(names) <= _MOST_LISTED + 1 else [*names[:_MOST_LISTED], _("other points")]


def _leads_to(fact: facts.LeadsTo) -> str:
    if fact.by == "partner":
        return _("{move} may let your partner take {cards} with {card} {when}")
    if fact.by == "mover":
        if fact.exact:
            return _("{move} lets you take {cards} with {card} {when}")
        return _("{move} may let you take {cards} with {card} {when}")
    if fact.exact:
        return _("{move} lets the other side take {cards} with {card} {when}")
    return _("{move} may let the other side take {cards} with {card} {when}")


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
    if is_held:
        text = _("counting shows {cards} in the other hand")
    else:
        text = ngettext("{cards} is still out", "{cards} are still out", count)
    return text.format(cards=several(move.card, count, rules))


def several(card: Card, count: int, rules: Rules) -> str:
    """As "three kings", of this card's value."""
    rank = "" if rules.is_small else card.rank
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
    return cards.format(count=how_many, number=card.value)
