"""Hints in steps, from what the player can see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tabinet.learning.captures import richest_capture, takers, worth
from tabinet.learning.family_words import pair_question
from tabinet.learning.naming import card_called, card_line, sum_line
from tabinet.opponents.family_players import danger
from tabinet.resources.lines import S_, Line, spoken, spoken_plural
from tabinet.resources.texts import _
from tabinet.rules import KEEP, REFUSE, Card, Move, Rules, View
from tabinet.rules.adding import Sum, capture_sums, read_picks
from tabinet.rules.family_rules import FamilyRules
from tabinet.rules.legality import objection
from tabinet.rules.sums import best_capture, can_capture


@dataclass(frozen=True, slots=True)
class Hint:
    line: Line
    card: Card | None = None  # In the hand.
    table_cards: tuple[Card, ...] = ()
    move: Move | None = None  # The last step gives the whole move away.

    @property
    def text(self) -> str:
        return self.line.text


def hint_for(move: Move, line: Line) -> Hint:
    """The step that gives a whole move away."""
    return Hint(line, move.card, move.taken, move=move)


def hints(view: View, card: Card | None = None, picks: Sequence[Card] = ()) -> tuple[Hint, ...]:
    """The steps in order, each telling more than the last. There are none once the hand is empty.

    They go on from the `card` and the `picks` that she has chosen, if those can become a best move.
    """
    if not view.hand:
        return ()
    if view.offer_is_open:
        return (_offer_hint(view),)
    best = richest_capture(view)
    if best is None:
        return (_lay_down_hint(view, card),)
    most = worth(view, best)
    own = next((move for move in captures_from(view, card, picks) if worth(view, move) == most), None)
    if own and own.card == card and set(own.taken) == set(picks):
        press = spoken("Now press the yellow button.").by_ear(_("Press “{button}”.").format(button=_("Take")))
        return (hint_for(own, spoken("That's right!") + press),)
    is_on_the_way = own and card in (None, own.card) and set(picks) <= set(own.taken)
    first = S_("That is a good start. Go on!") if is_on_the_way else S_("You can take something. Look again!")
    return (Hint(spoken(first)), *capture_hints(own or best, view.rules, picks))


def captures_from(view: View, card: Card | None, picks: Sequence[Card]) -> Iterator[Move]:
    """The fullest captures that her choice can still become, those that keep more of it first.

    Her card is kept before her picks are, and her last pick is the first to go.
    """
    kept = dict.fromkeys((tuple(picks), tuple(picks[:-1]), ()))
    by_points = sorted(view.hand, key=view.rules.points, reverse=True)
    tries = [(card, including) for including in kept if card]
    tries += [(other, including) for including in kept if including for other in by_points if other != card]
    for played, including in tries:
        if taken := best_capture(played, view.table, view.rules, including):
            yield Move(played, taken)


def capture_hints(move: Move, rules: Rules, picks: Sequence[Card] = ()) -> tuple[Hint, ...]:
    """This card; a start on the table and what it lacks; the whole sum. It is the one that she has begun."""
    assert move.card
    own = [card for card in picks if card in move.taken]
    sums = _sums_keeping(own, move, rules)

    def urgency(made: Sum) -> tuple[bool, int, bool, int]:
        picked = sum(card in own for card in made.cards)
        return picked == len(made.terms), -picked, len(made.terms) == 1, len(made.terms)

    nearest = min(sums, key=urgency)
    # Her own cards in her order, and otherwise counting on from the largest.
    begun = [term for card in own for term in nearest.terms if term.card == card]
    terms = (*begun, *sorted((term for term in nearest.terms if term not in begun), key=lambda t: -t.value))
    target = rules.target(move.card)
    whole = sum_line(nearest.with_only(terms))
    if more := len(sums) - 1:
        whole = spoken_plural(
            "{sum}, and {count} more group", "{sum}, and {count} more groups", more, sum=whole
        )
    if len(terms) == 1:
        question = spoken("Play this card. Which one has the same number?")
        asked = _("Which card on the table has the same number?")
        start = Hint(spoken("Look for a card worth {number}.", number=target), move.card)
    else:
        question = spoken("Play this card. Which cards make {number} together?", number=target)
        asked = _("Which cards make {number} together?").format(number=target)
        if rules.families:
            question, asked = spoken("Play this card.") + pair_question(target), pair_question(target).words
        so_far = nearest.with_only(terms[: len(begun) or 1])
        start = Hint(sum_line(so_far), move.card, so_far.cards)
    return card_hint(move.card, rules, question, asked), start, hint_for(move, whole)


def card_hint(card: Card, rules: Rules, line: Line, asked: str) -> Hint:
    """The line says "this card", which glows. A screen reader is told its name, and then what is `asked`."""
    return Hint(line.by_ear(_("Play {card}.").format(card=card_called(card, rules)) + " " + asked), card)


def _sums_keeping(picks: Sequence[Card], move: Move, rules: Rules) -> tuple[Sum, ...]:
    """The sums of the move. Those that she has finished stay as they are, if the rest can do without them."""
    assert move.card
    finished = tuple(made for made in read_picks(picks, move.card, rules) if made.is_complete)
    rest = tuple(card for card in move.taken if all(card not in made.cards for made in finished))
    others = capture_sums(Move(move.card, rest), rules)
    return (*finished, *others) if others or not rest else capture_sums(move, rules)


def misses_capture(view: View, move: Move) -> bool:
    """Whether the move lays a card down while some card in the hand could capture."""
    lays_down = move.card is not None and not move.taken
    return lays_down and any(can_capture(card, view.table, view.rules) for card in view.hand)


def _offer_hint(view: View) -> Hint:
    if objection(view, REFUSE):
        return Hint(spoken("Keep them: two or more of them score."), move=KEEP)
    if view.rules.total(view.hand):
        return Hint(spoken("Keep them: one of them scores."), move=KEEP)
    if sum(card.value for card in view.hand) < 20:
        return Hint(spoken("Refuse them: small cards take little."), move=REFUSE)
    return Hint(spoken("Keep them: big cards can take sums."), move=KEEP)


def _lay_down_hint(view: View, chosen: Card | None) -> Hint:
    if isinstance(view.rules, FamilyRules) and len(view.hand) > 1:
        return _safest_number_hint(view, view.rules, chosen)
    points = view.rules.points
    risks = {card: takers(view, card) for card in view.hand}

    def loss(card: Card) -> tuple[int, int, bool, int]:
        clearing, taking = map(len, risks[card])
        return 2 * clearing + taking * points(card), taking, card != chosen, card.value

    card = min(view.hand, key=loss)
    clearing, taking = map(len, risks[card])
    if len(view.hand) == 1:
        return hint_for(Move(card), spoken("Nothing to take. Lay down your last card."))
    if not taking:
        text = S_("Lay down {card}: no card left can take it.")
    elif not clearing and any(risk.clearing for risk in risks.values()):
        text = S_("Lay down {card}: then nobody can take the whole table.")
    elif not points(card):
        text = S_("Lay down {card}: it is worth no points.")
    else:
        text = S_("Lay down {card}: it risks the least.")
    return hint_for(Move(card), spoken("Nothing to take.") + spoken(text, card=card_line(card, view.rules)))


def _safest_number_hint(view: View, rules: FamilyRules, chosen: Card | None) -> Hint:
    """Nobody knows which number cards are left, so it can promise nothing."""
    card = min(view.hand, key=lambda card: (danger(Move(card), view, rules), card != chosen, card.value))
    advice = spoken("Lay down {card}: it risks the least.", card=card_line(card, rules))
    return hint_for(Move(card), spoken("Nothing to take.") + advice)
