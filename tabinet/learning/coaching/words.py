"""The coach's reasons as sentences. Each names its move, so it reads the same before and after a game."""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from tabinet.learning.coaching import facts
from tabinet.learning.coaching.facts import Fact
from tabinet.learning.naming import card_name
from tabinet.opponents.continuations import Continuation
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


def sentence(fact: Fact, rules: Rules) -> str:
    def filled(text: str, **values: object) -> str:
        return text.format(move=_doing(fact.move, rules), **values)

    match fact:
        case facts.Wins():
            return filled(_("{move} wins {points}."), points=points(fact.points))
        case facts.WinsMore(other_scores=True):
            return filled(_("{move} wins more points."))
        case facts.WinsMore():
            return filled(_("{move} wins points at once."))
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
            text = _("{move} may give away the last capture, and with it {cards}.")
            if fact.exact:
                text = _("{move} gives away the last capture, and with it {cards}.")
            return filled(text, cards=_listed(_haul(fact.cards, rules)))
        case facts.LosesMostCards(exact=True):
            return filled(_("{move} costs you the points for the most cards."))
        case facts.LosesMostCards():
            return filled(_("{move} may cost you the points for the most cards."))
        case facts.Offered():
            return filled(_offer(fact))
        case facts.LooksBest():
            return filled(_("{move} comes out best when the next turns are played through."))
    assert_never(fact)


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
        case facts.Prepares() | facts.LeadsTo() | facts.LooksBest():
            return _("Think one turn further: what will be left to take?")
    return _("Look again at what you can take.")


def ending(line: Continuation, *, exact: bool) -> str:
    """What a line comes to for its mover. A likely one is told in cards: its points are only a sample."""
    start = line.games[0]
    own = start.side_of(start.turn)
    if exact:
        return _("The deal ends {own}–{other}.").format(own=line.scores[own], other=line.scores[1 - own])

    def gains(sides: list[int]) -> str:
        cards = [card for side in sides for card in line.cards_won(side)]
        tablas = sum(turn.is_tabla for turn in line.turns if start.side_of(turn.seat) in sides)
        has_most = any(line.games[-1].counts[side].most_cards for side in sides)
        return winnings(cards, start.rules, tablas, has_most=has_most)

    ours, theirs = gains([own]), gains([side for side in range(len(start.piles)) if side != own])
    if ours and theirs:
        text = _("Likely: you get {ours}; they get {theirs}.")
    elif ours or theirs:
        text = _("Likely: you get {ours}.") if ours else _("Likely: they get {theirs}.")
    else:
        text = _("Likely: nobody scores.")
    return text.format(ours=ours, theirs=theirs)


def winnings(cards: Sequence[Card], rules: Rules, tablas: int, *, has_most: bool) -> str:
    """As "a tablă, a queen and an ace". Empty if nothing of it scores."""
    made = ngettext("a tablă", "{count} tablas", tablas).format(count=tablas)
    return _listed(_haul(cards, rules, [made] * bool(tablas) + [_("the most cards")] * has_most))


def _haul(cards: Sequence[Card], rules: Rules, first: Sequence[str] = ()) -> list[str]:
    """The scoring cards, the dearest first and those of a kind together."""
    scoring = sorted(filter(rules.points, cards), key=lambda card: (-rules.points(card), -card.value))
    kinds = [list(same) for _kind, same in groupby(scoring, kind_of)]
    names = [
        *first,
        *(
            _card(same[0], rules) if same[0] in COWS else _several(same[0], len(same), rules)
            for same in kinds
        ),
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
    return text.format(cards=_several(move.card, count, rules))


def _several(card: Card, count: int, rules: Rules) -> str:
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
