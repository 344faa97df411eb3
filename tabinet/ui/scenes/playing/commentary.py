"""What is said about a deal as it is shown. The plain table says little, and only in writing."""

from tabinet.learning.naming import sums_line
from tabinet.play.events import Dealt, Event, Leftovers, Lifted, Played, TablaMade
from tabinet.resources.lines import Line, spoken
from tabinet.rules import Move, Rules, View
from tabinet.rules.adding import capture_sums
from tabinet.rules.legality import must_keep


def about_the_offer(view: View) -> Line:
    if must_keep(view):
        return spoken("Two of these score, so you keep them.")
    return spoken("Keep these four cards, or put them on the table?")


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
