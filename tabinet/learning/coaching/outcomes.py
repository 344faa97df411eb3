"""What a line comes to for its mover, in words."""

from fractions import Fraction

from tabinet.learning.coaching.aftermath import chance_held
from tabinet.learning.coaching.words import several, winnings
from tabinet.opponents.continuations import Continuation
from tabinet.resources.texts import _, ngettext

_NEARLY_CERTAIN = 0.9
_PLAINEST = 5  # A chance is told in fifths at the finest, unless it is smaller than that.


def final_score(line: Continuation) -> str:
    """Of a solved line, the mover's first."""
    own = line.games[0].turn
    return f"{line.scores[own]}–{line.scores[1 - own]}"


def ending(line: Continuation, *, exact: bool) -> str:
    """A line that is not exact is one example, told in cards, with the card that it supposes."""
    if exact:
        return _("The deal ends {score}.").format(score=final_score(line))
    start = line.games[0]
    own = start.side_of(start.turn)
    ours, theirs = (
        _gains(line, [own]),
        _gains(line, [side for side in range(len(start.piles)) if side != own]),
    )
    if ours and theirs:
        text = _("you get {ours}; they get {theirs}")
    elif ours or theirs:
        text = _("you get {ours}") if ours else _("they get {theirs}")
    else:
        text = _("nobody scores")
    result = text.format(ours=ours, theirs=theirs)
    captures = (turn for turn in line.turns if turn.move.taken and start.side_of(turn.seat) != own)
    if not (theirs and (first := next(captures, None)) and (card := first.move.card)):
        return _("For example: {result}.").format(result=result)
    view = start.view(start.turn)
    still_out = sum(each.value == card.value for each in view.unseen)
    chance = chance_in_words(chance_held(view, first.seat, still_out, len(view.unseen)))
    text = _("If they have {card} ({chance}), it may go so: {result}.")
    return text.format(card=several(card, 1, start.rules), chance=chance, result=result)


def chance_in_words(chance: float) -> str:
    if chance >= _NEARLY_CERTAIN:
        return _("certain") if chance == 1 else _("almost certain")
    odds = Fraction(chance).limit_denominator(max(_PLAINEST, round(1 / chance)))
    text = ngettext("about {count} chance in {all}", "about {count} chances in {all}", odds.numerator)
    return text.format(count=odds.numerator, all=odds.denominator)


def _gains(line: Continuation, sides: list[int]) -> str:
    cards = [card for side in sides for card in line.cards_won(side)]
    has_most = any(line.games[-1].counts[side].most_cards for side in sides)
    return winnings(cards, line.games[0].rules, line.tablas_by(sides), has_most=has_most)
