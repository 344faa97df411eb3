"""What is said about a deal as it is shown. The plain table says little, and only in writing."""

from tabinet.learning.feedback import as_it_is_made
from tabinet.learning.naming import sum_line, sums_line
from tabinet.play.events import Dealt, Event, Leftovers, Lifted, Played, TablaMade
from tabinet.play.selection import Selection
from tabinet.resources.lines import Line, spoken
from tabinet.rules import Move, Rules, View
from tabinet.rules.adding import capture_sums
from tabinet.rules.legality import must_keep
from tabinet.rules.sums import can_capture


def about_the_offer(view: View) -> Line:
    if must_keep(view):
        return spoken("Two of these score, so you keep them.")
    return spoken("Keep these four cards, or put them on the table?")


def about_the_choice(selection: Selection, view: View) -> Line:
    """She is not asked for a sum when no card of hers has one."""
    if selection.picks:
        return as_it_is_made(selection.sums)
    if not selection.card:
        return Line()
    if any(can_capture(card, view.table, view.rules) for card in view.hand):
        return sum_line(selection.unfinished)
    return spoken("Nothing to take. Lay a card down.")


def about_the_curtain() -> Line:
    return spoken("Everyone else, look away!") + spoken("Then press the yellow button.")


def about_lifting() -> Line:
    return spoken("A new tablă cancels the other side's last one, and they lose a point.")


def note_on(event: Event) -> Line:
    return spoken("What is left goes to whoever took last.") if isinstance(event, Leftovers) else Line()


def for_a_learner(event: Event, rules: Rules) -> Line:
    """Her own sums are said while she makes them."""
    match event:
        case Played(_seat, card, takes, effort=None):
            return sums_line([made for made in capture_sums(Move(card, takes), rules) if made.terms[1:]][:3])
        case TablaMade():
            return spoken("Tablă!")
        case Lifted():
            return about_lifting()
        case Dealt(is_last=True):
            return spoken("The last cards")
        case _:
            return note_on(event)
