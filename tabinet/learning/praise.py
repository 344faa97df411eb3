"""Something true that a child did well in a deal, to end a lost one with."""

from tabinet.learning.naming import sum_line
from tabinet.resources.lines import Line, spoken, spoken_plural
from tabinet.rules import COWS, Game
from tabinet.rules.adding import capture_sums


def done_well(game: Game, seat: int) -> Line:
    """The rarest of her own feats. What the last capture swept up, or a partner took, is not one."""
    turns = [turn for turn in game.history if turn.seat == seat and turn.move.taken]
    captures = [capture_sums(turn.move, game.rules) for turn in turns]
    sums = [made for capture in captures for made in capture if len(made.terms) > 1]
    best = max(sums, key=lambda made: (len(made.terms), made.total), default=None)
    if any(turn.is_tabla for turn in turns):
        return spoken("You made a tablă. That is not easy!")
    if best and len(best.terms) > 2:
        return spoken("You found a long sum!") + sum_line(best)
    if any(len(capture) > 1 for capture in captures):
        return spoken("You took several groups with one card!")
    if any(card in COWS for turn in turns for card in (turn.move.card, *turn.move.taken)):
        return spoken("You caught a cow!")
    if best:
        return spoken("You found a good sum!") + sum_line(best)
    if turns:
        return spoken_plural("You spotted {count} match.", "You spotted {count} matches.", len(turns))
    return spoken("You played to the very end. Well done!")
